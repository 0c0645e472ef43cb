"""Why a credulous or a sceptical question has its answer, in a framework or a theory."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from disputatio.errors import InputError, LimitError
from disputatio.pictures import Drawable
from disputatio.reasoning.frameworks.answers import Acceptance, Extension, braced
from disputatio.reasoning.frameworks.explanation import Explanation, Move
from disputatio.reasoning.frameworks.semantics import (
    ADMISSIBLE,
    COMPLETE,
    CONFLICT_FREE,
    GROUNDED,
    STABLE,
    Semantics,
    semantics_named,
)
from disputatio.reasoning.preferred_game import defended, refuted
from disputatio.solvers.clingo import Deadline

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

    Subject = Framework | Theory

# The text gives this many of a set's members, or of a dialogue's moves.
_SHOWN = 20


@dataclass(frozen=True, repr=False)
class Justification(Drawable):
    """The answer to a credulous or sceptical question about `name`, with its reasons.

    Its truth value is `accepted`, and `reason` says why in a few words. `extension` is the witness, if the
    answer has one. `strategy` gives the labels that account for the answer, and is None only for a conclusion
    with no argument. `moves` are a dialogue in the `preferred` game, as (argument, target) pairs, and are
    empty if there is no argument or the dialogue is too long. `defence` is the admissible set with which P
    wins the dialogue, and is empty if O wins. `warnings` are those of the answer.
    """

    name: str
    accepted: bool
    reason: str
    extension: Extension | None
    strategy: Explanation | None
    defence: tuple[str, ...]
    moves: tuple[Move, ...]
    warnings: tuple[str, ...]
    _lines: tuple[str, ...] = field(compare=False)

    @property
    def winner(self) -> str | None:
        """Who wins the dialogue: "P", "O", or None if there is no dialogue."""
        return "OP"[len(self.moves) % 2] if self.moves else None

    def transcript(self) -> str:
        """The dialogue, as the referee reads it."""
        return "".join(f"{line}\n" for line in self.strategy._written(self.moves)) if self.strategy else ""

    def svg(self) -> str:
        """A picture of the strategy's arguments and attacks."""
        if self.strategy is None:
            raise InputError(f"The theory has no argument for {self.name}, so there is nothing to draw.")
        return self.strategy.svg()

    def to_json(self) -> dict[str, Any]:
        """Plain data, as `disputatio explain --json` prints it."""
        return {
            "accepted": self.accepted,
            "reason": self.reason,
            "extension": None if self.extension is None else sorted(self.extension),
            "defence": list(self.defence),
            "winner": self.winner,
            **(self.strategy.to_json() if self.strategy else {"argument": None, "label": None, "steps": {}}),
        }

    def __bool__(self) -> bool:
        return self.accepted

    def __str__(self) -> str:
        return "\n".join(self._lines)

    def __repr__(self) -> str:
        return f"<Justification of {'yes' if self.accepted else 'no'} for {self.name}>"


def explained(
    subject: Subject,
    name: str,
    acceptance: str | None,
    semantics: str | None,
    time_limit: float | None = None,
) -> Explanation | Justification:
    """The explanation that the command line, HTTP and MCP give.

    `acceptance` is "credulous", "sceptical", or None to explain the grounded label.
    """
    if acceptance:
        return justify(subject, name, semantics or "preferred", time_limit, acceptance == "credulous")
    if semantics and (chosen := semantics_named(semantics)) is not GROUNDED:
        raise InputError(
            f"Under {chosen.name} semantics, say which acceptance is meant: credulous or sceptical."
        )
    return subject._explained(name, Deadline(time_limit))


def justify(
    subject: Subject, name: str, semantics: str, time_limit: float | None, some: bool
) -> Justification:
    """The credulous answer if `some`, and otherwise the sceptical one, with its reasons."""
    chosen, deadline = semantics_named(semantics), Deadline(time_limit)
    answer = subject._acceptance(name, chosen.name, time_limit, some)
    case = _Case(subject, name, chosen, deadline)
    reason = case.settle(answer, some)
    verdict = f"{'' if answer else 'not '}{'credulously' if some else 'sceptically'} accepted"
    lines = [f"{name} is {verdict} under {chosen.name} semantics: {reason}."]
    if answer.witness is not None:
        kind = "extension" if chosen.complete else "set"
        lines.append(f"The {kind} is {braced(sorted(answer.witness), _SHOWN)}.")
    defence, moves = case.play()
    lines += case.lines(defence, moves)
    return Justification(
        name, bool(answer), reason, answer.witness, case.strategy, defence, moves, answer.warnings, (*lines,)
    )


