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
    """Undo the moves of `undoable`, and return them, latest first."""
    with dialogue._table.lock:
        return [dialogue.undo() for _ in undoable(dialogue, agents)]


def undoable(dialogue: Dialogue, agents: Collection[str]) -> range:
    """The numbers of the last move that no agent made, and of the agents' moves since.

    A player cannot forget what they have seen, so this refuses where a move may have revealed a secret.
    """
    last = dialogue.length
    first = next((n for n in range(last, 0, -1) if dialogue.move(n).speaker not in agents), 0)
    if not first:
        raise InputError("You have made no move to undo.")
    if dialogue.has_secrets:
        if first < last:
            raise InputError("A reply may have revealed a secret, so it cannot be taken back.")
        if dialogue._ruling(kernel.reveals):
            raise InputError("That move may have revealed a secret, so it cannot be taken back.")
    return range(first, last + 1)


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
