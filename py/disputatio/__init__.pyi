from .dialogue import (
    Dialogue as Dialogue,
    Game as Game,
    Locution as Locution,
    Meaning as Meaning,
    Move as Move,
    Verdict as Verdict,
    View as View,
    game_names as game_names,
    load_dialogue as load_dialogue,
    load_game as load_game,
    parse_game as parse_game,
)
from .errors import (
    DisputatioError as DisputatioError,
    GameError as GameError,
    IllegalMoveError as IllegalMoveError,
    InputError as InputError,
    InstallError as InstallError,
    LimitError as LimitError,
    OutOfTimeError as OutOfTimeError,
    ServerError as ServerError,
)
from .formulas import Formula as Formula
from .reasoning import (
    Framework as Framework,
    Theory as Theory,
    load_framework as load_framework,
    load_theory as load_theory,
)

__version__: str
