"""The random agent."""

from __future__ import annotations

from collections.abc import Sequence

from disputatio.agents.turns import Turn
from disputatio.dialogue import Move

VOCABULARY = ("p", "q", "r", "~p", "~q", "~r")


class RandomAgent:
    """Picks one of the locutions that it may use, and then one of the legal moves that start with it."""

    def __init__(self, vocabulary: Sequence[str] | None = None) -> None:
        self.vocabulary = vocabulary

    def __call__(self, turn: Turn) -> Move | None:
        words = self.vocabulary or turn.vocabulary or (None if turn.view.theory else VOCABULARY)
        moves = turn.view.legal_moves(words)
        if not moves:
            return None
        name = turn.random.choice(sorted({move.name for move in moves}))
        return turn.random.choice([move for move in moves if move.name == name])
