"""The attacks in an explanation: what each hits, and why it defeats or fails."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, Literal

from disputatio import limits
from disputatio.formulas import Formula, printed
from disputatio.reasoning.theories.circuit import FORMULA, STEP
from disputatio.reasoning.theories.strategy import Argument, Reason
from disputatio.solvers.prolog import predicate

_attack_verdicts = predicate("aspic/verdicts", "attack_verdicts")

_WITHOUT_PREFERENCE = {
    "undercut": "an undercut needs no preference",
    "contrary": "a one-way contrary needs no preference",
    "assumption": "every attack defeats an assumption",
    "unordered": "the theory has no ordering",
    "not_weaker": "neither side is weaker",
}
_LACKS = {"rules": "no defeasible rule", "premises": "no premise but axioms"}


@dataclass(frozen=True)
class Attack:
    """An attack by `attacker` on the step of `target` that concludes `on` by `rule`, or on its premise `on`.

    If `reason` is "stronger" or "weaker", `preferences` has the (stronger, weaker) pairs that decide it.
    `lacks` then has "rules" if the stronger side has no defeasible rule, and "premises" if it has only
    axioms.
    """

    attacker: str
    target: str
    kind: Literal["rebuts", "undermines", "undercuts"]
    on: str
    rule: str | None
    reason: Literal["undercut", "contrary", "assumption", "unordered", "not_weaker", "stronger", "weaker"]
    preferences: tuple[tuple[str, str], ...]
    lacks: tuple[str, ...]

    @property
    def defeats(self) -> bool:
        return self.reason != "weaker"

    @property
    def caption(self) -> str:
        """A few words to label the attack's arrow in a picture."""
        said = f"{self.kind} {self.rule or self.on}"
        if self.reason in ("stronger", "weaker"):
            return f"{said}, {'and' if self.defeats else 'which'} wins {self._grounds()}"
        return f"{said}, as a contrary" if self.reason == "contrary" else said

    @property
    def plain_caption(self) -> str:
        """As `caption`, without naming a formula or a rule."""
        endings = {
            "stronger": ", and is stronger",
            "weaker": ", but is weaker",
            "contrary": ", as a contrary",
        }
        return self.kind + endings.get(self.reason, "")

    def __str__(self) -> str:
        place = f"the step to {self.on} by {self.rule}" if self.rule else f"the premise {self.on}"
        start = f"{self.attacker} {self.kind} {place}"
        if self.reason in _WITHOUT_PREFERENCE:
            return f"{start}, and defeats it: {_WITHOUT_PREFERENCE[self.reason]}."
        outcome = "and" if self.defeats else f"but the {'step' if self.rule else 'premise'}"
        return f"{start}, {outcome} wins {self._grounds()}."

    def to_json(self) -> dict[str, Any]:
        lists = {"preferences": list(map(list, self.preferences)), "lacks": list(self.lacks)}
        return vars(self) | lists | {"defeats": self.defeats}

    def _grounds(self) -> str:
        grounds = [f"prefer({high}, {low})" for high, low in self.preferences[: limits.EXPLAINED_ATTACKS]]
        if more := len(self.preferences) - len(grounds):
            grounds.append(f"{more:,} more")
        grounds += [f"having {_LACKS[each]}" for each in self.lacks]
        return f"by {' and '.join(grounds) or 'the ordering'}"


def judged(
    theory_key: int, reasons: Mapping[Argument, Reason]
) -> tuple[dict[Argument, Formula], list[Attack], list[Formula]]:
    """The text of each argument of a strategy, the attacks on them, and the arguments whose list was cut.

    Only `EXPLAINED_ATTACKS` failed attacks are listed for one argument.
    """
    # The steps are reversed so that each subargument comes after its premises.
    parts = {argument: dict.fromkeys(reversed(list(argument.steps()))) for argument in reasons}
    place = {part: number for number, part in enumerate(dict.fromkeys(chain(*parts.values())), 1)}

    def places(arguments: Iterable[Argument]) -> list[int]:
        return [place[each] for each in arguments]

    ways = [[part.way[FORMULA], part.way[STEP], *places(part.premises)] for part in place]
    questions = [
        [place[argument], places(reversed(parts[argument])), places(reason.attackers), int(reason.held)]
        for argument, reason in reasons.items()
    ]
    answers = _attack_verdicts(theory_key, limits.EXPLAINED_ATTACKS + 1, ways, questions)
    names = {argument: printed(answer[0]) for argument, answer in zip(reasons, answers, strict=True)}
    attacks, abridged = [], []
    for (argument, reason), (_, defeats, failures) in zip(reasons.items(), answers, strict=True):
        target = names[argument]
        for text, conclusion, *verdict in failures[: limits.EXPLAINED_ATTACKS]:
            attacker = printed(text) if text else f"An argument for {conclusion} that is too large to write"
            attacks.append(_attack(attacker, target, verdict))
        pairs = zip(reason.attackers, defeats, strict=True)
        attacks += [_attack(names[each], target, verdict) for each, verdict in pairs]
        if len(failures) > limits.EXPLAINED_ATTACKS:
            abridged.append(target)
    return names, attacks, abridged


def _attack(attacker: str, target: str, verdict: list[Any]) -> Attack:
    kind, on, rule, reason, pairs, lacks = verdict
    preferences = tuple((high, low) for high, low in pairs)
    return Attack(attacker, target, kind, printed(on), rule or None, reason, preferences, tuple(lacks))
