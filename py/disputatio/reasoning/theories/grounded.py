"""The grounded labels of a circuit's nodes."""

from __future__ import annotations

from disputatio.reasoning.frameworks.answers import IN, OUT, UNDECIDED
from disputatio.reasoning.theories.circuit import Circuit
from disputatio.solvers.clingo import Deadline, Program, shown


def grounded_codes(circuit: Circuit, deadline: Deadline) -> bytes:
    """Each node's label, as its place in `LABELS`, from node 0, which stands for nothing."""
    atoms = Program(["theories/grounded"], circuit.facts(), deadline=deadline).only(shown)
    codes = bytearray([OUT]) * (circuit.nodes + 1)
    for predicate, code in (("possible", UNDECIDED), ("in", IN)):
        for node in atoms[predicate]:
            codes[node] = code
    return bytes(codes)
