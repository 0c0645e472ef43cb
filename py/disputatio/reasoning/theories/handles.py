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
    return predicate("aspic/theories", name)


_numbers = count(1)


class Handle(Owner[int], free=door("drop_theories")):
    """Owns the number by which Prolog knows a theory, with what its reader found beside the facts."""

    # What was left out of the file.
    warnings: Sequence[str] = ()
    # For ABA alone: how many numbered atoms its header declares, or 0 if it has no header.
    atoms: int | None = None

    def __init__(self) -> None:
        super().__init__(next(_numbers))


def new_theory(build: Callable[..., object], *arguments: object) -> Handle:
    """`build` is a predicate that takes the new theory's number, and then the arguments."""
    handle = Handle()
    build(handle.key, *arguments)
    return handle
