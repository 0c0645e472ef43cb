"""Building a theory in Prolog, and freeing it when Python has done with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache
from itertools import count
from typing import Any

from disputatio.solvers.freeing import Owner
from disputatio.solvers.prolog import predicate


@cache
def door(name: str) -> Callable[..., Any]:
    """The predicate of this name in prolog/aspic/theories.pl."""
    return predicate("aspic/theories", name)


_numbers = count(1)


class Handle(Owner[int], free=door("drop_theories")):
    """Owns the number by which Prolog knows a theory, and holds what its reader found besides the facts."""

    # A sentence for each part of the file that has no effect.
    warnings: Sequence[str] = ()
    # How many atoms the header of an ABA file declares, or 0 if it has no header. It is None for other
    # theories.
    atoms: int | None = None

    def __init__(self) -> None:
        super().__init__(next(_numbers))


def new_theory(build: Callable[..., object], *arguments: object) -> Handle:
    """`build` is a predicate that takes the new theory's number, and then the arguments."""
    handle = Handle()
    build(handle.key, *arguments)
    return handle
