"""The grounded labels of a circuit's nodes."""

from __future__ import annotations

from collections import defaultdict

from disputatio.reasoning.frameworks.answers import IN, OUT, UNDECIDED
from disputatio.reasoning.theories.circuit import CHILDREN, NODE, POINT, Circuit, Way
from disputatio.solvers.clingo import Deadline
from disputatio.solvers.stencils import BulkEncoding, Stencil, first_model, stencil

_ENCODING = BulkEncoding(
    "theories/grounded",
    ("in", "possible", "defeated", "threatened"),
    "*(N) :- head(W, N), *(B) : body(W, B); not *(P) : risks(W, P). *(P) :- hits(N, P), *(N). "
    "#heuristic *(P) : hits(_, P). [1, false]",
)
# This table gives a node's label from how many of in/1 and possible/1 hold of it.
_CODES = bytes([OUT, UNDECIDED, IN]).ljust(256)


def grounded_codes(circuit: Circuit, deadline: Deadline) -> bytes:
    """Each node's label, as its place in `LABELS`. The first byte is padding, since nodes start from 1."""
    nodes, points = circuit.nodes, max((hit[0] for hit in circuit.hits), default=0)
    offsets = dict(zip(_ENCODING.predicates, (0, nodes, 2 * nodes, 2 * nodes + points), strict=True))
    shapes: dict[tuple[int, bool], list[Way]] = defaultdict(list)
    for way in circuit.ways:
        shapes[len(way), way[POINT] > 0].append(way)
    rules = [_way_stencil(*shape).filled(ways, offsets) for shape, ways in shapes.items()]
    if hits := [(node, hit[0]) for hit in circuit.hits for node in hit[1:]]:
        sample = "hits(0, 1). #external in(0). #external possible(0)."
        rules.append(stencil(_ENCODING, sample).filled(hits, offsets))
    values = first_model(_ENCODING, "".join(rules), 2 * nodes, deadline)
    counts = int.from_bytes(values[:nodes]) + int.from_bytes(values[nodes:])
    return counts.to_bytes(nodes + 1).translate(_CODES)


def _way_stencil(length: int, at_risk: bool) -> Stencil:
    """The rules for a way whose list has this length. It is `at_risk` if it has a point."""
    children = f"{CHILDREN}..{length - 1}"
    sample = (
        f"head(0, {NODE}). body(0, {children}). #external in({children}). #external possible({children})."
    )
    if at_risk:
        sample += f"risks(0, {POINT}). #external defeated({POINT}). #external threatened({POINT})."
    return stencil(_ENCODING, sample)
