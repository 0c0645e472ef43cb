"""Finding a game's text, and the texts of the games that it names."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

from disputatio import limits
from disputatio.dialogue import kernel
from disputatio.errors import GameError, InputError, LimitError, unknown_name
from disputatio.files import FilePath, clean, package_folder, path_text, read_text, source_name

SHIPPED = package_folder("games")
_NAME = re.compile(r"\w[\w-]*")


@dataclass(frozen=True)
class GameSource:
    """All that a game is compiled from. `uses` has its parents and parts, under the names that it uses."""

    file: str
    text: str
    uses: tuple[tuple[str, GameSource], ...] = ()

    def fields(self) -> list[object]:
        return [self.file, self.text, [[name, source.fields()] for name, source in self.uses]]

    def relatives(self) -> list[GameSource]:
        """Its parents and parts, at any depth."""
        return [each for _, used in self.uses for each in (used, *used.relatives())]


def game_names() -> list[str]:
    """The names of the shipped games."""
    return list(_shipped_names())


@cache
def _shipped_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in SHIPPED.glob("*.pl")))


def find_source(game: FilePath) -> GameSource:
    """The source of a shipped game, of a file, or of `game+other`, where the two are played side by side."""
    name = path_text(game)
    if isinstance(game, str):
        shipped = game_names()
        if name.lower() in shipped:
            return _shipped_source(name.lower())
        base, _, overlay = name.rpartition("+")
        if base and overlay in shipped and not Path(name).exists():
            return _overlaid(find_source(base), overlay)
        if _NAME.fullmatch(name) and not Path(name).is_file():
            raise InputError(f"{unknown_name('game', name, shipped)} Or give the path of a game's file.")
    return _file_source(game, (), count())


def text_source(text: str, file: str) -> GameSource:
    """The source of a game that has no folder, and so can name only shipped games."""
    text = clean(text)
    if len(text) > limits.GAME_BYTES:
        raise LimitError(f"The game is larger than the limit of {limits.GAME_BYTES:,} bytes.", file)
    return _source(text, file, None, (), count())


@cache
def _shipped_source(name: str) -> GameSource:
    return _file_source(SHIPPED / f"{name}.pl", (), count())


def _overlaid(base: GameSource, overlay: str) -> GameSource:
    name = f"{Path(base.file).stem}+{overlay}"
    title = re.sub(r"[^\w+]", "_", name)
    text = (
        f'game("{title}", "{title}").\nextends(base).\n'
        f'overlay({overlay}, {overlay}, "It is played alongside, and its end ends the whole.").\n'
    )
    source = GameSource(name, text, (("base", base), (overlay, _shipped_source(overlay))))
    if len(source.relatives()) > limits.GAME_FILES:
        raise LimitError(f"The game has more than {limits.GAME_FILES} parents and parts.", name)
    return source


def _file_source(path: FilePath, above: tuple[Path, ...], loaded: Iterator[int]) -> GameSource:
    text = read_text(path, limits.GAME_BYTES)
    if path == "-":
        return _source(text, source_name(path), None, above, loaded)
    file = Path(path)
    shown = f"disputatio/games/{file.name}" if file.parent == SHIPPED else source_name(path)
    return _source(text, shown, file.parent, (*above, file.resolve()), loaded)


def _source(
    text: str, file: str, folder: Path | None, above: tuple[Path, ...], loaded: Iterator[int]
) -> GameSource:
    uses = {}
    for name, line in kernel.references(text):
        if next(loaded) >= limits.GAME_FILES:
            raise LimitError(f"The game has more than {limits.GAME_FILES} parents and parts.", file, line)
        # Only a plain name is looked up, so a game can reach just its own folder and the shipped games.
        places = [place / f"{name}.pl" for place in (folder, SHIPPED) if place and _NAME.fullmatch(name)]
        present = [path for path in places if os.path.isfile(path)]  # noqa: PTH113 (this one never raises)
        usable = [path for path in present if path.resolve() not in above]
        if not usable:
            circle = f"Game {name} includes itself. To nest it in itself, write embed(Id, main, self, ...)."
            cause = circle if present else unknown_name("game", name, game_names())
            raise GameError(cause, file, line)
        uses[name] = _file_source(usable[0], above, loaded)
    return GameSource(file, text, tuple(uses.items()))
