"""Telling the formats of theories apart. Prolog reads the two that are made of facts."""

from __future__ import annotations

import re
from pathlib import PurePath

from disputatio.reasoning.frameworks.formats.reading import refuse_aba
from disputatio.reasoning.theories.formats import toast, tweety
from disputatio.reasoning.theories.handles import Handle, door, new_theory
from disputatio.solvers.respelling import respelled

_FIRST_LINE = re.compile(r"(?m)^[^\S\n]*(?!%|#|//)(\S.*)")
_FACT = re.compile(r"/\*|:-|\w+\(")


def read(text: str, source: str | None, ordering: str | None) -> Handle:
    """The content decides where it can, since people save our facts as `.aspic` too."""
    found = _FIRST_LINE.search(text)
    first = found[1].partition("%")[0].rstrip() if found else ""
    suffix = PurePath(source or "").suffix.lower()
    refuse_aba(text, found.start(1) if found else 0, source)
    if first.startswith("{") or suffix == ".json":
        return toast.read(text, source, ordering)
    if _is_tweety(first) or (suffix == ".aspic" and not _FACT.match(first)):
        return tweety.read(text, source, ordering)
    return new_theory(door("theory_from_text"), respelled(text), source or "", ordering or "")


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
