"""Freeing what Prolog holds for Python objects that have been dropped."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import ClassVar, Generic, TypeVar

Key = TypeVar("Key")


class Owner(Generic[Key]):
    """Owns a key in Prolog. A subclass names a predicate, `free`, that takes a list of keys to free.

    A finaliser can run in the middle of a call to Prolog, or in a thread that is ending. So it only notes the
    key, which is freed when the next owner is made.
    """

    _dropped: ClassVar[deque[object]]
    _free: ClassVar[Callable[..., object]]

    def __init_subclass__(cls, free: Callable[..., object]) -> None:
        cls._dropped, cls._free = deque(), staticmethod(free)

    def __init__(self, key: Key) -> None:
        self.key = key
        keys = []
        with suppress(IndexError):
            while self._dropped:
                keys.append(self._dropped.popleft())
        if keys:
            self._free(keys)

    def __del__(self) -> None:
        self._dropped.append(self.key)

    def __reduce__(self) -> str:
        """Returning a name makes `copy` share this owner, and `pickle` refuse it.

        A real copy would free the key while the original still needed it.
        """
        return "handle"
