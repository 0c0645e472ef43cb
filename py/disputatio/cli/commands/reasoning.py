"""`grounded`, `extensions`, `explain` and `convert`, for frameworks and theories alike."""

from __future__ import annotations

import sys
from collections.abc import Collection, Iterable, Mapping
from typing import TYPE_CHECKING, Annotated

import typer

from disputatio.cli.output import JsonOption, print_json, print_lines, print_notice, print_text, write_output
from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.reasoning import Acceptance, Extension, Framework, Theory

File = Annotated[str, typer.Argument(metavar="FILE", help="A framework or a theory. - is standard input.")]
TimeLimit = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="Give up after this long, with exit status 3.")
]
Ordering = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="last_link, weakest_link or top_rule, for a theory that names none."),
]
Svg = Annotated[str | None, typer.Option(metavar="FILE", help="Also draw it. - prints the picture alone.")]


def grounded(
    file: File,
    as_json: JsonOption = False,
    svg: Svg = None,
    time_limit: TimeLimit = None,
    ordering: Ordering = None,
) -> None:
    """Print the grounded extension, one name a line."""
    subject = _load(file, ordering)
    labelling = subject.grounded(time_limit=time_limit)
    if svg is not None:
        write_output(svg, subject.svg())
    if svg != "-" and as_json:
        _print_answer(
            {each: labelling.named(each) for each in ("in", "out", "undecided")}, labelling.warnings
        )
    elif svg != "-":
        print_lines(labelling.named("in"))
    _warn(labelling.warnings)


def extensions(
    file: File,
    semantics: Annotated[
        str,
        typer.Option(
            "--semantics",
            "-s",
            metavar="NAME",
            help="grounded, complete, preferred, stable, semi-stable, stage, ideal, admissible or "
            "conflict-free.",
        ),
    ] = "preferred",
    one: Annotated[bool, typer.Option("--one", help="Print just one.")] = False,
    count: Annotated[bool, typer.Option("--count", help="Print how many there are.")] = False,
    credulous: Annotated[str | None, typer.Option(metavar="NAME", help="Is it in some extension?")] = None,
    sceptical: Annotated[
        str | None, typer.Option("--sceptical", "--skeptical", metavar="NAME", help="Is it in every one?")
    ] = None,
    as_json: JsonOption = False,
    time_limit: TimeLimit = None,
    ordering: Ordering = None,
) -> None:
    """Print the extensions under a semantics, one a line.

    The exit status is 1 if there is none, or if the answer to the question is no.
    """
    if one + count + (credulous is not None) + (sceptical is not None) > 1:
        raise InputError("Give only one of --one, --count, --credulous and --sceptical.")
    subject = _load(file, ordering)
    if credulous is not None:
        yes = _print_acceptance(subject.credulous(credulous, semantics, time_limit=time_limit), as_json)
    elif sceptical is not None:
        yes = _print_acceptance(subject.sceptical(sceptical, semantics, time_limit=time_limit), as_json)
    elif count:
        number = subject.count(semantics, time_limit=time_limit)
        if as_json:
            _print_answer({"count": number}, subject.warnings)
        else:
            print(number)
        _warn(subject.warnings)
        yes = number > 0
    elif one:
        found = subject.extension(semantics, time_limit=time_limit)
        yes = _print_extensions([] if found is None else [found], as_json)
    else:
        yes = _print_extensions(subject.extensions(semantics, time_limit=time_limit), as_json)
    raise typer.Exit(0 if yes else 1)


