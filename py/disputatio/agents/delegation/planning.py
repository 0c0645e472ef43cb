"""Actions, and plans made of them."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from typing import TYPE_CHECKING

from disputatio.errors import InputError
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.solvers.clingo import Deadline


def formulas(given: Iterable[str] | str) -> tuple[Formula, ...]:
    return tuple(dict.fromkeys(map(Formula, [given] if isinstance(given, str) else given)))


@dataclass(frozen=True)
class Action:
    """A step that can be taken when its `needs` hold. Then its `gives` hold, and its `removes` do not."""

    name: str
    needs: Sequence[str] = ()
    gives: Sequence[str] = ()
    removes: Sequence[str] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "name", Formula(self.name))
        for field in ("needs", "gives", "removes"):
            object.__setattr__(self, field, formulas(getattr(self, field)))
        if both := set(self.gives) & set(self.removes):
            raise InputError(f"The action {self.name} both gives and removes {min(both)}.")


def find_plan(
    goal: Sequence[str],
    state: Sequence[str],
    actions: Sequence[Action],
    must_ask: Collection[str],
    deadline: Deadline,
) -> list[Action] | None:
    """Steps that reach the goal, in order, with as few as possible of those in `must_ask`."""
    from disputatio.solvers.clingo import Program

    numbers: dict[str, int] = {}

    def number(fact: str) -> int:
        return numbers.setdefault(fact, len(numbers))

    facts = [f"holds({number(fact)})." for fact in state] + [f"needs(0,{number(fact)})." for fact in goal]
    for place, action in enumerate(actions, 1):
        facts.append(f"action({place})." + f"must_ask({place})." * (action.name in must_ask))
        for field in ("needs", "gives", "removes"):
            facts += [f"{field}({place},{number(fact)})." for fact in getattr(action, field)]
    best = Program("agents/plan", "".join(facts), deadline=deadline).last()
    if best is None:
        return None
    order: TopologicalSorter[int] = TopologicalSorter()
    for places in sorted([each.number for each in atom.arguments][::-1] for atom in best):
        order.add(*places)
    return [actions[place - 1] for place in order.static_order() if place]
