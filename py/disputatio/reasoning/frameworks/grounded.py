"""The grounded labelling of a graph."""

from __future__ import annotations

from disputatio.reasoning.frameworks.answers import IN, OUT
from disputatio.reasoning.frameworks.graph import Graph
from disputatio.solvers.clingo import Deadline, Program, shown


def grounded_codes(graph: Graph, deadline: Deadline) -> bytes:
    """Each argument's label, in order, as its place in `LABELS`."""
    atoms = Program(["frameworks/grounded"], graph.facts(), deadline=deadline).only(shown)
    codes = bytearray(graph.size)
    for predicate, code in (("in", IN), ("out", OUT)):
        for argument in atoms[predicate]:
            codes[argument - 1] = code
    return bytes(codes)
