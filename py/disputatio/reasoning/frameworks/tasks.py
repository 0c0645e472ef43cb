"""The questions about a graph. Each is cut down as far as is sound, and only the rest is searched."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import compress

from disputatio.reasoning import search
from disputatio.reasoning.frameworks.answers import IN, UNDECIDED, having
from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.reasoning.frameworks.grounded import grounded_codes
from disputatio.reasoning.frameworks.search import Search
from disputatio.reasoning.frameworks.semantics import (
    BY_RANGE,
    COMPLETE,
    GROUNDED,
    STABLE,
    STAGE,
    Semantics,
)
from disputatio.reasoning.search import Members, Witness, known
from disputatio.solvers.clingo import Deadline


class Tasks:
    """A graph under one semantics, split into the arguments that are settled and those that are open.

    The grounded labels settle arguments only if the semantics is complete. With `reduce` they do so under any
    semantics, and only the extensions that include the grounded one are found.
    """

    def __init__(
        self, graph: AttackGraph, semantics: Semantics, grounded: bytes, reduce: bool = False
    ) -> None:
        self._graph = graph
        self._semantics = semantics
        self._grounded = grounded
        self._codes = grounded if semantics.complete or reduce else bytes([UNDECIDED]) * graph.size
        self._settled = list(compress(graph.arguments, having(self._codes, IN)))
        undecided = compress(graph.arguments, having(self._codes, UNDECIDED))
        self._open = [] if semantics is GROUNDED else list(undecided)
        # This is empty until an extension has been sought. It then holds that extension, or None.
        self._found: list[Members | None] = []
        self._refuted: set[tuple[int, bool]] = set()

    def extensions(self, deadline: Deadline) -> Iterator[Members]:
        if self._semantics.unique or not self._open:
            yield self.one(deadline) or []
        elif self._has_stable(deadline):
            yield from self._stable.extensions(deadline)
        else:
            yield from map(self._whole, search.extensions(self._rest, self._semantics, deadline))

    def count(self, deadline: Deadline) -> int:
        if self._semantics.unique or not self._open:
            return 1
        if self._has_stable(deadline):
            return self._stable.count(deadline)
        return search.count(self._rest, self._semantics, deadline)

    def one(self, deadline: Deadline) -> Members | None:
        if not self._found:
            self._found.append(self._one(deadline))
        return self._found[0]

    def deciding(self, argument: int, member: bool, deadline: Deadline) -> Witness | None:
        """A function that gives an extension with the argument or, unless `member`, without it.

        The result is None if there is no such extension.
        """
        semantics, code = self._semantics, self._codes[argument - 1]
        if code != UNDECIDED or semantics is GROUNDED or (semantics is COMPLETE and not member):
            return self._any(deadline) if (code == IN) == member else None
        number = bisect(self._open, argument)
        if semantics is STABLE:
            return known(self._stable_deciding(number, member, deadline))
        if semantics in BY_RANGE:
            return self._deciding_by_range(argument, member, deadline)
        upstream = self._rest.upstream(number)
        nearby, place = self._rest.restricted(upstream), bisect(upstream, number)
        arguments = [self._open[each - 1] for each in upstream]
        if semantics.complete:
            part = Search(nearby, COMPLETE, deadline).deciding(place, True)
            if part is None:
                return None if member else self._any(deadline)
            # Every complete extension lies within a preferred one.
            if member and not semantics.unique:
                return partial(self._grown, [arguments[each - 1] for each in part], [])
        part = Search(nearby, semantics, deadline).deciding(place, member)
        if part is None:
            return None
        return partial(self._grown, [arguments[each - 1] for each in part], arguments)

    def _one(self, deadline: Deadline) -> Members | None:
        # The grounded extension is the least complete one.
        if self._semantics is COMPLETE or not self._open:
            return self._settled
        if self._has_stable(deadline):
            return self._stable.one(deadline)
        if self._ignores_grounded:
            return self._stage_with_grounded.one(deadline)
        part = Search(self._rest, self._semantics, deadline).one()
        return None if part is None else self._whole(part)

    def _stable_deciding(self, number: int, member: bool, deadline: Deadline) -> Members | None:
        """A stable extension that has or lacks an open argument.

        Later questions reuse an extension that is found. If both questions about one argument fail, they know
        that there is no stable extension.
        """
        if self._found == [None] or (number, member) in self._refuted:
            return None
        if (part := Search(self._rest, STABLE, deadline).deciding(number, member)) is not None:
            self._found = [self._whole(part)]
            return self._found[0]
        self._refuted.add((number, member))
        if (number, not member) in self._refuted:
            self._found = [None]
        return None

    def _deciding_by_range(self, argument: int, member: bool, deadline: Deadline) -> Witness | None:
        semantics, number = self._semantics, bisect(self._open, argument)
        if self._ignores_grounded:
            if witness := self._stage_with_grounded.deciding(argument, member, deadline):
                return witness
            if self._has_stable(deadline):
                return None
        connected = self._rest.connected(number)
        if len(connected) < len(self._open):
            return self._deciding_apart(connected, number, member, deadline)
        if semantics.complete and not self._under(COMPLETE).deciding(argument, True, deadline):
            return None if member else self._any(deadline)
        # The two searches for a stable extension, with the argument and without, together cover them all.
        if witness := self._stable.deciding(argument, member, deadline):
            return witness
        if self._stable.deciding(argument, not member, deadline):
            return None
        part = Search(self._rest, semantics, deadline).deciding(number, member)
        return known(None if part is None else self._whole(part))

    def _deciding_apart(
        self, connected: Members, number: int, member: bool, deadline: Deadline
    ) -> Witness | None:
        """Search only the arguments that are `connected` to the one in question.

        No attack joins them to the other open arguments, so any extension of those others completes the
        witness.
        """

        def side(numbers: Members) -> Tasks:
            codes = bytes(self._grounded[self._open[each - 1] - 1] for each in numbers)
            return Tasks(self._rest.restricted(numbers), self._semantics, codes)

        def joined(near: Witness, later: Deadline) -> Members:
            others = sorted(set(self._rest.arguments).difference(connected))
            far = [others[each - 1] for each in side(others).one(later) or []]
            return self._whole([connected[each - 1] for each in near(later)] + far)

        witness = side(connected).deciding(bisect(connected, number), member, deadline)
        return None if witness is None else partial(joined, witness)

    @property
    def _ignores_grounded(self) -> bool:
        return self._semantics is STAGE and self._codes != self._grounded

    @cached_property
    def _rest(self) -> AttackGraph:
        return self._graph.restricted(self._open)

    @cached_property
    def _stable(self) -> Tasks:
        return self._under(STABLE)

    @cached_property
    def _stage_with_grounded(self) -> Tasks:
        """The stage extensions that include the grounded one. A wider range would have to include it too."""
        tasks = Tasks(self._graph, STAGE, self._grounded, reduce=True)
        tasks._stable, tasks._rest = self._stable, self._stable._rest
        return tasks

    def _under(self, semantics: Semantics) -> Tasks:
        tasks = Tasks(self._graph, semantics, self._grounded)
        if tasks._open == self._open:
            tasks._rest = self._rest
        return tasks

    def _has_stable(self, deadline: Deadline) -> bool:
        """Whether the semantics is semi-stable or stage, and stable extensions exist to answer for it."""
        return self._semantics in BY_RANGE and self._stable.one(deadline) is not None

    def _whole(self, part: Members) -> Members:
        return self._settled + [self._open[argument - 1] for argument in part]

    def _any(self, deadline: Deadline) -> Witness | None:
        """A function that gives any extension. The search can wait, unless stable semantics may have none."""
        if self._semantics is STABLE:
            return known(self.one(deadline))
        return lambda later: self.one(later) or []

    def _grown(self, members: Members, searched: Members, deadline: Deadline) -> Members:
        """An extension of the whole graph with the `members` found upstream, and no others of `searched`."""
        semantics = self._semantics
        if not semantics.complete or len(searched) == len(self._open):
            return self._settled + members
        if semantics.unique:
            return self.one(deadline) or []
        # The solver need not prove again that no more of those arguments can be accepted.
        graph = self._graph.settling(members, sorted(set(searched).difference(members)))
        return Tasks(graph, semantics, grounded_codes(graph, deadline)).one(deadline) or []
