"""Reading a file or a text that may hold either a framework or a theory."""

from __future__ import annotations

from pathlib import PurePath
from typing import TYPE_CHECKING

from disputatio.errors import InputError
from disputatio.files import FilePath, clean, read_text, source_name
from disputatio.reasoning.frameworks.formats import format_of, refuse_blank
from disputatio.reasoning.frameworks.framework import Framework, parse_framework

if TYPE_CHECKING:
    from disputatio.reasoning.theories import Theory


def load(path: FilePath, *, ordering: str | None = None) -> Framework | Theory:
    """The framework or theory in a file, or on standard input for `-`."""
    return parse(read_text(path), source_name(path), ordering=ordering)


def parse(text: str, source: str | None = None, *, ordering: str | None = None) -> Framework | Theory:
    """A framework or a theory, whichever the text holds.

    `source` is the file's name, if there is one. `ordering` applies to a theory that names no ordering
    itself.
    """
    text = clean(text)
    refuse_blank(text, source)
    format = format_of(text, source)
    if format == "pyarg" or (format and PurePath(source or "").suffix.lower() not in (".aspic", ".json")):
        if ordering is not None:
            raise InputError("This is a framework, and only a theory has an ordering.", source)
        return parse_framework(text, source, format)
    from disputatio.reasoning.theories import parse_theory

    return parse_theory(text, source, ordering=ordering)
