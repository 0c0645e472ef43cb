"""Playing one scenario by each strategy, and measuring the result: Kok et al., section 3."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import asdict
from functools import cache
from itertools import product
from random import Random

from disputatio import limits
from disputatio.agents import Agent, run_dialogue
from disputatio.agents.deliberation import ArguingAgent, BackingAgent, NonArguingAgent, Outlook
from disputatio.dialogue import Dialogue, load_game
from disputatio.errors import LimitError, known_name
from disputatio.experiments.deliberation.scenarios import MUTUAL_GOAL, Scenario, Sizes, generate_scenario
from disputatio.experiments.experiment import Experiment
from disputatio.experiments.trials import TrialRun

BASELINE = "baseline"
# For each strategy with a dialogue, its game and its kind of agent.
_DIALOGUES: dict[str, tuple[str, Callable[[Outlook], Agent]]] = {
    "arguing": ("deliberation", ArguingAgent),
    "non_arguing": ("deliberation", NonArguingAgent),
    "backing": ("deliberation_backing", BackingAgent),
}
STRATEGIES = ("arguing", "non_arguing", BASELINE, "backing")

_game = cache(load_game)


def deliberate(scenario: Scenario, strategy: str, seed: int | str = 0) -> tuple[Dialogue, str | None]:
    """The finished dialogue of agents who all follow the strategy, and the option that it settles on."""
    game, agent = _DIALOGUES[known_name("strategy with a dialogue", strategy, _DIALOGUES)]
    dialogue = _game(game).start([each.name for each in scenario.participants], goal=MUTUAL_GOAL)
    agents = list(map(agent, scenario.outlooks))
    if run_dialogue(dialogue, agents, max_moves=limits.SCENARIO_MOVES).reason != "ended":
        raise LimitError(f"A dialogue did not end within the limit of {limits.SCENARIO_MOVES:,} moves.")
    if agent is BackingAgent:
        return dialogue, dialogue.outcome
    standing = dialogue.ask("standing", "_")
    return dialogue, Random(f"{seed} {strategy}").choice(standing)[0] if standing else None


def _trial(run: TrialRun, strategies: str, **sizes: int) -> dict[str, object]:
    scenario = generate_scenario(run.seed, Sizes(**sizes))
    measures: dict[str, object] = {}
    for strategy in strategies.split():
        outcome: str | None
        if strategy == BASELINE:
            outcome = Random(f"{run.seed} {strategy}").choice(scenario.options)
        else:
            dialogue, outcome = deliberate(scenario, strategy, run.seed)
            run.keep(dialogue, strategy)
            # The authors' figures count no skips, although their Definition 23 does.
            skips = sum(move.name == "skip" for move in dialogue.moves)
            measures[f"{strategy}_moves"] = dialogue.length - skips
            measures[f"{strategy}_skips"] = skips
        measures[f"{strategy}_outcome"] = outcome
        measures[f"{strategy}_utility"] = scenario.utility(outcome)
    measures["best_utility"] = max(map(scenario.utility, scenario.options))
    return measures


def deliberation_experiment(
    strategies: Iterable[str] = STRATEGIES, **sizes: int | Iterable[int]
) -> Experiment:
    """Each run plays one scenario by every strategy. A keyword gives a field of `Sizes` its values."""
    wanted = [strategies] if isinstance(strategies, str) else list(strategies)
    for strategy in wanted or ["''"]:
        known_name("strategy", strategy, STRATEGIES)
    grid = {name: [value] for name, value in asdict(Sizes()).items()}
    for name, given in sizes.items():
        grid[known_name("size", name, grid)] = list(given) if isinstance(given, Iterable) else [given]
    for point in product(*grid.values()):
        Sizes(*point)
    ordered = " ".join(strategy for strategy in STRATEGIES if strategy in wanted)
    return Experiment(_trial, {**grid, "strategies": ordered}, name="deliberation")
