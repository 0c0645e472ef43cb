"""Defining an experiment, and running or resuming it."""

from __future__ import annotations

import inspect
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Executor
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from itertools import chain, count, product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from disputatio.errors import InputError, check_number
from disputatio.experiments.csv_file import FORMAT, Reader, Row, Value, append, open_sheet, plain
from disputatio.experiments.executors import digests_at, finished_runs
from disputatio.experiments.results import Results
from disputatio.experiments.revisions import Inputs, default_revision, split_cell
from disputatio.experiments.trials import RESERVED, Job, Trial, TrialRun, run_seed
from disputatio.files import FilePath, create_text, failing_to

_ANOTHER_FILE = "Use the same settings to resume it, or name another file."


class Experiment:
    """A function `trial(run, **parameters) -> measures`, to be called at each point of a grid.

    In `grid`, a parameter has one value, a list of values, or a dict from labels to any objects. A results
    file is resumed only under the same `name` and `revision`. The default name is the function's. The default
    revision is a digest of its source and of disputatio, and the variables and files that the runs depend on
    are checked too.
    """

    def __init__(
        self,
        trial: Trial,
        grid: Mapping[str, object] | None = None,
        *,
        name: str | None = None,
        revision: str | None = None,
    ) -> None:
        self.trial = trial
        self.name = name or str(getattr(trial, "__name__", "experiment"))
        self.revision = revision or default_revision(trial)
        self._tracks_inputs = not revision
        axes = {parameter: _axis(parameter, values) for parameter, values in (grid or {}).items()}
        try:
            inspect.signature(trial).bind(None, **axes)
        except TypeError as error:
            raise InputError(f"The trial must take a run and then the grid's parameters: {error}.") from None
        self._roots = {name: dict(axis) for name, axis in axes.items() if any(a is not b for a, b in axis)}
        self._points = [
            (
                {parameter: label for parameter, (label, _) in zip(axes, point, strict=True)},
                {parameter: value for parameter, (_, value) in zip(axes, point, strict=True)},
            )
            for point in product(*axes.values())
        ]

    def run(
        self,
        runs: int,
        seed: int = 0,
        *,
        workers: int | None = None,
        executor: Executor | str | None = None,
        csv: FilePath | None = None,
        transcripts: FilePath | None = None,
        progress: bool = True,
    ) -> Results:
        """Call the trial `runs` times at each point, and return the results.

        `workers` is the number of local processes. There is one for each core by default, and with 1 the runs
        are done in this process. An `executor`, or the address of a Dask scheduler, takes the place of those
        processes. Rows are added to the file `csv`, and runs that it already has are not repeated. What
        trials `keep` goes in the folder `transcripts`. Progress shows on a terminal only.
        """
        check_number("The number of runs", runs, 1)
        check_number("The number of workers", 1 if workers is None else workers, 1)
        scratch = TemporaryDirectory(prefix="disputatio-") if csv is None else None
        path = Path(scratch.name, "results.csv") if scratch else Path(csv or "")
        folder = None if transcripts is None else made_folder(transcripts)
        total = runs * len(self._points)
        # The trial's variables are digested only if a file or another process could have other versions of
        # them.
        is_shared = csv is not None or workers != 1 or executor is not None
        roots = {**self._roots, "trial": self.trial} if is_shared else {}
        inputs = Inputs(self.trial, roots) if self._tracks_inputs else None
        with open_sheet(path, extend=True) as file, ExitStack() as afterwards:
            reader, done, recorded = self._resume(file, seed, folder is not None)
            if inputs and csv is not None:
                inputs.recorded = recorded
                inputs.check(partial(digests_at, executor), str(path))
                afterwards.callback(inputs.excuse_own_changes)
            file.truncate(reader.end)
            imported = inputs.held.imported if inputs else {}
            pending = range(done, total)
            jobs = (self._job(index, seed, folder is not None) for index in pending)
            finished = finished_runs(self.trial, imported, jobs, len(pending), workers, executor)
            with closing(finished), progress_bar(self.name, total, done, progress) as show:
                for index, each in zip(pending, finished, strict=True):
                    revision = inputs.cell(self.revision, each.files, index == 0) if inputs else self.revision
                    measures = each.measures
                    if folder is not None:
                        measures = {**measures, "transcripts": self._save(folder, index, each.transcripts)}
                    append(file, reader.columns, self._row(index, seed, measures) | {"revision": revision})
                    show(index + 1)
        return Results(path, total, scratch)

    # Rows go through the whole grid for run 1, then for run 2, so a file can be extended with more runs.
    def _job(self, index: int, seed: int, keep: bool) -> Job:
        earlier, point = divmod(index, len(self._points))
        return TrialRun(earlier + 1, run_seed(seed, earlier + 1), keep), self._points[point][1]

    def _row(self, index: int, seed: int, measures: Row) -> Row:
        earlier, point = divmod(index, len(self._points))
        return {
            **self._points[point][0],
            "run": earlier + 1,
            "seed": run_seed(seed, earlier + 1),
            **measures,
            "experiment": self.name,
            "revision": self.revision,
            "format": FORMAT,
        }

    def _resume(self, file: BinaryIO, seed: int, keep: bool) -> tuple[Reader, int, dict[str, str]]:
        """Read the file to its end, and refuse it if another experiment made it.

        The result is the reader, the number of rows, and the digests of the inputs that those rows depend on.
        """
        source = str(file.name)
        reader = Reader(file, source, extending=True)
        if reader.columns:
            theirs, ours = reader.columns[: reader.columns.index("run")], list(self._points[0][0])
            if theirs != ours:
                cause = f"The file's parameters are {theirs}, and this experiment's are {ours}."
                raise InputError(f"{cause} {_ANOTHER_FILE}", source)
            if keep != ("transcripts" in reader.columns):
                cause = f"The file was made {'without' if keep else 'with'} transcripts."
                raise InputError(f"{cause} {_ANOTHER_FILE}", source)
        done = 0
        recorded: dict[str, str] = {}
        for row in reader:
            row["revision"], listed = split_cell(row["revision"])
            recorded |= listed
            for column, expected in self._row(done, seed, {}).items():
                if repr(row[column]) != repr(expected):
                    cause = f"The file has {column} {row[column]!r} where this experiment has {expected!r}."
                    if column == "seed":
                        cause = f"The file was not made with seed {seed}."
                    elif column == "revision":
                        cause = "The file was made by another revision of the experiment."
                    raise InputError(f"{cause} {_ANOTHER_FILE}", source, reader.line)
            done += 1
        return reader, done, recorded

    def _save(self, folder: Path, index: int, transcripts: list[tuple[str, str]]) -> str:
        earlier, point = divmod(index, len(self._points))
        stem = f"run-{earlier + 1}" + (f"-point-{point + 1}" if len(self._points) > 1 else "")
        names: dict[str, None] = {}
        for position, (label, text) in enumerate(transcripts, start=1):
            suffix = re.sub(r"\W+", "_", label)[:50]
            copies = chain([""], map(".{}".format, count(max(position, 2))))
            free = (f"{stem}{suffix and '-'}{suffix}{copy}.txt" for copy in copies)
            names[next(name for name in free if name not in names and _keeps(folder / name, text))] = None
        return " ".join(names)


