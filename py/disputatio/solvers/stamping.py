"""Grounding a large framework's program in bulk, which is several times as fast as grounding facts.

It suits an encoding of definite rules, each of which derives something about an argument from one of its
attackers or from all of them. clingo grounds the encoding once, for an argument with two attackers, and
those rules are then stamped out for every attack and argument, in clingo's own format (aspif).
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING

import numpy as np

from disputatio.solvers.clingo import Deadline
from disputatio.solvers.stencils import BulkEncoding, Stencil, first_model

if TYPE_CHECKING:
    from numpy.typing import NDArray

# Enough rows at a time to keep numpy busy, and few enough to stay in the processor's cache.
_BATCH_BYTES = 1 << 18

# An atom is a predicate's index and a subject: 0 for the argument itself, or i for its i-th attacker.
# A rule is its head and then its body.
Rule = tuple[tuple[int, int], ...]


def least_model(
    bulk: BulkEncoding, pair: Stencil, size: int, sources: array[int], targets: array[int], deadline: Deadline
) -> bytes:
    """The least model, as a byte of 1 or 0 for each predicate of each argument.

    `pair` is the stencil for an argument with two attackers.
    """
    with NamedTemporaryFile(suffix=".aspif") as file:
        for piece in _program(pair, bulk.predicates, size, np.asarray(sources), np.asarray(targets)):
            deadline.check()
            file.write(piece)
        file.flush()
        return first_model(bulk, Path(file.name), len(bulk.predicates) * size, deadline)


def _program(
    pair: Stencil,
    predicates: tuple[str, ...],
    size: int,
    sources: NDArray[np.int32],
    targets: NDArray[np.int32],
) -> Iterator[bytes]:
    """The ground program, in pieces. Predicate p of argument a is atom `p * size + a`, counting p from 0."""
    numerals = _numerals(len(predicates) * size)
    for_each, for_all = _rules(pair, predicates)
    yield b"asp 1 0 0\n"
    for rows in _neighbourhoods(size, sources, targets):
        degree = rows.shape[1] - 1
        rules = [_widened(rule, degree) for rule in for_all] + (for_each if degree == 1 else [])
        yield from _stamped(rules, rows, size, numerals)
    # The rules for an argument with several attackers load much faster when they are sorted by attacker.
    several = np.bincount(targets)[targets] > 1
    yield from _stamped(for_each, _sorted_pairs(sources[several], targets[several]), size, numerals)
    yield b"0\n"


def _widened(rule: Rule, degree: int) -> Rule:
    """A rule about all of an argument's attackers, for when it has `degree` of them."""
    own = [(predicate, subject) for predicate, subject in rule if subject == 0]
    asked = [predicate for predicate, subject in rule if subject == 1]
    return (*own, *product(asked, range(1, degree + 1)))


def _stamped(
    rules: list[Rule], rows: NDArray[np.int32], size: int, numerals: NDArray[np.uint8]
) -> Iterator[bytes]:
    """The rules for each row, which is an argument and then its attackers."""
    blank = "\0" * numerals.shape[1]
    lines = (f"1 0 1 {blank} 0 {len(body)}{f' {blank}' * len(body)}\n" for _, *body in rules)
    stamp = np.frombuffer("".join(lines).encode(), np.uint8)
    blanks = np.flatnonzero(stamp == 0)
    predicates, subjects = np.array([atom for rule in rules for atom in rule]).T
    step = _BATCH_BYTES // len(stamp) + 1
    for start in range(0, len(rows), step):
        atoms = rows[start : start + step, subjects] + predicates * size
        text = np.tile(stamp, (len(atoms), 1))
        text[:, blanks] = numerals.take(atoms, axis=0).reshape(len(atoms), -1)
        yield text.tobytes().translate(None, b"\0")


def _numerals(largest: int) -> NDArray[np.uint8]:
    """Row n is n in decimal, padded with zero bytes."""
    width = len(str(largest))
    numerals = np.zeros((largest + 1, width), np.uint8)
    numbers = np.arange(largest + 1, dtype=np.uint32)
    for place in range(width):
        numerals[10**place :, -1 - place] = numbers[10**place :] // 10**place % 10 + ord("0")
    return numerals


def _sorted_pairs(keys: NDArray[np.int32], values: NDArray[np.int32]) -> NDArray[np.int32]:
    """Rows of a value and its key, in order of key."""
    packed = np.sort(keys.astype(np.int64) << 32 | values)
    return packed.astype("<i8", copy=False).view("<i4").reshape(-1, 2)


def _neighbourhoods(
    size: int, sources: NDArray[np.int32], targets: NDArray[np.int32]
) -> Iterator[NDArray[np.int32]]:
    """Tables whose rows are an argument and then its attackers, narrowest first."""
    attackers = _sorted_pairs(targets, sources)[:, 0]
    degrees = np.bincount(targets, minlength=size + 1)[1:]
    starts = np.cumsum(degrees) - degrees
    # Each degree is rounded up to four significant bits by repeating an attacker, so few stamps are needed.
    unit = 2 ** np.maximum(np.frexp(degrees)[1] - 4, 0)
    widths = (degrees + unit - 1) // unit * unit
    for width in np.flatnonzero(np.bincount(widths)):
        group = np.flatnonzero(widths == width)[:, None]
        places = starts[group] + np.minimum(np.arange(width), degrees[group] - 1)
        yield np.hstack([group + 1, attackers[places]], dtype=np.int32)


def _rules(pair: Stencil, predicates: tuple[str, ...]) -> tuple[list[Rule], list[Rule]]:
    """The rules about the first attacker alone, and those about both."""
    atoms = ((predicates.index(predicate), subject) for predicate, subject in pair.blanks)
    rules = [tuple(islice(atoms, line.count("%d"))) for line in pair.text.splitlines()]
    attackers = {rule: {subject for _, subject in rule} - {0} for rule in rules}
    for_each = [rule for rule in rules if attackers[rule] == {1}]
    return for_each, [rule for rule in rules if attackers[rule] == {1, 2}]
