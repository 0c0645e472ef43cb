from .colourings import Colouring as Colouring, colour as colour
from .conflicts import ConflictKinds as ConflictKinds
from .graphs import (
    Graph as Graph,
    load_graph as load_graph,
    parse_graph as parse_graph,
    random_graph as random_graph,
)
from .phrasebooks import GAMES as GAMES
from .society import AGENTS as AGENTS, Conventions as Conventions, Society as Society, Step as Step
