"""A framework without its names: what the solver sees."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, compress

from disputatio.reasoning.frameworks.semantics import Semantics
from disputatio.solvers.clingo import Deadline, Program
from disputatio.solvers.neighbourhoods import BulkProgram


@dataclass(frozen=True, eq=False)
class AttackGraph:
    """Arguments 1 to `size`, where `sources[i]` attacks `targets[i]`. An attack may be listed twice."""

    size: int
    sources: array[int]
    targets: array[int]

    @classmethod
    def of(cls, size: int, sources: Iterable[int], targets: Iterable[int]) -> AttackGraph:
        return cls(size, array("i", sources), array("i", targets))

    @property
    def arguments(self) -> range:
        return range(1, self.size + 1)

    @property
    def attacks(self) -> Iterable[tuple[int, int]]:
        return zip(self.sources, self.targets, strict=True)

    @cached_property
    def attackers(self) -> list[list[int]]:
        """The list of each argument's attackers, indexed by that argument's number."""
        attackers: list[list[int]] = [[] for _ in range(self.size + 1)]
        for source, target in self.attacks:
            attackers[target].append(source)
        return attackers

    def program(self, semantics: Semantics, *options: str, deadline: Deadline) -> Program:
        return BulkProgram(f"frameworks/{semantics.encoding}", self.attackers, *options, deadline=deadline)

    @cached_property
    def parts(self) -> list[list[int]]:
        """The strongly connected parts, by Gabow's (2000) search. Each comes after all that attack it."""
        parts, attackers = [], self.attackers
        # An argument's place in `waiting`: 0 until it is reached, and past the end once it is in a part.
        places, placed = [0] * (self.size + 1), self.size + 1
        waiting, starts, path = [0], [0], [(0, iter(self.arguments))]
        while path:
            argument, sources = path[-1]
            for source in sources:
                if not (place := places[source]):
                    places[source] = len(waiting)
                    starts.append(len(waiting))
                    waiting.append(source)
                    path.append((source, iter(attackers[source])))
                    break
                while place < starts[-1]:
                    starts.pop()
            else:
                path.pop()
                if argument and starts[-1] == places[argument]:
                    parts.append(waiting[starts[-1] :])
                    del waiting[starts.pop() :]
                    for member in parts[-1]:
                        places[member] = placed
        return parts

    def upstream(self, argument: int) -> list[int]:
        """The argument and all those from which a path of attacks leads to it, in order."""
        return _reached(argument, self.attackers)

    def connected(self, argument: int) -> list[int]:
        """The argument and all those that attacks join to it, whichever way they point, in order."""
        neighbours = [row.copy() for row in self.attackers]
        for source, target in self.attacks:
            neighbours[source].append(target)
        return _reached(argument, neighbours)

    def defence(self, argument: int, admissible: Iterable[int]) -> list[int]:
        """A small admissible set that has the argument, chosen from a larger admissible set that has it."""
        members, needed, chosen = set(admissible), [argument], {argument}
        for member in needed:
            for attacker in self.attackers[member]:
                if chosen.isdisjoint(self.attackers[attacker]):
                    needed.append(next(filter(members.__contains__, self.attackers[attacker])))
                    chosen.add(needed[-1])
        return needed

    def restricted(self, kept: Sequence[int]) -> AttackGraph:
        """The graph among the `kept` arguments, which must be in ascending order. They are numbered anew."""
        if len(kept) == self.size:
            return self
        number = [0] * (self.size + 1)
        for new, old in enumerate(kept, 1):
            number[old] = new
        inside = [number[source] and number[target] for source, target in self.attacks]
        renumbered = (
            map(number.__getitem__, compress(ends, inside)) for ends in (self.sources, self.targets)
        )
        return AttackGraph.of(len(kept), *renumbered)

    def settling(self, accepted: Iterable[int], refused: Sequence[int] = ()) -> AttackGraph:
        """The graph in which nothing attacks those `accepted`, and those `refused` attack themselves."""
        safe = set(accepted)
        remains = [target not in safe for target in self.targets]
        sources, targets = (chain(compress(ends, remains), refused) for ends in (self.sources, self.targets))
        return AttackGraph.of(self.size, sources, targets)


def _reached(start: int, neighbours: list[list[int]]) -> list[int]:
    found, seen = [start], {start}
    for argument in found:
        for other in neighbours[argument]:
            if other not in seen:
                seen.add(other)
                found.append(other)
    return sorted(found)