class _Case:
    """The reasons for one answer: the strategy that bears it out, and the extension whose labels it uses."""

    def __init__(self, subject: Subject, name: str, semantics: Semantics, deadline: Deadline) -> None:
        self._subject, self._name, self._semantics, self._deadline = subject, name, semantics, deadline
        self.strategy = subject._explained(name, deadline) if subject._number_of(name) else None
        self._labels = "Under grounded semantics"
        self._defeated = False  # the witness defeats the name's argument
        self._opposed = False  # no admissible set has an argument for the name
        self._defending = self.strategy
        # Stage extensions and conflict-free sets need no defence, so a strategy is no reason for them.
        self._relevant = semantics.complete or semantics is ADMISSIBLE

    def settle(self, answer: Acceptance, some: bool) -> str:
        """Choose the strategy, and return the reason for the answer in words."""
        semantics = self._semantics
        kind = f"{semantics.name} {'extension' if semantics.complete or semantics.maximal else 'set'}"
        if semantics is STABLE and answer.witness is None and not self._has_extension():
            self._defend()
            self._relevant = False
            return "there is no stable extension"
        if self.strategy is None:
            return "the theory has no argument for it"
        label = self.strategy.label
        if semantics is GROUNDED or (semantics.complete and label != "undecided"):
            self._defend(keep=True)
            if semantics is GROUNDED:
                return f"it is {label}"
            return f"it is {label} under grounded semantics, and so in every {kind} it is {label} too"
        if answer.witness is not None:
            self._look_in(answer)
            return f"some {kind} {'has' if some else 'lacks'} it"
        self._defend()
        if answer:
            return f"a full search finds no {kind} without it"
        if semantics is CONFLICT_FREE:
            return "it can only be argued in a way that defeats itself"
        if not self._opposed:
            return f"it can be defended, but a full search finds no {kind} with it"
        if self._relevant:
            return "no set of arguments can defend it without defeating itself"
        return f"a full search finds no {kind} with it"

    def play(self) -> tuple[tuple[str, ...], tuple[Move, ...]]:
        """P's admissible set, and the dialogue."""
        if (strategy := self._defending) is None:
            return (), ()
        if self._opposed:
            try:
                return (), tuple(refuted(strategy.name, self._subject._promising_defeaters, self._deadline))
            except LimitError:
                return (), ()
        opening = strategy.steps[strategy.name].attackers[0] if self._defeated else strategy.name
        return _defence(strategy, opening), tuple(defended(strategy, opening))

    def lines(self, defence: tuple[str, ...], moves: tuple[Move, ...]) -> Iterator[str]:
        if self.strategy is None or not self._relevant:
            return
        if self._defeated or self.strategy.label == "in":
            aim = f"defeats {self.strategy.name}" if self._defeated else "defends it"
            yield f"The admissible set {braced(defence, _SHOWN)} {aim}."
        yield f"{self._labels}:"
        yield from (f"  {line}" for line in str(self.strategy).split("\n"))
        if self._opposed and moves and self.strategy.label == "undecided":
            yield "Whatever P tries, O wins the preferred game. For example:"
            yield from (f"  {line}" for line in self.strategy._written(moves[:_SHOWN]))
            if len(moves) > _SHOWN:
                yield f"  ... {len(moves):,} moves in all"

    def _left(self) -> float | None:
        return None if self._deadline.seconds is None else self._deadline.remaining()

    def _has_extension(self) -> bool:
        return self._subject.extension(self._semantics.name, time_limit=self._left()) is not None

    def _look_in(self, answer: Acceptance) -> None:
        """Use the witness's labels for the strategy. If they cannot be had, look for any defence instead."""
        found: Explanation | None = None
        if self._semantics.complete:
            found = self._subject._explained_in(self._name, self._semantics, answer, self._deadline)
        if found is None:
            self._defend(keep=not answer)
            self._relevant &= bool(answer)
            return
        self._defeated = found.label == "out"
        if found.label == "undecided":
            self._defend()
        else:
            self._defending = found
        self.strategy, self._labels = found, "In that extension"

    def _defend(self, keep: bool = False) -> None:
        """Find whether the name can be defended. Unless `keep`, its defence becomes the strategy."""
        if self.strategy is None or self.strategy.label != "undecided":
            self._opposed = self.strategy is not None and self.strategy.label == "out"
            return
        answer = self._subject._acceptance(self._name, COMPLETE.name, self._left(), True)
        self._opposed = not answer
        if answer:
            self._defending = self._subject._explained_in(self._name, COMPLETE, answer, self._deadline)
            if not keep:
                self.strategy, self._labels = self._defending, "In a complete extension"


def _defence(strategy: Explanation, opening: str) -> tuple[str, ...]:
    """The arguments that are in, from `opening` down. A dialogue against samples may play fewer."""
    found, seen = [opening], {opening}
    for argument in found:
        new = [each for each in strategy.steps[argument].attackers if each not in seen]
        seen.update(new)
        found += new
    return tuple(each for each in found if strategy.steps[each].label == "in")
