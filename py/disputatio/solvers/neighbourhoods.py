"""A framework's search program, ground in bulk.

Each rule of these encodings speaks of one argument and of all its attackers. clingo grounds the encoding
once, for an argument with two attackers, and those rules are then written out for every argument.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import compress, count

from disputatio.solvers.clingo import Deadline, Model, Program, truths
from disputatio.solvers.stencils import BulkEncoding, sampled

_PREDICATES = ("in", "unbeaten", "defended", "gain", "contested")
_SHAPES = """
    { *(A) } :- arg(A).  *(A) :- *(A).  *(A) :- arg(A), not *(A).  *(A) :- arg(A), not *(B) : att(B, A).
    :- *(A), *(A).  :- *(A), not *(A).  #external *(A) : arg(A).  #heuristic *(A) : arg(A). [1, true]
"""
# The directive `#heuristic ATOM. [LEVEL@1, level]`, which overrides the level that an encoding gives.
_LEADING = "7 0 %d %d 1 0\n"


class BulkProgram(Program):
    """A program about a framework, whose arguments are numbered from 1. External atoms are left free.

    `attackers` is indexed by argument, and so is `atoms[predicate]`. `leading` is a predicate, with a level
    for each argument. The solver decides that predicate's atoms first, from the highest level down.
    """

    def __init__(
        self,
        name: str,
        attackers: Sequence[Sequence[int]],
        *options: str,
        leading: tuple[str, Sequence[int]] | None = None,
        deadline: Deadline,
    ) -> None:
        size = len(attackers) - 1
        mentioned = {predicate for _, blanks in _statements(name) for predicate, _ in blanks}
        used = enumerate(filter(mentioned.__contains__, _PREDICATES))
        self.atoms = {predicate: range(place * size, (place + 1) * size + 1) for place, predicate in used}
        rules = "".join(self._rules(name, attackers, deadline))
        if leading:
            rows = zip(self.atoms[leading[0]][1:], leading[1][1:], strict=True)
            rules += "".join(map(_LEADING.__mod__, rows))
        super().__init__(name, rules, *options, deadline=deadline)

    def literals(self, predicate: str) -> dict[int, int]:
        return dict(enumerate(self.atoms[predicate][1:], 1))

    def having(self, model: Model, predicate: str) -> list[int]:
        """The arguments of which a predicate holds."""
        atoms = self.atoms[predicate][1:]
        return list(compress(count(1), truths(model, atoms)))

    def _text(self, name: str, facts: str) -> str:
        return f"asp 1 0 0\n{facts}0\n"

    def _rules(self, name: str, attackers: Sequence[Sequence[int]], deadline: Deadline) -> Iterator[str]:
        """Statements in clingo's own format, aspif."""
        numerals = {predicate: list(map(str, atoms)) for predicate, atoms in self.atoms.items()}
        for text, blanks in _statements(name):
            deadline.check()
            if blanks[-1][1] == 0:
                columns = (numerals[predicate][1:] for predicate, _ in blanks)
                yield from map(text.__mod__, zip(*columns, strict=True))
                continue
            # Only one shape of rule mentions attackers. It says that a predicate holds of none of them.
            heads, numeral = numerals[blanks[0][0]], numerals[blanks[-1][0]].__getitem__
            for head, row in zip(heads[1:], attackers[1:], strict=True):
                yield f"1 0 1 {head} 0 {len(row)}{' -' if row else ''}{' -'.join(map(numeral, row))}\n"


@cache
def _statements(name: str) -> list[tuple[str, tuple[tuple[str, int], ...]]]:
    """The ground statements about argument 0, which 1 and 2 attack."""
    sample = "arg(0). att(1..2, 0)." + "".join(f"#external {predicate}(1..2)." for predicate in _PREDICATES)
    found = sampled(BulkEncoding(name, _PREDICATES, _SHAPES), sample)
    return [(text.replace("%d", "%s"), blanks) for text, blanks in found if blanks[0][1] == 0]
