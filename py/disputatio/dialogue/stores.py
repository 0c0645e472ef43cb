"""Read-only views of stores, and the read-only mapping that holds them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import TypeVar

from disputatio.errors import InputError, unknown_name
from disputatio.formulas import Formula

SHARED = "shared"

Value = TypeVar("Value")


class Store(tuple[Formula, ...]):
    """The items that a store held when it was read, oldest first. `in` accepts any spelling of a formula."""

    __slots__ = ()

    def __contains__(self, item: object) -> bool:
        try:
            return isinstance(item, str) and super().__contains__(Formula(item))
        except InputError:
            return False

    def __repr__(self) -> str:
        return f"Store({list(self)!r})"


class _UnknownKeyError(KeyError):
    def __str__(self) -> str:
        return unknown_name(*self.args)


class Lookup(Mapping[str, Value]):
    """A mapping that reads each value when it is asked for."""

    def __init__(self, kind: str, keys: Iterable[str], read: Callable[[str], Value]) -> None:
        self._kind = kind
        self._keys = dict.fromkeys(keys)
        self._read = read

    def __getitem__(self, key: str) -> Value:
        if key not in self._keys:
            raise _UnknownKeyError(self._kind, key, tuple(self._keys))
        return self._read(key)

    def __contains__(self, key: object) -> bool:
        return key in self._keys

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    def __repr__(self) -> str:
        return repr(dict(self))

    def __reduce__(self) -> tuple[object, tuple[object]]:
        return dict, (dict(self),)


def read_only(kind: str, values: Mapping[str, Value]) -> Mapping[str, Value]:
    return Lookup(kind, values, values.__getitem__)


Stores = Mapping[str, Mapping[str, Store]]


def plain_stores(stores: Stores) -> dict[str, dict[str, Sequence[str]]]:
    return {
        owner: {name: list(map(str, held)) for name, held in own.items()} for owner, own in stores.items()
    }
