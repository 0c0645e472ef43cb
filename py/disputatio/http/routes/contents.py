"""Content in a request, for a move or a parameter: notation, sentences, or what is built of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any

from pydantic import Field, ValidationError

from disputatio.dialogue.contents import built
from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.http.routes.bodies import Body, Line
from disputatio.solvers.prolog import predicate

_gist = predicate("kernel/sentences", "text_gist")


class Sentence(Body):
    sentence: Line
    negated: bool = False
    since: list[Any] = Field([])


def parameter_values(given: Mapping[str, object]) -> dict[str, object]:
    """The parameters in notation. A sentence that is spelt in several ways gets its first spelling."""
    spellings: dict[str, Formula] = {}

    def statement(words: str) -> Formula:
        named = Formula.named(words)
        return spellings.setdefault(_gist(named.functor), named)

    def value(content: object) -> object:
        if isinstance(content, list):
            return list(map(value, content))
        return Formula(content_text(content, statement)) if isinstance(content, dict) else content

    values = {}
    for name, content in given.items():
        try:
            values[name] = value(content)
        except InputError as error:
            raise type(error)(f"In the parameter {name}: {error}") from None
    return values


def content_text(content: object, statement: Callable[[str], Formula]) -> str:
    """The content in notation. `statement` gives what a sentence stands for."""

    def read(given: object) -> str:
        match given:
            case str():
                return Formula(given)
            case []:
                return "[]"
            case {"text": str(words), **others} if not others:
                return Formula.named(_spaced(words))
        try:
            sentence = Sentence.model_validate(given)
        except ValidationError:
            raise InputError(
                "A content must be a formula, a sentence, a list, or built from those."
            ) from None
        stated = statement(_spaced(sentence.sentence))
        stated = ~stated if sentence.negated else stated
        return stated.since(built(each, read) for each in sentence.since) if sentence.since else stated

    try:
        return built(content, read)
    except RecursionError:
        raise InputError("The content is nested too deeply.") from None


def _spaced(words: str) -> str:
    if not words.strip():
        raise InputError("A sentence cannot be blank.")
    return " ".join(words.split())
