"""Freeing what Prolog holds for Python objects that have been dropped."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress


class Dropped:
    """The keys that wait to be given to `free`.

    A finaliser can run in the middle of a call to Prolog, or in a thread that is ending. So it only calls
    `note`, and whoever makes the next object calls `free_all`.
    """

    def __init__(self, free: Callable[[list[int | str]], object]) -> None:
        self._free = free
        self._keys: deque[int | str] = deque()
        self.note = self._keys.append

    def free_all(self) -> None:
        keys = []
        with suppress(IndexError):
            while self._keys:
                keys.append(self._keys.popleft())
        if keys:
            self._free(keys)
