"""The society: it picks a conflict, has the two vertices argue it out, and lets neighbours see the change."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from disputatio.agents import Agent, run_dialogue
from disputatio.analysis import Performance
from disputatio.dialogue import Game, load_game
from disputatio.errors import check_number, known_name
from disputatio.experiments.colouring.graphs import Edge, Graph, check_colours
from disputatio.experiments.colouring.phrasebooks import phrasebook, start
from disputatio.experiments.colouring.purposeful import PurposefulArguer, careful_colour
from disputatio.experiments.colouring.vertices import Vertex
from disputatio.experiments.colouring.wells import RandomArguer, any_colour
from disputatio.files import FilePath

AGENTS = ("purposeful", "random")
SCHEDULES = ("in_turn", "together")
ASSENTS = ("tacit", "spoken")
LOCALES = ("reported", "growing")
# The message with which Wells's agents leave a dialogue that the game's rules have not ended.
_LEAVING = "withdraw"


@dataclass(frozen=True)
class Conventions:
    """Choices that Wells's thesis leaves open.

    `schedule` is `in_turn` to hold one dialogue at a time. With `together`, every vertex opens a dialogue
    about each of its conflicts in each round, and sees no change until the round is over.

    `assent` is `tacit` if any commitment to change binds a vertex, and `spoken` if it must have said so
    itself. With `hearsay`, random agents repeat what they are told. A dialogue is cut short after
    `move_limit` moves.

    With `locales` as `reported`, a locale has radius 1, and a vertex counts the conflicts that are reported
    to it. With `growing`, the society counts them, and widens the radius until the two sides' counts differ.
    With `rebuttals`, the agents also have the scheme that concludes `not_change_state`.
    """

    schedule: str = "in_turn"
    assent: str = "tacit"
    hearsay: bool = True
    move_limit: int = 1000
    locales: str = "reported"
    rebuttals: bool = False

    def __post_init__(self) -> None:
        known_name("schedule", self.schedule, SCHEDULES)
        known_name("assent", self.assent, ASSENTS)
        known_name("kind of locale", self.locales, LOCALES)
        check_number("The move limit", self.move_limit, 10)


@dataclass(frozen=True, slots=True)
class Step:
    """One dialogue, after which `vertex` changed from the colour `old` to `new`.

    `messages` counts the moves and, unless the game's rules ended it, the message that leaves the dialogue.
    `locutions` and `bytes` are those of the same messages. A change has `propagated` the conflict if a
    neighbour has the new colour.
    """

    initiator: int
    respondent: int
    transcript: str
    messages: int
    locutions: int
    bytes: int
    cut_short: bool
    vertex: int
    # These are known once the change is made.
    number: int = 0
    old: int = 0
    new: int = 0
    propagated: bool = False

    def to_dict(self) -> dict[str, object]:
        return {
            "number": self.number,
            "conflict": [self.initiator, self.respondent],
            "transcript": self.transcript.splitlines(),
            "messages": self.messages,
            "changes": [{"vertex": self.vertex, "from": self.old, "to": self.new}],
        }

    def __str__(self) -> str:
        heading = f"% Dialogue {self.number}, between v{self.initiator} and v{self.respondent}."
        return f"{heading}\n{self.transcript}% v{self.vertex} changes from colour {self.old} to {self.new}.\n"


class Society:
    """An agent for each vertex, all starting with colour 1. Iterate over it to hold the dialogues."""

    def __init__(
        self,
        graph: Graph,
        colours: int = 4,
        game: Game | FilePath = "dc",
        seed: int = 0,
        agents: str = "purposeful",
        conventions: Conventions | None = None,
    ) -> None:
        check_colours(colours)
        agents = known_name("kind of agent", str(agents).lower(), AGENTS)
        self._book = phrasebook(game if isinstance(game, Game) else load_game(game))
        self.graph, self.colours, self.game, self.seed = graph, colours, self._book.game.name, seed
        self.agents, self.conventions = agents, conventions or Conventions()
        self.dialogues = self.messages = self.locutions = self.bytes = 0
        self._chance = Random(f"society {seed}")
        self._neighbours = graph.neighbours()
        names = [f"v{vertex}" for vertex in range(graph.vertices + 1)]
        self._members = {
            vertex: Vertex(
                names[vertex], [names[other] for other in others], colours, self.conventions.rebuttals
            )
            for vertex, others in self._neighbours.items()
        }
        # A list to draw from, and each conflict's place in it.
        self._conflicts = list(graph.edges)
        self._places = {edge: place for place, edge in enumerate(self._conflicts)}
        # Dialogues that have yet to take effect, and vertices whose change is yet to be seen.
        self._pending: list[Step] = []
        self._unseen: list[int] = []

    @property
    def colouring(self) -> dict[int, int]:
        return {vertex: member.colour for vertex, member in self._members.items()}

    @property
    def conflicts(self) -> list[Edge]:
        return sorted(self._conflicts)

    @property
    def conflict_count(self) -> int:
        return len(self._conflicts)

    def __iter__(self) -> Iterator[Step]:
        # With one colour there is nothing to change to, and so nothing to argue about.
        while self._conflicts and self.colours > 1:
            if not self._pending:
                self._show_changes()
                self._pending = [self._debate(*pair) for pair in self._next_pairs()]
            yield self._enact(self._pending.pop())

    def _next_pairs(self) -> list[Edge]:
        if self.conventions.schedule == "in_turn":
            a, b = self._chance.choice(self._conflicts)
            return [(a, b) if self._chance.getrandbits(1) else (b, a)]
        pairs = [pair for a, b in self._conflicts for pair in ((a, b), (b, a))]
        self._chance.shuffle(pairs)
        return pairs

    def _debate(self, initiator: int, respondent: int) -> Step:
        """Hold one dialogue, and return its step. The change of colour is made later, by `_enact`."""
        first, second = self._members[initiator], self._members[respondent]
        if self.conventions.locales == "growing":
            first.survey, second.survey = self._surveys(initiator, respondent)
            first.hear([("stability", second.name, *second.survey)])
            second.hear([("stability", first.name, *first.survey)])
        limit = self.conventions.move_limit
        dialogue = start(self._book.game, first.name, second.name, limit)
        arguers = [self._arguer(first, second.name), self._arguer(second, first.name)]
        # Any further seat, such as a referee's, is played at random.
        seats: list[Agent | str] = [*arguers, *["random"] * (len(dialogue.players) - 2)]
        run = run_dialogue(dialogue, seats, max_moves=limit, on_illegal="retry", retries=1)
        persuaded = self._book.has_agreed(
            dialogue, second.name, first.name, self.conventions.assent == "spoken"
        )
        sent, left = Performance.of(dialogue.moves), run.reason != "ended"
        return Step(
            initiator,
            respondent,
            dialogue.transcript(),
            messages=sent.messages + left,
            locutions=sent.locutions + left,
            bytes=sent.bytes + left * len(_LEAVING),
            cut_short=sent.messages >= limit,
            vertex=respondent if persuaded else initiator,
        )

    def _surveys(self, first: int, second: int) -> list[tuple[int, int]]:
        """A radius and a count of conflicts for each vertex, at the least radius where their counts differ.

        If they never differ, the radius is the widest.
        """
        found: list[tuple[int, int]] = []
        for radius, counts in enumerate(zip(self._locale(first), self._locale(second), strict=False), 1):
            found = [(radius, count) for count in counts]
            if counts[0] != counts[1]:
                break
        return found

    def _locale(self, centre: int) -> Iterator[int]:
        """How many conflicts have an end within 1 edge of the vertex, then within 2, and so on."""
        neighbours, conflicts = self._neighbours, set[Edge]()
        inside = ring = {centre, *neighbours[centre]}
        while ring:
            edges = {(min(a, b), max(a, b)) for a in ring for b in neighbours[a]}
            conflicts |= edges & self._places.keys()
            yield len(conflicts)
            ring = {b for a in ring for b in neighbours[a]} - inside
            inside |= ring

    def _enact(self, debate: Step) -> Step:
        member = self._members[debate.vertex]
        choose = careful_colour if self.agents == "purposeful" else any_colour
        old, new = member.colour, choose(member, self._chance)
        self._recolour(debate.vertex, new)
        self.dialogues += 1
        self.messages += debate.messages
        self.locutions += debate.locutions
        self.bytes += debate.bytes
        propagated = any(self._members[other].colour == new for other in self._neighbours[debate.vertex])
        return replace(debate, number=self.dialogues, old=old, new=new, propagated=propagated)

    def _show_changes(self) -> None:
        for vertex in self._unseen:
            member = self._members[vertex]
            for other in self._neighbours[vertex]:
                self._members[other].see(member.name, member.colour)
        self._unseen.clear()

    def _arguer(self, member: Vertex, other: str) -> Agent:
        if self.agents == "purposeful":
            return PurposefulArguer(member, other, self._book, self._chance)
        spoken, hearsay = self.conventions.assent == "spoken", self.conventions.hearsay
        return RandomArguer(member, other, self._book, self._chance, spoken=spoken, hearsay=hearsay)

    def _recolour(self, vertex: int, colour: int) -> None:
        member = self._members[vertex]
        old = member.colour
        member.change(colour)
        self._unseen.append(vertex)
        for other in self._neighbours[vertex]:
            neighbour = self._members[other]
            edge = (vertex, other) if vertex < other else (other, vertex)
            if neighbour.colour == colour:
                self._places[edge] = len(self._conflicts)
                self._conflicts.append(edge)
            elif neighbour.colour == old:
                place, last = self._places.pop(edge), self._conflicts.pop()
                if last != edge:
                    self._conflicts[place], self._places[last] = last, place
