"""The commands for writing games."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio import limits
from disputatio.cli.dialogues import GameArgument, Setup, TranscriptArgument, read_transcript
from disputatio.cli.output import JsonOption, print_json, print_result, print_text, say, write_output
from disputatio.errors import InputError


def lint(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="Games' files, or shipped games.")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings and unexercised rules.")] = False,
    mutate: Annotated[
        bool,
        typer.Option(
            "--mutate", help="Change each condition and action, and report what no example notices."
        ),
    ] = False,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", help="With --mutate, stop changing a game after this long.")
    ] = limits.MUTATION_SECONDS,
    search: Annotated[
        int | None,
        typer.Option(metavar="N", help="With --mutate, search N positions for examples, and test the notes."),
    ] = None,
    json: JsonOption = False,
) -> None:
    """Report every problem in a game's file, and play its examples.

    The exit status is 2 if a game does not load, and 1 if an example fails. With --mutate, it is also 1 if
    a change goes unnoticed, a note is stale or the time runs out.
    """
    from disputatio import authoring

    status = 0
    for game in games:
        report = authoring.lint(game, mutate=mutate, time_limit=time_limit, search=search)
        print_result(report, json)
        failed = not report or (strict and bool(report.problems))
        status = max(status, int(failed) if report.loads else 2)
    raise typer.Exit(status)


def new(
    path: Annotated[str, typer.Argument(metavar="NAME", help="The game's name, or the file to write.")],
    extends: Annotated[
        str | None, typer.Option("--extends", metavar="GAME", help="Start from this game's rules.")
    ] = None,
) -> None:
    """Start a game's file. A file that is there already is never replaced."""
    from disputatio.authoring import new_game

    file = new_game(path, extends)
    say(f"Wrote {file}. Edit it, and check it with: disputatio lint {file}")


def describe(
    game: GameArgument,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print Markdown.")] = False,
    svg: Annotated[
        str | None, typer.Option("--svg", metavar="FILE", help="Draw the reply diagram instead.")
    ] = None,
    json: JsonOption = False,
) -> None:
    """Print a game's rules in words, with its locutions and their replies."""
    import shutil

    from disputatio import authoring

    if markdown + json + (svg is not None) > 1:
        raise InputError("Choose one of --markdown, --svg and --json.")
    description = authoring.describe(game, secrets=True)
    if svg is not None:
        write_output(svg, description.svg())
    elif json:
        print_json(description.to_dict())
    elif markdown:
        print_text(description.markdown())
    else:
        print_text(description.text(min(shutil.get_terminal_size((110, 24)).columns, 110)))


def trace(
    game: GameArgument,
    transcript: TranscriptArgument,
    *,
    setup: Setup,
    json: JsonOption = False,
) -> None:
    """Show which rules fire on each move, and what they change.

    The exit status is 1 if a move is illegal.
    """
    from disputatio.authoring import trace_transcript

    dialogue = setup.start(game, transcript)
    traces = list(trace_transcript(dialogue, read_transcript(transcript)))
    if json:
        print_json([each.to_dict() for each in traces])
    else:
        say("\n".join(map(str, traces)) or "The transcript has no moves.")
    raise typer.Exit(0 if all(each.verdict for each in traces) else 1)
