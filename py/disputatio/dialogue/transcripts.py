"""Transcripts: a move a line, under a heading of `%!` comments that gives the game and its settings."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from disputatio import limits
from disputatio.dialogue.names import find_player
from disputatio.dialogue.settings import Settings, checked_settings, seated, speaker_name
from disputatio.errors import InputError, LimitError, unknown_name
from disputatio.files import FilePath, clean

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.dialogue.positions import Position
    from disputatio.dialogue.sources import GameSource
    from disputatio.reasoning import Framework, Theory

_FIELDS = ("game", "player", "option", "set", "secret", "spelling", "theory")
_SPELLINGS = ("loose", "exact")
_LINE = re.compile(r".+")
_NO_MOVE = re.compile(r"[\s\u200b\ufeff]*+(?:%!\s*(\w+)\s*:(.*)|%.*)?")
_SAVED = re.compile(r'\s*\{\s*"')
_SPEAKER = re.compile(r"([^:(]+):")
# "3 ", "3.", "3a)", "(3)", "[3]", "#3", "3:", "3 - " or "3.1 ", before a speaker.
_NUMBER = re.compile(
    r"[\s\u200b\ufeff]*+[#(\[]?\d++(?:\.\d++)*+(?:[a-z]?[.:)\]]+|-?(?=\s))\s*+(?:[-\u2013\u2014]\s++)?"
    r"(?=[^:(%]+:)"
)


@dataclass
class Transcript:
    """Moves, each with its line in `source`, and whatever the file says of their game and settings."""

    source: str | None = None
    moves: list[str] = field(default_factory=list)
    lines: list[int] = field(default_factory=list)
    # A saved dialogue has the game's text, where a heading has only its name.
    game: str | GameSource | None = None
    players: list[str] = field(default_factory=list)
    open_seating: bool = False
    options: list[str] = field(default_factory=list)
    parameters: dict[str, object] = field(default_factory=dict)
    # The parameters whose values the writer was not allowed to see.
    secrets: list[str] = field(default_factory=list)
    theory: str | None = None
    # If it is `exact`, sentences that differ only in letter case, spacing or a full stop are kept apart.
    spelling: str = "loose"

    @staticmethod
    def parse(text: str, source: str | None = None) -> Transcript:
        """A transcript's text, or a saved dialogue's."""
        text = clean(text)
        if _SAVED.match(text):
            from disputatio.dialogue.saving import parse_saved

            return parse_saved(text, source)
        transcript, facts = Transcript(source), []
        for number, line in _numbered_lines(text):
            if line[0].isalpha() or not (comment := _NO_MOVE.fullmatch(line)):
                transcript.moves.append(line)
                transcript.lines.append(number)
                if len(transcript.moves) > limits.DIALOGUE_MOVES:
                    transcript.check_length()
            elif comment[1] and comment[1].lower() == "theory":
                facts.append(comment[2])
            elif comment[1]:
                transcript._note(comment[1].lower(), comment[2].strip(), number)
        transcript.theory = "\n".join(facts) if facts else None
        return transcript

    def _note(self, key: str, value: str, line: int) -> None:
        name, equals, content = value.partition("=")
        if key not in _FIELDS:
            raise InputError(unknown_name("heading", key, _FIELDS), self.source, line)
        if key == "set" and not equals:
            raise InputError(f"Write set: NAME = VALUE, not set: {value}.", self.source, line)
        if key == "game":
            self.game = value
        elif key == "spelling":
            if value.lower() not in _SPELLINGS:
                raise InputError(unknown_name("spelling", value, _SPELLINGS), self.source, line)
            self.spelling = value.lower()
        elif key == "set":
            self.parameters[name.strip()] = content
        else:
            {"player": self.players, "option": self.options, "secret": self.secrets}[key].append(value)

    @property
    def has_settings(self) -> bool:
        return any([self.players, self.options, self.parameters, self.secrets, self.theory])

    def check_length(self, played: int = 0) -> None:
        if played + len(self.moves) > limits.DIALOGUE_MOVES:
            cause = f"The dialogue would pass the limit of {limits.DIALOGUE_MOVES:,} moves."
            raise LimitError(cause, self.source, self.lines[limits.DIALOGUE_MOVES - played])

    def settings(
        self,
        game: Game,
        players: Sequence[str] | None = None,
        theory: Theory | Framework | FilePath | None = None,
        options: Iterable[str] = (),
        parameters: Mapping[str, object] | None = None,
    ) -> Settings:
        """The given settings, and the file's for the rest. Another game takes only those that it declares."""
        is_own = self.game in (None, game.name, game.source)
        options = [*options, *(name for name in self.options if is_own or name in game.options)]
        values = {name: value for name, value in self.parameters.items() if is_own or name in game.parameters}
        values |= parameters or {}
        given = {name.lower() for name in values}
        for name in self.secrets:
            if name in game.parameters and name.lower() not in given:
                raise InputError(
                    f"This is a player's transcript, without the secret parameter {name}. "
                    f"Give its value, as in --set {name}=VALUE, or use the saved dialogue.",
                    self.source,
                )
        theory = self._theory() if theory is None else theory
        if players is not None or not self.players:
            return checked_settings(game, players, theory, options, values)
        settings = checked_settings(game, self.players, theory, options, values)
        return replace(settings, open_seating=self.open_seating)

    def _theory(self) -> Theory | None:
        if self.theory is None:
            return None
        from disputatio.reasoning.theories import parse_theory, restore_theory

        try:
            return (parse_theory if isinstance(self.game, str | None) else restore_theory)(self.theory)
        except InputError as error:
            raise type(error)(f"In its theory: {error}", self.source) from None

    def speakers(self, moves: Sequence[str]) -> list[str]:
        """The speakers in order of first appearance. `moves` are this transcript's, without their numbers."""
        firsts: dict[str, int] = {}
        for move, line in zip(moves, self.lines, strict=True):
            if speaker := _SPEAKER.match(move):
                firsts.setdefault(speaker[1], line)
        names = []
        for written, line in firsts.items():
            try:
                names.append(speaker_name(written))
            except InputError as error:
                raise InputError(error.cause, self.source, line) from None
        return names


