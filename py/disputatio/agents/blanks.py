"""What a language model may put in each kind of blank: its JSON Schema, and how its value is read.

The schemas use only what OpenAI's strict mode and llama.cpp both document. So a length is bounded by a
pattern, no definition refers to another, and the objects of one `anyOf` differ in their first key.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any

from disputatio import limits
from disputatio.dialogue import View
from disputatio.dialogue.contents import JOINS, built, latest_last, sources
from disputatio.dialogue.offers import Hole
from disputatio.dialogue.words import formula_words, prose
from disputatio.errors import InputError
from disputatio.formulas import Formula, printed

Json = dict[str, Any]

# In a choice's label: the most characters of each statement, and of the whole label.
SHOWN_CHARACTERS = 80
_LABEL_CHARACTERS = 400
# How many of the latest statements are shown from each source, such as the moves or the stores.
_STATEMENTS_SHOWN = 24
# llama.cpp refuses a grammar that repeats anything much more often than this.
MOST_REPEATS = 1_000
# llama.cpp puts a pattern between JSON's quotes as it is, so it must match nothing that needs an escape.
_CHARACTER = r"[^\x00-\x1f\x22\x5c]"
_LETTER = r"[^\x00-\x20\x22\x5c]"
# A sentence starts with no small letter or sign, and has no brackets or braces. Otherwise a small model
# copies a line of the menu, such as "why: Why [statement]?", where it should say something.
_SENTENCE = r"[^\x00-\x2f\x3a-\x40\x5b-\x7f][^\x00-\x1f\x22\x5b-\x5d\x7b\x7d]"
_NAME = "^[a-z][a-z0-9_]{0,39}$"
_STATEMENT = {"$ref": "#/$defs/statement"}


@dataclass(frozen=True)
class Blank:
    """A hole for a model to fill. `hint` words its schema, and `read` turns a JSON value into content."""

    name: str
    hint: str
    schema: Json
    read: Callable[[Any], str]


def record(fields: Mapping[str, Json]) -> Json:
    return {"type": "object", "properties": {**fields}, "required": [*fields], "additionalProperties": False}


def one_of(labels: Iterable[str]) -> Json:
    return {"type": "string", "enum": list(labels)}


def list_of(item: Json, least: int = 1) -> Json:
    return {"type": "array", "items": item, "minItems": least, "maxItems": limits.MENU_ITEMS}


def new_label(words: str, taken: Mapping[str, object]) -> str:
    """The words as a label that is not among `taken`: shortened if long, and numbered if need be."""
    if len(words) > _LABEL_CHARACTERS:
        words = f"{words[: _LABEL_CHARACTERS // 2]}…{words[-_LABEL_CHARACTERS // 2 :]}"
    label, count = words, 1
    while label in taken:
        count += 1
        label = f"{words} ({count})"
    return label


def misfit(wanted: str, value: object) -> InputError:
    return InputError(f"Expected {wanted}, not {prose([{'statement': str(value)}], SHOWN_CHARACTERS)}.")


def items(value: Any) -> list[Any]:
    if not isinstance(value, list) or not value:
        raise misfit("a list with something in it", value)
    return value


def whole_number(name: str, least: int | None = None, most: int | None = None) -> Blank:
    def read(value: Any) -> str:
        if not (type(value) is int or (type(value) is float and value.is_integer())):
            raise misfit("a whole number", value)
        return str(int(value))

    if least is None:
        return Blank(name, "a whole number", {"type": "integer"}, read)
    schema = {"type": "integer", "minimum": least, "maximum": most}
    return Blank(name, f"a whole number from {least} to {most}", schema, read)


def _number(value: Any) -> str:
    if not (type(value) is int or (type(value) is float and math.isfinite(value))):
        raise misfit("a number", value)
    return format(Decimal(str(value)), "f")


def choice(contents: Sequence[Formula]) -> Blank:
    if all(each.removeprefix("-").isdecimal() for each in contents):
        least, *_, most = sorted(map(int, [*contents, contents[0]]))
        if most - least + 1 == len(contents):
            return whole_number("number", least, most)
    labels: dict[str, Formula] = {}
    for each in contents:
        labels[new_label(prose(formula_words(each), SHOWN_CHARACTERS), labels)] = each

    def read(value: Any) -> str:
        if not isinstance(value, str) or value not in labels:
            raise misfit("one of the choices", value)
        return labels[value]

    return Blank("choice", f"one of {'; '.join(labels)}", one_of(labels), read)


def _words(value: Any) -> str:
    if not isinstance(value, str) or not value.strip():
        raise misfit("some words", value)
    return value.strip()


def _shown(sentence: Formula) -> str:
    return prose(formula_words(sentence)).strip("“”").removesuffix(".").casefold()


class Blanks:
    """The blanks of one turn. `others` are contents that may be referred to, though nobody has said them."""

    def __init__(
        self, view: View, vocabulary: Sequence[str], others: Sequence[Formula], longest: int | None
    ) -> None:
        self._view, self._vocabulary, self._others, self._longest = view, vocabulary, others, longest

    def of_hole(self, hole: Hole) -> Blank:
        kind, bounds = hole.takes, printed(hole.sort).parts
        if kind == "integer":
            return whole_number("number", *map(int, bounds))
        if kind == "number":
            return Blank("number", "a number", {"type": "number"}, _number)
        if kind == "choice":
            return choice(hole.choices)
        if kind == "text":
            return self._text(*map(int, bounds))
        if kind in ("formulas", "premises"):
            name = "statements" if kind == "formulas" else "reasons"
            return Blank(name, "a list of statements", list_of(_STATEMENT), lambda x: self._content(items(x)))
        if kind == "formula":
            return Blank("statement", "a statement", _STATEMENT, self._content)
        step = record({"claim": _STATEMENT, "reasons": list_of(_STATEMENT)})
        if self._view.theory:
            step = record({"claim": _STATEMENT, "reasons": list_of({"anyOf": [_STATEMENT, step]})})
        hint = 'a statement, or {"claim": a statement, "reasons": a list of statements}'
        forms = [_STATEMENT, step, *[list_of(_STATEMENT)] * (kind == "content")]
        return Blank("argument", hint, {"anyOf": forms}, self._content)

    def _text(self, words: int | None = None) -> Blank:
        if words and words <= MOST_REPEATS:
            further = f"( {_LETTER}+){{0,{words - 1}}}" if words > 1 else ""
            schema = {"type": "string", "pattern": f"^{_LETTER}+{further}$"}
            bound = f", {words} at most"
        elif self._longest:
            schema = {"type": "string", "pattern": f"^{_LETTER}{_CHARACTER}{{0,{self._longest - 1}}}$"}
            bound = f", in up to {self._longest} characters"
        else:
            schema, bound = {"type": "string"}, ""
        return Blank("text", f"your own words{bound}", schema, lambda value: Formula.named(_words(value)))

    def statement_schema(self) -> Json:
        further = (self._longest or limits.SENTENCE_CHARACTERS) - 1
        plain: list[Json] = [{"type": "string", "pattern": f"^{_SENTENCE}{{0,{further}}}$"}]
        if self.statements:
            plain.append(record({"earlier": whole_number("earlier", 1, len(self.statements)).schema}))
        simple = [*plain, record({"not": {"anyOf": plain}})]
        part = {"anyOf": simple}
        joined = [record({name: list_of(part, 2)}) for name in JOINS]
        relation = record({"relation": {"type": "string", "pattern": _NAME}, "of": list_of({"anyOf": plain})})
        return {
            "description": " ".join(self.statement_lines()),
            "anyOf": [*simple, record({"if": list_of(part), "then": part}), *joined, relation],
        }

    def statement_lines(self) -> Iterator[str]:
        yield (
            'A statement is one short, plain sentence that starts with a capital, or {"not": a statement}, '
            '{"all_of": a list}, {"any_of": a list}, {"if": a list, "then": a statement} '
            'or {"relation": a word, "of": a list}.'
        )
        if self.statements:
            yield 'To use one of these, write {"earlier": its number}:'
        shown = {each for source in self._sources for each in source[-_STATEMENTS_SHOWN:]}
        for number, each in enumerate(self.statements, 1):
            if each in shown:
                words = prose(formula_words(each, self._view), SHOWN_CHARACTERS)
                yield f"{number} = {words[:_LABEL_CHARACTERS]};"

    @cached_property
    def statements(self) -> list[Formula]:
        """The contents that a reply can refer to as {"earlier": N}, counting from 1."""
        return list(dict.fromkeys(each for source in self._sources for each in source))

    @cached_property
    def _sources(self) -> list[list[Formula]]:
        own = list(map(Formula, self._vocabulary))
        return [latest_last(own), *sources(self._view), latest_last(list(self._others))]

    @cached_property
    def _as_shown(self) -> dict[str, Formula]:
        """Statements by their words in the menu, which rewrites some signs, to match a model's copy."""
        return {_shown(each): each for each in reversed(self.statements) if each.is_atomic}

    def _content(self, value: Any) -> str:
        return Formula(built(value, self._statement))

    def _statement(self, value: Any) -> str:
        match value:
            case str():
                words = _words(value).removesuffix(".") or _words(value)
                if (named := Formula.named(words)) in self.statements:
                    return named
                return self._as_shown.get(_shown(named)) or self._view.statement(words)
            case {"earlier": number} if len(value) == 1:
                if not 1 <= (place := int(whole_number("earlier").read(number))) <= len(self.statements):
                    raise misfit("the number of an earlier statement", number)
                return self.statements[place - 1]
        raise misfit("a statement", value)
