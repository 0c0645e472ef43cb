"""Kok's experiment: dialogues a second on one core, with the scenarios' generation, and its memory."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio.experiments import Experiment
from disputatio.experiments.deliberation import deliberation_experiment


def rows(settings: Settings) -> Iterator[Row]:
    deliberation_experiment().run(3, workers=1)
    sizes = settings.sizes(20, 200)
    for strategy in "arguing", "non_arguing", "backing":
        for runs in sizes if strategy == "arguing" else sizes[:2]:
            run = partial(
                deliberation_experiment([strategy]).run, runs, settings.seed, workers=1, progress=False
            )
            yield Row(
                f"{strategy} dialogues", "Python", runs, runs / seconds(run, 1 if runs > 200 else 3), "/s"
            )
    for runs in sizes:
        words = ["--strategies", "arguing", "--runs", runs, "--seed", settings.seed, "--workers", 1]
        yield process(
            "arguing dialogues", "CLI", runs, [DISPUTATIO, "experiment", "deliberation", *words], 120
        )
    empty = Experiment(lambda run: {"number": run.number})
    for runs in settings.sizes(100, 5_000):
        run = partial(empty.run, runs, settings.seed, workers=1, progress=False)
        yield Row("runs of an empty trial", "Python", runs, runs / seconds(run, 1), "/s")
