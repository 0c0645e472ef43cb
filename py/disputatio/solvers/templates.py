"""Grounding by template, for an encoding whose ground rules come in a few shapes.

clingo grounds the encoding once for a sample of each shape. Those rules are then repeated, in clingo's own
format (aspif), for every row of that shape. Unlike `stamping`, this allows negation and heuristics, and
it needs no numpy, so it pays for the smallest inputs too.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from clingo import Control, HeuristicType, Observer

from disputatio.solvers.clingo import Deadline, combined, stoppable, truths

# A program of fewer characters is solved before anyone could want to stop it.
_BRIEF = 200_000


class Template(NamedTuple):
    """Rules with a `%d` for each atom, and for each of those a predicate and a column of the row."""

    text: str
    blanks: tuple[tuple[str, int], ...]

    def filled(self, rows: Iterable[Sequence[int]], offsets: Mapping[str, int]) -> str:
        """The rules for each row. A predicate of the number n is the atom `offsets[predicate] + n`."""
        columns = list(zip(*rows, strict=True))
        atoms = [map(offsets[predicate].__add__, columns[column]) for predicate, column in self.blanks]
        return "".join(map(self.text.__mod__, zip(*atoms, strict=True)))


class _Statements(Observer):
    def __init__(self) -> None:
        self.rules: list[tuple[int, Sequence[int]]] = []
        self.heuristics: list[tuple[str, int, str]] = []

    def rule(self, choice: bool, head: Sequence[int], body: Sequence[int]) -> None:
        self.rules.append((head[0], body))

    def heuristic(
        self, atom: int, type_: HeuristicType, bias: int, priority: int, condition: Sequence[int]
    ) -> None:
        self.heuristics.append((f"7 {type_.value}", atom, f"{bias} {priority} 0"))


@lru_cache(maxsize=256)
def template(encoding: str, sample: str, predicates: tuple[str, ...]) -> Template:
    """The rules that the encoding gives for the unary `predicates`.

    In `sample`, each number stands for that column of a row, and what other rows derive is `#external`.
    """
    control, found = Control(["--warn=none"]), _Statements()
    control.register_observer(found, replace=True)
    control.add(combined((encoding,))[0] + sample)
    control.ground()
    meaning = {
        atom.literal: (predicate, atom.symbol.arguments[0].number)
        for predicate in predicates
        for atom in control.symbolic_atoms.by_signature(predicate, 1)
    }
    # The grounder gives a conditional body an atom of its own, which is put back in place here.
    bodies = {head: body for head, body in found.rules if head not in meaning}
    lines, blanks = [], []
    for head, body in found.rules:
        if head in meaning:
            body = [part for literal in body for part in bodies.get(literal, [literal])]
            lines.append(f"1 0 1 %d 0 {len(body)}{''.join(' %d' if each > 0 else ' -%d' for each in body)}\n")
            blanks += [meaning[abs(literal)] for literal in (head, *body)]
    for start, atom, end in found.heuristics:
        lines.append(f"{start} %d {end}\n")
        blanks.append(meaning[atom])
    return Template("".join(lines), tuple(blanks))


def first_model(encoding: str, rules: str, atoms: int, deadline: Deadline) -> bytes:
    """A byte, 1 or 0, for each of the atoms from 1, for ground rules that need no search."""

    def solve() -> bytes:
        control = Control(["--single-shot", *combined((encoding,))[1]])
        control.add(f"asp 1 0 0\n{rules}0\n")
        with control.solve(yield_=True) as handle:
            return truths(next(iter(handle)), atoms)

    deadline.check()
    return solve() if len(rules) < _BRIEF else stoppable(solve, deadline)
