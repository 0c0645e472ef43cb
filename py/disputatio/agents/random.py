"""The random agent."""

from __future__ import annotations

import re
from collections.abc import Sequence
from decimal import Decimal

from disputatio.agents.phrases import all_phrases, contents, unlisted_turn
from disputatio.agents.turns import Turn
from disputatio.analysis.content import Suggestions
from disputatio.dialogue import Move

VOCABULARY = ("p", "q", "r", "~p", "~q", "~r")
_GUESSES = 4
_FAR_STEPS = tuple(sign * 10**power for power in (3, 6, 9) for sign in (-1, 1))
# A larger vocabulary is sampled first, since a locution with two holes has its square in fillings.
_WORDS = 40
_NUMERIC = {"integer", "number"}
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


class RandomAgent:
    """An agent that picks a locution at random, and then a legal move with it, over its `vocabulary`."""

    def __init__(self, vocabulary: Sequence[str] | None = None) -> None:
        self.vocabulary = vocabulary

    def __call__(self, turn: Turn) -> Move | None:
        view = turn.view
        words = self.vocabulary or turn.vocabulary or (None if view.theory else VOCABULARY)
        if (move := self._drawn(turn, words)) or len(view.to_move) > 1:
            return move
        # Silence would stop the dialogue, so try again with a new statement and with far larger numbers.
        return self._drawn(turn, [f"p{view.length}"] if words is VOCABULARY else words, _FAR_STEPS)

    def _drawn(self, turn: Turn, words: Sequence[str] | None, far: Sequence[int] = ()) -> Move | None:
        view, chance = turn.view, turn.random
        if "is_numeric" not in turn.memory:
            turn.memory["is_numeric"] = any(
                _NUMERIC.intersection(each.sorts) for each in all_phrases(view.game)
            )
        if turn.memory["is_numeric"]:
            moves = _with_numbers(turn, words or (view.theory.conclusions if view.theory else ()), far)
            if not moves:
                return None
            name = chance.choice(list(dict.fromkeys(move.name for move in moves)))
            return chance.choice([move for move in moves if move.name == name])
        if (
            words
            and len(words) > _WORDS
            and (move := view.random_move(chance, chance.sample(words, 4), width=1))
        ):
            return move
        move = view.random_move(chance, words, width=1) or view.random_move(chance, words)
        return move or unlisted_turn(view)


def _with_numbers(turn: Turn, words: Sequence[str], far: Sequence[int]) -> list[Move]:
    """The legal moves over the words and some numbers: from ranges, near recent ones, and from the rules."""
    view, chance = turn.view, turn.random
    known = all_phrases(view.game)
    seen = [*view.parameters.values(), *(each for move in view.moves for each in contents(move))]
    latest = [Decimal(each) for each in seen if _NUMBER.fullmatch(each)][-_GUESSES:]
    step = chance.randint(2, 100)
    changes = (-step, -1, 0, 1, step, *far)
    near = [f"{each + change:f}" for each in latest or [Decimal(0)] for change in changes]
    drawn = [str(chance.randint(*ends)) for each in known for ends in each.ranges * _GUESSES]
    if "numbers" not in turn.memory:
        turn.memory["numbers"] = Suggestions.of([view.imagine()], words[:1] or ["p"]).numbers
    numbers = [each for each in dict.fromkeys([*near, *drawn, *turn.memory["numbers"]]) if each not in words]
    moves = view.legal_moves([*words, *numbers])
    # A number is also a formula, but these are meant only for the contents that must be numbers.
    sorts = {(each.name, len(each.sorts)): each.sorts for each in known}
    return [
        move
        for move in moves
        if not any(
            content in numbers and sort not in (*_NUMERIC, "one_of")
            for said in move.locutions
            for sort, content in zip(
                sorts.get((said.name, len(said.contents)), ()), said.contents, strict=False
            )
        )
    ] or moves
