"""The games on offer. A client's word is only ever looked up here, and never taken for a path."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from disputatio import limits
from disputatio.dialogue import Dialogue, Game, game_names, load_game, parse_game
from disputatio.dialogue.catalogue import Entry, catalogue
from disputatio.dialogue.games import compile_game
from disputatio.dialogue.secrets import keeping_secrets
from disputatio.dialogue.sources import GameSource, find_source
from disputatio.errors import InputError, LimitError, unknown_name

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory


class Catalogue:
    def __init__(self, files: Iterable[str] = ()) -> None:
        self._shipped = set(game_names())
        self.operators: dict[str, Game] = {}
        for file in files:
            # Each game is first loaded by the operator's own path, so that any error names that path.
            name = load_game(file).name.lower()
            if name in self._shipped or name in self.operators:
                raise InputError(f"There is already a game named {name}. Rename this one.", file)
            self.operators[name] = compile_game(_without_folders(find_source(file)))

    @cached_property
    def groups(self) -> dict[str, list[Entry]]:
        return catalogue(self.operators.items())

    def named(self, name: str) -> Game:
        word = name.strip().lower()
        if word in self.operators:
            return self.operators[word]
        # For one shipped game laid over another, `load_game` would prefer a file of that name.
        if word in self._shipped or ({*word.split("+", 1)} <= self._shipped and not Path(word).exists()):
            return load_game(word)
        known = sorted({*self._shipped, *self.operators})
        raise InputError(f"{unknown_name('game', name, known)} Or send a game's facts as game_text.")

    def game(self, name: str | None, text: str | None) -> Game:
        if name is not None and text is None:
            return self.named(name)
        if name is None and text is not None:
            return parse_game(text, "game_text")
        raise InputError("Give either game, the name of a game on offer, or game_text, a game's facts.")

    def start(
        self,
        name: str | None,
        text: str | None,
        players: Sequence[str] | None,
        theory: str | None,
        options: Iterable[str],
        parameters: Mapping[str, object],
        moves: Sequence[str] = (),
    ) -> Dialogue:
        """The fault of a rule may quote a secret, so it is told only to a client who sent the game."""
        game, subject = self.game(name, text), None if theory is None else served_theory(theory, "theory")
        with keeping_secrets(game.has_secrets and text is None):
            seats = game.players if players is None else players
            dialogue = Dialogue(game, seats, subject, options, parameters)
            for move in moves:
                dialogue.play(move)
        return dialogue


def served_theory(text: str, source: str) -> Framework | Theory:
    """Parsed here, because a dialogue would take a string for a path."""
    from disputatio.reasoning import parse

    if len(subject := parse(text, source)) > limits.SERVED_THEORY:
        raise LimitError(
            f"The theory is past the limit of {limits.SERVED_THEORY:,} arguments or conclusions."
        )
    return subject


def _without_folders(source: GameSource) -> GameSource:
    uses = tuple((name, _without_folders(used)) for name, used in source.uses)
    return GameSource(Path(source.file).name, source.text, uses)
