"""What a worker does: calling the user's function for a batch of runs."""

from __future__ import annotations

import hashlib
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from disputatio.errors import InputError
from disputatio.experiments.csv_file import AFTER_MEASURES, BEFORE_MEASURES, Row, plain
from disputatio.experiments.holdings import rules_digest
from disputatio.experiments.reads import Reads

Trial = Callable[..., Mapping[str, object]]
RESERVED = (*BEFORE_MEASURES, *AFTER_MEASURES, "transcripts")


@dataclass(frozen=True)
class TrialRun:
    """One call of a trial.

    `number` counts the runs from 1. Runs with the same number have the same `seed` at every point of the
    grid. `keeps_transcripts` says whether transcripts were asked for, and `kept` has the (name, text) pairs
    from `keep`.
    """

    number: int
    seed: int
    keeps_transcripts: bool = False
    kept: list[tuple[str, str]] = field(default_factory=list, repr=False)

    def keep(self, dialogue: object, name: str = "") -> None:
        """Keep a dialogue's transcript, or any text, if transcripts were asked for."""
        if self.keeps_transcripts:
            self.kept.append((name, str(dialogue)))


Job = tuple[TrialRun, Mapping[str, object]]


def run_seed(seed: int, number: int) -> int:
    # The seed has six bytes, because a spreadsheet keeps only 15 digits.
    return int.from_bytes(hashlib.sha256(f"{seed}/{number}".encode()).digest()[:6])


@dataclass(frozen=True)
class Finished:
    measures: Row
    transcripts: list[tuple[str, str]]
    seconds: float
    # The digest of each file that the run read.
    files: dict[str, str]


def perform(trial: Trial, run: TrialRun, parameters: Mapping[str, object]) -> Finished:
    start = time.perf_counter()
    try:
        with Reads() as reads:
            measures = _checked(trial(run, **parameters), parameters)
    except Exception as error:
        error.add_note(f"In run {run.number}, with seed {run.seed} and parameters {dict(parameters)}.")
        raise
    return Finished(measures, run.kept, time.perf_counter() - start, reads.digests())


def perform_elsewhere(
    trial: Trial, imported: Mapping[tuple[str, str], str], batch: list[Job]
) -> list[Finished]:
    """Perform a batch in a worker. It imports the user's modules itself, so their games are checked first."""
    for (module, name), expected in imported.items():
        if rules_digest(getattr(sys.modules.get(module), name, None)) not in (None, expected):
            raise InputError(
                f"A worker has another version of {module}.{name}, whose file has changed since it was "
                "loaded. Restart Python, and any cluster."
            )
    return [perform(trial, *job) for job in batch]


def _checked(measures: object, parameters: Mapping[str, object]) -> Row:
    if not isinstance(measures, Mapping):
        raise InputError(
            f'A trial returns a dict of measures, such as {{"moves": 12}}, not {type(measures).__name__}.'
        )
    for name in measures:
        if not isinstance(name, str) or name in RESERVED or name in parameters:
            raise InputError(f"A measure cannot be named {name!r}: it needs a column name of its own.")
    return {name: plain(f"The measure {name}", value) for name, value in measures.items()}
