"""`export`."""

from __future__ import annotations

from typing import Annotated, Literal

import typer

from disputatio.cli.dialogues import GameArgument, Setup, TranscriptArgument
from disputatio.cli.output import print_json, print_notice, print_text


def export(
    game: GameArgument,
    transcript: TranscriptArgument,
    to: Annotated[
        Literal["aif", "xaif", "transcript"], typer.Option(case_sensitive=False, help="The format to print.")
    ] = "aif",
    *,
    setup: Setup,
) -> None:
    """Referee a transcript, and print it as an AIF argument map or as a transcript with its settings."""
    from disputatio.dialogue.transcripts import headed_transcript
    from disputatio.interchange import to_aif, to_xaif

    dialogue = setup.played(game, transcript)
    if to == "transcript":
        print_text(headed_transcript(dialogue))
    else:
        exported = to_aif(dialogue) if to == "aif" else to_xaif(dialogue)
        for warning in exported.pop("warnings", ()):
            print_notice(f"warning: {warning}")
        print_json(exported)
