"""Following a dialogue move by move, at a cost that does not grow with it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from disputatio.dialogue import kernel

if TYPE_CHECKING:
    from disputatio.dialogue.moves import Move
    from disputatio.dialogue.views import View


@dataclass(frozen=True)
class Bookmark:
    """How many moves a reader has been shown, and those shown only in part that may yet be revealed."""

    length: int = 0
    awaited: Mapping[int, Move] = field(default_factory=dict)

    @staticmethod
    def at_end_of(view: View) -> Bookmark:
        return Bookmark().news(view)[1] if view.hides_moves else Bookmark(view.length)

    def at(self, length: int) -> Bookmark:
        """The bookmark of a reader for whom only this many moves stand, as after an undo."""
        return Bookmark(length, {number: move for number, move in self.awaited.items() if number <= length})

    def news(self, view: View) -> tuple[dict[int, Move], Bookmark]:
        """By number, the moves that are revealed or new. Also the bookmark of a reader who has seen them."""
        with view._table.lock:
            length = view.length
            moves = view._moves([*self.at(length).awaited, *range(self.length + 1, length + 1)])
            veiled = [number for number, move in moves.items() if move.is_veiled]
            awaited = view._ruling(kernel.unsettled_moves, veiled) if veiled else ()
        news = {number: move for number, move in moves.items() if move != self.awaited.get(number)}
        return news, Bookmark(length, {number: moves[number] for number in awaited})
