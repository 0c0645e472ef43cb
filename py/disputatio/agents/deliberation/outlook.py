"""What an option is worth to a deliberating agent, and what the agent can argue about it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from disputatio.errors import InputError
from disputatio.formulas import Formula, printed
from disputatio.reasoning import Theory
from disputatio.reasoning.frameworks.answers import IN, LABELS
from disputatio.reasoning.theories.circuit import Circuit
from disputatio.reasoning.theories.grounded import grounded_codes
from disputatio.reasoning.theories.handles import Handle
from disputatio.solvers.clingo import NO_DEADLINE
from disputatio.solvers.prolog import predicate

_option_arguments = predicate("agents/outlooks", "option_arguments")
_bears_on_theory = predicate("agents/outlooks", "bears_on_theory")
_assumption_texts = predicate("agents/outlooks", "assumption_texts")
_denial_texts = predicate("agents/outlooks", "denial_texts")


class _Argument(NamedTuple):
    text: str
    conclusion: str
    # The indices of the options that it rests on, and of the arguments that defeat it.
    options: list[int]
    defeaters: list[int]


# By index, the arguments that are available if one particular option is taken.
_Case = dict[int, _Argument]


@dataclass(frozen=True, slots=True)
class Prospect:
    """How things look to an agent who supposes that one option is taken."""

    _case: _Case
    # The labels of the arguments that are not in.
    _doubts: dict[int, str]

    @property
    def conclusions(self) -> set[str]:
        return {argument.conclusion for argument in self._case.values()}

    def achieved(self) -> set[str]:
        """The conclusions of defensible arguments that start from the option (Kok et al., Definition 18)."""
        return {
            argument.conclusion
            for position, argument in self._case.items()
            if argument.options and self._doubts.get(position) != "out"
        }

    def justified(self, *conclusions: str, from_option: bool = False) -> list[str]:
        """The justified arguments for any of these (Definition 22), or those that start from the option."""
        return [
            text
            for position, (text, conclusion, options, _) in self._case.items()
            if conclusion in conclusions and position not in self._doubts and (options or not from_option)
        ]


class Outlook:
    """An agent's private beliefs, its options, and the utility of each of its goals.

    Each option is judged on the beliefs with that option alone, even if `beliefs` has all as premises. By
    default the options are the theory's assumptions. An argument is justified if it is in the grounded
    extension, and defensible if that does not defeat it.
    """

    def __init__(
        self, beliefs: Theory, goals: Mapping[str, float], options: Iterable[str] | None = None
    ) -> None:
        if isinstance(options, str) or not isinstance(goals, Mapping):
            raise InputError(
                "Give the goals as a dict from formulas to utilities, and the options as a list."
            )
        self.beliefs = beliefs
        self.goals = {_formula(goal): utility for goal, utility in goals.items()}
        given = map(printed, _assumption_texts(beliefs._key)) if options is None else map(_formula, options)
        self.options = tuple(dict.fromkeys(given))
        # None stands for taking no option.
        self._prospects: dict[str | None, Prospect] = {}
        self._utilities: dict[str, float] = {}

    def utility(self, option: str) -> float:
        """The sum over the goals that the option defensibly achieves."""
        if option not in self._utilities:
            achieved = self.prospect(option).achieved()
            self._utilities[option] = sum([worth for goal, worth in self.goals.items() if goal in achieved])
        return self._utilities[option]

    def prospect(self, option: str) -> Prospect:
        if option in self._prospects:
            return self._prospects[option]
        if not self._prospects:
            assess([self])
        option = _formula(option)
        if option not in self._prospects:
            if option in self.goals or _bears_on_theory(self.beliefs._key, str(option)):
                _assess([(self, (*self.options, option))])
            else:
                self._prospects[option] = self._prospects[None]
        return self._prospects[option]


def assess(outlooks: Iterable[Outlook]) -> None:
    """Judge several agents' options in one call to clingo, which is quicker than one call for each."""
    _assess([(outlook, outlook.options) for outlook in outlooks])


def _assess(questions: list[tuple[Outlook, tuple[Formula, ...]]]) -> None:
    cases = [
        (outlook, option, case)
        for outlook, options in questions
        for option, case in zip((*options, None), _cases(outlook.beliefs, options), strict=True)
    ]
    for (outlook, option, case), doubts in zip(cases, _doubts([case for _, _, case in cases]), strict=True):
        outlook._prospects[option] = Prospect(case, doubts)


def _cases(beliefs: Theory, options: tuple[Formula, ...]) -> list[_Case]:
    """A case for each option, and a last one in which none is taken."""
    spare = Handle()
    common: _Case = {}
    own: list[_Case] = [{} for _ in options]
    listed = _option_arguments(beliefs._key, spare.key, list(map(str, options)))
    for position, argument in enumerate(map(_Argument._make, listed)):
        if len(argument.options) <= 1:
            (own[argument.options[0]] if argument.options else common)[position] = argument
    return [*(common | each for each in own), common]


def _doubts(cases: list[_Case]) -> list[dict[int, str]]:
    """In each case, the grounded label of each argument that is not in."""
    nodes: dict[tuple[int, int], int] = {}
    hits = []
    for number, case in enumerate(cases):
        for target, argument in case.items():
            if argument.defeaters and (attackers := [each for each in argument.defeaters if each in case]):
                hits.append(
                    [nodes.setdefault((number, each), len(nodes) + 1) for each in (target, *attackers)]
                )
    labels: list[dict[int, str]] = [{} for _ in cases]
    if hits:
        # In the circuit (see docs/architecture.md), each argument is one node and also one point of defeat.
        attacked = {hit[0] for hit in hits}
        ways = [[node, node if node in attacked else 0, node, 0] for node in nodes.values()]
        codes = grounded_codes(Circuit(len(nodes), ways, hits), NO_DEADLINE)
        for (number, position), node in nodes.items():
            if codes[node] != IN:
                labels[number][position] = LABELS[codes[node]]
    return labels


@lru_cache(maxsize=4096)
def _formula(text: str) -> Formula:
    return Formula(text)


@lru_cache(maxsize=256)
def denials(argument: str) -> tuple[str, ...]:
    """The conclusions that attack an argument, where conflict is by negation alone."""
    return tuple(_denial_texts(str(argument)))
