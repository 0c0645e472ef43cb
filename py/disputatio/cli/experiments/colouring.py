"""`experiment colouring`: Wells's Tables 6.2 and 6.3."""

from __future__ import annotations

from typing import Annotated

import typer

from disputatio.cli.commands.colour import LocalesOption, RebuttalsOption
from disputatio.cli.experiments import Running, RunsOption, SeedOption
from disputatio.cli.output import JsonOption, print_json, say
from disputatio.errors import InputError


def colouring(
    runs: RunsOption = 10,
    seed: SeedOption = 0,
    games: Annotated[
        str | None,
        typer.Option("--games", "--game", metavar="G,H", help="Names or files. By default, Wells's five."),
    ] = None,
    agents: Annotated[
        str | None, typer.Option("--agents", metavar="KIND", help="Only purposeful, or only random.")
    ] = None,
    sizes: Annotated[
        str | None, typer.Option("--sizes", metavar="V:E,V:E", help="Only these columns, such as 20:75.")
    ] = None,
    dialogues: Annotated[
        int, typer.Option("--dialogues", metavar="N", help="Dialogues a run in Table 6.2. Wells has 1000.")
    ] = 100,
    schedule: Annotated[
        str, typer.Option("--schedule", metavar="HOW", help="Dialogues are held in_turn, or together.")
    ] = "in_turn",
    assent: Annotated[
        str,
        typer.Option(
            "--assent", metavar="HOW", help="A commitment to change may be tacit, or must be spoken."
        ),
    ] = "tacit",
    hearsay: Annotated[bool, typer.Option(help="Whether random agents repeat what they are told.")] = True,
    move_limit: Annotated[int, typer.Option("--move-limit", metavar="N", help="For one dialogue.")] = 1000,
    locales: LocalesOption = "reported",
    rebuttals: RebuttalsOption = False,
    full: Annotated[
        bool, typer.Option("--full", help="Add tables of message size, locutions and propagated conflicts.")
    ] = False,
    cpu_time: Annotated[bool, typer.Option("--cpu-time", help="Add a table of CPU time.")] = False,
    *,
    running: Running,
    as_json: JsonOption = False,
) -> None:
    """Compare games, and random with purposeful agents, at colouring graphs (Wells 2006)."""
    from disputatio.experiments.colouring import Conventions, tables

    chosen = {
        name: [each.strip() if name == "games" else each.strip().lower() for each in given.split(",")]
        for name, given in {"games": games, "agents": agents, "sizes": sizes}.items()
        if given is not None
    }
    conventions = Conventions(schedule, assent, hearsay, move_limit, locales.lower(), rebuttals)
    if cpu_time and running.csv is not None:
        raise InputError(
            "Times differ from run to run, and a results file must not: drop --cpu-time or --csv."
        )
    experiment = tables.colouring_experiment(
        **chosen, dialogues=dialogues, conventions=conventions, timed=cpu_time
    )
    results = running.results(experiment, runs, seed)
    if as_json:
        print_json({"runs": runs, "seed": seed, **tables.summary(results)})
    else:
        further = [name for name in tables.FURTHER if (cpu_time if name == "cpu_ms" else full)]
        say(tables.report(results, further))
    if (plots := running.plots) is not None:
        tables.draw_plots(results, plots)
