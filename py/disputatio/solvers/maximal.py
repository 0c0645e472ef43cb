"""Models in which the set of `gain/1` atoms is maximal under inclusion.

The program must have the solver try those atoms first, and true, as `asp/frameworks/maximal.lp` does. Then
any model found is maximal among those that meet the assumptions. Both functions use the program up.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from disputatio.solvers.clingo import Model, Program, holding

T = TypeVar("T")


class _Gains:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._literals = list(program.literals("gain").values())
        self.read = holding({literal: literal for literal in self._literals})

    def beyond(self, gained: list[int]) -> int:
        """A literal which holds when there is some other gain."""
        had = set(gained)
        return self._program.any_of(literal for literal in self._literals if literal not in had)

    def exclude_within(self, gained: list[int]) -> None:
        self._program.forbid([-self.beyond(gained)])


def maximal_sets(program: Program) -> Iterator[list[int]]:
    """Each maximal set of gains, as assumptions under which the program has just the models with that set."""
    gains = _Gains(program)
    while (gained := program.first(gains.read)) is not None:
        yield gained
        gains.exclude_within(gained)


def first_maximal(program: Program, read: Callable[[Model], T], assume: Sequence[int]) -> T | None:
    """A model that meets the assumptions, and is maximal among all models, whether they do or not."""
    gains = _Gains(program)
    while found := program.first(lambda model: (gains.read(model), read(model)), assume):
        gained, result = found
        larger = program.first(gains.read, [*gained, gains.beyond(gained)])
        if larger is None:
            return result
        gains.exclude_within(larger)
    return None
