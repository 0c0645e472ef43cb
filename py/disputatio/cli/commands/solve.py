"""`solve`: the command line that ICCMA 2023 asks of a solver."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio import __version__
from disputatio.cli.commands.reasoning import TimeLimit
from disputatio.cli.output import print_lines
from disputatio.errors import InputError, unknown_name


def solve(
    problem: Annotated[str | None, typer.Option("-p", metavar="TASK", help="Such as DC-PR or SE-ST.")] = None,
    file: Annotated[str | None, typer.Option("-f", metavar="FILE", help="A framework.")] = None,
    argument: Annotated[str | None, typer.Option("-a", metavar="NAME", help="For DC and DS tasks.")] = None,
    problems: Annotated[bool, typer.Option("--problems", help="List the tasks.")] = False,
    format: Annotated[
        str | None, typer.Option("-fo", metavar="FORMAT", help="i23, apx or tgf. Found out by default.")
    ] = None,
    time_limit: TimeLimit = None,
) -> None:
    """Answer a task as an ICCMA 2023 solver does.

    The exit status is 0 for YES and for NO, as the competition's scripts expect.
    """
    from disputatio.reasoning import load_framework
    from disputatio.reasoning.frameworks.semantics import ALL

    tasks = [f"{question}-{each.abbreviation}" for question in ("DC", "DS", "SE", "EE") for each in ALL]
    if problems:
        print(f"[{','.join(tasks)}]")
        return
    if problem is None and file is None and argument is None:
        print(f"disputatio {__version__}")
        return
    if problem is None or file is None:
        raise InputError("Give a task with -p and a framework with -f.")
    if problem.upper() not in tasks:
        raise InputError(unknown_name("task", problem, tasks))
    question, semantics = problem.upper().split("-")
    if question in ("DC", "DS") and argument is None:
        raise InputError(f"The task {problem} needs an argument. Name it with -a.")
    framework = load_framework(file, format)
    if question == "EE":
        # All are found first, so that running out of time leaves no partial list.
        found = list(framework.extensions(semantics, time_limit=time_limit))
        print_lines([" ".join(["w", *filter(each.__contains__, framework)]) for each in found] or ["NO"])
        return
    if question == "SE":
        extension = framework.extension(semantics, time_limit=time_limit)
        lines = ["NO"] if extension is None else []
    else:
        ask = framework.credulous if question == "DC" else framework.sceptical
        acceptance = ask(argument or "", semantics, time_limit=time_limit)
        # The witness is found first, so that running out of time leaves no half answer.
        extension, lines = acceptance.witness, ["YES" if acceptance else "NO"]
    if extension is not None:
        lines.append(" ".join(["w", *filter(extension.__contains__, framework)]))
    print_lines(lines)


def register(app: typer.Typer) -> None:
    app.command("solve")(solve)
