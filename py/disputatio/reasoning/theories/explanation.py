"""Why a conclusion has its grounded label."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import TYPE_CHECKING, Any

from disputatio.errors import LimitError
from disputatio.formulas import plain_words
from disputatio.reasoning.frameworks.answers import LABELS
from disputatio.reasoning.frameworks.explanation import INDENTS, Explanation, Step
from disputatio.reasoning.theories.attacks import Attack, judged
from disputatio.reasoning.theories.strategy import Strategy
from disputatio.solvers.clingo import Deadline

if TYPE_CHECKING:
    from disputatio.reasoning.theories.theory import Theory

_HEADINGS = {
    "in": "an argument for it is in",
    "out": "every argument for it is out",
    "undecided": "no argument for it is in, and not all are out",
}


@dataclass(frozen=True, repr=False, kw_only=True)
class ConclusionExplanation(Explanation):
    """Why `conclusion` has its label. `name` is the argument for it that the strategy is about.

    If the conclusion is not in, `others` are further arguments for it, and `steps` covers them too. Where
    many arguments fall for the same reason, one is shown as a sample of them all. `sampled` holds each
    argument whose attackers are only sampled, and the conclusion if its own arguments are.

    A step's attackers are those that defeat it. `attacks` has each of those defeats, and the attacks that
    fail on the winner's arguments. `abridged` has the arguments on which more attacks fail than are listed.
    """

    conclusion: str
    others: tuple[str, ...]
    sampled: frozenset[str]
    attacks: tuple[Attack, ...]
    abridged: frozenset[str]
    # A picture asks the theory what the names of its rules stand for.
    theory: Theory | None = field(default=None, compare=False)

    def __str__(self) -> str:
        heading = f"{self.conclusion} is {self.label}: {_HEADINGS[self.label]}."
        if self.label != "in" and self.conclusion in self.sampled:
            heading += " Those not shown share a weak point with one that is."
        return "\n".join([heading, *self._lines()])

    def __repr__(self) -> str:
        return f"<Explanation of why {self.conclusion} is {self.label}, from {len(self.steps):,} arguments>"

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"attacks": [attack.to_json() for attack in self.attacks]}

    def svg(self) -> str:
        """A picture of the strategy. If any argument has a sentence in it, all are drawn in words."""
        from disputatio.pictures.graph import Edge, Node, draw

        labels = {each.attacker: None for each in self.attacks} | {n: s.label for n, s in self.steps.items()}
        in_words = any('"' in name for name in labels)
        theory = "none" if self.theory is None else self.theory._key
        nodes = (
            Node(
                name,
                plain_words(name, theory) if in_words else name,
                labels[name],
                labels[name] or "too weak",
            )
            for name in dict.fromkeys([*self.steps, *labels])
        )
        edges = (
            Edge(
                each.attacker,
                each.target,
                "attack" if each.defeats else "failed",
                each.plain_caption if in_words else each.caption,
            )
            for each in self.attacks
        )
        return draw(nodes, edges)

    @cached_property
    def _attacks_on(self) -> dict[str, list[Attack]]:
        found: dict[str, list[Attack]] = {name: [] for name in self.steps}
        for attack in self.attacks:
            found[attack.target].append(attack)
        return found

    def _lines(self) -> Iterator[str]:
        told = set()
        pending: list[tuple[Attack | str, int]] = [(name, 0) for name in reversed((self.name, *self.others))]
        while pending:
            item, depth = pending.pop()
            indent = "  " * min(depth, INDENTS)
            if isinstance(item, Attack) and not item.defeats:
                yield f"{indent}{item}"
                continue
            name, subject = (item.attacker, f"{item} It") if isinstance(item, Attack) else (item, item)
            step = self.steps[name]
            if name in told and self._attacks_on[name]:
                yield f"{indent}{subject} is {step.label}, as above."
                continue
            told.add(name)
            more = " More attacks fail than are shown." if name in self.abridged else ""
            yield f"{indent}{subject} is {step.label}: {self._reason(name, step)}.{more}"
            pending += [(attack, depth + 1) for attack in reversed(self._attacks_on[name])]

    def _reason(self, name: str, step: Step) -> str:
        if not step.attackers:
            return (
                "it is attacked, but nothing defeats it" if self._attacks_on[name] else "nothing attacks it"
            )
        if step.label == "out":
            return "a defeater is in"
        if step.label == "undecided":
            return "a defeater is undecided" + (", and none is in" if step.exhaustive else "")
        if name in self.sampled:
            return "its defeaters are out, and those not shown share a weak point with one that is"
        count = len(step.attackers)
        return "its only defeater is out" if count == 1 else f"its {count:,} defeaters are out"


def explanation(
    theory: Theory, conclusion: str, strategy: Strategy, deadline: Deadline
) -> ConclusionExplanation:
    def has_more(ask: Callable[[str], Iterator[str]], about: str, shown: tuple[str, ...]) -> bool:
        deadline.check()
        try:
            return not set(shown).issuperset(islice(ask(about), len(shown) + 1))
        except LimitError:
            return True

    names, attacks, abridged = judged(theory._key, strategy.reasons)
    steps: dict[str, Step] = {
        names[each]: Step(LABELS[reason.code], tuple(map(names.__getitem__, reason.attackers)), reason.held)
        for each, reason in strategy.reasons.items()
    }
    first, *others = roots = tuple(names[each] for each in strategy.roots)
    sampled = {
        name
        for name, step in steps.items()
        if step.label == "in" and step.attackers and has_more(theory.defeaters, name, step.attackers)
    }
    if steps[first].label != "in" and has_more(theory.arguments, conclusion, roots):
        sampled.add(conclusion)
    return ConclusionExplanation(
        first,
        steps,
        str,
        tuple(theory.warnings),
        conclusion=conclusion,
        others=tuple(others),
        sampled=frozenset(sampled),
        attacks=tuple(attacks),
        abridged=frozenset(abridged),
        theory=theory,
    )
