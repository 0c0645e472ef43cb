"""Searching a whole graph for one extension, or for one that has or lacks a given argument.

tasks.py cuts the graph down first. The solver takes the strongly connected parts in order, upstream first. It
decides the atoms `gain/1` before any other, and tries true first. So a model's gains are maximal among the
models that meet the assumptions.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count
from typing import NamedTuple

from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.reasoning.frameworks.semantics import BY_RANGE, IDEAL, PREFERRED, STABLE, Semantics
from disputatio.reasoning.search import Members
from disputatio.solvers.clingo import Deadline, Model, TooManyConflictsError
from disputatio.solvers.neighbourhoods import BulkProgram

# A quick attempt gives up after the solver has met this many conflicts for each argument.
_PATIENCE = 15
# clingo's levels of priority are 16-bit numbers.
_LEVELS = 30_000


class _Found(NamedTuple):
    members: Members
    range: Members


class Search:
    """The search for one question. It adds constraints to its program, so it cannot be used for another."""

    def __init__(self, graph: AttackGraph, semantics: Semantics, deadline: Deadline) -> None:
        self._graph, self._semantics, self._deadline = graph, semantics, deadline
        self._gains_first = semantics.maximal or semantics is IDEAL

    def one(self) -> Members | None:
        if self._semantics in BY_RANGE:
            found = self._widest([], final=True)
            return None if found is None else found.members
        if self._semantics not in (PREFERRED, IDEAL):
            return self._first()
        preferred = self._easy_stable() or self._first() or []
        return self._ideal(preferred) if preferred and self._semantics is IDEAL else preferred

    def deciding(self, argument: int, member: bool) -> Members | None:
        """An extension that has the argument if `member`, or that lacks it if not. None if there is none."""
        if self._semantics is IDEAL:
            ideal = self.one() or []
            return ideal if (argument in ideal) == member else None
        if self._semantics is PREFERRED and not member:
            return self._easy_stable(argument) or self._preferred_without(argument)
        wanted = self._literal(argument, member)
        return self._widest_with(wanted) if self._semantics in BY_RANGE else self._first([wanted])

    @cached_property
    def _levels(self) -> list[int]:
        """For each argument, a number that is higher the further upstream its part is."""
        parts, levels = self._graph.parts, [0] * (self._graph.size + 1)
        for place, part in enumerate(reversed(parts)):
            for argument in part:
                levels[argument] = 1 + place * _LEVELS // len(parts)
        return levels

    @cached_property
    def _program(self) -> BulkProgram:
        name, leading = f"frameworks/{self._semantics.encoding}", "gain" if self._gains_first else "in"
        return BulkProgram(
            name, self._graph.attackers, leading=(leading, self._levels), deadline=self._deadline
        )

    def _literal(self, argument: int, member: bool) -> int:
        return self._program.atoms["in"][argument] * (1 if member else -1)

    def _easy_stable(self, without: int = 0) -> Members | None:
        """A stable extension, if a short search finds one. It is also preferred, which saves a proof."""
        stable = Search(self._graph, STABLE, self._deadline)
        with suppress(TooManyConflictsError), stable._program.limited(_PATIENCE * self._graph.size):
            return stable.deciding(without, False) if without else stable.one()
        return None

    def _first(self, assume: Sequence[int] = ()) -> Members | None:
        return self._program.first(self._members, assume)

    def _members(self, model: Model) -> Members:
        return self._program.having(model, "in")

    def _attack_on(self, arguments: Members) -> int:
        """A literal which holds when a member attacks one of these."""
        unbeaten = self._program.atoms["unbeaten"]
        return self._program.any_of(-unbeaten[each] for each in arguments)

    def _preferred_without(self, argument: int) -> Members | None:
        """A preferred extension that lacks the argument.

        Such an extension attacks every admissible set that has the argument. So each extension that is found
        with the argument yields a constraint on the next.
        """
        while (extension := self._first()) is not None and argument in extension:
            self._program.forbid([-self._attack_on(self._graph.defence(argument, extension))])
        return extension

    def _ideal(self, preferred: Members) -> Members:
        """What is left of a preferred extension, without what others attack and what is then undefended."""
        program, kept = self._program, preferred
        contested, unbeaten = program.atoms["contested"], program.atoms["unbeaten"]
        # The solver is steered to extensions that attack as much as they can, so that few are needed.
        program.steer((unbeaten[each], _LEVELS + 1, False) for each in kept)
        for attempt in count(1):
            spared = program.first(lambda model: program.having(model, "unbeaten"), [self._attack_on(kept)])
            left = set(kept).intersection(kept if spared is None else spared)
            # Members that have lost their defence are dropped too. That takes a search, so it is done only at
            # the end and after 1, 2, 4, 8... attempts.
            if spared is None or attempt.bit_count() == 1:
                lost = [contested[each] for each in self._graph.arguments if each not in left]
                left = set(self._first(lost) or [])
            program.steer((unbeaten[each], 0, False) for each in kept if each not in left)
            kept = sorted(left)
            if spared is None or not kept:
                break
        return kept

    def _widest_with(self, wanted: int) -> Members | None:
        """A model with the literal, whose range is maximal even among the models without it."""
        while found := self._widest([wanted]):
            wider = self._widest([self._covering(found), self._beyond(found)])
            if wider is None:
                return found.members
            self._program.forbid([-self._beyond(wider)])
        return None

    def _widest(self, assume: list[int], final: bool = False) -> _Found | None:
        """A model whose range is maximal under the assumptions.

        With `final`, its constraints are added for good, so the program can answer nothing afterwards.
        """
        program = self._program
        gain, members = program.atoms["gain"], program.atoms["in"]

        def read(model: Model) -> _Found:
            return _Found(self._members(model), program.having(model, "gain"))

        if self._gains_first:
            try:
                with program.limited(_PATIENCE * (100 + self._graph.size // 10)):
                    return program.first(read, assume)
            except TooManyConflictsError:
                # Starting from the widest range needs a hard proof for each argument that is given up.
                # Widening a range step by step needs one only at the end, so switch to that.
                self._gains_first = False
                program.steer((gain[each], 0, True) for each in self._graph.arguments)
                program.steer((members[each], self._levels[each], True) for each in self._graph.arguments)
        found, demands = None, list[int]()
        while wider := program.first(read, assume + demands):
            found, demands = wider, [self._covering(wider), self._beyond(wider)]
            while final and demands:
                program.forbid([-demands.pop()])
        return found

    def _covering(self, found: _Found) -> int:
        """A literal which holds when a model's range includes the range of `found`."""
        gain = self._program.atoms["gain"]
        return -self._program.any_of(-gain[each] for each in found.range)

    def _beyond(self, found: _Found) -> int:
        """A literal which holds when a model's range has an argument that the range of `found` lacks."""
        gain = self._program.atoms["gain"]
        return self._program.any_of(gain[each] for each in set(self._graph.arguments).difference(found.range))
