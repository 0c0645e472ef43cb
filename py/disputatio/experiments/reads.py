"""The files that a run reads, seen through Python's audit events."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from threading import get_ident
from typing import Any

from disputatio.errors import InputError
from disputatio.experiments.holdings import digest
from disputatio.files import package_folder, read_text

# A trial may read a game or a theory itself, to alter the text before it is parsed.
_SUFFIXES = (".pl", ".aspic", ".lp", ".apx", ".tgf", ".af", ".i23", ".col")
_EVENTS = {"disputatio.read", "open", "os.rename"}
_OWN_FOLDERS = tuple(f"{package_folder(name)}{os.sep}" for name in ("games", "asp", "prolog"))

_watching: dict[int, Reads] = {}


def file_digests(paths: Iterable[str]) -> dict[str, str | None]:
    """A digest of each file's text, or None if it cannot be read."""
    digests: dict[str, str | None] = {}
    for path in paths:
        try:
            # Reading a pipe would use it up.
            digests[path] = digest(read_text(path)) if path != "-" and Path(path).is_file() else None
        except (InputError, OSError):
            digests[path] = None
    return digests


class Reads:
    """Notes the files that are read inside its block, by this thread or by any that the run starts."""

    def __init__(self) -> None:
        self._read: dict[str, str | None] = {}
        self._written: set[str] = set()

    def __enter__(self) -> Reads:
        _listen()
        self._outer = _watching.get(get_ident())
        _watching[get_ident()] = self
        return self

    def __exit__(self, *_: object) -> None:
        del _watching[get_ident()]
        if self._outer:
            _watching[get_ident()] = self._outer

    def digests(self) -> dict[str, str]:
        """The digest of each file as it was first read. A file that the run wrote or removed is left out."""
        return {
            path: text
            for path, text in self._read.items()
            if text and os.path.realpath(path) not in self._written and Path(path).exists()
        }

    def note(self, event: str, arguments: tuple[Any, ...]) -> None:
        given = arguments[event == "os.rename"]
        if not isinstance(given, str | os.PathLike) or "\0" in (path := os.fsdecode(given)):
            return
        if event == "os.rename" or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            self._written.add(os.path.realpath(path))
            return
        is_input = event != "open" or path.lower().endswith(_SUFFIXES)
        if is_input and path not in self._read and not path.startswith(_OWN_FOLDERS):
            # The entry comes first, because taking the digest is a read too.
            self._read[path] = None
            self._read |= file_digests([path])


@cache
def _listen() -> None:
    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _EVENTS and _watching:
            own = _watching.get(get_ident())
            for reads in [own] if own else list(_watching.values()):
                reads.note(event, arguments)

    sys.addaudithook(hear)
