"""A framework without its names: what the solver sees."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress


@dataclass(frozen=True, eq=False)
class AttackGraph:
    """Arguments 1 to `size`, where `sources[i]` attacks `targets[i]`. An attack may be listed twice."""

    # The folder of its encodings, and the cheapest one that tells which arguments can be accepted.
    ENCODINGS, CREDULOUS = "frameworks", "frameworks/admissible"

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
        """Indexed by the argument attacked."""
        attackers: list[list[int]] = [[] for _ in range(self.size + 1)]
        for source, target in self.attacks:
            attackers[target].append(source)
        return attackers

    def facts(self) -> str:
        return f"arg(1..{self.size})." + "".join([f"att({a},{b})." for a, b in self.attacks])

    def upstream(self, argument: int) -> list[int]:
        """The argument, first, and all those from which a path of attacks leads to it."""
        found, seen = [argument], {argument}
        for target in found:
            for source in self.attackers[target]:
                if source not in seen:
                    seen.add(source)
                    found.append(source)
        return found

    def restricted(self, kept: Sequence[int]) -> AttackGraph:
        """The graph among some arguments, numbered afresh in the order given."""
        number = [0] * (self.size + 1)
        for new, old in enumerate(kept, 1):
            number[old] = new
        inside = [number[source] and number[target] for source, target in self.attacks]
        renumbered = (
            map(number.__getitem__, compress(ends, inside)) for ends in (self.sources, self.targets)
        )
        return AttackGraph.of(len(kept), *renumbered)

    def shielding(self, shielded: Iterable[int]) -> AttackGraph:
        """The graph without the attacks on some arguments."""
        safe = set(shielded)
        remains = [target not in safe for target in self.targets]
        return AttackGraph.of(self.size, compress(self.sources, remains), compress(self.targets, remains))
