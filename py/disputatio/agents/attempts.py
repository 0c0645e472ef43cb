"""Asking a model, checking its reply and asking again: what the agents for language models share."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from disputatio.agents.turns import Turn
from disputatio.dialogue import Move
from disputatio.errors import GameError, IllegalMoveError, InputError


class RetryingAgent:
    """`replies` counts every reply, `malformed` those with no readable move, and `illegal` those refused."""

    def __init__(self, attempts: int) -> None:
        if attempts < 1:
            raise InputError("The agent needs at least one attempt.")
        self.attempts = attempts
        self.replies = self.malformed = self.illegal = 0

    @contextmanager
    def _attempt(self, turn: Turn) -> Iterator[None]:
        """Count a reply. An error in reading it, inside this context, goes to `turn.failures`."""
        self.replies += 1
        try:
            yield
        except GameError:
            raise
        except IllegalMoveError as refusal:
            self.illegal += 1
            turn.failures.append(refusal)
        except InputError as error:
            self.malformed += 1
            turn.failures.append(error)

    @staticmethod
    def _legal(move: Move, turn: Turn) -> Move:
        if not (verdict := turn.view.check(move)):
            raise IllegalMoveError(verdict, str(move))
        return move
