"""What a dialogue starts from: its players, theory, options and parameters, checked against its game."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from disputatio import limits
from disputatio.dialogue.moves import Move
from disputatio.dialogue.names import name_key
from disputatio.dialogue.stores import SHARED
from disputatio.errors import InputError, LimitError, several, unknown_name, wrong_type
from disputatio.files import FilePath, clean
from disputatio.formulas import Formula, readable_facts

if TYPE_CHECKING:
    from disputatio.dialogue.games import Game
    from disputatio.reasoning import Framework, Theory

_PLAIN_NAME = re.compile(r"[A-Za-z]\w*", re.ASCII)
# Notation never has two words in a row without one of these signs.
_WORDS = re.compile(r"\w[\s'\u2019]+\w")
_NOTATION = re.compile(r"""[~&|\[\]()"%¬∧\u2228→“\u2018]|->|(?:^|,)\s*'""")


@dataclass(frozen=True)
class Settings:
    players: tuple[str, ...]
    # Whether a speaker of another name may take a seat from which nobody has spoken.
    open_seating: bool
    theory: Theory | None
    options: tuple[str, ...]
    parameters: Mapping[str, str]

    def theory_text(self) -> str | None:
        """The theory's facts, to be written down. Raises LimitError if they could not be read again."""
        return None if self.theory is None else readable_facts(self.theory.to_text())


def checked_settings(
    game: Game,
    players: Sequence[str] | None,
    theory: Theory | Framework | FilePath | None,
    options: Iterable[str],
    parameters: Mapping[str, object],
) -> Settings:
    chosen = [options] if isinstance(options, str) else several(options or (), "the options")
    named = {_known("parameter", name, game.parameters): value for name, value in parameters.items()}
    given = {name: _parameter_text(game, name, value) for name, value in named.items()}
    for name, parameter in game.parameters.items():
        if parameter.required and name not in given:
            raise InputError(f"Game {game.name} needs the parameter {name}. {parameter.description}")
    return Settings(
        game.players if players is None else checked_players(game, players),
        players is None,
        None if theory is None else as_theory(theory),
        tuple(dict.fromkeys(_known("option", name, game.options) for name in chosen)),
        given,
    )


def _known(kind: str, name: str, known: Collection[str]) -> str:
    for spelling in (str(name), str(name).lower()):
        if spelling in known:
            return spelling
    raise InputError(unknown_name(kind, name, known) + ("" if known else f" This game has no {kind}s."))


def _parameter_text(game: Game, name: str, value: object) -> str:
    """The value in notation. Plain words become a quoted sentence."""
    if isinstance(value, str) and "," in value and _is_sentence(value):
        takes = next(each.takes for each in game.description.parameters if each.name == name)
        if takes == "list":
            # A comma may separate items or be part of a sentence. Left unquoted, the kernel asks which.
            return clean(value).strip()
    return _text(value)


def _is_sentence(text: str) -> bool:
    return bool(_WORDS.search(text)) and not _NOTATION.search(text)


def _text(value: object) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        items = [_text(item) for item in value]
        return f"[{', '.join(items if isinstance(value, list | tuple) else sorted(items))}]"
    text = str(value).lower() if isinstance(value, bool) else clean(str(value)).strip()
    return Formula.named(" ".join(text.split())) if _is_sentence(text) else text


def as_theory(given: Theory | Framework | FilePath) -> Theory:
    from disputatio.reasoning import Framework, Theory, load

    loaded = load(given) if isinstance(given, str | os.PathLike) else given
    if not isinstance(loaded, Theory | Framework):
        raise wrong_type("a Theory, a Framework or a file's name", given)
    return loaded if isinstance(loaded, Theory) else Theory.from_framework(loaded)


def checked_players(game: Game, players: Sequence[str]) -> tuple[str, ...]:
    if isinstance(players, set | frozenset):
        raise wrong_type("the players in the order of their seats", players)
    players = list(several(players, "the players"))
    least, most = len(game.players), game.most_players
    if not least <= len(players) <= (most or len(players)):
        wanted = least if most == least else f"{least} to {most}" if most else f"{least} or more"
        raise InputError(f"Game {game.name} takes {wanted} players, not {len(players)}.")
    if len(players) > limits.PLAYERS:
        raise LimitError(f"There are more players than the limit of {limits.PLAYERS:,}.")
    names = tuple(map(speaker_name, players))
    if len(set(map(name_key, names))) < len(names):
        raise InputError("The players' names must differ, and by more than letter case.")
    return names


def speaker_name(given: str) -> str:
    """The name as a move spells it."""
    name = str(given)
    if not _PLAIN_NAME.fullmatch(name):
        if re.search(r"[:(%\x00-\x08\x0a-\x1f\x7f-\x9f]|^[\s\"]*$", name):
            raise InputError(
                f"{name!r} cannot name a player: a name has some text, on one line, without : ( or %."
            )
        # Parsing a move strips quotes and a leading number from its speaker. Repeat until nothing changes.
        while name != (name := Move.parse(f"{name}: skip").speaker):
            pass
    if name == SHARED:
        raise InputError(f"No player can be named {SHARED}: that is the owner of the shared stores.")
    return name


def seated(
    game: Game, seats: Sequence[str], taken: Iterable[str], speakers: Iterable[str]
) -> tuple[str, ...]:
    """The players once `speakers` have each taken the first free seat, or a new one at the end.

    A seat is not free if it is among `taken`, is a clock's, or has the name of one of the speakers.
    """
    arrivals: dict[str, str] = {}
    for speaker in speakers:
        arrivals.setdefault(name_key(speaker), speaker)
    kept = set(map(name_key, taken)) | arrivals.keys() | set(map(name_key, game.clocks))
    present = set(map(name_key, seats))
    newcomers = (name for folded, name in arrivals.items() if folded not in present)
    filled = [seat if name_key(seat) in kept else next(newcomers, seat) for seat in seats]
    return checked_players(game, [*filled, *newcomers][: game.most_players])
