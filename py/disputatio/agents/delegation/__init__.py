"""Delegation as in i-Xchange (Wells 2006, section 5.4): plan, choose whom to ask, ask, and plan again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

from disputatio.agents.delegation.planning import Action, find_plan, formulas
from disputatio.agents.loop import run_dialogue
from disputatio.agents.turns import Agent, Turn
from disputatio.dialogue import Dialogue, load_game
from disputatio.errors import InputError, known_name
from disputatio.formulas import Formula

_EXCHANGE_MOVES = 4


class Respondent:
    """A colleague's agent. It agrees to each step that `willing` accepts, until `capacity` are `taken`."""

    def __init__(
        self, willing: Callable[[Formula], bool] = lambda _: True, capacity: int | None = None
    ) -> None:
        self.willing, self.capacity = willing, capacity
        self.taken: list[Formula] = []

    def __call__(self, turn: Turn) -> str:
        last = turn.view.move(turn.view.length)
        if last.name != "enquire":
            return "acknowledge"
        step = last.contents[0]
        if (self.capacity is not None and len(self.taken) >= self.capacity) or not self.willing(step):
            return "deny"
        self.taken.append(step)
        return f"affirm({step})"

    def release(self, step: Formula) -> None:
        """Give up a step that the plan no longer needs."""
        self.taken.remove(step)


@dataclass(frozen=True)
class Colleague:
    """Someone to delegate to, who `can` do these actions. Those of higher `reliability` are asked first."""

    name: str
    can: Sequence[str]
    agent: Agent | str = field(default_factory=Respondent)
    reliability: float = 1.0


@dataclass(frozen=True)
class Assignment:
    """A step of a plan, and the name of the agent who is asked to take it."""

    step: Formula
    agent: str

    def __str__(self) -> str:
        return f"{self.agent}: {self.step}"


@dataclass(frozen=True)
class Delegation:
    """The result of `delegate`. It is true if a plan was agreed.

    `plan` has the steps in order, each with who will take it, or is None. `dialogues` are the exchanges with
    colleagues. `refused` are the requests that they turned down, and `released` those that they agreed to and
    a later plan did not need. `plans` counts the plans that were tried.
    """

    plan: tuple[Assignment, ...] | None
    dialogues: tuple[Dialogue, ...]
    refused: tuple[Assignment, ...]
    released: tuple[Assignment, ...]
    plans: int

    def __bool__(self) -> bool:
        return self.plan is not None

    def __str__(self) -> str:
        return "No plan is left." if self.plan is None else "\n".join(map(str, self.plan))


def delegate(
    goal: Iterable[str] | str,
    actions: Iterable[Action],
    colleagues: Iterable[Colleague],
    *,
    state: Iterable[str] = (),
    can: Iterable[str] = (),
    name: str = "planner",
    seed: int | str = 0,
    time_limit: float | None = None,
) -> Delegation:
    """Find a plan from `state` to `goal`, and get colleagues to take the steps that the planner cannot."""
    from disputatio.solvers.clingo import Deadline

    deadline, wanted, facts, known = Deadline(time_limit), formulas(goal), formulas(state), list(actions)
    asking = _Asking(name, formulas(can), list(colleagues), [action.name for action in known], seed)
    plans = 0
    while True:
        usable = [action for action in known if action.name in asking.agreed or asking.capable[action.name]]
        steps = find_plan(wanted, facts, usable, asking.capable.keys() - asking.agreed.keys(), deadline)
        if steps is None:
            return asking.result(None, plans)
        plans += 1
        names = [Formula(step.name) for step in steps]
        asking.release_all_but(names)
        if all(map(asking.place, names)):
            return asking.result(names, plans)


class _Asking:
    """The social side: who is capable of each step, who has agreed to it, and who has refused."""

    def __init__(
        self, name: str, own: Sequence[str], colleagues: list[Colleague], steps: list[str], seed: int | str
    ) -> None:
        for kind, names in (("action", steps), ("agent", [name, *(each.name for each in colleagues)])):
            if repeated := [each for each, count in Counter(names).items() if count > 1]:
                raise InputError(f"More than one {kind} is named {repeated[0]}.")
        self.name, self.seed = name, seed
        self.capable: dict[str, list[Colleague]] = {step: [] for step in steps}
        self.agreed: dict[str, Colleague | None] = {
            known_name("action", step, self.capable): None for step in own
        }
        for colleague in colleagues:
            for step in formulas(colleague.can):
                self.capable[known_name("action", step, self.capable)].append(colleague)
        self.refusals: Counter[str] = Counter()
        self.dialogues: list[Dialogue] = []
        self.refused: list[Assignment] = []
        self.released: list[Assignment] = []

    def place(self, step: Formula) -> bool:
        """Ask those who are capable, the most reliable first, until one agrees."""
        left = self.capable[step]
        while step not in self.agreed and left:
            colleague = min(left, key=lambda each: (-each.reliability, self.refusals[each.name]))
            if self._agrees(colleague, step):
                self.agreed[step] = colleague
            else:
                left.remove(colleague)
                self.refusals[colleague.name] += 1
                self.refused.append(Assignment(step, colleague.name))
        return step in self.agreed

    def _agrees(self, colleague: Colleague, step: Formula) -> bool:
        dialogue = load_game("ixchange0").start([self.name, colleague.name])
        seats = [partial(_enquire, step), colleague.agent]
        run_dialogue(dialogue, seats, seed=f"{self.seed} {len(self.dialogues)}", max_moves=_EXCHANGE_MOVES)
        self.dialogues.append(dialogue)
        return dialogue.holds(dialogue.players[1], step)

    def release_all_but(self, needed: Sequence[Formula]) -> None:
        for step, colleague in list(self.agreed.items()):
            if colleague is not None and step not in needed:
                del self.agreed[step]
                self.released.append(Assignment(Formula(step), colleague.name))
                if release := getattr(colleague.agent, "release", None):
                    release(step)

    def result(self, steps: Sequence[Formula] | None, plans: int) -> Delegation:
        self.release_all_but(steps or ())
        plan = None
        if steps is not None:
            plan = tuple(Assignment(step, getattr(self.agreed[step], "name", self.name)) for step in steps)
        return Delegation(plan, tuple(self.dialogues), tuple(self.refused), tuple(self.released), plans)


def _enquire(step: Formula, turn: Turn) -> str:
    return f"enquire({step})" if turn.view.length else "initiate"
