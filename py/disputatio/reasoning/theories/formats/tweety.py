"""TweetyProject's `.aspic` files: one axiom, premise, rule or order of rules a line."""

from __future__ import annotations

import re
from itertools import pairwise

from disputatio.errors import InputError
from disputatio.reasoning.theories.handles import Handle, Item, from_items

_ARROW = re.compile(r"=+>|-+>")
_NAME = re.compile(r"\s*(\w+)\s*:")
_COMMENT = re.compile(r"%|#|//")
_SIGNS = re.compile(r"!|&&|\|\||;")
_OUR_SIGNS = {"!": "~", "&&": "&", "||": "|", ";": ","}


def read(text: str, source: str | None) -> Handle:
    items: list[Item] = []
    lines: list[int] = []
    orders: list[tuple[int, list[str]]] = []
    ranked: dict[str, str] = {}  # what each name in the file stands for in a preference
    for number, whole in enumerate(text.split("\n"), 1):
        line = _COMMENT.split(whole, 1)[0].strip()
        if not line:
            continue
        if "<" in line and not _ARROW.search(line):
            orders.append((number, _order(line, source, number)))
            continue
        name, item = _item(line, source, number)
        if name:
            ranked[name] = item[1]
        elif item[1] is None:
            item[1] = f"rule_{len(items) + 1}"
        items.append(item)
        lines.append(number)
    for number, names in orders:
        # As in Tweety, a name that no rule bears is passed over.
        chain = [ranked[name] for name in names if name in ranked]
        items += [["ordering", "top_rule"], *(["prefer", high, low] for low, high in pairwise(chain))]
        lines += [number] * (len(items) - len(lines))
    return from_items(items, "capitalised", lambda error, at: type(error)(error.cause, source, lines[at]))


def _order(line: str, source: str | None, number: int) -> list[str]:
    names = [name.strip() for name in line.split("<")]
    if not all(re.fullmatch(r"\w+", name) for name in names):
        raise InputError("An order is the names of rules, weakest first, as in d1 < d2.", source, number)
    return names


def _item(line: str, source: str | None, number: int) -> tuple[str | None, Item]:
    named = _NAME.match(line)
    name = named[1] if named else None
    line = _SIGNS.sub(lambda sign: _OUR_SIGNS[sign[0]], line[named.end() :] if named else line)
    arrows = _ARROW.findall(line)
    if len(arrows) != 1:
        cause = "Expected one of: -> axiom, => premise, a rule such as d1: a, b => c, or an order, d1 < d2."
        raise InputError(cause, source, number)
    body, head = _ARROW.split(line)
    strict = arrows[0].startswith("-")
    if not body.strip():
        return name, ["axiom" if strict else "premise", head]
    return name, ["strict" if strict else "defeasible", name, f"[{body}]", head]
