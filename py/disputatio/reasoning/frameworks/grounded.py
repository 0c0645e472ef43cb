"""The grounded labelling of a graph."""

from __future__ import annotations

from collections import defaultdict

from disputatio.reasoning.frameworks.answers import IN, OUT, UNDECIDED
from disputatio.reasoning.frameworks.graph import AttackGraph
from disputatio.solvers.clingo import Deadline
from disputatio.solvers.stencils import BulkEncoding, Stencil, first_model, stencil

_ENCODING = BulkEncoding(
    "frameworks/grounded", ("in", "out"), "*(A) :- arg(A), *(B) : att(B, A). *(A) :- att(B, A), *(B)."
)
# Up to this many arguments, importing numpy would take longer than it saves.
_FEW = 100


def grounded_codes(graph: AttackGraph, deadline: Deadline) -> bytes:
    """Each argument's label, in order, as its place in `LABELS`."""
    size = graph.size
    # If every argument is attacked, all are undecided. The test is made only on dense graphs, since a sparse
    # one nearly always has an unattacked argument.
    if len(graph.targets) > 4 * size and len(set(graph.targets)) == size:
        return bytes([UNDECIDED]) * size
    if size > _FEW:
        from disputatio.solvers.stamping import least_model

        values = least_model(_ENCODING, _stencil(2), size, graph.sources, graph.targets, deadline)
    else:
        rows = defaultdict(list)
        for argument in graph.arguments:
            attackers = list(set(graph.attackers[argument]))
            if len(attackers) > 4:
                # Repeating attackers up to a multiple of 8 means that few stencils are needed.
                attackers += attackers[: -len(attackers) % 8]
            rows[len(attackers)].append([argument, *attackers])
        rules = (_stencil(degree).filled(rows[degree], {"in": 0, "out": size}) for degree in rows)
        values = first_model(_ENCODING, "".join(rules), 2 * size, deadline)
    return (int.from_bytes(values[:size]) * IN + int.from_bytes(values[size:]) * OUT).to_bytes(size)


def _stencil(attackers: int) -> Stencil:
    each = f"1..{attackers}"
    return stencil(_ENCODING, f"arg(0). att({each}, 0). #external in({each}). #external out({each}).")
