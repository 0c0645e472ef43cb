"""What a dialogue and its views share."""

from __future__ import annotations

import threading
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from disputatio.dialogue import kernel
from disputatio.dialogue.moves import Move, move_from_fields
from disputatio.dialogue.settings import Settings, seated

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game


@dataclass(slots=True)
class Table:
    """The one mutable thing behind a dialogue and its views. Hold `lock` while using `state`."""

    game: Game
    settings: Settings
    state: kernel.Handle
    lock: threading.RLock = field(default_factory=threading.RLock)
    # The first moves, as far as they have been read.
    known: list[Move] = field(default_factory=list)

    @staticmethod
    def start(game: Game, settings: Settings) -> Table:
        theory = "none" if settings.theory is None else settings.theory.handle
        given = [list(pair) for pair in settings.parameters.items()]
        key = kernel.start(game.handle.key, list(settings.players), given, list(settings.options), theory)
        return Table(game, settings, kernel.Handle(key))

    def moves(self) -> list[Move]:
        self.known += map(move_from_fields, kernel.moves(self.state.key, len(self.known) + 1))
        return self.known

    def last_move(self, length: int) -> Move:
        if len(self.known) == length:
            return self.known[-1]
        return move_from_fields(kernel.moves(self.state.key, length)[0])

    def reseated(self, *speakers: str) -> Table | None:
        """This dialogue played again with these speakers seated, if that changes the seats and is legal."""
        if not self.settings.open_seating:
            return None
        moves = self.moves()
        players = seated(self.game, self.settings.players, {move.speaker for move in moves}, speakers)
        if players == self.settings.players:
            return None
        other = Table.start(self.game, replace(self.settings, players=players))
        return None if kernel.play_all(other.state.key, list(map(str, moves))) else other
