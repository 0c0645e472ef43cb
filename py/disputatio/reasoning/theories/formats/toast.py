"""The JSON that TOAST takes."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator
from difflib import get_close_matches
from functools import partial
from itertools import islice, pairwise

from disputatio.errors import InputError, known_name, unknown_name
from disputatio.files import clean
from disputatio.reasoning.frameworks.formats.json_text import Json
from disputatio.reasoning.theories.handles import Handle
from disputatio.reasoning.theories.items import Item, built, name_unnamed_rules

_LABEL = re.compile(r"\[([^\[\]\"\\]*)\]")
_ARROW = re.compile(r"=>|->")
_LINKS = {"weakest": "weakest_link", "last": "last_link"}
_CLOSURES = {"true": "transposition", "yes": "transposition", "false": "none", "no": "none"}
# These put a question to TOAST, and are no part of the theory.
_QUESTION_KEYS = ("query", "semantics")


def read(given: Json, text: str, source: str | None, ordering: str | None) -> Handle:
    items: list[Item] = []
    origins: list[str] = []

    def placed(error: InputError, origin: str) -> InputError:
        at = max(text.find(origin), text.find(json.dumps(origin)[1:-1]))
        line = text.count("\n", 0, at) + 1 if at >= 0 else None
        return type(error)(f"In {origin[:80]!r}: {error.cause}", source, line)

    document = _document(given, source)
    if ordering:
        items.append(["ordering", ordering])
        origins.append("link")
    # TOAST's server defaults to the last link, though its help page says the weakest.
    for key, value in ({"link": [] if ordering else "last"} | document).items():
        origin = key
        try:
            for origin in _strings(key, value):
                items += _READERS[key](origin)
                origins += [origin] * (len(items) - len(origins))
        except InputError as error:
            raise placed(error, origin) from None
    name_unnamed_rules(items, text)
    return built(items, "capitalised", lambda error, at: placed(error, origins[at]))


def is_meant(document: Json) -> bool:
    """Whether the JSON is meant for TOAST: it is empty, or a key is spelt nearly as one of TOAST's."""
    near = (get_close_matches(key.casefold(), _SPELLINGS, 1, 0.8) for key in islice(document, 50))
    return not document or any(near)


def _document(document: Json, source: str | None) -> Json:
    spelled: Json = {}
    for key, value in document.items():
        if not (name := _SPELLINGS.get(key.casefold())):
            raise InputError(unknown_name("key of a TOAST theory", key, _SPELLINGS.values()), source)
        if name in spelled:
            raise InputError(f"The key {key} is given twice.", source)
        spelled[name] = value
    return {key: value for key, value in spelled.items() if key in _READERS and value not in (None, "")}


def _strings(key: str, value: object) -> Iterator[str]:
    """TOAST's form sends one string with semicolons, and its service a list."""
    if key == "transposition" and isinstance(value, bool):
        value = str(value)
    for each in value if isinstance(value, list) else [value]:
        if not isinstance(each, str):
            raise InputError("Expected a string, or a list of strings.")
        yield from filter(None, map(str.strip, clean(each).split(";")))


def _formula(text: str) -> str:
    return _LABEL.sub(lambda label: f'"{label[1].strip()}"', text)


def _leaf(kind: str, text: str) -> list[Item]:
    return [[kind, _formula(text)]]


def _rule(text: str) -> list[Item]:
    label = _LABEL.match(text)
    rest = _formula(text[label.end() :] if label else text)
    arrows = _ARROW.findall(rest)
    if len(arrows) != 1:
        raise InputError("A rule is written [r1] p, q => s, with -> for a strict one.")
    body, head = _ARROW.split(rest)
    kind = "strict" if arrows[0] == "->" else "defeasible"
    return [[kind, _formula(label[0]) if label else None, f"[{body}]", head]]


def _preferences(text: str) -> list[Item]:
    if "<" not in text:
        raise InputError("A preference is written p < q or [r1] < [r2], the weaker first.")
    return [["prefer", high, low] for low, high in pairwise(map(_formula, text.split("<")))]


def _contraries(text: str) -> list[Item]:
    # A hyphen in brackets belongs to a rule's label or a negative number.
    depth = 0
    for sign in re.finditer(r"[-^()\[\]]", text):
        depth += (sign[0] in "([") - (sign[0] in ")]")
        if depth == 0 and sign[0] in "-^":
            left, right = _formula(text[: sign.start()]), _formula(text[sign.end() :])
            return [["contrary_of", left, right], ["contrary_of", right, left]][: 2 if sign[0] == "-" else 1]
    raise InputError("Write p-q for contradictories, or q^p if q alone attacks p.")


def _choice(kind: str, fact: str, values: dict[str, str], text: str) -> list[Item]:
    return [[fact, values[known_name(kind, text.lower(), values)]]]


_READERS: dict[str, Callable[[str], list[Item]]] = {
    "axioms": partial(_leaf, "axiom"),
    "premises": partial(_leaf, "premise"),
    "assumptions": partial(_leaf, "assumption"),
    "rules": _rule,
    "kbPrefs": _preferences,
    "rulePrefs": _preferences,
    "contrariness": _contraries,
    "link": partial(_choice, "link", "ordering", _LINKS),
    "transposition": partial(_choice, "value", "closure", _CLOSURES),
}
_SPELLINGS = {key.casefold(): key for key in (*_READERS, *_QUESTION_KEYS)}
