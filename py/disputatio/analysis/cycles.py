"""The shortest way into a loop and round it, in a graph that grows from node 0."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import suppress
from graphlib import CycleError, TopologicalSorter


def shortest_lasso(successors: Mapping[int, list[int]], most: float) -> list[int] | None:
    """A path of at most so many edges from node 0, whose last node is also an earlier one."""
    with suppress(CycleError):
        TopologicalSorter(successors).prepare()
        return None
    best = None
    for stem in _paths(successors, 0, most):
        for loop in _paths(successors, stem[-1], most - len(stem)):
            if stem[-1] in successors.get(loop[-1], ()):
                best = [*stem, *loop[1:], stem[-1]]
                most = len(best) - 2
                break
    return best


def _paths(successors: Mapping[int, list[int]], start: int, most: float) -> Iterable[list[int]]:
    """A shortest path to each node within `most` edges, the nearest first."""
    seen, level = {start}, [[start]]
    while level and len(level[0]) <= most + 1:
        yield from level
        paths = {node: path for path in reversed(level) for node in successors.get(path[-1], ())}
        level = [[*path, node] for node, path in sorted(paths.items()) if node not in seen]
        seen.update(paths)
