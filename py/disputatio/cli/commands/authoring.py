"""The commands for writing games."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio.cli.output import JsonOption, print_json


def lint(
    games: Annotated[list[str], typer.Argument(metavar="GAME...", help="Games' files, or shipped games.")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings and unexercised rules.")] = False,
    json: JsonOption = False,
) -> None:
    """Report every problem in a game's file, and play its examples.

    The exit status is 2 if a game does not load, and 1 if an example fails.
    """
    from disputatio import authoring

    status = 0
    for game in games:
        report = authoring.lint(game)
        if json:
            print_json(report.to_dict())
        else:
            print(report)
        failed = not report or (strict and bool(report.problems))
        status = max(status, int(failed) if report.loads else 2)
    raise typer.Exit(status)


def register(app: typer.Typer) -> None:
    app.command()(lint)
