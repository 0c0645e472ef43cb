"""A position or a game as the page shows it. A position is read only through the caller's view."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import islice
from typing import Any

from disputatio.agents.sessions import Session
from disputatio.dialogue import Game, Move, View
from disputatio.dialogue.description import Setting
from disputatio.dialogue.offers import Offers
from disputatio.dialogue.rulebook import plain_sections, sections
from disputatio.dialogue.words import (
    Piece,
    formula_words,
    message_words,
    payoffs_sentence,
    played_words,
)
from disputatio.documents import Block, Heading
from disputatio.errors import InputError
from disputatio.formulas import printed
from disputatio.hosting.agents import Roster

Json = dict[str, Any]

_MOVES_SHOWN = 500
_ITEMS_SHOWN = 200
_CHOICES_SHOWN = 300
_OPENING_MOVES = 10


def session_at(session: Session, position: int | None) -> Session:
    """The session now, or as it was after that many moves."""
    length = session.dialogue.length
    if position is None or position == length:
        return session
    if position > length:
        raise InputError(f"There is no position {position}: {length} moves have been played.")
    earlier = session.dialogue.fork()
    for _ in range(length - position):
        earlier.undo()
    return replace(session, dialogue=earlier)


def standing(view: View) -> Json:
    winners = view.winners
    return {
        "position": view.length,
        "to_move": list(view.to_move),
        "winner": winners[0] if winners else None,
        "winners": list(winners),
        "payoffs": view.payoffs,
        "outcome": view.outcome,
        "ended": view.ended,
    }


def summary(session: Session) -> Json:
    view = session.view()
    first = [played_words(view, view.move(n + 1)) for n in range(min(view.length, _OPENING_MOVES))]
    stating = (words for words in first if any("statement" in piece for piece in words))
    return {
        "title": view.game.title,
        "player": view.player,
        "players": list(view.players),
        "clocks": list(view.clocks),
        "agents": session.agents,
        "opening": next(stating, first[0] if first else []),
        "position": view.length,
        "to_move": list(view.to_move),
        "winners": list(view.winners),
        "ended": view.ended,
    }


def scene(session: Session, position: int | None) -> Json:
    view, length = session_at(session, position).view(), session.dialogue.length
    game, statuses, kinds = view.game, view.statuses | dict.fromkeys(view.fouls, "illegal"), view.reply_kinds
    may_speak = view.length == length and view.player in view.to_move
    owed = (*view.owed(), *view.owed_later()) if may_speak else ()
    first = max(0, view.length - _MOVES_SHOWN)
    idle = view.idle_retractions(first + 1)
    return {
        **standing(view),
        "length": length,
        "game": {"name": game.name, "title": game.title, "has_replies": game.has_replies},
        "player": view.player,
        "players": list(view.players),
        "clocks": list(view.clocks),
        "payoff_words": payoffs_sentence(view),
        "roles": view.roles,
        "options": view.options,
        "parameters": view.parameters,
        "parameter_words": {name: formula_words(value, view) for name, value in view.parameters.items()},
        "option_words": [game.options[name] for name in view.options],
        "outcome_words": view.outcome and formula_words(view.outcome, view),
        "moves": [
            _worded(move, played_words(view, move))
            | {"number": number, "status": statuses.get(number), "kind": kinds.get(number)}
            | (
                {"idle": [formula_words(each, view, "inline") for each in idle[number]]}
                if number in idle
                else {}
            )
            for number, move in islice(enumerate(view.moves, 1), first, None)
        ],
        "stores": list(_stores(view)),
        **(_choices(Offers(view)) if may_speak else {"choices": [], "all_listed": True, "long_turn": False}),
        "owed": [asdict(each) | {"words": message_words(each.message)} for each in owed],
    }


def _choices(offers: Offers) -> Json:
    # Of too many offers, the last are kept, since they reply to the latest moves.
    listed, all_listed, long_turn = offers.listed(_CHOICES_SHOWN)
    first = offers.first_choice(sorted(listed, key=lambda offer: -(offer.move.target or 0)))
    choices = [
        _worded(each.move, each.words(offers.view))
        | {"places": each.places, "note": each.note, "preselected": each is first}
        for each in listed
    ]
    return {"choices": choices, "all_listed": all_listed, "long_turn": long_turn}


def composed(session: Session, parts: Sequence[Move], goes_on: bool) -> Json:
    """The move that has these parts. If the turn goes on, also what it lacks and what may be added."""
    view, parts = session.view(), list(map(session.own_move, parts))
    move = session.own_move(Offers(view).in_one_turn(parts)) if len(parts) > 1 else parts[0]
    if not goes_on:
        return {"move": str(move)}
    lacking = [asdict(each) | {"words": message_words(each.message)} for each in view.check(move).violations]
    said = [played_words(view, each) for each in parts]
    return {"move": str(move), "parts": said, "owed": lacking, **_choices(Offers(view, move))}


def picks(session: Session, template: str, begun: str | None) -> Json:
    """The contents that may be picked, and for each hole the numbers of those that can be legal there."""
    view, move = session.view(), Move.parse(template)
    if move.speaker != view.player or move.name == "...":
        raise InputError(f"That is not one of the templates on offer to {view.player}.")
    offers = Offers(view, session.own_move(begun) if begun else None)
    numbers = {each: number for number, each in enumerate(offers.known())}
    return {
        "known": [
            {"content": x, "words": formula_words(x, view), "is_argument": x.is_argument} for x in numbers
        ],
        "holes": [
            [numbers[each] for each in hole] for hole in offers.picks(offers.offer(move), list(numbers))
        ],
    }


def _worded(move: Move, words: list[Piece]) -> Json:
    return {
        "move": str(move),
        "name": " + ".join(each.name for each in move.locutions),
        "speaker": move.speaker,
        "target": move.target,
        "words": words,
    }


def _stores(view: View) -> Iterator[Json]:
    for owner, stores in view.stores.items():
        for name, items in stores.items():
            yield {
                "owner": owner,
                "name": name,
                "visibility": view.game.stores[name].visibility,
                "size": len(items),
                "items": [
                    {"item": item, "words": formula_words(item, view)} for item in items[-_ITEMS_SHOWN:]
                ],
            }


def rules(game: Game, roster: Roster) -> Json:
    """The game's description, with `sections` to set it from: headings, paragraphs and tables."""
    description = game.description
    return description.to_dict() | {
        "parameters": [_parameter(game, each) for each in description.parameters],
        "sections": list(map(_block, sections(description))),
        "plain_sections": list(map(_block, plain_sections(description))),
        "clocks": game.clocks,
        "agents": roster.offered(game),
    }


def _parameter(game: Game, parameter: Setting) -> Json:
    return asdict(parameter) | {
        "default_words": parameter.default and formula_words(printed(parameter.default), game),
        "choice_words": [formula_words(printed(each), game) for each in parameter.choices],
    }


def _block(block: Block) -> Json:
    if isinstance(block, str):
        return {"paragraph": block}
    if isinstance(block, Heading):
        return {"heading": block.text, "level": block.level}
    return {"heads": block.heads, "rows": block.rows}
