"""Building a theory in Prolog, and freeing it when Python has done with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import count
from typing import Any, Literal

from disputatio.errors import InputError
from disputatio.solvers.prolog import predicate

# A fact's name and its arguments, each the text of a formula or a list of those.
Item = list[Any]
Variables = list[str] | Literal["capitalised", "literal"]


def door(name: str) -> Callable[..., Any]:
    return predicate("aspic/theories", name)


_from_text = door("theory_from_text")
_from_items = door("theory_from_items")
_extended = door("extended_theory")
_drop = door("drop_theories")

_numbers = count(1)
# The collector may run in the middle of another call to Prolog, or in a thread that is ending. So it only
# notes a number here, and the theory is freed when the next is built.
_dropped: list[int] = []


class Handle:
    """Owns the number by which Prolog knows a theory."""

    __slots__ = ("number",)

    def __init__(self) -> None:
        self.number = next(_numbers)
        _free_dropped()

    def __del__(self, note: Callable[[int], None] = _dropped.append) -> None:
        note(self.number)


def _free_dropped() -> None:
    numbers = []
    with suppress(IndexError):
        while _dropped:
            numbers.append(_dropped.pop())
    if numbers:
        _drop(numbers)


def from_facts(text: str, source: str | None) -> Handle:
    handle = Handle()
    _from_text(handle.number, text, source or "")
    return handle


def from_items(
    items: Sequence[Item],
    variables: Variables,
    placed: Callable[[InputError, int], InputError],
    base: Handle | None = None,
) -> Handle:
    """`placed` gives an error its place, from the index of the item at fault. They add to any `base`."""
    handle = Handle()
    try:
        if base is None:
            _from_items(handle.number, [variables, *items])
        else:
            _extended(base.number, handle.number, [variables, *items])
    except InputError as error:
        if error.line is None:
            raise
        raise placed(error, error.line - 1) from None
    return handle
