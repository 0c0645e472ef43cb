"""`disputatio acl`: between transcripts and FIPA ACL messages."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio.cli.dialogues import GameArgument, Setup, TranscriptArgument
from disputatio.cli.output import print_text
from disputatio.files import read_text, source_name


def read(
    game: GameArgument,
    messages: Annotated[
        str, typer.Argument(metavar="MESSAGES", help="A file of messages, or - for standard input.")
    ],
    *,
    setup: Setup,
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="Read only the messages with this :conversation-id.")
    ] = None,
) -> None:
    """Referee FIPA ACL messages, and print their transcript."""
    from disputatio.interchange import play_acl

    dialogue = setup.start(game)
    play_acl(dialogue, read_text(messages), source_name(messages), conversation=conversation)
    print_text(dialogue.transcript())


def write(
    game: GameArgument,
    transcript: TranscriptArgument,
    *,
    setup: Setup,
    conversation: Annotated[
        str | None, typer.Option(metavar="ID", help="Give the messages this :conversation-id.")
    ] = None,
) -> None:
    """Referee a transcript, and print its moves as FIPA ACL messages."""
    from disputatio.interchange import to_messages

    dialogue = setup.played(game, transcript)
    for message in to_messages(dialogue, conversation=conversation):
        print_text(f"{message}\n")
