"""Random deliberation problems: Kok et al., section 2.3."""

from __future__ import annotations

from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from random import Random
from typing import NamedTuple, TypeVar

from disputatio import limits
from disputatio.agents.deliberation.outlook import Outlook, assess
from disputatio.errors import InputError, LimitError
from disputatio.reasoning import Theory
from disputatio.reasoning.theories.handles import new_theory
from disputatio.solvers.prolog import predicate

T = TypeVar("T")

MUTUAL_GOAL = "gd"

_scenario_theory = predicate("agents/scenarios", "scenario_theory")

_LEAST = {"agents": 2, "atoms": 0, "conflicts": 0, "own_goals": 0, "role_beliefs": 0, "own_beliefs": 0}


@dataclass(frozen=True)
class Sizes:
    """The settings of Table 6, in its order, and the two pools whose sizes the paper does not give."""

    agents: int = 4
    roles: int = 5
    role_options: int = 4
    role_goals: int = 5
    atoms: int = 20
    chain_length: int = 3
    conflicts: int = 4
    own_goals: int = 0
    role_beliefs: int = 25
    own_beliefs: int = 6
    options: int = 10
    goals: int = 10

    def __post_init__(self) -> None:
        for each in fields(self):
            value, least = getattr(self, each.name), _LEAST.get(each.name, 1)
            if type(value) is not int or value < least:
                raise InputError(f"{each.name} must be a whole number from {least} up, not {value!r}.")
            if value > limits.SCENARIO_SIZE:
                raise LimitError(f"{each.name} is {value:,}, past the limit of {limits.SCENARIO_SIZE:,}.")
        for pool, needed, need in (
            ("options", self.role_options, "role_options"),
            ("goals", self.role_goals + self.own_goals, "role_goals + own_goals"),
            ("atoms", self.chain_length - 1, "chain_length - 1"),
        ):
            if getattr(self, pool) < needed:
                raise InputError(f"{pool} is {getattr(self, pool)}, and must be at least {need}: {needed}.")


class Rule(NamedTuple):
    name: str
    premise: str
    conclusion: str


# A defeasible rule, or a negated fact.
Belief = Rule | str


@dataclass(frozen=True)
class Participant:
    name: str
    options: tuple[str, ...]
    utilities: dict[str, int]
    beliefs: tuple[Belief, ...]

    @cached_property
    def outlook(self) -> Outlook:
        denied = [each.removeprefix("~") for each in self.beliefs if isinstance(each, str)]
        rules = [list(each) for each in self.beliefs if isinstance(each, Rule)]
        handle = new_theory(_scenario_theory, list(self.options), denied, rules)
        return Outlook(Theory._of(handle), self.utilities, self.options)


@dataclass(frozen=True)
class Scenario:
    participants: tuple[Participant, ...]

    @property
    def options(self) -> list[str]:
        """The options that some agent knows."""
        return list(dict.fromkeys(option for each in self.participants for option in each.options))

    @cached_property
    def outlooks(self) -> list[Outlook]:
        outlooks = [each.outlook for each in self.participants]
        assess(outlooks)
        return outlooks

    def utility(self, option: str | None) -> float:
        """Definition 24: what the option is worth to all the agents together. No outcome is worth 0."""
        return 0 if option is None else sum(each.utility(option) for each in self.outlooks)


@dataclass
class _Role:
    options: list[str]
    goals: list[str]
    beliefs: list[Belief]


def generate_scenario(seed: int | str, sizes: Sizes | None = None) -> Scenario:
    generator = _Generator(Random(seed), sizes or Sizes())
    roles = generator.roles()
    agents = range(generator.sizes.agents)
    return Scenario(tuple(generator.participant(f"a{n + 1}", roles[n % len(roles)]) for n in agents))


class _Generator:
    def __init__(self, random: Random, sizes: Sizes) -> None:
        self.random, self.sizes = random, sizes
        self.options, self.goals, self.atoms = (
            [f"{letter}{number}" for number in range(1, count + 1)]
            for letter, count in (("o", sizes.options), ("g", sizes.goals), ("p", sizes.atoms))
        )
        # A rule has one name wherever it turns up, as in Table 4.
        self.rules: dict[tuple[str, str], Rule] = {}

    def roles(self) -> list[_Role]:
        """The roles, with their options, goals and beliefs (Definitions 9 and 13)."""
        random, sizes = self.random, self.sizes
        roles = [
            _Role(self.some(self.options, sizes.role_options), self.some(self.goals, sizes.role_goals), [])
            for _ in range(sizes.roles)
        ]
        chains: dict[str, list[list[Rule]]] = {}
        for role in roles:
            for option in role.options:
                for goal in random.choice(role.goals), MUTUAL_GOAL:
                    chain = self.chain(option, goal)
                    chains.setdefault(option, []).append(chain)
                    role.beliefs += chain
        for role in roles:
            for option, known in chains.items():
                if option not in role.options:
                    role.beliefs += self.some(_conflicts(random.choice(known)), sizes.conflicts)
        return roles

    def participant(self, name: str, role: _Role) -> Participant:
        """An agent in the role, with its own goals, beliefs and utilities (Definitions 14 to 17, and 19)."""
        random, sizes = self.random, self.sizes
        others = [goal for goal in self.goals if goal not in role.goals]
        goals = [MUTUAL_GOAL, *role.goals, *self.some(others, sizes.own_goals)]
        own = [rule for option in role.options for rule in self.chain(option, random.choice(goals))]
        beliefs = [*self.some(role.beliefs, sizes.role_beliefs), *self.some(own, sizes.own_beliefs)]
        random.shuffle(goals)
        utilities = {goal: utility for utility, goal in enumerate(goals, start=1)}
        return Participant(name, tuple(role.options), utilities, tuple(dict.fromkeys(beliefs)))

    def chain(self, option: str, goal: str) -> list[Rule]:
        """A chain of rules from the option to the goal, through random atoms (Definition 11)."""
        steps = list(pairwise([option, *self.random.sample(self.atoms, self.sizes.chain_length - 1), goal]))
        for step in steps:
            if step not in self.rules:
                self.rules[step] = Rule(f"r{len(self.rules) + 1}", *step)
        return [self.rules[step] for step in steps]

    def some(self, items: list[T], count: int) -> list[T]:
        """A random sample of `count` different items, or all of them if there are fewer."""
        distinct = list(dict.fromkeys(items))
        return self.random.sample(distinct, min(count, len(distinct)))


def _conflicts(chain: list[Rule]) -> list[str]:
    """The denials of a chain's steps (Definition 12). As in its example, the option and goal are spared."""
    return [f"~{rule.name}" for rule in chain] + [f"~{rule.conclusion}" for rule in chain[:-1]]
