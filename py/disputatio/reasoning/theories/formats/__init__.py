"""Telling the formats of theories apart. Prolog reads those that are made of facts."""

from __future__ import annotations

import re
from pathlib import PurePath

from disputatio.errors import InputError
from disputatio.reasoning.frameworks import formats as frameworks
from disputatio.reasoning.frameworks.formats.json_text import brief, json_object
from disputatio.reasoning.frameworks.formats.reading import ABA_HEADER
from disputatio.reasoning.frameworks.formats.unread import naming_the_format, unread
from disputatio.reasoning.theories.formats import aba, aif, pyarg, toast, tweety
from disputatio.reasoning.theories.handles import Handle, door
from disputatio.solvers.respelling import respelled

_FIRST_LINE = re.compile(r"(?m)^[^\S\n]*(?!%|#|//)(\S.*)")
# A file that starts with such a line is taken for ICCMA's ABA, so that the error names the missing header.
_ABA_LINE = re.compile(r"[acr](?: [0-9]+)+")
_ANY_FACT = re.compile(r"^[^\S\n]*+(?:/\*|:-|\w++\(|\w++(?: *+\(.*\))?\.)", re.MULTILINE)
_FACT = re.compile(r"/\*|:-|\w+\(")


def read(text: str, source: str | None, ordering: str | None) -> Handle:
    with naming_the_format(text, source):
        try:
            return _read(text, source, ordering)
        except InputError:
            if _is_framework(text):
                raise InputError("This is an abstract framework, not a theory.", source) from None
            raise


def _is_framework(text: str) -> bool:
    try:
        return bool(frameworks.read(text, None)[0])
    except InputError:
        return False


def _read(text: str, source: str | None, ordering: str | None) -> Handle:
    """The content decides the format before the suffix does, since people save our facts as `.aspic` too."""
    found = _FIRST_LINE.search(text)
    first = found[1].partition("%")[0].rstrip() if found else ""
    suffix = PurePath(source or "").suffix.lower()
    if ABA_HEADER.match(first) or _ABA_LINE.fullmatch(first):
        return aba.read(text, source, ordering)
    if first.startswith(("{", "[")) or suffix == ".json":
        return _read_json(text, source, ordering)
    if _is_tweety(first) or (suffix == ".aspic" and not _FACT.match(first)):
        return tweety.read(text, source, ordering)
    if first and not _ANY_FACT.search(text):
        raise unread("text with no facts, no header such as `p af N`, and no line `#` as in TGF", source)
    handle = Handle()
    if door("theory_from_text")(handle.key, respelled(text), source or "", ordering or "") == "aba":
        handle.atoms = 0
    return handle


def _read_json(text: str, source: str | None, ordering: str | None) -> Handle:
    document = json_object(text, source)
    if document.keys() & {"AIF", "aif", "nodes", "edges"}:
        reader = aif.read
    elif document.keys() & {"argumentation_system", "language", "defeasible_rules"}:
        reader = pyarg.read
    elif toast.is_meant(document):
        return toast.read(document, text, source, ordering)
    else:
        raise unread(f"JSON with the keys {', '.join(map(brief, list(document)[:5]))}", source)
    try:
        return reader(document, ordering)
    except InputError as error:
        raise type(error)(error.cause, source) from None


def _is_tweety(line: str) -> bool:
    """Whether an arrow or a `<` stands outside all brackets, where no fact has one."""
    depth = 0
    for token in re.findall(r""""[^"]*"|'[^']*'|/\*|[()<]|[-=]>""", line):
        if token == "/*":
            break
        if token in ("<", "->", "=>") and depth == 0:
            return True
        depth += (token == "(") - (token == ")")
    return False
