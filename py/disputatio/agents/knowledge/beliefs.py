"""What an agent knows, what it has been told, and what it makes of the two."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from disputatio.errors import InputError
from disputatio.formulas import Formula, printed, steps
from disputatio.solvers.prolog import predicate

if TYPE_CHECKING:
    from disputatio.reasoning import Theory

CHARACTERS = ("credulous", "sceptical")
_last_steps = predicate("agents/reasons", "last_steps")
# The names of rules that came as conditionals, or with no name. They are left out of what an agent says.
_KNOWN, _HEARSAY = printed("known"), printed("hearsay")
_VARIABLE = re.compile(r'"(?:[^"\\]|\\.)*"|\b([A-Z]\w*)\b(?!\()')

# A rule's name, its premises and its conclusion.
Link = tuple[Formula, tuple[Formula, ...], Formula]


class Credence(IntEnum):
    """How far an agent accepts something: by the grounded label out, no argument, undecided or in."""

    DENIED = -1
    UNKNOWN = 0
    ARGUABLE = 1
    ACCEPTED = 2


_CREDENCES = {"in": Credence.ACCEPTED, "undecided": Credence.ARGUABLE, "out": Credence.DENIED}


@dataclass(frozen=True)
class Template:
    """A form of argument (Wells 2006, section 5.2.2). A capitalised word in it is a variable.

    Where two arguments conflict, the one whose last template has the higher `level` prevails. `rebuts` lists
    what the conclusion contradicts, besides its own negation.
    """

    name: str
    premises: Sequence[str]
    conclusion: str
    level: int = 0
    rebuts: Sequence[str] = ()


def templated(facts: Iterable[str], templates: Sequence[Template] = ()) -> Theory:
    """The theory of these facts and templates. A fact that is a conditional serves as a rule."""
    from disputatio.reasoning import Theory

    if isinstance(facts, str):
        raise InputError("Give the facts as a list of formulas.")
    parts = [part for fact in facts for part in conjuncts(Formula(fact))]
    links = [_link(_KNOWN, part) for part in parts if _is_conditional(part)]
    ranks: dict[int, list[str]] = {0: [_KNOWN]} if links else {}
    for template in templates:
        ranks.setdefault(template.level, []).append(template.name)
    levels = [ranks[level] for level in sorted(ranks)]
    prefer = [(high, low) for lower, higher in pairwise(levels) for high in higher for low in lower]
    pairs = [(each.conclusion, other) for each in templates for other in each.rebuts]
    texts = [text for each in templates for text in (*each.premises, each.conclusion, *each.rebuts)]
    variables = sorted({word for text in texts for word in _VARIABLE.findall(text) if word})
    return Theory(
        premises=parts,
        defeasible=[*links, *((each.name, each.premises, each.conclusion) for each in templates)],
        contraries=[*pairs, *((other, one) for one, other in pairs)],
        prefer=prefer,
        ordering="last_link" if prefer else "none",
        variables=variables,
    )


def _is_conditional(formula: Formula) -> bool:
    return formula.functor == "->" and bool(formula.parts)


def conjuncts(formula: Formula) -> list[Formula]:
    if formula.functor == "&" and formula.parts:
        return [part for side in formula.parts for part in conjuncts(side)]
    return [formula]


@lru_cache(maxsize=1024)
def as_statements(reason: Formula) -> tuple[Formula, Formula]:
    """A step's premises joined into one, and the conditional from that to its conclusion."""
    grounds = Formula(" & ".join(f"({part.conclusion})" for part in dict.fromkeys(reason.premises)))
    return grounds, Formula(f"({grounds}) -> ({reason.conclusion})")


def _link(name: Formula, conditional: Formula) -> Link:
    antecedent, consequent = conditional.parts
    return name, tuple(conjuncts(antecedent)), consequent