def _numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not empty, one at a time, so that a text past the limit is never split whole."""
    number, end = 1, 0
    for line in _LINE.finditer(text):
        number += line.start() - end
        end = line.end()
        yield number, line[0]


def unnumbered(move: str, players: Collection[str]) -> str:
    """The move without any number before its speaker, unless that is how one of the players is named."""
    if move[:1].isalpha() or not (number := _NUMBER.match(move)):
        return move
    written = " ".join(move.partition(":")[0].split())
    return move if find_player(written, players) else move[number.end() :]


def headed_transcript(position: Position, *, always: bool = True) -> str:
    """The moves under a heading of settings. Unless `always`, it has one only if replaying needs it."""
    game, shown, settings = position.game, position.parameters, position._table.settings
    moves = str(position)
    fields = [
        *([("spelling", "exact")] if '"' in moves and position._has_variants() else []),
        *(("option", name) for name in settings.options),
        *(("set", f"{name} = {shown[name]}") for name in settings.parameters if name in shown),
        *(("secret", name) for name in position._withheld_parameters()),
        *(("theory", fact) for fact in (settings.theory_text() or "").split("\n") if fact),
    ]
    if not (always or fields or _seats_need_naming(position)):
        return moves
    fields[:0] = [("game", game.name), *(("player", name) for name in settings.players)]
    return "".join(f"%! {key}: {value}".replace("\n", " ") + "\n" for key, value in fields) + moves


def _seats_need_naming(position: Position) -> bool:
    game, speakers = position.game, dict.fromkeys(move.speaker for move in position.moves)
    looks_numbered = any(_NUMBER.match(f"{name}:") for name in speakers)
    return looks_numbered or seated(game, game.players, (), speakers) != position.players
