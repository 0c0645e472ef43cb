"""Grounding in bulk, for an encoding whose ground rules come in a few shapes.

clingo grounds the encoding once for a sample of each shape. The resulting stencil is then filled in, in
clingo's own format (aspif), for every row of that shape.
"""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from clingo import Control, HeuristicType, Observer, TruthValue

from disputatio.errors import InputError
from disputatio.solvers.clingo import Deadline, encoding, solver_options, stoppable, truths

_EXTERNAL = "5"


class Stencil(NamedTuple):
    """Ground rules as `text`, with a `%d` for each atom. `blanks` has each atom's predicate and column."""

    text: str
    blanks: tuple[tuple[str, int], ...]

    def filled(self, rows: Iterable[Sequence[int]], offsets: Mapping[str, int]) -> str:
        """The rules for each row. The atom for predicate(n) is numbered `offsets[predicate] + n`."""
        columns = list(zip(*rows, strict=True))
        atoms = [map(offsets[predicate].__add__, columns[column]) for predicate, column in self.blanks]
        return "".join(map(self.text.__mod__, zip(*atoms, strict=True)))


class _Statements(Observer):
    def __init__(self) -> None:
        self.rules: list[tuple[bool, Sequence[int], Sequence[int]]] = []
        self.directives: list[tuple[str, int]] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append((choice, head, body))

    def external(self, atom: int, value: TruthValue) -> None:
        self.directives.append((f"{_EXTERNAL} %d {TruthValue.Free.value}\n", atom))

    def heuristic(
        self, atom: int, type_: HeuristicType, bias: int, priority: int, condition: Sequence[int]
    ) -> None:
        self.directives.append((f"7 {type_.value} %d {bias} {priority} 0\n", atom))


class BulkEncoding(NamedTuple):
    """An encoding's name, the unary predicates that it derives, and the shapes that its statements may have.

    A shape is a statement with `*` in place of each of those predicates.
    """

    name: str
    predicates: tuple[str, ...]
    shapes: str


def _by_shape(text: str, predicates: tuple[str, ...]) -> dict[str, str]:
    """The statements, keyed by shape. A shape ignores the order of a body and the names of variables."""
    found = {}
    for statement in re.findall(r"[^.]+\.(?:\s*\[.*?\])?", re.sub(r"(?s)%\*.*?\*%|%[^\n]*", "", text)):
        starred = re.sub(rf"\b({'|'.join(predicates)})\s*\(", "*(", statement)
        head, _, body = "".join(starred.split()).removesuffix(".").partition(":-")
        # A literal's condition runs to the next semicolon.
        literals = re.findall(r"[^,;(]*\([^)]*\)(?::[^;]*)?|[^,;]+", body)
        literals.sort(key=lambda literal: re.sub(r"[A-Z]\w*", "", literal))
        words = re.split(r"([A-Z]\w*)", ";".join([head, *literals]))
        words[1::2] = [str(words.index(variable)) for variable in words[1::2]]
        if not head.startswith(("#show", "#defined")):
            found[" ".join(words)] = " ".join(statement.split())
    return found


@cache
def _checked_text(bulk: BulkEncoding) -> str:
    """The encoding's text, after checking its shapes. A rule of another shape could be lost unnoticed."""
    allowed = _by_shape(bulk.shapes, bulk.predicates)
    for shape, statement in _by_shape(encoding(bulk.name), bulk.predicates).items():
        if shape not in allowed:
            cause = f"This encoding is ground in bulk, so it cannot have the statement {statement}"
            raise InputError(f"{cause} Its shapes are: {' '.join(allowed.values())}", f"asp/{bulk.name}.lp")
    return encoding(bulk.name)


@lru_cache(maxsize=256)
def stencil(bulk: BulkEncoding, sample: str) -> Stencil:
    """The encoding, ground for one row of facts.

    In `sample`, each number stands for that column of a row, and atoms that other rows derive are
    `#external`.
    """
    statements = [each for each in sampled(bulk, sample) if not each.text.startswith(_EXTERNAL)]
    texts, blanks = zip(*statements, strict=True)
    return Stencil("".join(texts), tuple(chain.from_iterable(blanks)))


def sampled(bulk: BulkEncoding, sample: str) -> list[Stencil]:
    """A stencil for each ground statement of the sample."""
    control, found = Control(["--warn=none"]), _Statements()
    control.register_observer(found, replace=True)
    control.add(_checked_text(bulk) + sample)
    control.ground()
    meaning = {
        atom.literal: (predicate, atom.symbol.arguments[0].number)
        for predicate in bulk.predicates
        for atom in control.symbolic_atoms.by_signature(predicate, 1)
    }
    # The grounder gives a conditional body an atom of its own, which is put back in place here.
    bodies = {head[0]: body for _, head, body in found.rules if head and head[0] not in meaning}
    statements = []
    for choice, head, body in found.rules:
        if not head or head[0] in meaning:
            body = [part for literal in body for part in bodies.get(literal, [literal])]
            signed = "".join(" %d" if each > 0 else " -%d" for each in body)
            text = f"1 {choice:d} {len(head)}{' %d' * len(head)} 0 {len(body)}{signed}\n"
            statements.append(Stencil(text, tuple(meaning[abs(literal)] for literal in (*head, *body))))
    return statements + [Stencil(text, (meaning[atom],)) for text, atom in found.directives]


def first_model(bulk: BulkEncoding, rules: str | Path, atoms: int, deadline: Deadline) -> bytes:
    """The first model of ground rules that need no search, as a byte of 1 or 0 for each atom from 1.

    `rules` is their text, or the file that holds them.
    """

    def solve() -> bytes:
        control = Control(["--single-shot", *solver_options(bulk.name)])
        if isinstance(rules, Path):
            control.load(str(rules))
        else:
            control.add(f"asp 1 0 0\n{rules}0\n")
        deadline.check()
        with control.solve(yield_=True) as handle:
            return truths(next(iter(handle)), range(1, atoms + 1))

    deadline.check()
    return stoppable(solve, deadline, len(rules) if isinstance(rules, str) else math.inf)
