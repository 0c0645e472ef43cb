"""The questions about a graph. Each is cut down as far as is sound, and what is left goes to `search`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import compress

from disputatio.reasoning.frameworks import search
from disputatio.reasoning.frameworks.answers import IN, UNDECIDED, having
from disputatio.reasoning.frameworks.graph import Graph
from disputatio.reasoning.frameworks.grounded import grounded_codes
from disputatio.reasoning.frameworks.search import Extension
from disputatio.reasoning.frameworks.semantics import COMPLETE, GROUNDED, PREFERRED, STABLE, Semantics
from disputatio.solvers.clingo import Deadline

Witness = Callable[[Deadline], Extension]


class Tasks:
    """A graph under one semantics, split into what is settled and an open part that needs search."""

    def __init__(self, graph: Graph, semantics: Semantics, codes: bytes) -> None:
        """`codes` is the grounded labelling, or all undecided if the semantics does not respect that."""
        self._graph = graph
        self._semantics = semantics
        self._codes = codes
        self._settled = list(compress(graph.arguments, having(codes, IN)))
        self._open = (
            [] if semantics is GROUNDED else list(compress(graph.arguments, having(codes, UNDECIDED)))
        )

    def extensions(self, deadline: Deadline) -> Iterator[Extension]:
        if not self._open:
            return iter([self._settled])
        return map(self._whole, search.extensions(self._rest, self._semantics, deadline))

    def count(self, deadline: Deadline) -> int:
        if self._semantics.unique or not self._open:
            return 1
        return search.count(self._rest, self._semantics, deadline)

    def one(self, deadline: Deadline) -> Extension | None:
        if self._semantics is COMPLETE or not self._open:
            return self._settled
        part = search.one(self._rest, self._semantics, deadline)
        return None if part is None else self._whole(part)

    def deciding(self, argument: int, member: bool, deadline: Deadline) -> Witness | None:
        """If some extension has the argument as a member (or lacks it), a way to get that extension."""
        semantics, code = self._semantics, self._codes[argument - 1]
        # The grounded extension is the least complete one.
        if code != UNDECIDED or semantics is GROUNDED or (semantics is COMPLETE and not member):
            if (code == IN) != member:
                return None
            return self._known(self.one(deadline)) if semantics is STABLE else self._certain_one
        number = self._open.index(argument) + 1
        if not semantics.directional:
            part = search.deciding(self._rest, semantics, number, member, deadline)
            return self._known(None if part is None else self._whole(part))
        upstream = self._rest.upstream(number)
        # Every complete extension lies within a preferred one.
        asked = COMPLETE if semantics is PREFERRED and member else semantics
        part = search.deciding(self._rest.restricted(upstream), asked, 1, member, deadline)
        if part is None:
            return None
        members = [self._open[upstream[each - 1] - 1] for each in part]
        return self._certain_one if semantics.unique else lambda later: self._grown(members, later)

    @cached_property
    def _rest(self) -> Graph:
        return self._graph if len(self._open) == self._graph.size else self._graph.restricted(self._open)

    def _whole(self, part: Extension) -> Extension:
        return self._settled + [self._open[argument - 1] for argument in part]

    def _certain_one(self, deadline: Deadline) -> Extension:
        return self.one(deadline) or []

    def _grown(self, members: Extension, deadline: Deadline) -> Extension:
        """An extension that includes a set which, with the grounded extension, defends itself."""
        graph = self._graph.shielding(members)
        return Tasks(graph, self._semantics, grounded_codes(graph, deadline))._certain_one(deadline)

    @staticmethod
    def _known(extension: Extension | None) -> Witness | None:
        return None if extension is None else lambda _: extension