def _keeps(path: Path, text: str) -> bool:
    """Write the text unless the file exists, and say whether the file now has it.

    A file with another text is never replaced, since other results may name it.
    """
    return create_text(path, text) or (path.is_file() and path.read_bytes() == text.encode())


def _axis(parameter: str, values: object) -> list[tuple[Value, object]]:
    """A parameter's values, each with what the file calls it."""
    if parameter in RESERVED:
        raise InputError(f"A parameter cannot be named {parameter}: results have such a column already.")
    if isinstance(values, Mapping):
        pairs = list(values.items())
    elif isinstance(values, Iterable) and not isinstance(values, str):
        # A set's order changes from one process to the next.
        pairs = [(each, each) for each in (sorted(values, key=repr) if isinstance(values, set) else values)]
    else:
        pairs = [(values, values)]
    try:
        axis = [(plain(f"A value of {parameter}", label), value) for label, value in pairs]
    except InputError as error:
        raise InputError(f"{error} For other values, give a dict from labels to values.") from None
    if not axis or len({label for label, _ in axis}) < len(axis):
        raise InputError(f"The parameter {parameter} needs at least one value, and none twice.")
    return axis


def made_folder(path: FilePath) -> Path:
    with failing_to("make the folder", folder := Path(path)):
        folder.mkdir(parents=True, exist_ok=True)
    return folder


@contextmanager
def progress_bar(name: str, total: int, done: int = 0, shown: bool = True) -> Iterator[Callable[[int], None]]:
    """Show a bar, on a terminal only. The block gets a function to call with how much is done."""
    if not (shown and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(name), total=total, completed=done)
        yield lambda now: bar.update(task, completed=now)