class Beliefs:
    """What an agent believes: its `own` theory and what it has `heard`, under grounded semantics.

    Reasons that it hears become defeasible rules, at level 0. Bare statements become assumptions, but only
    for a credulous agent, and only where it has no argument against them.
    """

    def __init__(
        self,
        own: Theory,
        character: str = "sceptical",
        heard: Iterable[Formula] = (),
        levels: Mapping[str, int] | None = None,
    ) -> None:
        self.own, self.character, self.levels = own, character, levels or {}
        self.heard: list[Formula] = []
        self._statements: dict[Formula, None] = {}
        # The steps that it has heard and lacks, by their conclusions.
        self._links: dict[Formula, list[Link]] = {}
        self._take(own)
        self.hear(heard)

    def _take(self, theory: Theory) -> None:
        self.theory, self._labels = theory, theory.grounded()
        self._credences: dict[Formula, Credence] = {}
        self._steps: dict[Formula, list[Link]] = {}

    def hear(self, contents: Iterable[Formula]) -> None:
        """Add statements and arguments that others have put forward."""
        self.heard += (news := list(contents))
        statements, links = [], []
        for part in (part for content in news for part in steps(content)):
            if part.is_argument:
                body = tuple(each for premise in part.premises for each in conjuncts(premise.conclusion))
                links.append((part.rule or _HEARSAY, body, part.conclusion))
            else:
                statements += conjuncts(part)
        links += [_link(_HEARSAY, each) for each in statements if _is_conditional(each)]
        follows = False
        for name, body, head in links:
            if body and head not in body and not self._backs(body, head):
                self._links.setdefault(head, []).append((name, body, head))
                self._credences.clear()
                follows |= all(each in self._labels for each in body)
        for each in statements if self.character == "credulous" else ():
            if each not in self._statements and all(body for _, body, _ in self._steps_for(each)):
                self._statements[each], follows = None, True
        if follows:
            trial = self._with(self._statements)
            kept = [each for each in self._statements if trial.grounded()[each] == "in"]
            self._take(trial if len(kept) == len(self._statements) else self._with(kept))

    def _with(self, statements: Iterable[Formula]) -> Theory:
        links = [link for each in self._links.values() for link in each]
        names = dict.fromkeys(name for name, _, _ in links if name not in self.levels)
        prefer = [
            (own, other) if level > 0 else (other, own)
            for own, level in self.levels.items()
            for other in names
            if level
        ]
        ordering = "last_link" if prefer else "none"
        return self.own.extended(assumptions=statements, defeasible=links, prefer=prefer, ordering=ordering)

    def accepted(self) -> Iterator[Formula]:
        """The conclusions that are justified."""
        return (each for each in self.theory.conclusions if self._labels[each] == "in")

    def credence(self, content: Formula) -> Credence:
        """How far the agent accepts a formula, or an argument with all its steps."""
        if content not in self._credences:
            self._credences[content] = self._credence(content)
        return self._credences[content]

    def _credence(self, content: Formula) -> Credence:
        if content.is_argument:
            if content.rule and self._labels.get(~content.rule) == "in":
                return Credence.DENIED
            is_backed = self._backs([each.conclusion for each in content.premises], content.conclusion)
            parts = map(self.credence, (content.conclusion, *content.premises))
            return min(*parts, Credence.ACCEPTED if is_backed else Credence.UNKNOWN)
        if label := self._labels.get(content):
            return _CREDENCES[label]
        if self._labels.get(~content) == "in":
            return Credence.DENIED
        match content.functor, content.parts:
            case "&", [_, _]:
                return min(map(self.credence, content.parts))
            case "|", [_, _]:
                return max(map(self.credence, content.parts))
            case "->", [antecedent, consequent] if all(
                self._backs([antecedent], each) for each in conjuncts(consequent)
            ):
                return Credence.ACCEPTED
        return Credence.UNKNOWN

    def _backs(self, premises: Sequence[Formula], conclusion: Formula) -> bool:
        """Whether the agent has a step from these premises to the conclusion."""
        given = {part for premise in premises for part in conjuncts(premise)}
        known = (*self._links.get(conclusion, ()), *self._steps_for(conclusion))
        return conclusion in given or any(body and given.issuperset(body) for _, body, _ in known)

    def _steps_for(self, conclusion: Formula) -> list[Link]:
        if conclusion not in self._steps:
            found = _last_steps(self.theory._key, str(conclusion)) if conclusion in self._labels else ()
            self._steps[conclusion] = [
                (printed(name), tuple(map(printed, body)), conclusion) for name, *body in found
            ]
        return self._steps[conclusion]

    def is_fact(self, statement: Formula) -> bool:
        """Whether the agent accepts the statement without deriving it from anything."""
        is_derived = self._steps_for(statement) and all(body for _, body, _ in self._steps_for(statement))
        return not is_derived and self.credence(statement) == Credence.ACCEPTED

    def reasons(self, conclusion: Formula) -> list[Formula]:
        """One-step arguments for the conclusion, ordered by credence and then by their templates' levels."""
        found = {
            conclusion.since(body, None if name in (_KNOWN, _HEARSAY) else name): self.levels.get(name, 0)
            for name, body, _ in self._steps_for(conclusion)
            if body and conclusion not in body
        }
        return sorted(found, key=lambda each: (-self.credence(each), -found[each]))
