"""`export`."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from disputatio.cli.dialogues import (
    GameArgument,
    OptionsOption,
    PlayersOption,
    SetOption,
    TheoryOption,
    play_file,
    start_dialogue,
)
from disputatio.cli.output import print_json


class Format(StrEnum):
    AIF = "aif"
    XAIF = "xaif"


def register(app: typer.Typer) -> None:
    app.command()(export)


def export(
    game: GameArgument,
    transcript: Annotated[
        str, typer.Argument(metavar="TRANSCRIPT", help="A file of moves, or - for standard input.")
    ],
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format to print.")] = Format.AIF,
    players: PlayersOption = None,
    theory: TheoryOption = None,
    options: OptionsOption = None,
    settings: SetOption = None,
) -> None:
    """Referee a transcript, and print it as an AIF argument map."""
    from disputatio.interchange import to_aif, to_xaif

    dialogue = start_dialogue(game, players, theory, options, settings)
    play_file(dialogue, transcript)
    print_json(to_aif(dialogue) if to is Format.AIF else to_xaif(dialogue))
