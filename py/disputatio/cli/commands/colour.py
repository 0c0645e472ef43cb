"""`colour`: graph colouring by a society of arguing agents."""

from __future__ import annotations

import re
from typing import Annotated

import typer

from disputatio.cli.output import JsonOption, print_json, print_notice, print_text, say
from disputatio.errors import InputError
from disputatio.pictures import check_drawable

LocalesOption = Annotated[
    str,
    typer.Option(
        "--locales",
        metavar="HOW",
        help="Where a vertex counts conflicts: reported (radius 1), or growing (wider).",
    ),
]
RebuttalsOption = Annotated[bool, typer.Option("--rebuttals", help="Let agents argue for not_change_state.")]


def colour(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A graph in the DIMACS format.")],
    colours: Annotated[int, typer.Option("--colours", "--colors", metavar="K", help="How many.")] = 4,
    game: Annotated[str, typer.Option("--game", metavar="G", help="A game's name or file.")] = "dc",
    seed: Annotated[int, typer.Option("--seed", metavar="S", help="The random seed.")] = 0,
    agents: Annotated[
        str, typer.Option("--agents", metavar="KIND", help="purposeful or random.")
    ] = "purposeful",
    max_dialogues: Annotated[
        int | None,
        typer.Option("--max-dialogues", metavar="N", help="Stop after N, instead of when progress stops."),
    ] = None,
    why: Annotated[
        str | None, typer.Option("--why", metavar="VERTEX", help="Show the dialogue that gave it its colour.")
    ] = None,
    svg: Annotated[str | None, typer.Option("--svg", metavar="FILE", help="Draw the result.")] = None,
    record: Annotated[
        str | None, typer.Option("--record", metavar="FILE", help="Save every dialogue and change, as JSON.")
    ] = None,
    locales: LocalesOption = "reported",
    rebuttals: RebuttalsOption = False,
    residual: Annotated[
        bool, typer.Option("--residual", help="Count the conflicts that every colouring has.")
    ] = False,
    time_limit: Annotated[
        float, typer.Option(metavar="SECONDS", min=0, help="The longest that --residual may search.")
    ] = 10,
    as_json: JsonOption = False,
) -> None:
    """Colour a graph, settling each conflict by a dialogue.

    The exit status is 1 if conflicts are left, which does not prove that no colouring exists.
    """
    import json

    from disputatio.experiments import colouring
    from disputatio.experiments.experiment import progress_bar
    from disputatio.files import write_text

    graph = colouring.load_graph(file)
    vertex = None if why is None else graph.vertex(_vertex_number(why))
    if svg is not None:
        check_drawable(graph.vertices, len(graph.edges))
    with progress_bar("edges without conflict", len(graph.edges)) as show:
        result = colouring.colour(
            graph,
            colours,
            game,
            seed,
            agents,
            max_dialogues=max_dialogues,
            keep_steps=record is not None,
            conventions=colouring.Conventions(locales=locales.lower(), rebuttals=rebuttals),
            on_step=lambda _, left: show(len(graph.edges) - left),
        )
    kinds = result.conflict_kinds(time_limit) if residual else None
    verdict = result.verdict(kinds)
    if svg is not None:
        write_text(svg, result.svg())
    if record is not None:
        write_text(record, json.dumps(result.record()) + "\n")
    is_shown = "-" not in (svg, record)
    if is_shown and as_json:
        cause = result.causes.get(vertex or 0)
        fields = result.to_dict() | (kinds.to_dict() if kinds else {})
        print_json(fields | ({} if vertex is None else {"why": cause and cause.to_dict()}))
    elif is_shown and vertex is not None:
        print_text(result.explain(vertex))
    elif is_shown:
        lines = [f"v{each} {its_colour}" for each, its_colour in result.colouring.items()]
        lines += [f"conflict v{a} v{b}" for a, b in result.conflicts]
        say("\n".join([*lines, verdict]))
    if not result:
        if as_json or vertex is not None or not is_shown:
            print_notice(verdict)
        raise typer.Exit(1)


def _vertex_number(name: str) -> int:
    if not (found := re.fullmatch(r"[vV]?([0-9]{1,12})", name.strip())):
        raise InputError(f"Name a vertex by its number, as in --why 3, not {name!r}.")
    return int(found[1])
