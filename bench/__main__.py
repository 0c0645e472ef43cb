"""Run the suites, and print one Markdown table."""

from __future__ import annotations

import random
import tempfile
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules
from typing import Annotated

import typer

from bench import suites
from bench.measure import Row, Settings

SUITES = [module.name for module in iter_modules(suites.__path__)]


def line(row: Row) -> str:
    if row.value is None:
        figure = "out of time"
    else:
        figure = f"{row.value:,.0f} {row.unit}" if row.value >= 100 else f"{row.value:.3g} {row.unit}"
    memory = "" if row.megabytes is None else f"{row.megabytes:,.0f} MB"
    return f"| {row.work:<52} | {row.door:<20} | {row.size:>9,} | {figure:>13} | {memory:>8} |"


def main(
    names: Annotated[list[str] | None, typer.Argument(help=f"Suites to run: {', '.join(SUITES)}.")] = None,
    seed: Annotated[int | None, typer.Option(help="Seed for the inputs. Fresh by default.")] = None,
    quick: Annotated[bool, typer.Option(help="Small sizes only.")] = False,
    solver: Annotated[list[Path] | None, typer.Option(help="An ICCMA solver to run beside ours.")] = None,
    baseline: Annotated[
        str | None, typer.Option(help="The Python of another checkout, for self_play.")
    ] = None,
) -> None:
    if unknown := set(names or ()) - set(SUITES):
        raise typer.BadParameter(f"{', '.join(unknown)}: choose from {', '.join(SUITES)}")
    seed = random.randrange(10**6) if seed is None else seed
    print(f"Seed {seed}. Times are CPU seconds unless a row says otherwise.\n")
    print("| work | through | size | result | peak memory |\n|---|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        settings = Settings(seed, Path(folder), quick, tuple(solver or ()), baseline)
        for name in names or SUITES:
            for row in import_module(f"bench.suites.{name}").rows(settings):
                print(line(row), flush=True)


if __name__ == "__main__":
    typer.run(main)
