"""Picking a move at the terminal by its number, and filling it with sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from disputatio import limits
from disputatio.dialogue import Move, View
from disputatio.dialogue.offers import Hole, Offer, Offers
from disputatio.dialogue.words import formula_words, prose
from disputatio.errors import InputError
from disputatio.formulas import Formula

_EARLIER = re.compile(r'"(?:\\.|[^"\\])*+"|#(\d{1,9})')


class Picker:
    """The offers of the seats that may speak, numbered from 1. Each seat has its own contents to pick."""

    def __init__(self, views: Sequence[View]) -> None:
        self._views = views
        self._offers = [(view, each) for view in views for each in _every_offer(view)]

    def lines(self) -> Iterator[str]:
        for number, (view, offer) in enumerate(self._offers, 1):
            speaker = f"{view.player}: " * (len(self._views) > 1)
            reply = f" (to move {offer.move.target})" if offer.move.target else ""
            yield f"{number}. {speaker}{prose(offer.words(view))}{reply} {offer.note}".rstrip()
            for hole in (each for each in offer.holes if each.choices):
                labels = [_label(view, each) for each in hole.choices]
                shown = labels if len(labels) <= 12 else [*labels[:6], "…", *labels[-6:]]
                yield f"   One of: {'; '.join(shown)}"
        if not self._offers:
            yield "You have no legal move."
        if not any(hole.takes_statements for _, offer in self._offers for hole in offer.holes):
            return
        lists = {view.player: Offers(view).known() for view in self._views}
        is_shared = len(set(map(tuple, lists.values()))) == 1
        for view in self._views[: 1 if is_shared else None]:
            for number, each in enumerate(lists[view.player], 1):
                yield f"{f'{view.player}: ' * (not is_shared)}#{number} {prose(formula_words(each, view))}"

    def move(self, text: str) -> Move:
        """The move for text such as `2 It rained; #1`. A `+` before a number starts another locution."""
        parts = [self._part(each) for each in re.split(r"\s\+\s+(?=\d+(?:\s|$))", text)]
        view, first = parts[0]
        if any((move.speaker, move.target) != (first.speaker, first.target) for _, move in parts):
            raise InputError("The parts of one turn must have the same speaker, and reply to the same move.")
        return Offers(view).in_one_turn([move for _, move in parts])

    def _part(self, text: str) -> tuple[View, Move]:
        number, _, rest = text.strip().partition(" ")
        if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= len(self._offers)):
            raise InputError(f"There is no move {number} on offer. Type /say to see them.")
        view, offer = self._offers[int(number) - 1]
        # A lone text may have semicolons of its own.
        is_text = [hole.takes for hole in offer.holes] == ["text"]
        given = [each.strip() for each in ([rest] if is_text else rest.split(";")) if each.strip()]
        count = len(offer.holes)
        takes_rest = bool(count) and offer.holes[-1].sort in ("formulas", "premises", "argument", "content")
        if len(given) < count or (len(given) > count and not takes_rest):
            raise InputError(
                f"{prose(offer.words(view))} That takes {count} content(s), with ; between them."
            )
        values = [_content(view, offer.holes[min(n, count - 1)], each) for n, each in enumerate(given)]
        if len(values) > count:
            last, *others = values[count - 1 :]
            is_list = offer.holes[-1].sort in ("formulas", "premises")
            values[count - 1 :] = [
                Formula(f"[{', '.join([last, *others])}]") if is_list else last.since(others)
            ]
        return view, offer.fill(values)


def _every_offer(view: View) -> list[Offer]:
    """The offers, with those that may only follow another in a long turn, which is typed all at once."""
    offers, _, is_long = Offers(view).listed(limits.MENU_LINES)
    whole = [each.move for each in offers if is_long and not each.holes]
    later = (x for move in whole for x in Offers(view, move).listed(limits.MENU_LINES)[0] if not x.note)
    return list(dict.fromkeys([*offers, *later]))


def _label(view: View, choice: Formula) -> str:
    return prose(formula_words(choice, view)).strip("“”")


def _content(view: View, hole: Hole, text: str) -> Formula:
    """A sentence, or notation if it starts with a quotation mark or with #N, which is content N."""
    if hole.takes == "text":
        return Formula.named(text)
    if hole.takes in ("integer", "number"):
        return Formula(text)
    if hole.choices:
        return next((x for x in hole.choices if _label(view, x) == text), Formula.named(text))
    if not re.match(r'[~(\s]*(#\d|")', text):
        return view.statement(text)
    known = Offers(view).known()

    def earlier(found: re.Match[str]) -> str:
        if found[1] and not 1 <= int(found[1]) <= len(known):
            raise InputError(f"There is no content {found[0]}. Type /say to see them.")
        return f"({known[int(found[1]) - 1]})" if found[1] else found[0]

    return Formula(_EARLIER.sub(earlier, text))
