"""Searching for extensions with clingo, in a framework's graph, a theory's circuit or flat ABA.

An extension is a list of numbers: those of its arguments, or of its conclusions. The encoding of a maximal
semantics has the solver decide the atoms `gain/1` before any other, and try true first. So the set of gains
in any model that is found is maximal among those that meet the assumptions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from disputatio.reasoning.frameworks.semantics import BY_RANGE, IDEAL, PREFERRED, Semantics
from disputatio.solvers.clingo import Deadline, Model, Program, holding

if TYPE_CHECKING:
    from disputatio.reasoning.frameworks.graph import AttackGraph
    from disputatio.reasoning.theories.assumptions import Deductions
    from disputatio.reasoning.theories.circuit import Circuit

    Subject = AttackGraph | Circuit | Deductions

Members = list[int]
# A function that works out an extension which is known to exist.
Witness = Callable[[Deadline], Members]
_Reader = Callable[[Model], Members]


def known(extension: Members | None) -> Witness | None:
    return None if extension is None else lambda _: extension


def extensions(subject: Subject, semantics: Semantics, deadline: Deadline) -> Iterator[Members]:
    if semantics is IDEAL:
        yield one(subject, semantics, deadline) or []
        return
    for program, assumed in _families(subject, semantics, deadline):
        yield from program.models(_members(subject, program), assumed)


def count(subject: Subject, semantics: Semantics, deadline: Deadline) -> int:
    return sum(program.count(assumed) for program, assumed in _families(subject, semantics, deadline))


def one(
    subject: Subject, semantics: Semantics, deadline: Deadline, defeated: Sequence[int] = ()
) -> Members | None:
    """Any extension, or None. For a theory, it must defeat the points in `defeated`."""
    program = subject.program(semantics, deadline=deadline)
    literals = program.literals("defeated") if defeated else {}
    return program.first(_members(subject, program), [literals[point] for point in defeated])


def deciding(
    subject: Subject, semantics: Semantics, number: int, member: bool, deadline: Deadline, shown: str = "in"
) -> Members | None:
    """Find an extension that has the number if `member`, or that lacks it if not.

    The result is the numbers of which the predicate `shown` holds in that extension, or None if there is
    none.
    """
    program = subject.program(semantics, deadline=deadline)
    read, wanted = holding(program.literals(shown)), program.membership(number, member)
    if semantics is IDEAL:
        return program.first(lambda model: read(model) if model.is_true(wanted) else None)
    # An extension that is maximal among those with a given member is maximal among all, so credulous
    # acceptance under preferred semantics needs no check of that.
    if semantics.maximal and not (semantics is PREFERRED and member):
        return _first_maximal(program, read, wanted)
    return program.first(read, [wanted])


def _members(subject: Subject, program: Program) -> _Reader:
    return holding(
        {each: literal for each, literal in program.literals("in").items() if each <= subject.size}
    )


def _families(
    subject: Subject, semantics: Semantics, deadline: Deadline
) -> Iterator[tuple[Program, Members]]:
    """Programs and assumptions whose answer sets, taken together, are the extensions, each once."""
    options = ["--enum-mode=domRec"] if semantics is PREFERRED else []
    program = subject.program(semantics, *options, deadline=deadline)
    if semantics not in BY_RANGE:
        yield program, []
        return
    # Several extensions can have the same range, so each maximal set of gains is assumed in turn.
    gains = _Gains(program)
    while (gained := program.first(gains.read)) is not None:
        yield program, gained
        program.forbid([-gains.beyond(gained)])


def _first_maximal(program: Program, read: _Reader, wanted: int) -> Members | None:
    """A model that has the literal `wanted`, and is maximal among all models, whether they have it or not."""
    gains = _Gains(program)
    while found := program.first(lambda model: (gains.read(model), read(model)), [wanted]):
        gained, result = found
        larger = program.first(gains.read, [*gained, gains.beyond(gained)])
        if larger is None:
            return result
        program.forbid([-gains.beyond(larger)])
    return None


class _Gains:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._literals = list(program.literals("gain").values())
        self.read = holding({literal: literal for literal in self._literals})

    def beyond(self, gained: Members) -> int:
        """A literal which holds when a model has a gain that is not in `gained`."""
        had = set(gained)
        return self._program.any_of(literal for literal in self._literals if literal not in had)