def explain(
    file: File,
    name: Annotated[str, typer.Argument(metavar="NAME", help="An argument, or a theory's conclusion.")],
    credulous: Annotated[
        bool, typer.Option("--credulous", help="Why is it in some extension, or none?")
    ] = False,
    sceptical: Annotated[
        bool, typer.Option("--sceptical", "--skeptical", help="Why is it in every extension, or not?")
    ] = False,
    semantics: Annotated[
        str | None,
        typer.Option(
            "--semantics", "-s", metavar="NAME", help="With --credulous or --sceptical. preferred by default."
        ),
    ] = None,
    transcript: Annotated[
        bool,
        typer.Option(
            "--transcript", help="Print it as a dialogue in the grounded game, or the preferred game."
        ),
    ] = False,
    as_json: JsonOption = False,
    svg: Svg = None,
    time_limit: TimeLimit = None,
    ordering: Ordering = None,
) -> None:
    """Say why an argument or conclusion has its grounded label, or why it is accepted or not."""
    from disputatio.reasoning.justification import explained

    if credulous and sceptical:
        raise InputError("Give only one of --credulous and --sceptical.")
    acceptance = "credulous" if credulous else "sceptical" if sceptical else None
    explanation = explained(_load(file, ordering), name, acceptance, semantics, time_limit)
    if svg is not None:
        write_output(svg, explanation.svg())
    if svg != "-" and as_json:
        moves = {"transcript": explanation.transcript().splitlines()} if transcript else {}
        _print_answer(explanation.to_json() | moves, explanation.warnings)
    elif svg != "-":
        print_text(explanation.transcript() if transcript else f"{explanation}\n")
    _warn(explanation.warnings)
    if transcript and acceptance and not explanation.transcript():
        print_notice("There is no dialogue: either nothing argues for it, or the dialogue is too long.")
    raise typer.Exit(0 if explanation else 1)


def convert(
    file: File,
    output: Annotated[str, typer.Argument(metavar="[OUTPUT]", help="Standard output by default.")] = "-",
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FORMAT",
            help="aspartix, iccma, tgf, pyarg or, for a theory, facts. By default, OUTPUT's suffix tells.",
        ),
    ] = None,
    ordering: Ordering = None,
) -> None:
    """Write a framework or theory in another format.

    In a framework's format, a theory becomes its arguments and their defeats.
    """
    from disputatio.reasoning import Framework
    from disputatio.reasoning.frameworks.formats import format_for

    if to is None and output == "-":
        raise InputError("Name the format with --to, or an output file that ends in .apx, .af, .tgf or .pl.")
    subject = _load(file, ordering)
    if to.lower() != "facts" if to else not output.lower().endswith(".pl"):
        framework = subject if isinstance(subject, Framework) else subject.to_framework()
        write_output(output, framework.to_text(to or format_for(output)))
    elif isinstance(subject, Framework):
        raise InputError("Only a theory can be written as facts. Choose aspartix, iccma or tgf.")
    else:
        from disputatio.formulas import readable_facts

        write_output(output, readable_facts(subject.to_text()))


def _load(file: str, ordering: str | None) -> Framework | Theory:
    from disputatio.reasoning import load

    return load(file, ordering=ordering)


def _warn(warnings: Iterable[str]) -> None:
    sys.stdout.flush()
    for warning in warnings:
        print_notice(f"warning: {warning}")


def _print_answer(answer: Mapping[str, object], warnings: Collection[str]) -> None:
    print_json({**answer, "warnings": list(warnings)} if warnings else answer)


def _ordered(extension: frozenset[str]) -> list[str]:
    if all(map(str.isdecimal, extension)):
        return sorted(extension, key=lambda name: (len(name), name))
    return sorted(extension)


def _braced(extension: frozenset[str]) -> str:
    return f"{{{', '.join(_ordered(extension))}}}"


def _print_extensions(found: Iterable[Extension], as_json: bool) -> bool:
    listed = []
    warnings: dict[str, None] = {}
    some = False
    try:
        for extension in found:
            some = True
            warnings.update(dict.fromkeys(extension.warnings))
            if as_json:
                listed.append(_ordered(extension))
            else:
                print_lines([_braced(extension)])
    finally:
        # What was printed before the time ran out needs its warnings too.
        _warn(warnings)
    if as_json:
        _print_answer({"extensions": listed}, warnings)
    elif not some:
        print_notice("There is no extension.")
    return some


def _print_acceptance(acceptance: Acceptance, as_json: bool) -> bool:
    if as_json:
        witness = None if acceptance.witness is None else _ordered(acceptance.witness)
        _print_answer({"accepted": bool(acceptance), "witness": witness}, acceptance.warnings)
    else:
        print("yes" if acceptance else "no", flush=True)
        if acceptance.witness is not None:
            print_lines([_braced(acceptance.witness)])
    _warn(acceptance.warnings)
    return bool(acceptance)
