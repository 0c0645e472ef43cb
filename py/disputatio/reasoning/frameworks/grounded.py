"""The grounded labelling of a graph."""

from __future__ import annotations

from disputatio.reasoning.frameworks.answers import IN, OUT
from disputatio.reasoning.frameworks.graph import Graph
from disputatio.solvers.clingo import Deadline, Program, shown

_ENCODING = "frameworks/grounded"
# Up to this many arguments, facts are the quicker way to ground it, and numpy need not be imported.
_FEW = 100


def grounded_codes(graph: Graph, deadline: Deadline) -> bytes:
    """Each argument's label, in order, as its place in `LABELS`."""
    if graph.size > _FEW:
        from disputatio.solvers.stamping import least_model

        ins, outs = least_model(_ENCODING, ("in", "out"), graph.size, graph.sources, graph.targets, deadline)
        return (int.from_bytes(ins) * IN + int.from_bytes(outs) * OUT).to_bytes(graph.size)
    atoms = Program([_ENCODING], graph.facts(), deadline=deadline).only(shown)
    codes = bytearray(graph.size)
    for predicate, code in (("in", IN), ("out", OUT)):
        for argument in atoms[predicate]:
            codes[argument - 1] = code
    return bytes(codes)
