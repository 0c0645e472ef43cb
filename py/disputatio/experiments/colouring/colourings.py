"""Running a society until it has a colouring or gives up, and what it then has to show."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from itertools import islice

from disputatio.dialogue import Game
from disputatio.documents import counted
from disputatio.errors import InputError, check_number
from disputatio.experiments.colouring.conflicts import ConflictKinds, conflict_kinds
from disputatio.experiments.colouring.graphs import Edge, Graph
from disputatio.experiments.colouring.society import Conventions, Society, Step
from disputatio.experiments.colouring.vertices import FIRST_COLOUR
from disputatio.files import FilePath
from disputatio.pictures import Drawable
from disputatio.solvers.clingo import Deadline

FORMAT = 1
# A society gives up when it has gone too long without a new low in conflicts: this many dialogues for each
# edge, and at most this many in all.
_PATIENCE_AN_EDGE = 100
_MOST_PATIENCE = 50_000


@dataclass(frozen=True, repr=False)
class Colouring(Drawable):
    """The state in which a society stopped. It is true if no conflict is left."""

    graph: Graph
    colours: int
    game: str
    agents: str
    seed: int
    colouring: Mapping[int, int]
    conflicts: list[Edge]
    dialogues: int
    messages: int
    # For each vertex that has changed colour, the dialogue behind its last change.
    causes: Mapping[int, Step]
    steps: list[Step] | None
    # What stopped it with conflicts left: "dialogues", "time" or "patience".
    limit: str | None = None

    @property
    def changes(self) -> int:
        """The number of changes of colour, which is one for each dialogue."""
        return self.dialogues

    def __bool__(self) -> bool:
        return not self.conflicts

    def explain(self, vertex: int) -> str:
        """The dialogue that gave the vertex its colour, as a transcript with comments."""
        if step := self.causes.get(self.graph.vertex(vertex)):
            return str(step)
        return f"% v{vertex} has had colour {FIRST_COLOUR} from the start.\n"

    def conflict_kinds(self, time_limit: float | None = 10) -> ConflictKinds:
        """How many of the conflicts are residual, by a search of up to `time_limit` seconds."""
        return conflict_kinds(self.graph, self.colours, self.colouring, time_limit)

    def to_dict(self) -> dict[str, object]:
        """The result as `disputatio colour --json` gives it."""
        return {
            "coloured": bool(self),
            "limit": self.limit,
            "colouring": {str(vertex): colour for vertex, colour in self.colouring.items()},
            "conflicts": list(map(list, self.conflicts)),
            "dialogues": self.dialogues,
            "changes": self.changes,
            "messages": self.messages,
        }

    def record(self) -> dict[str, object]:
        """The whole run as plain data, from which it can be replayed."""
        if self.steps is None:
            raise InputError("A record needs every step: colour the graph with keep_steps=True.")
        return {
            "format": FORMAT,
            "vertices": self.graph.vertices,
            "edges": list(map(list, self.graph.edges)),
            "colours": self.colours,
            "game": self.game,
            "agents": self.agents,
            "seed": self.seed,
            "start": dict.fromkeys(map(str, self.colouring), FIRST_COLOUR),
            "steps": [step.to_dict() for step in self.steps],
            **self.to_dict(),
        }

    def svg(self) -> str:
        from disputatio.pictures.colouring import colouring_svg

        return colouring_svg(self.colouring, self.graph.edges)

    def __str__(self) -> str:
        return self.verdict()

    def verdict(self, kinds: ConflictKinds | None = None) -> str:
        """How the run ended, in words. `kinds`, from `conflict_kinds`, adds whether a colouring exists."""
        cost = f"{counted(self.changes, 'change')} and {counted(self.messages, 'message')}"
        if self:
            return f"Coloured with {counted(len(set(self.colouring.values())), 'colour')}, after {cost}."
        wanted = f"colouring with {counted(self.colours, 'colour')}"
        proof = f"A {wanted} may still exist."
        if kinds and kinds.residual is not None:
            proof = f"There is {'no' if kinds.residual else 'a'} {wanted}."
        stop = {
            "dialogues": f"Stopped at the limit of {counted(self.dialogues, 'dialogue')}",
            "time": "Stopped at the time limit",
            "patience": "Gave up for lack of progress",
            None: "Stopped with no other colour to change to",
        }[self.limit]
        left = f"Conflicts left: {len(self.conflicts):,}."
        return f"{stop}, after {cost}. {left} {proof}" + (f"\n{kinds}" if kinds else "")

    def __repr__(self) -> str:
        return f"<{self}>"


def colour(
    graph: Graph,
    colours: int = 4,
    game: Game | FilePath = "dc",
    seed: int = 0,
    agents: str = "purposeful",
    *,
    max_dialogues: int | None = None,
    keep_steps: bool = False,
    conventions: Conventions | None = None,
    on_step: Callable[[Step, int], object] | None = None,
    time_limit: float | None = None,
) -> Colouring:
    """Let the vertices argue until no conflict is left, or until they have held `max_dialogues`.

    Without that limit, they stop when they have long made no progress. `on_step` is given each step, and the
    number of conflicts left after it. No dialogue starts once `time_limit` seconds have passed.
    """
    check_number("The most dialogues", 0 if max_dialogues is None else max_dialogues, 0)
    deadline = Deadline(time_limit)
    society = Society(graph, colours, game, seed, agents, conventions)
    patience = min(_PATIENCE_AN_EDGE * len(graph.edges), _MOST_PATIENCE)
    fewest, reached = society.conflict_count, 0
    causes: dict[int, Step] = {}
    steps: list[Step] = []
    limit = "dialogues" if colours > 1 else None
    for step in islice(society, max_dialogues):
        causes[step.vertex], left = step, society.conflict_count
        if keep_steps:
            steps.append(step)
        if on_step:
            on_step(step, left)
        if left < fewest:
            fewest, reached = left, step.number
        # If it has more conflicts now than at its best, it gets a fifth longer to return to that low.
        elif max_dialogues is None and step.number - reached >= patience * (1 if left == fewest else 1.2):
            limit = "patience"
            break
        if not deadline.remaining():
            limit = "time"
            break
    return Colouring(
        graph,
        colours,
        society.game,
        agents,
        seed,
        society.colouring,
        society.conflicts,
        society.dialogues,
        society.messages,
        causes,
        steps if keep_steps else None,
        limit if society.conflict_count else None,
    )
