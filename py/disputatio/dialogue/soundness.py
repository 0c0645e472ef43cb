"""Why a dialogue's winner and the grounded status of its claim differ, where they do."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse, islice
from typing import TYPE_CHECKING

from disputatio import limits
from disputatio.dialogue.words import cited_move, quoted
from disputatio.errors import InputError, LimitError
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.dialogue.moves import Meaning
    from disputatio.dialogue.positions import Position
    from disputatio.reasoning import Theory

_STATUSES = {"in": "justified", "out": "defeated", "undecided": "undecided"}


def differences(position: Position, chain: Sequence[int], held: Sequence[Formula]) -> list[str]:
    """Sentences on why the winner is not on the side that grounded semantics takes, or none if they are.

    `chain` has the moves whose statuses the winning rule read, and `held` the winner's items that it read.
    """
    if not (position.winner and position.length and (position.theory is not None or chain)):
        return []
    try:
        own = position.theory
        theory = position.graph().theory() if own is None else own
        meanings = position.meanings_of(range(1, position.length + 1))
        return list(_Comparison(position, theory, position.winners, meanings).lines(chain, held))
    except LimitError:
        return ["There are too many arguments to compare that with the claim's grounded status."]


@dataclass
class _Comparison:
    position: Position
    theory: Theory
    winners: tuple[str, ...]
    meanings: Sequence[tuple[Meaning, ...]]

    def lines(self, chain: Sequence[int], held: Sequence[Formula]) -> Iterator[str]:
        position = self.position
        first = chain[0] if chain else 1
        if theses := [each for each in held if not chain and each in self.theory]:
            claim, is_won = theses[0], True
        elif asserted := self.meant(first, "asserts"):
            claim, is_won = asserted[0].conclusion, self.is_winners(first)
        else:
            return
        # Without a theory, a bare claim that has had no reply has no status to speak of.
        is_known = claim in self.theory or (
            chain and (position.theory is not None or position.length > first)
        )
        if not is_known or is_won == (self.label(claim) == "in"):
            return
        source = "the arguments played and not under challenge" if position.theory is None else "the theory"
        claimed = quoted(claim, position)
        yield f"Yet the claim {claimed} {self.status(claim)}, by grounded semantics over {source}."
        deciding = chain or range(1, position.length + 1)
        enough = ("in", "undecided") if is_won else ("in",)
        reasons = dict.fromkeys(islice(self.reasons(deciding, enough), limits.EXPLAINED_FACTS))
        yield from reasons or ["This game's rule on winning does not go by that status."]

    def reasons(self, deciding: Sequence[int], enough: Sequence[str]) -> Iterator[str]:
        """The loser's mistakes. An argument would have helped the loser if its label is among `enough`."""
        position = self.position
        answered = {position.move(n).target for n, kind in position.reply_kinds.items() if kind != "aside"}
        for number in filterfalse(self.is_winners, range(1, position.length + 1)):
            conceded = [
                each for each in self.meant(number, "concedes") if self.label(each.conclusion) != "in"
            ]
            retracted = [
                each for each in self.meant(number, "retracts") if self.label(each.conclusion) in enough
            ]
            for verb, contents in ("conceded", conceded), ("retracted", retracted):
                for each in contents:
                    speaker, status = position.move(number).speaker, self.status(each.conclusion)
                    yield f"In move {number}, {speaker} {verb} {quoted(each, self.position)}, which {status}."
        for number in filter(self.is_winners, deciding):
            for content in () if number in answered else self.meant(number, "challenges"):
                if (best := self.theory.best_argument(content)) and best[1] in enough:
                    argument = f"the {_STATUSES[best[1]]} argument {self.worded(best[0])}"
                    yield f"Nobody answered {cited_move(position, number)} with {argument}."
            for content in self.meant(number, "asserts"):
                yield from self.missed(number, content, number in answered)
        # Whoever claims something justified may still have argued for it badly.
        for number in filterfalse(self.is_winners, deciding):
            for content in self.meant(number, "asserts"):
                best = self.theory.best_argument(content.conclusion)
                if content.is_argument and best and best[1] == "in" and not self.is_justified(content):
                    fate = "" if self.played(best[0]) else ", and was never played"
                    said = cited_move(position, number)
                    yield f"The argument of {said} is not justified, but {self.worded(best[0])} is{fate}."

    def missed(self, number: int, content: Formula, is_answered: bool) -> Iterator[str]:
        """What the loser could have said against something that the winner has put forward."""
        position, said = self.position, cited_move(self.position, number)
        if found := self.defeater(content):
            defeater, label = found
            where = self.played(defeater)
            if not where:
                fate = "was never played"
            elif position.game.has_replies and all(position.move(n).target != number for n in where):
                fate = f"was played in move {where[0]}, but never against that move"
            else:
                return
            if position.ended:
                fate += ", and the rules allow no more moves"
            yield f"The {_STATUSES[label]} argument {self.worded(defeater)} defeats {said}. It {fate}."
        elif content.conclusion not in self.theory and not is_answered:
            yield f"Nobody has challenged {said}."

    def defeater(self, argument: Formula) -> tuple[Formula, str] | None:
        """A defeater that is not out, with its label. A bare claim is taken as its best argument."""
        if not argument.is_argument and (best := self.theory.best_argument(argument)):
            argument = best[0]
        with suppress(InputError):
            found = self.theory.best_defeater(argument)
            return found if found and found[1] != "out" else None
        return None

    def is_justified(self, argument: Formula) -> bool:
        with suppress(InputError):
            found = self.theory.best_defeater(argument)
            return not found or found[1] == "out"
        return False

    def played(self, argument: Formula) -> list[int]:
        return self.assertions.get(argument) or self.assertions.get(_unnamed(argument), [])

    @cached_property
    def assertions(self) -> dict[Formula, list[int]]:
        found: dict[Formula, list[int]] = {}
        for number in range(1, self.position.length + 1):
            for each in self.meant(number, "asserts"):
                found.setdefault(each, []).append(number)
        return found

    def meant(self, number: int, kind: str) -> list[Formula]:
        return [each.content for each in self.meanings[number - 1] if each.kind == kind]

    def is_winners(self, number: int) -> bool:
        return self.position.move(number).speaker in self.winners

    def label(self, conclusion: Formula) -> str | None:
        best = self.theory.best_argument(conclusion)
        return best[1] if best else None

    def status(self, conclusion: Formula) -> str:
        label = self.label(conclusion)
        return f"is {_STATUSES[label]}" if label else "is not justified by any argument"

    def worded(self, argument: Formula) -> str:
        return quoted(_unnamed(argument) if self.position.theory is None else argument, self.position)


def _unnamed(argument: Formula) -> Formula:
    """The argument without its rules' names, which players may leave out and `graph().theory()` makes up."""
    return (
        argument.conclusion.since(list(map(_unnamed, argument.premises)))
        if argument.rule or argument.premises
        else argument
    )
