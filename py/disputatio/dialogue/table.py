"""The state that a dialogue and its views share, and the seating of speakers who join late."""

from __future__ import annotations

import threading
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from disputatio import limits
from disputatio.dialogue import kernel
from disputatio.dialogue.moves import Move, move_from_fields
from disputatio.dialogue.names import name_key
from disputatio.dialogue.settings import Settings, seated, speaker_name
from disputatio.dialogue.words import named_steps
from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.formulas import Formula

# How many viewers' filtered states are cached. Each is a whole copy of the dialogue.
_VIEWS_KEPT = 4
# How many viewers' lists of moves are cached.
_SIGHTS_KEPT = 32


@dataclass(frozen=True)
class _Sight:
    """The moves as a viewer last saw them, and the numbers of those whose audience may have changed since."""

    players: tuple[str, ...]
    moves: Sequence[Move] = ()
    unsettled: Sequence[int] = ()


@dataclass(slots=True)
class Table:
    """The one mutable thing behind a dialogue and its views. Hold `lock` while using `state`."""

    game: Game
    settings: Settings
    state: kernel.Handle
    lock: threading.RLock = field(default_factory=threading.RLock)
    # A cache of the moves, from the first, as far as they have been fetched from Prolog.
    known: list[Move] = field(default_factory=list)
    # The cache of `seen_by`: for each viewer, the (state key, move count) that it is valid for, and the copy.
    seen: dict[str, tuple[tuple[int | str, int], Table]] = field(default_factory=dict)
    # The cache of `moves_seen_by`, by viewer.
    sights: dict[str, _Sight] = field(default_factory=dict)
    # The cache of `named_steps`: the last move at the time, and the answer.
    named: tuple[Move | None, list[tuple[Formula, Formula]]] = (None, [])

    @staticmethod
    def start(game: Game, settings: Settings) -> Table:
        game.source  # noqa: B018 (a player's copy of the game refuses, since starting would deal its secrets)
        theory = "none" if settings.theory is None else settings.theory._key
        if settings.theory is not None and game._traits & {"argument_label", "conclusion_label"}:
            settings.theory._share_labels()
        given = [list(pair) for pair in settings.parameters.items()]
        key = kernel.start(game._key, list(settings.players), given, list(settings.options), theory)
        return Table(game, settings, kernel.Handle(key))

    def moves(self) -> list[Move]:
        self.known += map(move_from_fields, kernel.moves(self.state.key, len(self.known) + 1))
        return self.known

    def last_move(self, length: int) -> Move:
        if len(self.known) == length:
            return self.known[-1]
        return move_from_fields(kernel.moves(self.state.key, length)[0])

    def named_steps(self) -> list[tuple[Formula, Formula]]:
        last = moves[-1] if (moves := self.moves()) else None
        if last is not self.named[0]:
            said = (locution for move in moves for locution in move.locutions)
            self.named = last, named_steps(content for locution in said for content in locution.contents)
        return self.named[1]

    def fork(self) -> Table:
        with self.lock:
            state = kernel.Handle(kernel.fork(self.state.key))
            return Table(self.game, self.settings, state, known=self.known.copy())

    @property
    def hides_moves(self) -> bool:
        options = self.game._hiding_options
        return bool(options) and not options.isdisjoint(("", *self.settings.options))

    def veiled(self, viewer: str, numbers: list[int]) -> dict[int, Move]:
        """Those of these moves that the viewer may not see in full, as they see them."""
        rows = kernel.veiled_moves(self.state.key, viewer, numbers)
        return {number: move_from_fields(fields) for number, fields in rows}

    def moves_seen_by(self, viewer: str) -> Sequence[Move]:
        whole, players = self.moves(), self.settings.players
        if not (sight := self.sights.get(viewer)) or sight.players != players:
            sight = _Sight(players)
        if new := list(range(len(sight.moves) + 1, len(whole) + 1)):
            moves = [*sight.moves, *whole[len(sight.moves) :]]
            for number in sight.unsettled:
                moves[number - 1] = whole[number - 1]
            for number, move in self.veiled(viewer, [*sight.unsettled, *new]).items():
                moves[number - 1] = move
            if viewer not in self.sights and len(self.sights) >= _SIGHTS_KEPT:
                self.sights.clear()
            unsettled = [*sight.unsettled, *kernel.unsettled_moves(self.state.key, new)]
            sight = self.sights[viewer] = _Sight(players, moves, unsettled)
        return sight.moves

    def seen_by(self, viewer: str) -> Table:
        """A read-only copy that has only what the viewer may see. An onlooker's name is empty."""
        now = self.state.key, kernel.count(self.state.key)
        if viewer not in self.seen or self.seen[viewer][0] != now:
            if len(self.seen) >= _VIEWS_KEPT:
                self.seen.clear()
            state = kernel.Handle(kernel.fork_for(self.state.key, viewer))
            self.seen[viewer] = now, Table(self.game, self.settings, state)
        return self.seen[viewer][1]

    def __deepcopy__(self, memo: object) -> Table:
        return self.fork()

    def become(self, other: Table | None) -> None:
        """Take the settings and state of `other`, if given. It has these moves, and perhaps more."""
        if other:
            self.settings, self.state = other.settings, other.state

    def seats_with(self, speakers: Iterable[str]) -> tuple[str, ...]:
        return seated(self.game, self.settings.players, {move.speaker for move in self.moves()}, speakers)

    def as_newcomer(self, speaker: str, ask: Callable[[int | str], Any]) -> Any:
        """Seat the speaker on trial, and return `ask(key of the state)`, or None if they cannot join.

        They keep the seat only if `ask` plays a move.
        """
        settings, key = self.settings, self.state.key
        if not settings.open_seating or speaker in settings.players:
            return None
        length = kernel.count(key)
        if self._would_sit_last(speaker, settings.players):
            try:
                if kernel.add_seat(key, speaker):
                    return ask(key)
            finally:
                if kernel.count(key) > length:
                    self.settings = replace(settings, players=(*settings.players, speaker))
                else:
                    kernel.keep_seats(key, len(settings.players))
        if not (other := self.joined(speaker)):
            return None
        answer = ask(other.state.key)
        self.become(other if kernel.count(other.state.key) > length else None)
        return answer

    def _would_sit_last(self, speaker: str, players: tuple[str, ...]) -> bool:
        """Whether none of these seats is free, and there is room for one more."""
        return (
            len(self.game.players)
            <= len(players)
            < min(self.game.most_players or limits.PLAYERS, limits.PLAYERS)
            and {move.speaker for move in self.moves()}.union(self.game.clocks).issuperset(players)
            and speaker_name(speaker) == speaker
            and speaker not in self.game.players
        )

    def joined(self, *speakers: str) -> Table | None:
        """This dialogue with these speakers seated, if they are new and that changes nothing in its past."""
        if not self.settings.open_seating or (players := self.seats_with(speakers)) == self.settings.players:
            return None
        if not self.known:
            return self.replayed(players)
        other = None if kernel.standing(self.state.key, "ended") else self.replayed(players)
        return other if other and kernel.same_past(self.state.key, other.state.key) else None

    def unseat(self, speaker: str) -> None:
        """After an undo, remove a late joiner with no moves, if joining again would restore their seat."""
        game, players = self.game, self.settings.players
        if not self.settings.open_seating or speaker in game.players:
            return
        if any(move.speaker == speaker for move in self.moves()):
            return
        is_last = players[-1] == speaker and self._would_sit_last(speaker, players[:-1])
        if is_last and kernel.keep_seats(self.state.key, len(players) - 1):
            self.settings = replace(self.settings, players=players[:-1])
            return
        seat = players.index(speaker)
        fewer = (*players[:seat], *game.players[seat : seat + 1], *players[seat + 1 :])
        if len(set(map(name_key, fewer))) < len(fewer):
            return
        other = self.reduced(fewer)
        again = other and other.joined(speaker)
        self.become(other if again and again.settings.players == players else None)

    def reduced(self, players: tuple[str, ...]) -> Table | None:
        """As `replayed`, but None too if the game cannot start with these players."""
        with suppress(InputError):
            return self.replayed(players)
        return None

    def replayed(self, players: tuple[str, ...]) -> Table | None:
        """This dialogue played again with these players, if its moves are legal then."""
        other = Table.start(self.game, replace(self.settings, players=players))
        return None if kernel.play_all(other.state.key, list(map(str, self.moves())), "exact") else other
