"""The file formats of frameworks. Each module has `read(text, source)` and `write(names, graph)`."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NoReturn

from disputatio.errors import InputError, known_name
from disputatio.files import FilePath, source_name
from disputatio.reasoning.frameworks.formats import aspartix, iccma, pyarg, tgf
from disputatio.reasoning.frameworks.formats.reading import ABA_HEADER, error_at
from disputatio.reasoning.frameworks.formats.unread import naming_the_format
from disputatio.reasoning.frameworks.graph import AttackGraph

_READERS = {"aspartix": aspartix.read, "iccma": iccma.read, "tgf": tgf.read, "pyarg": pyarg.read}
_WRITERS = {"aspartix": aspartix.write, "iccma": iccma.write, "tgf": tgf.write, "pyarg": pyarg.write}
_SUFFIXES = {"apx": "aspartix", "dl": "aspartix", "af": "iccma", "i23": "iccma", "tgf": "tgf"}

_COMMENTS = re.compile(r"(?:\s+|%\*(?s:.*?)(?:\*%|\Z)|[%#].*)*+")
_OPENINGS = {
    "aspartix": re.compile(r"\??\s*(?:arg|att)\s*\(", re.IGNORECASE),
    "iccma": re.compile(r"p[^\S\n]+af\b", re.IGNORECASE),
}
_THEORY = re.compile(r"(?:version|axiom|premise|assumption|strict|defeasible|ordering)\(", re.IGNORECASE)
# A theory can have a line `#` too. A file that starts with a whole fact, JSON or `/*` is not taken for TGF.
_WHOLE_FACT = re.compile(r'\w+\(.*?\)\s*\.(?:\s|[a-z%]|\Z)|\{\s*"|/\*')
# Finds a line that has no arrow or `<`, or that is a name with a label. Tweety's theories have neither.
_NOT_TWEETY = re.compile(r'^[^\S\n]*+(?![#%\n]|//|\Z)(?:(?!.*(?:[-=]>|<))|\w++[^\S\n]++[\w"~])', re.MULTILINE)
# A file that starts with two numbers is taken for ICCMA's format, so that the error names the missing header.
_HEADERLESS = re.compile(r"[0-9]+ [0-9]+$", re.MULTILINE)
_JSON = re.compile(r'\{\s*"')
_PYARG_KEY = re.compile(r'"(arguments|defeats|language)"\s*:\s*\[')
# This finds ASPARTIX's facts further down, in case the first fact is misspelt.
_LATER_FACT = re.compile(r"(?:^|\)\.)[^\S\n]*+(?:arg|att)\(", re.MULTILINE)
# This finds a first line of one word, or of a number and a label, in a text that has none of a theory's
# signs. Such a file is taken for TGF, so that the error names the missing `#`.
_NO_SEPARATOR = re.compile(r"(?:\w++[^\S\n]*+\n|[0-9]++[^\S\n]++[^\W\d])(?:[^(<>{]*+)\Z")


def format_of(text: str, source: str | None) -> str | None:
    """The format that a text is meant to be in, or None if it does not look like a framework."""
    by_suffix = _by_suffix(source or "")
    if by_suffix == "tgf" and tgf.SEPARATOR.search(text):
        return by_suffix
    comments = _COMMENTS.match(text)
    start = comments.end() if comments else 0
    for name, opening in _OPENINGS.items():
        if opening.match(text, start):
            return name
    if ABA_HEADER.match(text, start):
        return None
    if _JSON.match(text, start):
        keys = set(_PYARG_KEY.findall(text))
        return "pyarg" if keys and "language" not in keys else None
    if _THEORY.match(text, start) and not tgf.SEPARATOR.search(text):
        return None
    if by_suffix:
        return by_suffix
    if tgf.SEPARATOR.search(text):
        is_theory = _WHOLE_FACT.match(text, start) or (start < len(text) and not _NOT_TWEETY.search(text))
        return None if is_theory else "tgf"
    if _HEADERLESS.match(text, start):
        return "iccma"
    if _NO_SEPARATOR.match(text, start):
        return "tgf"
    may_be_theory = _THEORY.search(text) or any(sign in text for sign in ("/*", "=>", "->"))
    return "aspartix" if not may_be_theory and _LATER_FACT.search(text, start) else None


def format_for(path: FilePath) -> str:
    """The format in which to write a file."""
    if name := _by_suffix(source_name(path)):
        return name
    raise InputError("The name does not tell the format. End it in .apx, .af or .tgf.", source_name(path))


def refuse_blank(text: str, source: str | None) -> None:
    """A blank file is far more often a failed export than a framework with no arguments."""
    if not text or text.isspace():
        raise InputError("The file is empty.", source)


def read(text: str, source: str | None, format: str | None = None) -> tuple[Sequence[str], AttackGraph]:
    refuse_blank(text, source)
    name = format or format_of(text, source) or ("aspartix" if _COMMENTS.fullmatch(text) else None)
    reader = _READERS[_known(name)] if name else _refuse
    with naming_the_format(text, source):
        return reader(text, source)


def _refuse(text: str, source: str | None) -> NoReturn:
    comments = _COMMENTS.match(text)
    if found := ABA_HEADER.match(text, comments.end() if comments else 0):
        cause = "This is assumption-based argumentation (ABA), not an abstract framework. Open it with load."
        raise error_at(text, found.start(), source, cause)
    raise InputError(
        "This is not a framework. ICCMA's format starts with `p af N`, ASPARTIX's has facts such as"
        " `arg(a).`, TGF has a line `#` between the arguments and the attacks, and PyArg's JSON has"
        ' "arguments" and "defeats".',
        source,
    )


def write(names: Sequence[str], graph: AttackGraph, format: str) -> str:
    return _WRITERS[_known(format)](names, graph)


def _by_suffix(path: FilePath) -> str | None:
    return _SUFFIXES.get(PurePath(path).suffix[1:].lower())


def _known(format: str) -> str:
    name = str(format).lower()
    return known_name("format of frameworks", _SUFFIXES.get(name, name), _READERS)
