"""The arguments and options of every command that takes a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.dialogue import Dialogue

GameArgument = Annotated[str, typer.Argument(metavar="GAME", help="A shipped game's name, or a game's file.")]
PlayersOption = Annotated[str | None, typer.Option("--players", metavar="A,B", help="The players, in order.")]
TheoryOption = Annotated[
    str | None, typer.Option("--theory", metavar="FILE", help="A theory or framework to argue over.")
]
OptionsOption = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME", help="Switch an optional rule on.")
]
SetOption = Annotated[list[str] | None, typer.Option("--set", metavar="NAME=VALUE", help="Set a parameter.")]


def parameter_values(settings: list[str] | None) -> dict[str, str]:
    values = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise InputError(f"Write --set NAME=VALUE, not --set {setting}.")
        values[name.strip()] = value
    return values


def start_dialogue(
    game: str,
    players: str | None = None,
    theory: str | None = None,
    options: list[str] | None = None,
    settings: list[str] | None = None,
) -> Dialogue:
    from disputatio.dialogue import Dialogue, load_game

    names = None if players is None else [name.strip() for name in players.split(",")]
    chosen = [name.strip() for option in options or () for name in option.split(",")]
    return Dialogue(load_game(game), names, theory, chosen, parameter_values(settings))


def play_file(dialogue: Dialogue, transcript: str) -> None:
    from disputatio.files import read_text, source_name

    dialogue.play_transcript(read_text(transcript), source_name(transcript))
