"""Residual and resolvable conflicts (Wells 2006, section 6.3), found from the whole graph."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass

from disputatio.errors import OutOfTimeError
from disputatio.experiments.colouring.graphs import Edge, Graph


@dataclass(frozen=True)
class ConflictKinds:
    """A colouring's conflicts, by kind.

    `residual` is the fewest conflicts that any colouring has, and `resolvable` is how many more this one has.
    Both are None if time ran out. `immediate` has the conflicts with an end that could take a free colour.
    """

    residual: int | None
    resolvable: int | None
    immediate: list[Edge]

    def to_dict(self) -> dict[str, object]:
        return asdict(self) | {"immediate": list(map(list, self.immediate))}

    def __str__(self) -> str:
        if self.residual is None:
            counts = "Time ran out before the residual conflicts were counted."
        else:
            counts = f"Residual, as in every colouring: {self.residual:,}. Resolvable: {self.resolvable:,}."
        return f"{counts} With a free colour at hand: {len(self.immediate):,}."


def conflict_kinds(
    graph: Graph, colours: int, colouring: Mapping[int, int], time_limit: float | None
) -> ConflictKinds:
    conflicts = [(a, b) for a, b in graph.edges if colouring[a] == colouring[b]]
    taken = {one: {colouring[each] for each in (one, *others)} for one, others in graph.neighbours().items()}
    immediate = [edge for edge in conflicts if any(len(taken[end]) < colours for end in edge)]
    try:
        residual = _fewest_conflicts(graph, colours, time_limit) if conflicts else 0
    except OutOfTimeError:
        return ConflictKinds(None, None, immediate)
    return ConflictKinds(residual, len(conflicts) - residual, immediate)


def _fewest_conflicts(graph: Graph, colours: int, time_limit: float | None) -> int:
    from disputatio.solvers.clingo import Deadline, Program

    deadline, edges = Deadline(time_limit), _core(graph, colours)
    if not edges:
        return 0
    # The encoding gives the first vertices the fewest choices, which saves most when they are the busiest.
    degrees = Counter(end for edge in edges for end in edge)
    numbers = {vertex: number for number, (vertex, _) in enumerate(degrees.most_common(), 1)}
    facts = "".join([f"colour(1..{colours}).", *(f"edge({numbers[a]},{numbers[b]})." for a, b in edges)])
    return len(Program("colouring/fewest", facts, deadline=deadline).last() or ())


def _core(graph: Graph, colours: int) -> list[Edge]:
    """The edges that matter: a vertex with fewer neighbours than colours can always be coloured last."""
    neighbours = {vertex: set(others) for vertex, others in graph.neighbours().items()}
    easy = [vertex for vertex, others in neighbours.items() if len(others) < colours]
    while easy:
        for other in neighbours.pop(vertex := easy.pop()):
            neighbours[other].remove(vertex)
            if len(neighbours[other]) == colours - 1:
                easy.append(other)
    return [(a, b) for a, b in graph.edges if a in neighbours and b in neighbours]
