"""The commands under `experiment`, one a module with `register(group)`, and the options they share."""

from __future__ import annotations

from typing import Annotated

import typer

RunsOption = Annotated[int, typer.Option("--runs", metavar="N", help="Runs at each setting.")]
SeedOption = Annotated[int, typer.Option("--seed", metavar="S", help="Fixes every result.")]
WorkersOption = Annotated[
    int | None, typer.Option("--workers", metavar="N", help="Local processes. One a core by default.")
]
DaskOption = Annotated[
    str | None, typer.Option("--dask", metavar="ADDRESS", help="Run on the cluster of this Dask scheduler.")
]
CsvOption = Annotated[
    str | None, typer.Option("--csv", metavar="FILE", help="Add a row for each run, and resume from it.")
]
TranscriptsOption = Annotated[
    str | None, typer.Option("--transcripts", metavar="FOLDER", help="Keep the dialogues.")
]
PlotsOption = Annotated[str | None, typer.Option("--plots", metavar="FOLDER", help="Draw the plots, as SVG.")]
