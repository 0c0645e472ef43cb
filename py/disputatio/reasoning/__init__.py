"""Abstract frameworks and ASPIC+ theories, and what is acceptable in them."""

from __future__ import annotations

from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from disputatio.errors import InputError
from disputatio.files import FilePath, clean, read_text, source_name
from disputatio.reasoning.frameworks.answers import Acceptance, Extension, Label, Labelling
from disputatio.reasoning.frameworks.explanation import Explanation
from disputatio.reasoning.frameworks.formats import format_of, refuse_blank
from disputatio.reasoning.frameworks.framework import Framework, load_framework, parse_framework
from disputatio.reasoning.frameworks.semantics import SEMANTICS
from disputatio.reasoning.justification import Justification

if TYPE_CHECKING:
    from disputatio.reasoning.theories import Theory, load_theory, parse_theory

__all__ = [
    "SEMANTICS",
    "Acceptance",
    "Explanation",
    "Extension",
    "Framework",
    "Justification",
    "Label",
    "Labelling",
    "Theory",
    "load",
    "load_framework",
    "load_theory",
    "parse",
    "parse_framework",
    "parse_theory",
]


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


def __getattr__(name: str) -> Any:
    if name in ("Theory", "load_theory", "parse_theory"):
        return getattr(import_module(f"{__name__}.theories"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list({*globals(), *__all__})
