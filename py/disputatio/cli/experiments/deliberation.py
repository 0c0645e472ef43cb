"""`experiment deliberation`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from disputatio.cli.experiments import Running, RunsOption, SeedOption
from disputatio.cli.output import JsonOption, print_json, say
from disputatio.errors import InputError


def _size(words: str) -> object:
    return typer.Option(metavar="N", help=words)


class SizeOptions(NamedTuple):
    agents: Annotated[str | None, _size("Agents: 4.")] = None
    roles: Annotated[str | None, _size("Roles: 5.")] = None
    role_options: Annotated[str | None, _size("A role's options: 4.")] = None
    role_goals: Annotated[str | None, _size("A role's goals: 5.")] = None
    atoms: Annotated[str | None, _size("The atoms that chains pass through: 20.")] = None
    chain_length: Annotated[str | None, _size("Rules from an option to a goal: 3.")] = None
    conflicts: Annotated[str | None, _size("A role's negated facts about each option it lacks: 4.")] = None
    own_goals: Annotated[str | None, _size("An agent's goals beyond its role's: 0.")] = None
    role_beliefs: Annotated[str | None, _size("Beliefs that an agent takes from its role: 25.")] = None
    own_beliefs: Annotated[str | None, _size("An agent's beliefs beyond its role's: 6.")] = None
    options: Annotated[str | None, _size("The pool of options: 10.")] = None
    goals: Annotated[str | None, _size("The pool of goals: 10.")] = None


def deliberation(
    runs: RunsOption = 1000,
    seed: SeedOption = 0,
    strategies: Annotated[
        str | None, typer.Option(metavar="A,B", help="Some of arguing, non_arguing, baseline and backing.")
    ] = None,
    *,
    sizes: SizeOptions,
    running: Running,
    json: JsonOption = False,
) -> None:
    """Compare deliberation strategies on the same random scenarios (Kok et al.).

    It prints means with their 95% intervals. A size may be a list, as in --options 6,8,10.
    """
    from disputatio.experiments.deliberation import STRATEGIES, deliberation_experiment, reports

    names = (
        STRATEGIES if strategies is None else strategies.lower().replace("-", "_").replace(",", " ").split()
    )
    given = {name: _numbers(name, text) for name, text in sizes._asdict().items() if text is not None}
    experiment = deliberation_experiment(names, **given)
    results = running.results(experiment, runs, seed)
    if json:
        print_json({"runs": runs, "seed": seed, **reports.report_dict(results)})
    else:
        say(reports.report_text(results))
    if running.plots is not None:
        reports.draw_plots(results, Path(running.plots))


def _numbers(name: str, text: str) -> list[int]:
    try:
        return [int(word) for word in text.split(",")]
    except ValueError:
        raise InputError(
            f"--{name.replace('_', '-')} takes whole numbers, such as 4 or 4,6,8, not {text!r}."
        ) from None
