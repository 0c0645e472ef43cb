"""Each agent's record, summed from a tournament's rows."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from disputatio.errors import InputError, known_name
from disputatio.experiments.estimates import Estimate, Tally
from disputatio.experiments.results import Results, table

# What a row has for each of its two agents, over both dialogues.
COUNTS = ("wins", "forfeits", "moves", "malformed", "illegal")
_Z = 1.959964


@dataclass(frozen=True)
class Rate:
    """A share from 0 to 1, as its `mean`, with a 95% interval from `low` to `high`."""

    mean: float
    low: float
    high: float

    @staticmethod
    def of(shares: Mapping[float, int]) -> Rate:
        """The rate, given a mapping from each share to how many pairs of dialogues had it.

        As in Agresti and Coull's interval, about two more pairs are imagined at 0 and two at 1. So a few
        pairs that all went the same way do not pass for certainty. Pairs that are split one win each narrow
        the interval.
        """
        count = sum(shares.values())
        weights = [*shares.items(), (0, _Z**2 / 2), (1, _Z**2 / 2)]
        total = count + _Z**2
        centre = sum(share * weight for share, weight in weights) / total
        # Dividing by two less widens the interval. Otherwise, with five pairs, it would cover some true rates
        # only 88 times in 100.
        variance = sum((share - centre) ** 2 * weight for share, weight in weights) / (total - 2)
        margin = _Z * math.sqrt(variance / total)
        if not count:
            return Rate(math.nan, 0, 1)
        mean = sum(share * weight for share, weight in shares.items()) / count
        return Rate(mean, max(0, min(mean, centre - margin)), min(1, max(mean, centre + margin)))

    def __str__(self) -> str:
        return "-" if math.isnan(self.mean) else f"{self.mean:.0%} ({self.low:.0%} to {self.high:.0%})"


@dataclass(frozen=True)
class Record:
    """How one agent did in a tournament.

    `wins`, `draws` and `losses` count dialogues, and `forfeits` are among the losses. `unfinished` counts
    those that stopped before the game ended, and `void` those of a pair in which a third seat forfeited.
    `moves` counts the agent's moves, and `malformed` and `illegal` its replies that could not be read or were
    refused. `win_rate` is the share of wins, and `score` also counts a draw as half a win. `payoff` is the
    mean for a dialogue.
    """

    wins: int
    draws: int
    losses: int
    forfeits: int
    unfinished: int
    void: int
    moves: int
    malformed: int
    illegal: int
    win_rate: Rate
    score: Rate
    payoff: Estimate

    def to_dict(self) -> dict[str, Any]:
        """The record as plain data. Each rate, and the payoff, has `mean` and `ci95`."""
        rates = {
            name: {"mean": None if math.isnan(rate.mean) else rate.mean, "ci95": [rate.low, rate.high]}
            for name, rate in (("win_rate", self.win_rate), ("score", self.score))
        }
        return asdict(self) | rates | {"payoff": self.payoff.to_dict()}


class Standings(Mapping[str, Record]):
    """A mapping from each agent's name to its record, best score first.

    `results` has a row for each pair of dialogues.
    """

    def __init__(self, results: Results) -> None:
        if not {"first", "second", "void"} <= set(results.measures):
            raise InputError("These are not the results of a tournament.")
        self.results = results

    def record(self, agent: str, against: str | None = None, topic: str | None = None) -> Record:
        """The agent's record, over all its dialogues or those with one opponent or on one topic."""
        for name in (agent, against or agent):
            known_name("agent", name, self._overall)
        if topic is not None:
            known_name("topic", topic, [str(point["topic"]) for point in self.results.points()])
        return self._records(against, topic).get(agent) or _Sums().record()

    def _records(self, against: str | None = None, topic: str | None = None) -> dict[str, Record]:
        sums: dict[str, _Sums] = defaultdict(_Sums)
        for row in self.results.rows():
            for own, other in ("first", "second"), ("second", "first"):
                if against in (None, row[other]) and topic in (None, str(row["topic"])):
                    sums[str(row[own])].add(row, own, other)
        return {name: each.record() for name, each in sums.items()}

    @cached_property
    def _overall(self) -> dict[str, Record]:
        return dict(sorted(self._records().items(), key=lambda item: -item[1].score.mean))

    def __getitem__(self, agent: str) -> Record:
        return self._overall[agent]

    def __iter__(self) -> Iterator[str]:
        return iter(self._overall)

    def __len__(self) -> int:
        return len(self._overall)

    def to_dict(self) -> dict[str, Any]:
        """Each agent's record as plain data, with its record against each opponent under "against"."""
        meetings = {other: self._records(other) for other in self}
        return {
            name: record.to_dict()
            | {"against": {other: each[name].to_dict() for other, each in meetings.items() if name in each}}
            for name, record in self.items()
        }

    def __str__(self) -> str:
        columns = ["win_rate", "score", "wins", "draws", "losses", "payoff"]
        columns += ["forfeits", "unfinished", "void", "moves", "malformed", "illegal"]
        records = list(self.values())
        # These would only repeat other columns, or be all zeros.
        is_idle = {
            "score": not any(each.draws for each in records),
            "payoff": all(_is_plain(each) for each in records),
            "unfinished": not any(each.unfinished for each in records),
            "void": not any(each.void for each in records),
        }
        shown = [name for name in columns if not is_idle.get(name)]
        lines = [[name, *(getattr(record, each) for each in shown)] for name, record in self.items()]
        text = table([["agent", *(each.replace("_", " ") for each in shown)], *lines])
        if len(self) < 3:
            return text
        meetings = [self._records(other) for other in self]
        scores = [[name, *(each[name].score if name in each else "" for each in meetings)] for name in self]
        return f"{text}\n\n{table([['score against', *self], *scores])}"


def _is_plain(record: Record) -> bool:
    """Whether the payoff is just 1 for a win and -1 for a loss, and so says nothing new."""
    played = record.wins + record.draws + record.losses
    return not played or math.isclose(
        record.payoff.mean, (record.wins - record.losses) / played, abs_tol=1e-9
    )


class _Sums:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.win_shares: Counter[float] = Counter()
        self.scores: Counter[float] = Counter()
        self.payoff = Tally()

    def add(self, row: Mapping[str, Any], own: str, other: str) -> None:
        counts = {name: row[f"{own}_{name}"] for name in COUNTS}
        if row["void"]:
            # One dialogue alone would favour whoever had the better side in it.
            self.counts.update(counts | {"wins": 0, "forfeits": 0, "void": 2})
            return
        wins, losses = counts["wins"], row[f"{other}_wins"]
        self.counts.update(counts, losses=losses, draws=2 - wins - losses, unfinished=row["unfinished"])
        self.win_shares[wins / 2] += 1
        self.scores[(2 + wins - losses) / 4] += 1
        self.payoff.add(row[f"{own}_payoff"] / 2)

    def record(self) -> Record:
        counts = {name: self.counts[name] for name in (*COUNTS, "draws", "losses", "unfinished", "void")}
        return Record(
            **counts,
            win_rate=Rate.of(self.win_shares),
            score=Rate.of(self.scores),
            payoff=self.payoff.estimate(),
        )
