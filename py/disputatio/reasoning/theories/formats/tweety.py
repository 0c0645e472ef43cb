"""TweetyProject's `.aspic` files. Each line is an axiom, a premise, a rule or an order of rules."""

from __future__ import annotations

import re
from itertools import pairwise

from disputatio.errors import InputError
from disputatio.reasoning.theories.handles import Handle
from disputatio.reasoning.theories.items import Item, built, name_unnamed_rules

_ARROW = re.compile(r"=+>|-+>")
_NAME = re.compile(r"\s*(\w+)\s*:")
_COMMENT = re.compile(r"%|#|//")
_SIGNS = re.compile(r"!|&&|\|\||;")
# A first-order theory names a rule as `__rule(d1)`, in order to undercut it.
_RULE = re.compile(r"\b__rule\s*\(\s*(\w+)\s*\)")
_OUR_SIGNS = {"!": "~", "&&": "&", "||": "|", ";": ","}


def read(text: str, source: str | None, ordering: str | None) -> Handle:
    items: list[Item] = []
    lines: list[int] = []
    order: list[str] = []
    order_line = 0
    ranked: dict[str, str] = {}  # what each name in the file stands for in a preference
    for number, whole in enumerate(text.split("\n"), 1):
        line = _COMMENT.split(whole, 1)[0].strip()
        if not line:
            continue
        if "<" in line and not _ARROW.search(line):
            # As in Tweety, each order replaces the one before.
            order, order_line = _order(line, source, number), number
            continue
        name, item = _item(_RULE.sub(r"\1", line), source, number)
        if name:
            ranked[name] = item[1]
        items.append(item)
        lines.append(number)
    name_unnamed_rules(items, text)
    if order or ordering:
        # As in Tweety, a name that no rule bears is passed over.
        chain = [ranked[name] for name in order if name in ranked]
        items += [
            ["ordering", ordering or "top_rule"],
            *(["prefer", high, low] for low, high in pairwise(chain)),
        ]
        lines += [order_line] * (len(items) - len(lines))
    return built(items, "capitalised", lambda error, at: type(error)(error.cause, source, lines[at] or None))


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
