"""Keeping a game's secrets from a player who undoes a move or is shown an error."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from disputatio.dialogue import kernel
from disputatio.errors import DisputatioError, GameError, IllegalMoveError, InputError

if TYPE_CHECKING:
    from disputatio.dialogue.dialogue import Dialogue
    from disputatio.dialogue.moves import Move


def take_back(dialogue: Dialogue, agents: Collection[str] = ()) -> list[Move]:
    """Undo the last move that no agent made, and the agents' moves since. Returns them, latest first.

    A player cannot forget what they have seen, so this refuses where a move may have revealed a secret.
    """
    with dialogue._table.lock:
        latest = enumerate(reversed(dialogue.moves), 1)
        count = next((count for count, move in latest if move.speaker not in agents), 0)
        if not count:
            raise InputError("You have made no move to undo.")
        if dialogue.has_secrets:
            if count > 1:
                raise InputError("A reply may have revealed a secret, so it cannot be taken back.")
            if kernel.reveals(dialogue._key):
                raise InputError("That move may have revealed a secret, so it cannot be taken back.")
        return [dialogue.undo() for _ in range(count)]


def without_secrets(error: GameError) -> GameError:
    """The error without its cause, which may quote a secret that the failing rule had read."""
    return GameError("A rule of the game cannot be run here.", error.source, error.line)


@contextmanager
def keeping_secrets(has_secrets: bool) -> Iterator[None]:
    try:
        yield
    except GameError as error:
        raise without_secrets(error) if has_secrets else error from None


def tellable(error: DisputatioError, has_secrets: bool) -> str:
    """The error's message, or "" where it may quote a secret that an agent or a rule had read."""
    return "" if has_secrets and isinstance(error, InputError | IllegalMoveError) else str(error)
