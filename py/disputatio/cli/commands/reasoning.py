"""`grounded`, `extensions`, `explain` and `convert`, for frameworks and theories alike."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated

import typer

from disputatio.cli.output import JsonOption, print_json
from disputatio.errors import InputError

if TYPE_CHECKING:
    from disputatio.reasoning import Acceptance, Framework, Theory

File = Annotated[str, typer.Argument(metavar="FILE", help="A framework or a theory. - is standard input.")]
TimeLimit = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="Give up after this long, with exit status 3.")
]
Svg = Annotated[str | None, typer.Option(metavar="FILE", help="Also draw it. - prints the picture alone.")]


def grounded(file: File, as_json: JsonOption = False, svg: Svg = None, time_limit: TimeLimit = None) -> None:
    """Print the grounded extension, one name a line."""
    subject = _load(file)
    labelling = subject.grounded(time_limit=time_limit)
    if _drawn_alone(svg, lambda: _framework(subject).svg()):
        return
    if as_json:
        print_json({label: labelling.named(label) for label in ("in", "out", "undecided")})
    else:
        sys.stdout.write("\n".join([*labelling.named("in"), ""]))
    _warn(_clashes(subject))


def extensions(
    file: File,
    semantics: Annotated[
        str,
        typer.Option(
            "--semantics",
            "-s",
            metavar="NAME",
            help="grounded, complete, preferred, stable, semi-stable, stage or ideal.",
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
) -> None:
    """Print the extensions under a semantics, one a line.

    The exit status is 1 if there is none, or if the answer to the question is no.
    """
    if one + count + (credulous is not None) + (sceptical is not None) > 1:
        raise InputError("Give only one of --one, --count, --credulous and --sceptical.")
    subject = _load(file)
    if credulous is not None:
        yes = _print_acceptance(subject.credulous(credulous, semantics, time_limit=time_limit), as_json)
    elif sceptical is not None:
        yes = _print_acceptance(subject.sceptical(sceptical, semantics, time_limit=time_limit), as_json)
    elif count:
        number = subject.count(semantics, time_limit=time_limit)
        print_json({"count": number} if as_json else number)
        yes = number > 0
    elif one:
        found = subject.extension(semantics, time_limit=time_limit)
        yes = _print_extensions(subject, [] if found is None else [found], as_json)
    else:
        yes = _print_extensions(subject, subject.extensions(semantics, time_limit=time_limit), as_json)
    raise typer.Exit(0 if yes else 1)


def explain(
    file: File,
    name: Annotated[str, typer.Argument(metavar="NAME", help="An argument, or a theory's conclusion.")],
    transcript: Annotated[
        bool, typer.Option("--transcript", help="Print it as a dialogue in the grounded game.")
    ] = False,
    as_json: JsonOption = False,
    svg: Svg = None,
    time_limit: TimeLimit = None,
) -> None:
    """Say why something is in, out or undecided under grounded semantics."""
    subject = _load(file)
    explanation = subject.explain(name, time_limit=time_limit)
    if _drawn_alone(svg, explanation.svg):
        return
    if as_json:
        steps = {
            argument: {"label": step.label, "attackers": step.attackers}
            for argument, step in explanation.steps.items()
        }
        moves = {"transcript": explanation.transcript().splitlines()} if transcript else {}
        print_json({"argument": explanation.name, "label": explanation.label, "steps": steps, **moves})
    else:
        sys.stdout.write(explanation.transcript() if transcript else f"{explanation}\n")
    _warn(_clashes(subject))


def convert(
    file: File,
    output: Annotated[str, typer.Argument(metavar="[OUTPUT]", help="Standard output by default.")] = "-",
    to: Annotated[
        str | None,
        typer.Option(
            metavar="FORMAT",
            help="aspartix, iccma, tgf or, for a theory, facts. By default, OUTPUT's suffix tells.",
        ),
    ] = None,
) -> None:
    """Write a framework or theory in another format.

    In a framework's format, a theory becomes its arguments and their defeats.
    """
    from disputatio.files import write_text
    from disputatio.reasoning import Framework

    if to is None and output == "-":
        raise InputError("Name the format with --to, or an output file that ends in .apx, .af, .tgf or .pl.")
    subject = _load(file)
    if to.lower() != "facts" if to else not output.lower().endswith(".pl"):
        _framework(subject).save(output, to)
    elif isinstance(subject, Framework):
        raise InputError("Only a theory can be written as facts. Choose aspartix, iccma or tgf.")
    else:
        write_text(output, subject.to_text())


def _load(file: str) -> Framework | Theory:
    from disputatio.reasoning import load

    return load(file)


def _framework(subject: Framework | Theory) -> Framework:
    from disputatio.reasoning import Framework

    return subject if isinstance(subject, Framework) else subject.to_framework()


def _clashes(subject: Framework | Theory, extension: frozenset[str] | None = None) -> list[str]:
    """The contradictions that a theory's strict rules let into an extension, by default the grounded."""
    from disputatio.reasoning import Framework

    return [] if isinstance(subject, Framework) else list(map(str, subject.clashes(extension)))


def _warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        print(f"warning: {warning}", file=sys.stderr)


def _drawn_alone(path: str | None, draw: Callable[[], str]) -> bool:
    """Write the picture, if one is wanted, and say whether it has taken standard output."""
    from disputatio.files import write_text

    if path is not None:
        write_text(path, draw())
    return path == "-"


def _ordered(extension: frozenset[str]) -> list[str]:
    if all(map(str.isdecimal, extension)):
        return sorted(extension, key=lambda name: (len(name), name))
    return sorted(extension)


def _braced(extension: frozenset[str]) -> str:
    return f"{{{', '.join(_ordered(extension))}}}"


def _print_extensions(subject: Framework | Theory, found: Iterable[frozenset[str]], as_json: bool) -> bool:
    listed = []
    warnings: dict[str, None] = {}
    some = False
    for extension in found:
        some = True
        warnings.update(dict.fromkeys(_clashes(subject, extension)))
        if as_json:
            listed.append(_ordered(extension))
        else:
            print(_braced(extension))
    if as_json:
        print_json({"extensions": listed})
    elif not some:
        print("There is no extension.", file=sys.stderr)
    _warn(warnings)
    return some


def _print_acceptance(acceptance: Acceptance, as_json: bool) -> bool:
    if as_json:
        witness = acceptance.witness
        print_json({"accepted": bool(acceptance), "witness": None if witness is None else _ordered(witness)})
    else:
        print("yes" if acceptance else "no", flush=True)
        if acceptance.witness is not None:
            print(_braced(acceptance.witness))
    return bool(acceptance)


def register(app: typer.Typer) -> None:
    for command in (grounded, extensions, explain, convert):
        app.command()(command)
