"""What goes in a hole: content that the dialogue has, and content that is built from parts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from disputatio.dialogue.views import View
from disputatio.errors import InputError
from disputatio.formulas import Formula

STATEMENT_SORTS = ("formula", "formulas", "argument", "content")
_NUMBER = re.compile(r"-?[\d.]+")
JOINS = {"all_of": " & ", "any_of": " | "}


def sources(view: View) -> list[list[Formula]]:
    """What the player may see in the parameters, in the moves, and in the stores, oldest first."""
    game, said = view.game, list[Formula]()
    for locution in (each for move in view.moves for each in move.locutions if not each.is_veiled):
        declared = game.description.locution(locution)
        sorts = declared.sorts * len(locution.contents) if declared else ()
        said += [c for c, sort in zip(locution.contents, sorts, strict=False) if sort in STATEMENT_SORTS]
    challenges = {form.functor for _, form in game.kept_challenges}
    held = [
        [each for each in store if each.functor not in challenges]
        for stores in view.stores.values()
        for name, store in stores.items()
        if name in game.commitment_stores or game.stores[name].visibility == "private"
    ]
    found = [given(view), said, [each for store in held for each in store[::-1]][::-1]]
    return [latest_last([part for each in source for part in contents_in(each)]) for source in found]


def given(view: View) -> list[Formula]:
    """The announced parameters that are neither numbers nor choices between ways to play."""
    choices = {each.name for each in view.game.description.parameters if each.choices}
    return [x for name, x in view.parameters.items() if name not in choices and not _NUMBER.fullmatch(x)]


def latest_last(contents: list[Formula]) -> list[Formula]:
    """Each content once, in the place where it comes last."""
    return list(dict.fromkeys(contents[::-1]))[::-1]


def contents_in(content: Formula) -> Iterator[Formula]:
    """The formulas and arguments in a content, each after its parts, and the undercutter of each step."""
    if content.is_argument:
        for part in content.parts[:2]:
            yield from contents_in(part)
        if content.premises and (step := content.inference):
            yield ~step
    elif content.functor in ("[]", "~", "&", "|", "->") and not content.is_atomic:
        for part in content.parts:
            yield from contents_in(part)
    if not content.startswith("["):
        yield content


def built(value: Any, read: Callable[[Any], str]) -> str:
    """The content that a value in JSON stands for. `read` gives it for whatever is not made of parts."""

    def parts(values: Any, between: str = ", ") -> str:
        if not isinstance(values, list) or not values:
            raise InputError("Expected a list with something in it.")
        return between.join(f"({built(each, read)})" for each in values)

    match value:
        case [_, *_]:
            return f"[{parts(value)}]"
        case {"not": denied} if len(value) == 1:
            return f"~({built(denied, read)})"
        case {"if": conditions, "then": result} if len(value) == 2:
            return f"({parts(conditions, ' & ')}) -> ({built(result, read)})"
        case {"relation": str(name), "of": terms} if len(value) == 2 and name.strip():
            return f"{Formula.named(' '.join(name.split()))}({parts(terms)})"
        case {"claim": claim, "reasons": reasons} if len(value) == 2:
            return f"({built(claim, read)}) since [{parts(reasons)}]"
        case dict() if len(value) == 1 and (name := next(iter(value))) in JOINS:
            return parts(value[name], JOINS[name])
    return read(value)
