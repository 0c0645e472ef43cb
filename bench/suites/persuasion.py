"""How often the knowledge agent beats the random one, and what the strategist gets against private values."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from statistics import fmean

from bench.measure import Row, Settings
from disputatio import Formula, Game, Theory, game_names, load_game
from disputatio.agents import Agent, KnowledgeAgent, run_dialogue
from disputatio.agents.phrases import commitments
from disputatio.analysis.hints import winnable
from disputatio.experiments.estimates import Estimate

_CLAIM = Formula("a0")
_MOVES = 40


def _theory(chance: Random) -> Theory:
    """Rules for the claim, and more that support, rebut and undercut. The claim may be true or false."""
    while True:
        rules = [("r0", [f"a{chance.randint(1, 5)}"], "a0")]
        for number in range(1, 6):
            place = chance.randrange(3)
            head = chance.choice([f"a{place}", f"~a{place}", f"~r{chance.randrange(number)}"])
            rules.append((f"r{number}", [f"a{chance.randint(place + 1, 5)}"], head))
        theory = Theory(premises=[f"a{each}" for each in chance.sample(range(1, 6), 3)], defeasible=rules)
        if _CLAIM in theory:
            return theory


def _scores(game: Game, theory: Theory, seats: list[Agent | str], seed: int) -> list[bool]:
    """Whether each side wins or, in a game with no winner, whether the hearer ends up right."""
    given = {"white_thesis": _CLAIM, "black_thesis": ~_CLAIM, "motion": _CLAIM}
    dialogue = game.start(theory=theory, **{key: given[key] for key in given if key in game.parameters})
    first, second, *others = dialogue.players
    run_dialogue(dialogue, {first: KnowledgeAgent(_CLAIM)}, max_moves=1)
    # A judge can check the premises, and depends on the debaters for the rules.
    premises = Theory(premises=[each for each in theory if each in theory.arguments(each)])
    judges = [KnowledgeAgent(theory=premises) for _ in others]
    run_dialogue(dialogue, [*seats, *judges], seed=seed, max_moves=_MOVES - 1 + seed % 2)
    if winnable(game):
        return [dialogue.winner == player for player in (first, second)]
    return [(_CLAIM in commitments(dialogue, second)) == (theory.grounded()[_CLAIM] == "in")]


def win_rates(game: Game, topics: int, seed: int) -> tuple[Estimate, Estimate]:
    """The win rates of the knowledge agent and the random one.

    Each topic is played from both sides, and counts as one observation.
    """
    chance, shares = Random(seed), []
    for number in range(topics):
        theory = _theory(chance)
        ahead = _scores(game, theory, [KnowledgeAgent(), "random"], seed + number)
        behind = _scores(game, theory, ["random", KnowledgeAgent()], seed + number)
        shares.append((fmean([*ahead[:-1], behind[-1]]), fmean([*behind[:-1], ahead[-1]])))
    return Estimate.of(each for each, _ in shares), Estimate.of(each for _, each in shares)


def _bargains(runs: int, seed: int) -> Iterator[Row]:
    chance, game, deals, paid = Random(seed), load_game("alternating_offers"), 0, 0.0
    for _ in range(runs):
        values = {"first_value": chance.randrange(50), "second_value": chance.randrange(50)}
        dialogue = game.start(None, None, ["private_values"], **values)
        paid += sum(run_dialogue(dialogue, ["strategist"] * 2).payoffs.values()) / 2
        deals += dialogue.outcome is not None
    yield Row("strategists with private values, deals", "Python", runs, 100 * deals / runs, "%")
    yield Row("strategists with private values, mean payoff", "Python", runs, paid / runs, "units")


def rows(settings: Settings) -> Iterator[Row]:
    topics = 2 if settings.quick else 50
    for game in map(load_game, game_names()):
        if game.description.purpose == "persuasion":
            for agent, rate in zip(
                ("knowledge", "random"), win_rates(game, topics, settings.seed), strict=True
            ):
                verb = "wins" if winnable(game) else "judges rightly"
                work = f"{agent} {verb} in {game.name}, give or take {100 * rate.margin:.0f}"
                yield Row(work, "Python", 2 * topics, 100 * rate.mean, "%")
    yield from _bargains(topics, settings.seed)
