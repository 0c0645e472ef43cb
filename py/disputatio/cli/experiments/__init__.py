"""The commands under `experiment`, one a module, and the options they share."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

if TYPE_CHECKING:
    from disputatio.experiments import Experiment, Results

RunsOption = Annotated[int, typer.Option("--runs", metavar="N", help="Runs at each setting.")]
SeedOption = Annotated[int, typer.Option("--seed", metavar="S", help="The random seed.")]


class Running(NamedTuple):
    """The options that say where an experiment runs, and what it saves."""

    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Local processes. One a core by default.")
    ] = None
    dask: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Run on the cluster of this Dask scheduler.")
    ] = None
    csv: Annotated[
        str | None, typer.Option(metavar="FILE", help="Add a row for each run, and resume from it.")
    ] = None
    transcripts: Annotated[str | None, typer.Option(metavar="FOLDER", help="Keep the dialogues.")] = None
    plots: Annotated[str | None, typer.Option(metavar="FOLDER", help="Draw the plots, as SVG.")] = None

    def results(self, experiment: Experiment, runs: int, seed: int) -> Results:
        from disputatio.experiments.experiment import made_folder

        if self.plots is not None:
            # A missing library or a bad folder is refused before the work.
            import_module("disputatio.experiments.plots")
            made_folder(self.plots)
        return experiment.run(
            runs, seed, workers=self.workers, executor=self.dask, csv=self.csv, transcripts=self.transcripts
        )
