"""The rows of an experiment, and their statistics. The rows stay on disk, so they take no memory."""

from __future__ import annotations

import weakref
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Literal

from disputatio.errors import InputError, known_name
from disputatio.experiments.csv_file import AFTER_MEASURES, Reader, Row, Value, open_sheet
from disputatio.experiments.estimates import Estimate, Tally
from disputatio.files import FilePath

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def load_results(path: FilePath) -> Results:
    """The results in an experiment's CSV file, finished or not."""
    return Results(Path(path))


class Results:
    """An experiment's rows: one for each run at each point.

    `parameters` and `measures` name the columns. In its methods, keyword arguments pick rows by their
    parameters' values.
    """

    def __init__(
        self, path: Path, count: int | None = None, scratch: TemporaryDirectory[str] | None = None
    ) -> None:
        self._path, self._count = path.absolute(), count
        if scratch:
            weakref.finalize(self, scratch.cleanup)
        with open_sheet(path) as file:
            columns = Reader(file, str(path)).columns
        if not columns:
            raise InputError("The file has no results yet.", str(path))
        self.parameters = tuple(columns[: columns.index("run")])
        measured = columns[columns.index("seed") + 1 : -len(AFTER_MEASURES)]
        self.measures = tuple(name for name in measured if name != "transcripts")

    def rows(self, /, **where: Value) -> Iterator[Row]:
        """Each row as a dict, with the values exactly as the trial returned them."""
        self._check(where)
        with open_sheet(self._path) as file:
            for row in islice(Reader(file, str(self._path)), self._count):
                if where.items() <= row.items():
                    yield row

    def values(self, measure: str, /, **where: Value) -> Iterator[float]:
        """A measure's numbers. True is 1, False is 0, and None is left out."""
        self._measure(measure)
        return (value for row in self.rows(**where) if isinstance(value := row[measure], int | float))

    def points(self, /, **where: Value) -> list[Row]:
        """The points of the grid, each as a dict from parameters to values."""
        self._check(where)
        points = (dict(zip(self.parameters, point, strict=True)) for point in self._tallies)
        return [point for point in points if where.items() <= point.items()]

    def varied(self, /, **where: Value) -> list[str]:
        """The parameters that have more than one value among the chosen points."""
        points = self.points(**where)
        return [name for name in self.parameters if len({point[name] for point in points}) > 1]

    def estimate(self, measure: str, /, **where: Value) -> Estimate:
        """A measure's mean and 95% interval at one point."""
        return self._tallies[self._point(where)].get(self._measure(measure), Tally()).estimate()

    def difference(self, measure: str, other: str, /, **where: Value) -> Estimate:
        """The mean and 95% interval of `measure` minus `other` at one point, paired by run."""
        self._point(where)
        self._measure(measure), self._measure(other)
        pairs = ((row[measure], row[other]) for row in self.rows(**where))
        return Estimate.of(
            a - b for a, b in pairs if isinstance(a, int | float) and isinstance(b, int | float)
        )

    def plot(
        self,
        measures: str | Sequence[str] | Mapping[str, str],
        path: FilePath | None = None,
        *,
        kind: Literal["means", "box"] = "means",
        by: str | None = None,
        label: str | None = None,
        where: Mapping[str, Value] | None = None,
    ) -> Figure:
        """Draw means with their intervals, or box plots, and save them if `path` is given.

        `measures` may map captions to measures. The parameter `by` goes along the horizontal axis, and is by
        default the first that varies. `label` is for the vertical axis.
        """
        from disputatio.experiments.plots import draw, save

        if not isinstance(measures, Mapping):
            measures = {name: name for name in ([measures] if isinstance(measures, str) else measures)}
        figure = draw(self, measures, kind, by, label, where or {})
        if path is not None:
            save(figure, path)
        return figure

    def __iter__(self) -> Iterator[Row]:
        return self.rows()

    def __str__(self) -> str:
        varied = self.varied()
        numeric = [name for name in self.measures if any(name in each for each in self._tallies.values())]
        lines = [
            [*(point[name] for name in varied), *(self.estimate(name, **point) for name in numeric)]
            for point in self.points()
        ]
        return table([[*varied, *numeric], *lines])

    @cached_property
    def _tallies(self) -> dict[tuple[Value, ...], dict[str, Tally]]:
        tallies: dict[tuple[Value, ...], dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
        for row in self.rows():
            here = tallies[tuple(row[name] for name in self.parameters)]
            for name in self.measures:
                if isinstance(value := row[name], int | float):
                    here[name].add(value)
        return dict(tallies)

    def _point(self, where: Mapping[str, Value]) -> tuple[Value, ...]:
        points = self.points(**where)
        if not points:
            raise InputError(f"No run has the parameters {dict(where)}.")
        if len(points) > 1:
            # Points share their seeds, so pooling them would give too narrow an interval.
            raise InputError(f"Say which point is meant: give {' and '.join(self.varied(**where))}.")
        return tuple(points[0].values())

    def _measure(self, name: str) -> str:
        return known_name("measure", name, self.measures)

    def _check(self, where: Mapping[str, Value]) -> None:
        for name in where:
            known_name("parameter", name, self.parameters)


def table(lines: Sequence[Sequence[object]]) -> str:
    """Lines of cells as aligned text."""
    cells = [list(map(str, line)) for line in lines]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in cells)
