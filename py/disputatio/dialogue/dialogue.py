"""A dialogue in progress."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from disputatio.dialogue import kernel
from disputatio.dialogue.moves import Move
from disputatio.dialogue.names import player_named
from disputatio.dialogue.positions import Position
from disputatio.dialogue.settings import Settings, checked_settings, seated
from disputatio.dialogue.table import Table
from disputatio.dialogue.transcripts import Transcript, unnumbered
from disputatio.dialogue.views import View
from disputatio.errors import IllegalMoveError, InputError
from disputatio.files import FilePath, clean, write_text
from disputatio.formulas import Formula, printed
from disputatio.verdicts import (
    Obligation,
    Verdict,
    later_obligations_from_fields,
    obligations_from_fields,
    verdict_from_fields,
)

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.reasoning import Framework, Theory


@dataclass(frozen=True)
class Event:
    """One consequence of a move, as `Dialogue.trace` reports it.

    `kind` and its `details` are `fired` (rule), `added` or `removed` (owner, store, item), `assigned` or
    `unassigned` (player, role), `part` (name, phase) or `ended`. A shared store's owner is empty.
    """

    kind: str
    details: tuple[str, ...]


class Dialogue(Position):
    """A game being played. Start one with `Game.start`. It is safe to use from any thread."""

    def __init__(
        self,
        game: Game,
        players: Sequence[str] | None = None,
        theory: Theory | Framework | FilePath | None = None,
        options: Iterable[str] = (),
        parameters: Mapping[str, object] | None = None,
    ) -> None:
        super().__init__(
            Table.start(game, checked_settings(game, players, theory, options, parameters or {}))
        )

    @classmethod
    def _at(cls, table: Table) -> Dialogue:
        dialogue = cls.__new__(cls)
        dialogue._table = table
        return dialogue

    @property
    def settings(self) -> Settings:
        """The players, theory, options and parameters that the dialogue is played with."""
        return self._table.settings

    @property
    def _key(self) -> int | str:
        """The dialogue's handle in Prolog. A search plays moves in it, so give a search the key of a fork."""
        return self._table.state.key

    @property
    def memory(self) -> int:
        """Roughly how many bytes its moves and stores take."""
        return int(self._query(kernel.bytes))

    @property
    def payoff_rules(self) -> dict[str, str]:
        """For each player whose payoff comes from a rule, the id of that rule."""
        return {player: rule for player, _, rule in self._query(kernel.payoffs, []) if rule}

    def play(self, move: Move | str) -> int:
        """Play the move and return its number. An illegal one raises IllegalMoveError.

        If the game has a sanction for the illegal move, it is played after all, and added to `fouls`. That
        does not apply to a speaker who has no seat yet.
        """
        table, text = self._table, self._move_text(move)
        with table.lock:
            result = kernel.play(table.state.key, text)
            if type(result) is int:
                return result
            again = table.as_newcomer(
                result[0], lambda key: kernel.check(key, text) or kernel.play(key, text)
            )
            if type(again) is int:
                return again
        raise IllegalMoveError(verdict_from_fields(again or result, self._wording), text)

    def play_transcript(self, text: str | Transcript, source: str | None = None) -> None:
        """Play a transcript, which has one move on each line, or the text of a saved dialogue.

        The first illegal or malformed move raises an error that has its line number, and the moves before it
        stay. A dialogue with no moves yet takes from the text any settings that it was not given itself.
        """
        transcript = text if isinstance(text, Transcript) else Transcript.parse(text, source)
        table, source = self._table, transcript.source
        with table.lock:
            transcript.check_length(self.length)
            self._take_settings(transcript)
            seats = table.settings.players
            moves = [unnumbered(move, seats) for move in transcript.moves]
            if table.settings.open_seating:
                table.become(table.joined(*transcript.speakers(moves)))
            try:
                stopped = kernel.play_all(table.state.key, moves, transcript.spelling)
            except InputError as error:
                self._unseat_silent(seats)
                line = error.line if error.source or not error.line else transcript.lines[error.line - 1]
                raise type(error)(error.cause, error.source or source, line) from None
            if stopped:
                number, *refusal = stopped
                refused = str(Move.parse(moves[number - 1]))
                self._unseat_silent(seats, refused)
                raise IllegalMoveError(
                    verdict_from_fields(refusal, self._wording), refused, source, transcript.lines[number - 1]
                )

    def _take_settings(self, transcript: Transcript) -> None:
        table, now = self._table, self.settings
        if not transcript.has_settings:
            return
        players = None if now.open_seating else now.players
        wanted = transcript.settings(self.game, players, now.theory, now.options, now.parameters)
        if not transcript.players:
            wanted = replace(wanted, players=now.players)
        if not self.length:
            table.become(None if wanted == now else Table.start(self.game, wanted))
        elif replace(wanted, open_seating=now.open_seating) != now:
            raise InputError("The dialogue began with other settings than these.", transcript.source)

    def _unseat_silent(self, seats: tuple[str, ...], refused: str | None = None) -> None:
        """After a transcript has failed, unseat the speakers that it seated and that have not yet moved.

        They stay if the `refused` move would be legal without them, so that the refusal remains true.
        """
        table = self._table
        if table.settings.players == seats:
            return
        speakers = [move.speaker for move in table.moves()]
        players = seated(self.game, seats, speakers, speakers)
        other = None if players == table.settings.players else table.reduced(players)
        if other and not (refused and self._at(other).check(refused)):
            table.become(other)

    def undo(self) -> Move:
        """Take back the last move, and return it. If a speaker joined with that move, they leave again."""
        table = self._table
        with table.lock:
            key = table.state.key
            if not (length := kernel.count(key)):
                raise InputError("There is no move to undo.")
            last = table.last_move(length)
            del table.known[length - 1 :]
            table.seen.clear()
            table.sights.clear()
            kernel.undo(key)
            table.unseat(last.speaker)
        return last

    def fork(self) -> Dialogue:
        """An independent copy."""
        return self._at(self._table.fork())

    def view(self, player: str | None) -> View:
        """The dialogue as this player may see it, or with None, as an onlooker may."""
        return View(self._table, player)

    def legal_moves(
        self,
        vocabulary: Iterable[str] | None = None,
        *,
        player: str | None = None,
        templates: bool = False,
        width: int | None = None,
    ) -> list[Move]:
        """The legal moves of everyone who may speak, or of one `player`.

        Where the rules leave the content open, the list has templates, with `_` for each hole. With a
        `vocabulary` of formulas and arguments, or in a dialogue over a theory, the holes are filled from
        that, unless `templates` is set. `width` is the most formulas in a list, or in an argument with its
        conclusion. By default it is three, or less where the vocabulary is large.
        """
        return self._legal_moves(
            None if player is None else player_named(player, self.players), vocabulary, templates, width
        )

    def completing_moves(self) -> list[Move]:
        """The legal moves that only put forward an argument built from the defended premises.

        A logical completion of the dialogue is a sequence of such moves, and is terminated once none is left
        (Prakken 2005, Definition 28).
        """
        from disputatio.dialogue.graph import completing_moves

        return completing_moves(self)

    def owed(self, player: str) -> tuple[Obligation, ...]:
        """The obligations that the player's next move must meet."""
        owed = self._query(kernel.obligations, player_named(player, self.players))
        return obligations_from_fields(owed, self._wording)

    def owed_later(self, player: str) -> tuple[Obligation, ...]:
        """The replies that the player owes, but need not make in their next move."""
        owed = self._query(kernel.later_obligations, player_named(player, self.players))
        return later_obligations_from_fields(owed, self._wording)

    def trace(self, move: Move | str) -> tuple[Verdict, tuple[Event, ...]]:
        """The move's verdict and, if it is legal, what playing it would set off. Nothing changes."""
        table, text = self._table, self._move_text(move)
        with table.lock:
            refusal, *events = kernel.trace_move(table.state.key, text)
            if refusal and (again := table.as_newcomer(refusal[0], lambda key: kernel.trace_move(key, text))):
                refusal, *events = again
        return verdict_from_fields(refusal, self._wording), tuple(
            Event(kind, tuple(details)) for kind, *details in events
        )

    def ask(self, helper: str, *contents: str) -> list[tuple[Formula, ...]]:
        """Query a helper that the game defines. Each answer is the contents, with any `_` in them filled."""
        answers = self._query(kernel.ask, clean(helper), [clean(str(each)) for each in contents])
        return [tuple(map(printed, answer)) for answer in answers]

    def record(self) -> dict[str, object]:
        """All that `restore_dialogue` needs, as plain data."""
        from disputatio.dialogue.saving import record

        with self._table.lock:
            return record(self)

    def save(self, path: FilePath) -> None:
        """Write the game's text, the settings and the moves as JSON. With secrets, the file is private."""
        from disputatio.dialogue.saving import saved_text

        write_text(path, saved_text(self.record()), private=self.has_secrets)

    def __copy__(self) -> Dialogue:
        return self.fork()

    def __deepcopy__(self, memo: dict[int, object]) -> Dialogue:
        return self._at(deepcopy(self._table, memo))

    def __reduce__(self) -> tuple[object, tuple[object]]:
        from disputatio.dialogue.saving import restore_dialogue

        return restore_dialogue, (self.record(),)

    def __repr__(self) -> str:
        return f"<Dialogue in {self.game.name} between {', '.join(self.players)}, after {self.length} moves>"
