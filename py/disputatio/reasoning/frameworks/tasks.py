"""The questions about a graph. Each is cut down as far as is sound, and what is left goes to `search`."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import compress

from disputatio.reasoning import search
from disputatio.reasoning.frameworks.answers import IN, UNDECIDED, having
from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.reasoning.frameworks.grounded import grounded_codes
from disputatio.reasoning.frameworks.semantics import (
    ADMISSIBLE,
    BY_RANGE,
    COMPLETE,
    GROUNDED,
    STABLE,
    Semantics,
)
from disputatio.reasoning.search import Members, Witness, known
from disputatio.solvers.clingo import Deadline


class Tasks:
    """A graph under one semantics, split into what is settled and an open part that needs search."""

    def __init__(self, graph: AttackGraph, semantics: Semantics, grounded: bytes) -> None:
        self._graph = graph
        self._semantics = semantics
        self._grounded = grounded
        self._codes = grounded if semantics.complete else bytes([UNDECIDED]) * graph.size
        self._settled = list(compress(graph.arguments, having(self._codes, IN)))
        undecided = compress(graph.arguments, having(self._codes, UNDECIDED))
        self._open = [] if semantics is GROUNDED else list(undecided)

    def extensions(self, deadline: Deadline) -> Iterator[Members]:
        if not self._open:
            yield self._settled
        elif stable := self._stable_instead(deadline):
            yield from stable.extensions(deadline)
        else:
            yield from map(self._whole, search.extensions(self._rest, self._semantics, deadline))

    def count(self, deadline: Deadline) -> int:
        if self._semantics.unique or not self._open:
            return 1
        if stable := self._stable_instead(deadline):
            return stable.count(deadline)
        return search.count(self._rest, self._semantics, deadline)

    def one(self, deadline: Deadline) -> Members | None:
        # The grounded extension is the least complete one.
        if self._semantics is COMPLETE or not self._open:
            return self._settled
        if self._semantics in BY_RANGE and (stable := self._stable.one(deadline)) is not None:
            return stable
        part = search.one(self._rest, self._semantics, deadline)
        return None if part is None else self._whole(part)

    def deciding(self, argument: int, member: bool, deadline: Deadline) -> Witness | None:
        """If some extension has the argument as a member (or lacks it), a way to get that extension."""
        semantics, code = self._semantics, self._codes[argument - 1]
        if code != UNDECIDED or semantics is GROUNDED or (semantics is COMPLETE and not member):
            return self._any(deadline) if (code == IN) == member else None
        number = bisect(self._open, argument)
        if semantics.complete and semantics is not STABLE:
            upstream = self._rest.upstream(number)
            nearby = self._rest.restricted(upstream)
            part = search.deciding(nearby, ADMISSIBLE, 1, True, deadline)
            if part is None:
                return None if member else self._any(deadline)
            if semantics.directional:
                # Every admissible set lies within a preferred extension, which is complete.
                if semantics.unique or not member:
                    part = search.deciding(nearby, semantics, 1, member, deadline)
                if part is None:
                    return None
                members = [self._open[upstream[each - 1] - 1] for each in part]
                return self._any(deadline) if semantics.unique else partial(self._grown, members)
        if stable := self._stable_instead(deadline):
            return stable.deciding(argument, member, deadline)
        part = search.deciding(self._rest, semantics, number, member, deadline)
        return known(None if part is None else self._whole(part))

    @cached_property
    def _rest(self) -> AttackGraph:
        return self._graph if len(self._open) == self._graph.size else self._graph.restricted(self._open)

    @cached_property
    def _stable(self) -> Tasks:
        return Tasks(self._graph, STABLE, self._grounded)

    def _stable_instead(self, deadline: Deadline) -> Tasks | None:
        if self._semantics in BY_RANGE and self._stable.one(deadline) is not None:
            return self._stable
        return None

    def _whole(self, part: Members) -> Members:
        return self._settled + [self._open[argument - 1] for argument in part]

    def _any(self, deadline: Deadline) -> Witness | None:
        """A way to get any extension. Only stable semantics can lack one, so the others can wait."""
        if self._semantics is STABLE:
            return known(self.one(deadline))
        return lambda later: self.one(later) or []

    def _grown(self, members: Members, deadline: Deadline) -> Members:
        """An extension that includes a set which, with the grounded extension, defends itself."""
        graph = self._graph.shielding(members)
        return Tasks(graph, self._semantics, grounded_codes(graph, deadline)).one(deadline) or []
