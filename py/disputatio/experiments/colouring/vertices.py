"""What one vertex knows: its colour, those of its neighbours, and what it has been told."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from disputatio.solvers.prolog import predicate

_arguments = predicate("colouring/colouring_arguments", "arguments")
_statements = predicate("colouring/colouring_arguments", "statements")

# A predicate, followed by the names of vertices and by numbers.
Statement = tuple[Any, ...]

FIRST_COLOUR = 1
# A vertex sees only its neighbours, so without a survey that is as far as its locale reaches.
RADIUS = 1
# A vertex halves its counts of past conflicts each time that it has made this many changes.
_HALF_LIFE = 20

# The predicates that a vertex remembers, each with its subject. A later statement on the same subject and
# vertex replaces an earlier one.
_SUBJECTS = {
    "colour_state": "colour",
    "available_states": "availability",
    "no_available_states": "availability",
    "num_conflicts": "conflicts",
    "stability": "stability",
    "relief": "relief",
}


def written(statement: Statement) -> str:
    return f"{statement[0]}({', '.join(map(str, statement[1:]))})"


def statements_in(contents: Iterable[str]) -> list[Statement]:
    """The simple statements that these formulas and arguments affirm."""
    return list(map(tuple, _statements(list(map(str, contents)))))


@dataclass(frozen=True, slots=True)
class Argument:
    """An instance of a scheme. The higher the level, the stronger it is."""

    level: int
    conclusion: Statement
    premises: tuple[Statement, ...]


class Vertex:
    """One member of the society. It has no way to reach the graph, or another member."""

    def __init__(self, name: str, neighbours: Iterable[str], colours: int, rebuts: bool = False) -> None:
        self.name = name
        self.colours = colours
        self.rebuts = rebuts
        # With growing locales, the radius for the present dialogue and the conflicts counted within it.
        self.survey: tuple[int, int] | None = None
        self.colour = FIRST_COLOUR
        self.changes = 0
        self.seen = dict.fromkeys(neighbours, FIRST_COLOUR)
        # How many neighbours have each colour that any has.
        self.around = Counter(self.seen.values())
        # The latest statement on each subject about each other vertex, and the edges between others.
        self.heard: dict[str, dict[str, Statement]] = {}
        self.links: dict[Statement, None] = {}
        # For each (neighbour, colour), how often this vertex has been in conflict with it over that colour.
        self.troubles: dict[tuple[str, int], int] = defaultdict(int)

    def see(self, neighbour: str, colour: int) -> None:
        """Notice a neighbour's new colour, which puts what it last reported out of date."""
        old, self.seen[neighbour] = self.seen[neighbour], colour
        self.around[colour] += 1
        self.around[old] -= 1
        if not self.around[old]:
            del self.around[old]
        self.heard.pop(neighbour, None)
        if old == self.colour:
            self.troubles[neighbour, old] += 1

    def change(self, colour: int) -> None:
        self.changes += 1
        if self.changes % _HALF_LIFE == 0:
            self.troubles |= {conflict: times // 2 for conflict, times in self.troubles.items()}
        for neighbour in self.seen.items():
            if neighbour[1] == self.colour:
                self.troubles[neighbour] += 1
        self.colour = colour

    def costs(self) -> dict[int, int]:
        """For each colour that a neighbour has, the conflicts that it would bring, past and present."""
        costs = dict.fromkeys(self.around, 0)
        for neighbour in self.seen.items():
            costs[neighbour[1]] += 1 + self.troubles.get(neighbour, 0)
        return costs

    def relief(self) -> Statement:
        """How much its best change of colour would lower its cost."""
        costs = self.costs()
        now = costs.pop(self.colour, 0)
        return ("relief", self.name, now - (0 if self.has_free_colour else min(costs.values())))

    def hear(self, statements: Iterable[Statement]) -> None:
        """Remember what is said of others, unless this vertex can see for itself."""
        for statement in statements:
            name, about = statement[:2]
            if name == "neighbours" and self.name not in statement:
                self.links[(name, *sorted(statement[1:]))] = None
            elif name == "colour_state" and about in self.seen:
                continue
            elif name in _SUBJECTS and about != self.name:
                self.heard.setdefault(about, {})[_SUBJECTS[name]] = statement

    @property
    def conflicts(self) -> int:
        return self.around[self.colour]

    @property
    def has_free_colour(self) -> bool:
        return len(self.around) + (self.colour not in self.around) < self.colours

    def is_free(self, colour: int) -> bool:
        return colour != self.colour and colour not in self.around

    def stability(self) -> int:
        """The conflicts in its locale: its own, and those that its neighbours say they have with others."""
        total = self.conflicts
        for other, reports in self.heard.items():
            if other in self.seen and "conflicts" in reports:
                total += max(0, reports["conflicts"][2] - (self.seen[other] == self.colour))
        return total

    def situation(self) -> list[Statement]:
        """The premises of the schemes that only this vertex can supply."""
        return [
            ("available_states" if self.has_free_colour else "no_available_states", self.name),
            ("num_conflicts", self.name, self.conflicts),
            ("stability", self.name, *(self.survey or (RADIUS, self.stability()))),
        ]

    def arguments(self, other: str, situation: Iterable[Statement]) -> list[Argument]:
        """Each argument that it can make, for either side, about its conflict with this neighbour."""
        known = [
            ("colour_state", self.name, self.colour),
            ("colour_state", other, self.seen[other]),
            ("neighbours", self.name, other),
            ("neighbours", other, self.name),
            *situation,
            *self.heard.get(other, {}).values(),
        ]
        return [
            Argument(level, tuple(conclusion), tuple(map(tuple, premises)))
            for level, conclusion, *premises in _arguments(list(map(list, known)), int(self.rebuts))
        ]

    def perceived(self) -> list[Statement]:
        """The statements that it knows at first hand."""
        known = [("colour_state", self.name, self.colour), *self.situation()]
        for other, colour in self.seen.items():
            known += [("neighbours", self.name, other), ("colour_state", other, colour)]
            if colour == self.colour:
                known.append(("conflict", self.name, other))
        return known

    def hearsay(self) -> list[Statement]:
        return [*self.links, *(each for reports in self.heard.values() for each in reports.values())]
