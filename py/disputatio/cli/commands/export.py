"""`export`."""

from __future__ import annotations

from enum import StrEnum
from typing import Annotated

import typer

from disputatio.cli.dialogues import GameArgument, Setup, TranscriptArgument, play_file, start_dialogue
from disputatio.cli.output import print_json, print_notice, print_text


class Format(StrEnum):
    AIF = "aif"
    XAIF = "xaif"
    TRANSCRIPT = "transcript"


def export(
    game: GameArgument,
    transcript: TranscriptArgument,
    to: Annotated[Format, typer.Option(case_sensitive=False, help="The format to print.")] = Format.AIF,
    *,
    setup: Setup,
) -> None:
    """Referee a transcript, and print it as an AIF argument map or as a transcript with its settings."""
    from disputatio.dialogue.transcripts import headed_transcript
    from disputatio.interchange import to_aif, to_xaif

    dialogue = start_dialogue(game, *setup, transcript)
    play_file(dialogue, transcript)
    if to is Format.TRANSCRIPT:
        print_text(headed_transcript(dialogue))
    else:
        exported = to_aif(dialogue) if to is Format.AIF else to_xaif(dialogue)
        for warning in exported.pop("warnings", ()):
            print_notice(f"warning: {warning}")
        print_json(exported)
