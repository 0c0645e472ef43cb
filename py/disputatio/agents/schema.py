"""A turn's legal moves as a menu in words, with a JSON Schema of the replies that choose from it."""

from __future__ import annotations

import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from disputatio import limits
from disputatio.agents import blanks
from disputatio.agents.blanks import Blank, Blanks, Json, misfit, one_of, record
from disputatio.agents.turns import Silence
from disputatio.dialogue import Locution, Move, View
from disputatio.dialogue.offers import OPEN, Offer, Offered, Offers, folded
from disputatio.dialogue.words import prose
from disputatio.errors import InputError, LimitError, check_number
from disputatio.formulas import Formula, printed

_TOGETHER = "say_together"
# A placeholder target, for a line that may reply to any move. No real move has this number.
_ANY_MOVE = 999_999_999
_FENCED = re.compile(r"\s*```\w*(.*)```\s*", re.DOTALL)


@dataclass(frozen=True)
class _Line:
    """An offer, with the name of the blank that fills each of its holes."""

    offer: Offer
    holes: tuple[str, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return (*self.holes, *["move_number"] * (self.offer.move.target == _ANY_MOVE))


class Menu:
    """A player's legal moves in words, for a language model to choose from.

    `str(menu)` is text for a prompt, with a line for each move, in which [brackets] mark any blanks. `schema`
    describes the replies, and `read` turns a reply into a move. The menu has only what the view shows.
    `longest` is the most characters in a sentence or text that fills a blank.
    """

    def __init__(
        self, view: View, vocabulary: Sequence[str] | None = None, longest: int | None = None
    ) -> None:
        if longest is not None:
            check_number("The longest sentence", longest, 2, blanks.MOST_REPEATS)
        self._view = view
        listed = listed_or_templates(view)
        whole = [each for each in listed if each.name != "..."]
        # The targets of turns that may have any locutions.
        self._long_turns = [each.target for each in listed if each.name == "..."]
        kept, dropped = _latest(list(folded(view.game, whole)))
        contents = (c.conclusion if _has_holes(c) else c for move in dropped for c in _contents(move))
        others = [each for each in contents if each != "..." and not _has_holes(each)]
        self._kinds = Blanks(view, vocabulary or (), others, longest)
        self._blanks: dict[str, Blank] = {}
        self._offers = Offers(view)
        offers = [each for each in self._offers.of(kept) if not self._long_turns or self._is_whole_turn(each)]
        self._lines = self._labelled([*offers, *self._plain(self._opened(dropped))])
        self._parts = self._labelled(self._plain(self._long_turn_parts(whole)))
        # A player who alone may speak must move, or the others would wait for ever.
        self._may_be_silent = not listed or len(view.to_move) > 1

    def __bool__(self) -> bool:
        """Whether there is any move to make."""
        return bool(self._lines or self._parts)

    @cached_property
    def schema(self) -> Json:
        """A JSON Schema of the replies that choose a move and fill its blanks."""
        forms = self._forms(self._lines)
        if self._parts:
            forms.append(record({_TOGETHER: blanks.list_of({"anyOf": self._forms(self._parts)})}))
        schema = record({"move": {"anyOf": [*forms, *[{"type": "null"}] * self._may_be_silent]}})
        if self._takes_statements:
            schema["$defs"] = {"statement": self._kinds.statement_schema()}
        return schema

    def __str__(self) -> str:
        """The schema in words, for a prompt. Some servers enforce a schema but never show it to the model."""
        text = list(self._kinds.statement_lines()) if self._takes_statements else []
        text.append('Reply in JSON with {"move": M}, where M is one of these:')
        text += self._examples(self._lines)
        if self._parts:
            text += [f'{{"{_TOGETHER}": a list of these}}', *(f"  {x}" for x in self._examples(self._parts))]
        return "\n".join([*text, *["null, to let another player speak"] * self._may_be_silent])

    def read(self, reply: str | Mapping[str, Any]) -> Move | Silence:
        """The move that a reply makes, as JSON text or parsed. Raises InputError if it makes none.

        The move may break a rule that no schema can state, so it is still for the referee to judge.
        """
        try:
            match _parsed(reply) if isinstance(reply, str) else reply:
                case {"move": None} if self._may_be_silent:
                    return Silence("It lets another player speak.")
                case {"move": {"say_together": parts}} if self._parts:
                    moves = [self._move(each, self._parts) for each in blanks.items(parts)]
                    return self._offers.in_one_turn(moves)
                case {"move": chosen}:
                    return self._move(chosen, self._lines)
        except RecursionError:
            raise InputError("The reply is nested too deeply.") from None
        raise InputError('The reply must be one JSON object, with the key "move".')

    def _move(self, chosen: object, lines: Mapping[str, _Line]) -> Move:
        fields = chosen if isinstance(chosen, dict) else {}
        labels = [value for key, value in fields.items() if str(key).startswith("say")]
        if len(labels) != 1 or not isinstance(labels[0], str) or labels[0] not in lines:
            raise misfit("one of the moves on offer, word for word", labels[0] if labels else chosen)
        line = lines[labels[0]]
        if missing := [name for name in line.names if name not in fields]:
            raise InputError(f'That move needs "{missing[0]}": {self._blanks[missing[0]].hint}.')
        values = {name: self._blanks[name].read(fields[name]) for name in line.names}
        move = line.offer.fill([values[name] for name in line.holes])
        return replace(move, target=int(values["move_number"])) if "move_number" in values else move

    def _is_whole_turn(self, offer: Offer) -> bool:
        """Whether the offer is a legal turn with new sentences in its holes. If not, it is said in parts."""
        return not offer.example or bool(self._view.check(offer.example))

    def _plain(self, moves: Iterable[Move]) -> list[Offer]:
        return [offer for move in moves for offer in self._offers.as_listed(move, {})]

    def _sorts(self, locution: Locution) -> tuple[str, ...]:
        declared = self._view.game.description.locution(locution)
        if declared and not declared.takes_several:
            return declared.sorts
        return ("formulas" if declared else "content",) * len(locution.contents)

    def _opened(self, moves: Iterable[Move]) -> list[Move]:
        """Templates that these moves fit, in which every content is open, and so is any target."""

        def opened(locution: Locution) -> Locution:
            return Locution(locution.name, _open_contents(self._sorts(locution)))

        shapes = (
            Move(move.speaker, tuple(map(opened, move.locutions)), move.target and _ANY_MOVE)
            for move in moves
        )
        return list(dict.fromkeys(shapes))

    def _long_turn_parts(self, listed: Sequence[Move]) -> list[Move]:
        """The locutions of the listed moves, and each of the game's with its contents open."""
        if not self._long_turns:
            return []
        player, description = self._view.player or "", self._view.game.description
        single = dict.fromkeys(replace(move, locutions=(x,)) for move in listed for x in move.locutions)
        kept, dropped = _latest([(each, {}) for each in single])
        targets = dict.fromkeys(target and _ANY_MOVE for target in self._long_turns)
        declared = [Locution(each.name, _open_contents(each.sorts)) for each in description.all_locutions]
        general = [Move(player, (each,), target) for each in declared for target in targets]
        return list(dict.fromkeys([*(move for move, _ in kept), *self._opened(dropped), *general]))

    def _labelled(self, offers: Iterable[Offer]) -> dict[str, _Line]:
        lines: dict[str, _Line] = {}
        for offer in offers:
            line, move = self._line(offer), offer.move
            pieces = offer.words(self._view)
            named = (x | {"takes": line.holes[int(str(x["hole"]))]} if "hole" in x else x for x in pieces)
            names = " + ".join(each.name for each in move.locutions)
            target = "[move_number]" if move.target == _ANY_MOVE else move.target
            reply = f" (in reply to move {target})" if target else ""
            ending = f"{reply} {offer.note}".rstrip()
            words = prose([{"text": f"{names}: "}, *named, {"text": ending}], blanks.SHOWN_CHARACTERS)
            lines[blanks.new_label(words, lines)] = line
        return lines

    def _line(self, offer: Offer) -> _Line:
        if offer.move.target == _ANY_MOVE:
            self._blanks["move_number"] = blanks.whole_number("move_number", 1, self._view.length)
        names: list[str] = []
        for hole in offer.holes:
            names.append(self._name(self._kinds.of_hole(hole), names))
        return _Line(offer, tuple(names))

    def _name(self, blank: Blank, taken: Sequence[str]) -> str:
        """A name for the blank that no other hole of this line has, and no blank with another schema."""
        name, count = blank.name, 1
        while name in taken or self._blanks.setdefault(name, blank).schema != blank.schema:
            count += 1
            name = f"{blank.name}_{count}"
        return name

    @property
    def _takes_statements(self) -> bool:
        return any("$ref" in str(each.schema) for each in self._blanks.values())

    def _forms(self, lines: Mapping[str, _Line]) -> list[Json]:
        """A schema for each set of blanks. Lines with the same blanks share one, to save space."""
        groups: dict[tuple[str, ...], list[str]] = {}
        for label, line in lines.items():
            groups.setdefault(line.names, []).append(label)
        return [
            record({_key(names): one_of(labels)} | {name: self._blanks[name].schema for name in names})
            for names, labels in groups.items()
        ]

    def _examples(self, lines: Mapping[str, _Line]) -> Iterator[str]:
        for label, line in lines.items():
            rest = "".join(f', "{name}": {self._blanks[name].hint}' for name in line.names)
            yield f'{{"{_key(line.names)}": "{label}"{rest}}}'


def _key(names: Sequence[str]) -> str:
    return f"say_with_{'_and_'.join(names)}" if names else "say"


def listed_or_templates(view: View, vocabulary: Sequence[str] | None = None, since: int = 1) -> list[Move]:
    """The legal moves over the vocabulary or the theory, or templates if those would be too many.

    Replies to the moves before number `since` are left out.
    """
    if not view.player:
        return []
    with suppress(LimitError):
        return view._legal_moves(view.player, vocabulary, templates=False, since=since)
    return view._legal_moves(view.player, None, templates=True, since=since)


def _latest(moves: list[tuple[Move, Offered]]) -> tuple[list[tuple[Move, Offered]], list[Move]]:
    """The moves that fit in a menu, and the rest. Each locution keeps its replies to the latest moves."""
    seen: Counter[str] = Counter()
    ranks = {}
    for place, (move, _) in sorted(enumerate(moves), key=lambda x: (x[1][0].target or math.inf, x[0]))[::-1]:
        ranks[place] = seen[move.name] = seen[move.name] + 1
    kept = set(sorted(ranks, key=ranks.__getitem__)[: limits.MENU_LINES])
    return [moves[n] for n in sorted(kept)], [move for n, (move, _) in enumerate(moves) if n not in kept]


def _contents(move: Move) -> Iterator[Formula]:
    return (content for locution in move.locutions for content in locution.contents)


def _open_contents(sorts: Sequence[str]) -> tuple[Formula, ...]:
    return (OPEN, printed("...")) if "formulas" in sorts else (OPEN,) * len(sorts)


def _has_holes(content: Formula) -> bool:
    return "_" in content and Move("x", (Locution("x", (content,)),)).is_template


def _parsed(reply: str) -> object:
    """The reply's JSON, without any reasoning or code fence, which a server may let through."""
    reply = reply.removeprefix("\ufeff").strip()
    if not reply.startswith("{"):
        reply = reply.split("</think>", 1)[-1]
    try:
        return json.loads(fenced[1] if (fenced := _FENCED.fullmatch(reply)) else reply, strict=False)
    except ValueError:
        raise InputError("The reply must be one JSON object, and nothing else.") from None
