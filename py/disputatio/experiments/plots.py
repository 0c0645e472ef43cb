"""Plots of results, by matplotlib."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING

from disputatio.errors import InputError, known_name
from disputatio.experiments.csv_file import Row, Value
from disputatio.files import FilePath, failing_to
from disputatio.pictures.graph import printable

try:
    from matplotlib import rc_context
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.text import Text
except ImportError:
    raise InputError("Plots need matplotlib. In a clone, run: pip install '.[plots]'") from None

if TYPE_CHECKING:
    from disputatio.experiments.results import Results

# For each caption: a measure, and the points at which it is drawn.
_Series = dict[str, tuple[str, list[Row]]]


def draw(
    results: Results,
    measures: Mapping[str, str],
    kind: str,
    by: str | None,
    label: str | None,
    where: Mapping[str, Value],
) -> Figure:
    known_name("kind of plot", kind, ["means", "box"])
    if by is not None:
        known_name("parameter", by, results.parameters)
    varied = results.varied(**where)
    by = by or next(iter(varied), None)
    series: _Series = {}
    for caption, measure in measures.items():
        for point in results.points(**where):
            words = [f"{name} {point[name]}" for name in varied if name != by]
            if len(measures) > 1 or not (words or by):
                words.insert(0, caption)
            series.setdefault(", ".join(words), (measure, []))[1].append(point)
    if not series:
        raise InputError("There is nothing to plot: name a measure, and parameters that some run has.")
    with rc_context({"text.parse_math": False}):
        figure = Figure(figsize=(6.4, 3.6), layout="constrained")
        axes = figure.subplots()
        if kind == "means" and by:
            _lines(axes, results, series, by)
        else:
            _columns(axes, results, series, by, boxes=kind == "box")
        axes.set_ylabel(label or (next(iter(measures)) if len(measures) == 1 else ""))
        axes.spines[["top", "right"]].set_visible(False)
        axes.grid(axis="y", color="0.92")
        axes.set_axisbelow(True)
        for text in figure.findobj(Text):
            text.set_text(printable(text.get_text()))
    return figure


def _lines(axes: Axes, results: Results, series: _Series, by: str) -> None:
    drawn = []
    for (measure, points), marker in zip(series.values(), cycle("osD^v"), strict=False):
        values = [point[by] for point in points]
        numeric = all(type(value) in (int, float) for value in values)
        places = [float(value or 0) for value in values] if numeric else range(len(values))
        estimates = [results.estimate(measure, **point) for point in points]
        ordered = sorted(zip(places, estimates, strict=True), key=lambda pair: pair[0])
        drawn.append(
            axes.errorbar(
                [place for place, _ in ordered],
                [each.mean for _, each in ordered],
                [each.margin if each.count > 1 else 0 for _, each in ordered],
                fmt=f"{marker}-" if numeric else marker,
                markersize=4,
                capsize=3,
            )
        )
        if not numeric or len(values) <= 12:
            axes.set_xticks(places, [printable(str(value)) for value in values])
    axes.set_xlabel(by)
    if len(series) > 1:
        axes.legend(drawn, list(series), frameon=False)


def _columns(axes: Axes, results: Results, series: _Series, by: str | None, boxes: bool) -> None:
    captions: list[str] = []
    for caption, (measure, points) in series.items():
        for point in points:
            place, estimate = len(captions), results.estimate(measure, **point)
            captions.append(f"{caption}\n{by} {point[by]}".strip() if by else caption)
            if boxes:
                # Equal outliers are drawn once, which keeps the file small.
                values = list(results.values(measure, **point))
                outliers = axes.boxplot([values], positions=[place], widths=0.5)["fliers"][0]
                distinct = sorted(set(outliers.get_ydata()))
                outliers.set(data=([place] * len(distinct), distinct), markersize=3, markeredgecolor="0.6")
            margin = estimate.margin if estimate.count > 1 else 0
            axes.errorbar(place, estimate.mean, margin, fmt="D", color="C0", markersize=5, capsize=3)
    axes.set_xticks(range(len(captions)), list(map(printable, captions)))
    axes.set_xlim(-0.5, len(captions) - 0.5)


def save(figure: Figure, path: FilePath) -> None:
    name = Path(path).suffix[1:].lower()
    if name not in figure.canvas.get_supported_filetypes():
        raise InputError("A plot's file name ends in a format, such as .svg, .png or .pdf.", str(path))
    # With no date and a fixed salt, the same results give the same SVG file.
    style = rc_context({"svg.fonttype": "none", "svg.hashsalt": "disputatio", "text.parse_math": False})
    with style, failing_to("write the file", path):
        figure.savefig(path, format=name, dpi=150, metadata={"Date": None} if name == "svg" else None)
