"""Grounding a large framework's program in bulk, which is several times as fast as grounding facts.

It suits an encoding of definite rules in which each ground rule derives something about one argument from
that argument's attackers. clingo grounds the encoding once for an argument with k attackers, and those
rules are then stamped out, in clingo's own format (aspif), for every argument that has k.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import numpy as np
from clingo import Control, Observer
from numpy.typing import NDArray

from disputatio.solvers.clingo import Deadline, encoding, stoppable, truths

# Enough rows at a time to keep numpy busy, and few enough to stay in the processor's cache.
_BATCH_BYTES = 1 << 18


class _Stamp(NamedTuple):
    """Rules as text, with a blank of fixed width for each atom."""

    text: NDArray[np.uint8]
    blanks: NDArray[np.intp]  # the places of all their characters
    predicates: NDArray[np.intp]  # for each blank, the predicate's index
    subjects: NDArray[np.intp]  # for each blank, 0 for the argument itself, or i for its i-th attacker


def least_model(
    name: str,
    predicates: tuple[str, ...],
    size: int,
    sources: array[int],
    targets: array[int],
    deadline: Deadline,
) -> list[bytes]:
    """For each of the encoding's derived predicates, a byte an argument: 1 if it holds, and otherwise 0."""

    def solve() -> bytes:
        control = Control(["--single-shot"])
        control.load(file.name)
        deadline.check()
        with control.solve(yield_=True) as handle:
            return truths(next(iter(handle)), len(predicates) * size)

    with NamedTemporaryFile(suffix=".aspif") as file:
        for piece in _program(name, predicates, size, sources, targets):
            deadline.check()
            file.write(piece)
        file.flush()
        values = stoppable(solve, deadline)
    return [values[start : start + size] for start in range(0, len(values), size)]


def _program(
    name: str, predicates: tuple[str, ...], size: int, sources: array[int], targets: array[int]
) -> Iterator[bytes]:
    """The ground program, in pieces. Predicate p of argument a is atom `p * size + a`, counting p from 0."""
    numerals = _numerals(len(predicates) * size)
    yield b"asp 1 0 0\n"
    for rows in _neighbourhoods(size, np.asarray(sources), np.asarray(targets)):
        stamp = _stamp(name, predicates, rows.shape[1] - 1, numerals.shape[1])
        step = _BATCH_BYTES // len(stamp.text) + 1
        for start in range(0, len(rows), step):
            atoms = rows[start : start + step, stamp.subjects] + stamp.predicates * size
            text = np.tile(stamp.text, (len(atoms), 1))
            text[:, stamp.blanks] = numerals.take(atoms, axis=0).reshape(len(atoms), -1)
            yield text.tobytes().translate(None, b"\0")
    yield b"0\n"


def _numerals(largest: int) -> NDArray[np.uint8]:
    """Row n is n in decimal, padded with zero bytes."""
    width = len(str(largest))
    numerals = np.zeros((largest + 1, width), np.uint8)
    numbers = np.arange(largest + 1, dtype=np.uint32)
    for place in range(width):
        numerals[10**place :, -1 - place] = numbers[10**place :] // 10**place % 10 + ord("0")
    return numerals


def _neighbourhoods(
    size: int, sources: NDArray[np.int32], targets: NDArray[np.int32]
) -> Iterator[NDArray[np.int64]]:
    """Tables whose rows are an argument and then its attackers, narrowest first."""
    attackers = (np.sort(targets.astype(np.int64) << 32 | sources) & 0xFFFFFFFF).astype(np.int32)
    degrees = np.bincount(targets, minlength=size + 1)[1:]
    starts = np.cumsum(degrees) - degrees
    # Degrees are rounded up to four bits, by repeating an attacker, so that few stamps are needed.
    spare = np.maximum(np.frexp(degrees)[1] - 4, 0)
    widths = -(-degrees >> spare) << spare
    for width in np.flatnonzero(np.bincount(widths)):
        group = np.flatnonzero(widths == width)[:, None]
        places = starts[group] + np.minimum(np.arange(width), degrees[group] - 1)
        yield np.hstack([group + 1, attackers[places]])


class _Rules(Observer):
    def __init__(self) -> None:
        self.found: list[tuple[int, Sequence[int]]] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.found.append((head[0], body))


@lru_cache(maxsize=256)
def _stamp(name: str, predicates: tuple[str, ...], degree: int, width: int) -> _Stamp:
    control, rules = Control(["--warn=none"]), _Rules()
    control.register_observer(rules, replace=True)
    unknown = "".join(f"#external {predicate}(1..{degree})." for predicate in predicates)
    control.add(f"{encoding(name)} arg(0). att(1..{degree}, 0). {unknown}")
    control.ground()
    meaning = {
        atom.literal: (index, atom.symbol.arguments[0].number)
        for index, predicate in enumerate(predicates)
        for atom in control.symbolic_atoms.by_signature(predicate, 1)
    }
    # The grounder gives a conditional body an atom of its own, which is put back in place here.
    bodies = {head: body for head, body in rules.found if head not in meaning}
    lines, atoms = [], []
    blank = "\0" * width
    for head, body in rules.found:
        if head in meaning:
            body = [atom for literal in body for atom in bodies.get(literal, [literal])]
            lines.append(f"1 0 1 {blank} 0 {len(body)}{f' {blank}' * len(body)}\n")
            atoms += [meaning[atom] for atom in (head, *body)]
    text = np.frombuffer("".join(lines).encode(), np.uint8)
    columns = np.array(atoms, np.intp).T
    return _Stamp(text, np.flatnonzero(text == 0), columns[0], columns[1])
