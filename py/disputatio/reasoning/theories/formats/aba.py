"""ICCMA's flat ABA: `p aba N`, then lines `a ASSUMPTION`, `c ASSUMPTION CONTRARY` and `r HEAD BODY...`."""

from __future__ import annotations

import re

from disputatio.errors import InputError
from disputatio.reasoning.frameworks.formats.reading import excerpt
from disputatio.reasoning.theories.handles import Handle
from disputatio.reasoning.theories.items import Item, built, check_parts, name_unnamed_rules

_COMMENT = re.compile(r"[#%].*")
_HEADER = re.compile(r"p\s+aba\s+([0-9]{1,18})", re.IGNORECASE)
_LINE = re.compile(r"a\s+[0-9]{1,18}|c(?:\s++[0-9]{1,18}+){2}|r(?:\s++[0-9]{1,18}+)++", re.IGNORECASE)


def read(text: str, source: str | None, ordering: str | None) -> Handle:
    if ordering:
        raise InputError("This is assumption-based argumentation (ABA), which takes no ordering.", source)
    check_parts(text.count("\n"), source)
    stripped = enumerate(map(str.strip, _COMMENT.sub("", text).split("\n")), 1)
    (first, header), *lines = [(number, line) for number, line in stripped if line] or [(1, "")]
    if not (found := _HEADER.fullmatch(header)):
        cause = f"Expected `p aba N`, where N is the number of atoms, but found {excerpt(header, 0)}."
        raise InputError(cause, source, first)
    size = int(found[1])
    items: list[Item] = []
    for number, line in lines:
        try:
            items.append(_item(line, size))
        except InputError as error:
            raise InputError(error.cause, source, number) from None
    assumptions = {item[1] for item in items if item[0] == "assumption"}
    for (number, _), (kind, *_, atom) in zip(lines, items, strict=True):
        if kind == "strict" and atom in assumptions:
            cause = f"This is non-flat ABA: a rule concludes the assumption {atom}. Only flat ABA is read."
            raise InputError(cause, source, number)
        if kind == "contrary_of" and atom not in assumptions:
            cause = f"{atom} is given a contrary, but is no assumption. Write `c ASSUMPTION CONTRARY`."
            raise InputError(cause, source, number)
    name_unnamed_rules(items, "")
    handle = built(items, "literal", lambda error, at: type(error)(error.cause, source, lines[at][0]))
    handle.atoms = size
    return handle


def _item(line: str, size: int) -> Item:
    if not _LINE.fullmatch(line):
        forms = "`a ASSUMPTION`, `c ASSUMPTION CONTRARY` or `r HEAD BODY...`"
        raise InputError(f"Expected {forms}, in numbers, but found {excerpt(line, 0)}.")
    kind, *words = line.lower().split()
    atoms = list(map(int, words))
    for atom in (min(atoms), max(atoms)):
        if not 1 <= atom <= size:
            raise InputError(f"There is no atom {atom}: `p aba {size}` numbers them from 1 to {size}.")
    atom_name, *others = map(str, atoms)
    if kind == "r":
        return ["strict", None, others, atom_name]
    return ["assumption", atom_name] if kind == "a" else ["contrary_of", others[0], atom_name]
