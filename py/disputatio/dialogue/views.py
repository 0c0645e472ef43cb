"""A dialogue as one player may see it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, TypeVar

from disputatio.dialogue import kernel
from disputatio.dialogue.moves import Meaning, Move, listed_moves
from disputatio.dialogue.names import find_player, player_named
from disputatio.dialogue.positions import Position
from disputatio.dialogue.secrets import without_secrets
from disputatio.dialogue.table import Table
from disputatio.errors import GameError, InputError
from disputatio.files import clean
from disputatio.formulas import Formula, printed
from disputatio.verdicts import Obligation, Verdict, later_obligations_from_fields, obligations_from_fields

if TYPE_CHECKING:
    from random import Random

    from disputatio.dialogue.dialogue import Dialogue
    from disputatio.dialogue.games import Game

Answer = TypeVar("Answer")


class View(Position):
    """A dialogue as one player may see it, or as an onlooker may. It follows the dialogue as that goes on."""

    def __init__(self, table: Table, player: str | None) -> None:
        super().__init__(table)
        self._seat = None if player is None else self.players.index(player_named(player, self.players))

    @property
    def player(self) -> str | None:
        """Whose view it is, or None for an onlooker's. It follows the seat if a newcomer takes that."""
        players = self._table.settings.players
        return None if self._seat is None or self._seat >= len(players) else players[self._seat]

    @property
    def game(self) -> Game:
        return self._table.game.for_players

    @property
    def parameters(self) -> dict[str, Formula]:
        declared = self.game.parameters
        return {name: value for name, value in super().parameters.items() if declared[name].announced}

    @property
    def moves(self) -> tuple[Move, ...]:
        table = self._table
        if not table.hides_moves:
            return super().moves
        with table.lock:
            return tuple(self._discreetly(table.moves_seen_by, self.player or ""))

    def move(self, number: int) -> Move:
        if not self._table.hides_moves:
            return super().move(number)
        with self._table.lock:
            return self._moves([number := self._played(number)])[number]

    def _moves(self, numbers: list[int]) -> dict[int, Move]:
        """These moves, which have been played, as this player sees them. Hold the lock."""
        table = self._table
        whole = table.moves()
        veiled = self._discreetly(table.veiled, self.player or "", numbers) if table.hides_moves else {}
        return {number: veiled.get(number) or whole[number - 1] for number in numbers}

    def check(self, move: Move | str) -> Verdict:
        """As `Dialogue.check`, for this player's moves only: another's refusal could show secrets."""
        return self._discreetly(super().check, self._own_move(move))

    def statement(self, words: str) -> Formula:
        """The formula for typed words: a matching one that this player has seen, or a new statement."""
        return printed(self._ruling(kernel.understood_words, self.player or "", clean(words)))

    def meanings_of(self, moves: Iterable[int | Move | str]) -> list[tuple[Meaning, ...]]:
        return self._discreetly(super().meanings_of, moves)

    def legal_moves(
        self, vocabulary: Iterable[str] | None = None, *, templates: bool = False, width: int | None = None
    ) -> list[Move]:
        """This player's legal moves, as `Dialogue.legal_moves` gives them."""
        return self._legal_moves(self.player, vocabulary, templates, width) if self.player else []

    def random_move(
        self, chance: Random, vocabulary: Iterable[str] | None = None, *, width: int | None = None
    ) -> Move | None:
        """One of `legal_moves` that has no holes, found without listing them all, or None if there is none.

        `chance` picks a locution that the player may use, then a move to reply to, and then the content.
        """
        if not (player := self.player):
            return None
        arguments = player, *self._filling(player, vocabulary, False, width), chance.getrandbits(30) + 1
        return next(iter(listed_moves(self._ruling(kernel.random_move, *arguments))), None)

    def imagine(self) -> Dialogue:
        """A dialogue to try moves in, with nothing in it that this player may not see.

        Unseen stores are empty, hidden moves stay as this player sees them, and parameters that are not
        announced have no value, not even a default.
        """
        from disputatio.dialogue.dialogue import Dialogue

        table, declared = self._table, self.game.parameters
        with table.lock:
            given = {key: text for key, text in table.settings.parameters.items() if declared[key].announced}
            state = kernel.Handle(self._ruling(kernel.fork_for, self.player or ""))
            # Seating a newcomer would start the game again, with its secrets.
            is_open = table.settings.open_seating and not self.has_secrets
            settings = replace(table.settings, parameters=given, open_seating=is_open)
            return Dialogue._at(Table(self.game, settings, state))

    def owed(self) -> tuple[Obligation, ...]:
        """The obligations that this player's next move must meet."""
        owed = self._ruling(kernel.obligations, self.player) if self.player else ()
        return obligations_from_fields(owed, self._wording) if owed else ()

    def _seen(self) -> Table:
        table = self._table
        return self._discreetly(table.seen_by, self.player or "") if table.hides_moves else table

    def owed_later(self) -> tuple[Obligation, ...]:
        """The replies that this player owes, but need not make in their next move."""
        owed = self._ruling(kernel.later_obligations, self.player) if self.player else ()
        return later_obligations_from_fields(owed, self._wording)

    def _own_move(self, move: Move | str) -> str:
        text = self._move_text(move)
        speaker = (move if isinstance(move, Move) else Move.parse(text)).speaker
        if self.player is None or not find_player(speaker, [self.player]):
            raise InputError(f"This view can check only the moves of {self.player or 'nobody'}.")
        return text

    def _viewers(self) -> list[str]:
        return [self.player or ""] if self.has_secrets else []

    def _ruling(self, predicate: Callable[..., Any], *arguments: object) -> Any:
        return self._discreetly(super()._ruling, predicate, *arguments)

    def _discreetly(self, ask: Callable[..., Answer], *arguments: object) -> Answer:
        try:
            return ask(*arguments)
        except GameError as error:
            raise without_secrets(error) if self.has_secrets else error from None

    def _withheld_parameters(self) -> list[str]:
        """The secret parameters, even those not given: to learn that a default applies may be to learn it."""
        return [name for name, parameter in self.game.parameters.items() if not parameter.announced]

    def _visible_stores(self, owner: str) -> tuple[str, ...]:
        return self._table.game._seen_stores(self.player or "", owner, super()._visible_stores(owner))

    def __copy__(self) -> View:
        return View(self._table, self.player)

    def __deepcopy__(self, memo: dict[int, object]) -> View:
        """A view of a copy of the dialogue. Views that are copied together share that one copy."""
        return View(deepcopy(self._table, memo), self.player)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        from disputatio.dialogue.dialogue import Dialogue

        if self.has_secrets:
            raise InputError("A view of a game with secrets cannot be pickled: that would hand them over.")
        return Dialogue.view, (Dialogue._at(self._table), self.player)

    def __repr__(self) -> str:
        return f"<View of {self.game.name} for {self.player or 'an onlooker'}, after {self.length} moves>"
