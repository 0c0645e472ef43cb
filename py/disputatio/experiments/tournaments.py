"""Tournaments: every two agents meet over every topic, once on each side."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import Any

from disputatio.agents import Agent, make_agent, run_dialogue
from disputatio.agents.registry import agent_purpose
from disputatio.dialogue import Dialogue, Game, Move, load_game
from disputatio.dialogue.names import player_named
from disputatio.errors import IllegalMoveError, InputError, several, wrong_type
from disputatio.experiments.experiment import Experiment
from disputatio.experiments.standings import COUNTS, Standings
from disputatio.experiments.trials import TrialRun
from disputatio.files import FilePath
from disputatio.formulas import Formula

# A built-in agent's name, its name and settings, or a function of no arguments that makes an agent.
Entry = str | tuple[str, Mapping[str, object]] | Callable[[], Agent]
Factory = Callable[[], Agent]


@dataclass(frozen=True)
class _Topic:
    name: str
    start: Dialogue
    sides: tuple[str, ...]
    others: dict[str, Factory]
    # Keywords for `run_dialogue`.
    rules: dict[str, Any]


class Tournament:
    """A contest in which every two agents meet over every topic, once on each side.

    `agents` lists the names of built-in agents, or maps a name for the results to an entry. An entry is a
    built-in agent's name, its name and settings, or a function that makes an agent. `others` maps any seats
    beyond the two sides to entries.

    `topics` is a list of claims, or maps each topic's name to its settings. These are the keywords of
    `Game.start`, a `claim` or an `opening` to begin with, and a `vocabulary`. Settings in `common` hold for
    every topic. A dialogue is stopped after `max_moves` moves.
    """

    def __init__(
        self,
        game: Game | FilePath,
        agents: Mapping[str, Entry] | Iterable[str],
        topics: Mapping[str, Mapping[str, Any]] | Iterable[str] | None = None,
        *,
        others: Mapping[str, Entry] | None = None,
        max_moves: int = 100,
        **common: Any,
    ) -> None:
        rules = game if isinstance(game, Game) else load_game(game)
        entries = (
            agents if isinstance(agents, Mapping) else {name: name for name in several(agents, "the agents")}
        )
        if len(entries) < 2:
            raise InputError("A tournament needs at least two agents, with different names.")
        if not isinstance(topics, Mapping):
            claims = () if topics is None else several(topics, "the topics")
            topics = {"": {}} if topics is None else {str(claim): {"claim": claim} for claim in claims}
        factories = {str(name): _factory(entry) for name, entry in entries.items()}
        extras = {seat: _factory(entry) for seat, entry in (others or {}).items()}
        grid = {
            "match": {
                f"{one[0]} v {other[0]}": (one, other) for one, other in combinations(factories.items(), 2)
            },
            "topic": {
                name or rules.name: _topic(name, rules, common, given, extras, max_moves)
                for name, given in topics.items()
            },
        }
        self.experiment = Experiment(_meet, grid, name="tournament")

    def run(self, runs: int = 1, seed: int = 0, **running: Any) -> Standings:
        """Play `runs` pairs of dialogues for each two agents and each topic, and return the standings.

        The other arguments are those of `Experiment.run`.
        """
        return Standings(self.experiment.run(runs, seed, **running))


def _factory(entry: Entry) -> Factory:
    if callable(entry):
        return entry
    match (entry, {}) if isinstance(entry, str) else entry:
        case [str(name), Mapping() as settings]:
            agent_purpose(name)
            return partial(make_agent, name, **settings)
    raise wrong_type("an agent's name, its name and settings, or a function that makes an agent", entry)


def _topic(
    name: str, game: Game, common: Mapping[str, Any], own: object, others: dict[str, Factory], max_moves: int
) -> _Topic:
    if not isinstance(own, Mapping):
        raise wrong_type(f"the settings of the topic {name}", own)
    given = {
        key: _content(value) if isinstance(value, str) and key in ("claim", *game.parameters) else value
        for key, value in {**common, **own}.items()
    }
    claim, opening, vocabulary = (given.pop(key, None) for key in ("claim", "opening", "vocabulary"))
    try:
        start = game.start(**given)
        if opening is not None:
            lines = [opening] if isinstance(opening, str) else several(opening, "the opening")
            start.play_transcript("\n".join(map(str, lines)))
        if claim is not None:
            start.play(_claiming(start, Formula(str(claim))))
    except (IllegalMoveError, InputError) as error:
        raise InputError(f"In the topic {name}: {error}" if name else str(error)) from error
    seated = {player_named(seat, start.players): factory for seat, factory in others.items()}
    sides = tuple(each for each in start.players if each not in (*seated, *start.clocks))
    if len(sides) != 2:
        raise InputError(
            f"A tournament has two sides, and the free seats are: {', '.join(sides) or 'none'}. "
            "Give an agent of its own to each seat but two."
        )
    words = None if vocabulary is None else list(several(vocabulary, "the vocabulary"))
    return _Topic(name, start, sides, seated, {"max_moves": max_moves, "vocabulary": words})


def _content(text: str) -> str:
    """Words with no connective, bracket or quotation mark among them are a sentence, and need no quotes."""
    is_sentence = re.search(r"[^\s,]\s+[^\s,]", text) and not re.search(r'[~&|()\[\]"]|->', text)
    return Formula.named(text.strip()) if is_sentence else text


def _claiming(dialogue: Dialogue, claim: Formula) -> Move:
    """The plainest legal move that asserts the claim or, where it must be argued, its best argument."""
    contents, theory = [claim], dialogue.theory
    if theory is not None and not claim.is_argument and (best := theory.best_argument(claim)):
        contents.append(best[0])
    moves = dialogue.legal_moves([claim], width=1)
    meant = [[(each.kind, each.content) for each in found] for found in dialogue.meanings_of(moves)]
    for content in contents:
        for move, meanings in zip(moves, meant, strict=True):
            if ("asserts", content) in meanings and len(move.locutions) == 1:
                return move
    raise InputError(f"No legal move asserts {claim}. Give the first moves as an opening instead.")


def _meet(run: TrialRun, match: Sequence[tuple[str, Factory]], topic: _Topic) -> dict[str, object]:
    """One pair of dialogues. They share a seed, and no other pair has it, so that pairs are independent."""
    (first, _), (second, _) = match
    seed, places = f"{run.seed} {first} {second} {topic.name}", ("first", "second")
    row: dict[str, Any] = {"first": first, "second": second, "void": False, "unfinished": 0}
    row |= {f"{place}_{count}": 0 for place in places for count in (*COUNTS, "payoff")}
    for seats in (topic.sides, topic.sides[::-1]):
        makers = {seat: factory for seat, (_, factory) in zip(seats, match, strict=True)} | topic.others
        agents = {seat: make() for seat, make in makers.items()}
        played = run_dialogue(topic.start.fork(), agents, seed=seed, on_illegal="forfeit", **topic.rules)
        dialogue = played.dialogue
        heading = ", ".join(f"{name} as {seat}" for seat, (name, _) in zip(seats, match, strict=True))
        run.keep(f"% {' '.join(heading.split())}\n{dialogue.transcript()}", f"{first} as {seats[0]}")
        # To fall silent when nobody else may speak is to forfeit, or any loser could stall.
        loser = played.player if played.reason in ("forfeit", "silence") else None
        winners = set(seats) - {loser} if loser else set(seats).intersection(dialogue.winners)
        row["void"] |= loser in topic.others
        row["unfinished"] += not (loser or dialogue.ended)
        payoffs = dialogue.payoffs
        if loser and not dialogue.game.has_payoff_rules:
            payoffs = {seat: -1 if seat == loser else 1 for seat in seats}
        for place, seat in zip(places, seats, strict=True):
            faults = [each.kind for each in played.incidents if each.player == seat]
            counts = {
                "wins": winners == {seat},
                "forfeits": seat == loser,
                "moves": sum(move.speaker == seat for move in dialogue.moves[topic.start.length :]),
                "malformed": faults.count("malformed"),
                "illegal": faults.count("illegal"),
                "payoff": payoffs[seat],
            }
            for name, count in counts.items():
                row[f"{place}_{name}"] += count
    return row
