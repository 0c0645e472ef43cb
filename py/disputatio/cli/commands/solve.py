"""`solve`: the command line that ICCMA 2023 asks of a solver."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from disputatio import __version__
from disputatio.cli.commands.reasoning import TimeLimit
from disputatio.cli.output import print_lines
from disputatio.errors import InputError, unknown_name
from disputatio.files import source_name

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory


def solve(
    problem: Annotated[str | None, typer.Option("-p", metavar="TASK", help="Such as DC-PR or SE-ST.")] = None,
    file: Annotated[str | None, typer.Option("-f", metavar="FILE", help="A framework, or flat ABA.")] = None,
    argument: Annotated[str | None, typer.Option("-a", metavar="NAME", help="For DC and DS tasks.")] = None,
    problems: Annotated[bool, typer.Option("--problems", help="List the tasks.")] = False,
    format: Annotated[
        str | None, typer.Option("-fo", metavar="FORMAT", help="i23, apx, tgf or aba. Detected by default.")
    ] = None,
    time_limit: TimeLimit = None,
) -> None:
    """Answer a task as a solver in ICCMA's main track or its ABA track does.

    The exit status is 0 for YES and for NO, as the competition's scripts expect.
    """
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
    subject, members, certified = _subject(file, format)

    def listed(extension: frozenset[str]) -> str:
        return " ".join(["w", *filter(extension.__contains__, members)])

    # The whole answer is found first, so that running out of time leaves no part of one.
    if question == "EE":
        lines = list(map(listed, subject.extensions(semantics, time_limit=time_limit))) or ["NO"]
    elif question == "SE":
        extension = subject.extension(semantics, time_limit=time_limit)
        lines = ["NO" if extension is None else listed(extension)]
    else:
        ask = subject.credulous if question == "DC" else subject.sceptical
        acceptance = ask(argument or "", semantics, time_limit=time_limit)
        lines = ["YES" if acceptance else "NO"]
        if certified and acceptance.witness is not None:
            lines.append(listed(acceptance.witness))
    print_lines(lines)


def _subject(file: str, format: str | None) -> tuple[Framework | Theory, Iterable[str], bool]:
    """What is asked about, the names that a `w` line lists, and whether its track wants certificates."""
    from disputatio.reasoning import Framework, load, load_framework

    subject = load(file) if format is None or format.lower() == "aba" else load_framework(file, format)
    if isinstance(subject, Framework):
        return subject, subject, True
    from disputatio.reasoning.theories.assumptions import AssumptionTheory

    if not isinstance(subject, AssumptionTheory):
        cause = "This is an ASPIC+ theory, and solve takes a framework or ABA. Use `disputatio extensions`."
        raise InputError(cause, source_name(file))
    return subject, subject.assumptions, False
