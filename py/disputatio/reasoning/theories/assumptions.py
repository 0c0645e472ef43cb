"""Flat assumption-based argumentation (ABA), as a theory of assumptions and strict rules.

Most semantics accept the same conclusions whether they compare sets of arguments or of assumptions, so the
theory answers for those. The others have their encodings in asp/assumptions/.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from disputatio.formulas import Formula
from disputatio.reasoning import search
from disputatio.reasoning.frameworks.answers import Acceptance, Extension
from disputatio.reasoning.frameworks.semantics import (
    ADMISSIBLE,
    BY_RANGE,
    CONFLICT_FREE,
    Semantics,
    semantics_named,
)
from disputatio.reasoning.theories.theory import Theory, restore_theory
from disputatio.solvers.clingo import Deadline, Program
from disputatio.solvers.prolog import predicate

_aba_parts = predicate("aspic/aba", "aba_parts")
_OVER_ASSUMPTIONS = (ADMISSIBLE, CONFLICT_FREE, *BY_RANGE)


@dataclass(frozen=True)
class Deductions:
    """Flat ABA with its atoms numbered from 1 to `size`.

    Each of `assumptions` is an assumption and then its contraries. Each of `rules` is a head and then its
    body.
    """

    assumptions: list[list[int]]
    rules: list[list[int]]
    size: int

    def program(self, semantics: Semantics, *options: str, deadline: Deadline) -> Program:
        facts = []
        for assumption, *contraries in self.assumptions:
            facts += [f"assumption({assumption}).", *(f"contrary({assumption},{x})." for x in contraries)]
        for rule, (head, *body) in enumerate(self.rules):
            facts += [f"head({rule},{head}).", *(f"body({rule},{each})." for each in body)]
        return Program(f"assumptions/{semantics.encoding}", "".join(facts), *options, deadline=deadline)


class AssumptionTheory(Theory):
    """A theory read from flat ABA. An extension is a set of assumptions, with all that they derive."""

    @cached_property
    def assumptions(self) -> tuple[Formula, ...]:
        """The conclusions that are assumptions."""
        return tuple(self.conclusions[number - 1] for number, *_ in self._deductions.assumptions)

    def extensions(self, semantics: str, *, time_limit: float | None = None) -> Iterator[Extension]:
        if (chosen := semantics_named(semantics)) not in _OVER_ASSUMPTIONS:
            return super().extensions(semantics, time_limit=time_limit)
        return map(self._named, search.extensions(self._deductions, chosen, Deadline(time_limit)))

    def count(self, semantics: str, *, time_limit: float | None = None) -> int:
        if (chosen := semantics_named(semantics)) not in _OVER_ASSUMPTIONS:
            return super().count(semantics, time_limit=time_limit)
        return search.count(self._deductions, chosen, Deadline(time_limit))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (*super().__reduce__()[1], self._handle.atoms)

    @cached_property
    def _deductions(self) -> Deductions:
        assumptions, rules = _aba_parts(self._key)
        return Deductions(assumptions, rules, len(self))

    def _number_of(self, conclusion: str) -> int:
        # ICCMA's header declares atoms that no other line needs to mention.
        numeral = isinstance(conclusion, str) and conclusion.isdecimal() and len(conclusion) < 20
        if numeral and 1 <= int(conclusion) <= (self._handle.atoms or 0):
            return self._find(str(int(conclusion))) or 0
        return super()._number_of(conclusion)

    def _acceptance(self, name: str, semantics: str, time_limit: float | None, member: bool) -> Acceptance:
        if (chosen := semantics_named(semantics)) not in _OVER_ASSUMPTIONS:
            return super()._acceptance(name, semantics, time_limit, member)
        found = search.deciding(self._deductions, chosen, self._number_of(name), member, Deadline(time_limit))
        return Acceptance(not member) if found is None else Acceptance(member, lambda: self._named(found))


def _restored(text: str, atoms: int) -> Theory:
    handle = restore_theory(text)._handle
    handle.atoms = atoms
    return AssumptionTheory._of(handle)
