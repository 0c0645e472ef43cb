"""The deliberation experiment's results as a table, as JSON and as plots."""

from __future__ import annotations

from pathlib import Path

from disputatio.experiments.csv_file import Row
from disputatio.experiments.deliberation.strategies import BASELINE, STRATEGIES
from disputatio.experiments.estimates import Estimate
from disputatio.experiments.results import Results, table

_BEST = "best"


def _estimates(results: Results, point: Row) -> dict[str, dict[str, Estimate]]:
    found: dict[str, dict[str, Estimate]] = {}
    for strategy in (*STRATEGIES, _BEST):
        for measure in "moves", "skips", "utility":
            if (column := f"{strategy}_{measure}") in results.measures:
                found.setdefault(strategy, {})[measure] = results.estimate(column, **point)
    for strategy, measures in found.items():
        if BASELINE in found and strategy != BASELINE:
            measures["over_baseline"] = results.difference(f"{strategy}_utility", "baseline_utility", **point)
    return found


def report_dict(results: Results) -> dict[str, object]:
    """Each strategy's estimates, with the `settings`. For a grid, `points` lists these for each point."""
    points: list[dict[str, object]] = [
        {
            "settings": {name: value for name, value in point.items() if name != "strategies"},
            **{
                strategy: {measure: estimate.to_dict() for measure, estimate in measures.items()}
                for strategy, measures in _estimates(results, point).items()
            },
        }
        for point in results.points()
    ]
    return points[0] if len(points) == 1 else {"points": points}


def report_text(results: Results) -> str:
    varied = results.varied()
    columns = ["moves", "skips", "utility"]
    if "baseline_utility" in results.measures:
        columns.append("over_baseline")
    lines: list[list[object]] = [[*varied, "strategy", *(name.replace("_", " ") for name in columns)]]
    for point in results.points():
        for strategy, measures in _estimates(results, point).items():
            caption = "(best option)" if strategy == _BEST else strategy
            lines.append(
                [*(point[name] for name in varied), caption, *(measures.get(c, "-") for c in columns)]
            )
    return table(lines)


def draw_plots(results: Results, folder: Path) -> None:
    """`moves.svg` and `utility.svg`: box plots, as in the paper's Figures 3 to 5, or means over a grid."""
    for measure, label in ("moves", "moves in the dialogue"), ("utility", "total utility of the outcome"):
        columns = {each.replace("_", "-"): f"{each}_{measure}" for each in STRATEGIES}
        if shown := {caption: column for caption, column in columns.items() if column in results.measures}:
            results.plot(
                shown, folder / f"{measure}.svg", kind="means" if results.varied() else "box", label=label
            )
