"""Agents that say what bears on the conflict and no more, and that choose their colours with care."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from random import Random

from disputatio.agents import Turn
from disputatio.agents.phrases import commitments
from disputatio.dialogue import Locution, Move, View
from disputatio.experiments.colouring.phrasebooks import Phrasebook, change
from disputatio.experiments.colouring.vertices import Argument, Vertex, statements_in, written

# How often a vertex gives way to a weaker argument when neither side has a free colour. Without this, the
# same vertex could lose every dialogue while the one that needs to change never does.
_GIVING_WAY = 0.02
# The premises that compare the two sides, of which a vertex can check only its own half.
_COMPARISONS = ("more_conflicts", "less_stable", "more_stable", "more_relief")


class PurposefulArguer:
    """One side of one dialogue.

    The side that is challenged first gives its own half of each scheme's premises. The other side can then
    complete every scheme. It accepts if the strongest argument says that it should change. Otherwise it
    disputes the first side's step, and gives that strongest argument.
    """

    def __init__(self, vertex: Vertex, other: str, book: Phrasebook, chance: Random) -> None:
        self.vertex, self.other, self.book, self.chance = vertex, other, book, chance
        self.goal, self.against = change(other), change(vertex.name)
        self.situation = [*vertex.situation(), vertex.relief()]
        # What it has challenged, in order, and whether the last challenge is still to be answered.
        self.doubts: list[str] = []
        self.waiting = False
        self.has_disclosed = self.has_refused = self.gives_way = False
        self.rebuttal: Argument | None = None

    def __call__(self, turn: Turn) -> Move | None:
        book, view, me = self.book, turn.view, turn.player
        moves = view.moves
        if len(moves) <= book.counterclaim:
            return book.move(view, me, [book.claim.say(self.goal, self.other)])
        last = moves[-1].locutions
        if moves[-1].speaker == me:
            return None
        if book.accept.say(self.goal, me) in last:
            return self._release(view) if self.has_refused else None
        said = self._weigh(view, last) if self.waiting and not turn.refusals else []
        for locution in last if not turn.refusals else ():
            if locution.name == book.challenge.name:
                said += self._answer(view, book.challenge.content(locution))
        if not self.doubts and (book.order or not said):
            refusal = written(("not_change_state", self.other))
            is_rebutted = self.vertex.rebuts and book.claim.say(refusal, me) in last
            said.append(self._challenge(refusal if is_rebutted else self.against))
        return book.move(view, me, said) if said else self._otherwise(view)

    def _otherwise(self, view: View) -> Move | None:
        """Its move when it may say nothing else: a concession if it is giving way, and otherwise none."""
        wanted = [self.against, *view.moves[-1].contents]
        moves = (
            self.book.move(view, self.vertex.name, [self.book.accept.say(each, self.other)])
            for each in wanted
        )
        is_done = not self.gives_way or self.book.has_agreed(view, self.vertex.name, self.other, spoken=True)
        return None if is_done else next(filter(view.check, moves), None)

    def _challenge(self, statement: str) -> Locution:
        self.doubts.append(statement)
        self.waiting = True
        return self.book.challenge.say(statement, self.other)

    def _weigh(self, view: View, last: Sequence[Locution]) -> list[Locution]:
        """Its reply to the reasons that it asked for."""
        book, self.waiting = self.book, False
        given = statements_in(each for act in last if act.name == book.defence.name for each in act.contents)
        reasons = [each for each in given if written(each) != self.doubts[-1]]
        if not reasons:
            return []
        self.vertex.hear(reasons)
        premises = list(map(written, reasons))
        step = f"{' & '.join(premises)} -> {self.doubts[-1]}"
        if not self.has_disclosed:
            self.rebuttal = self._rebuttal()
        if self.rebuttal and (refusal := self._refusal(view, self.rebuttal)):
            return refusal
        if self.rebuttal:
            # It challenges the step where the same move can admit the premises, and otherwise disowns it.
            disputes = [book.challenge] if book.order else book.retractions
            return [
                *self._admissions(view, premises),
                *(each.say(step, self.other) for each in disputes[-1:]),
            ]
        if unchecked := next((written(each) for each in reasons if each[0] in _COMPARISONS), None):
            premises.remove(unchecked)
            return [*self._admissions(view, [*premises, step]), self._challenge(unchecked)]
        self.gives_way = True
        admitted = self._admissions(view, [*premises, step, *reversed(self.doubts)])
        return [*admitted, book.accept.say(self.against, self.other)]

    def _refusal(self, view: View, best: Argument) -> list[Locution]:
        """The claim that it should not change, if its best argument is from stability and that is legal."""
        book, me = self.book, self.vertex.name
        if not self.vertex.rebuts or best.premises[0][0] != "less_stable":
            return []
        said = [book.claim.say(written(("not_change_state", me)), self.other)]
        self.has_refused = bool(book.retractions and view.check(book.move(view, me, said)))
        return said if self.has_refused else []

    def _release(self, view: View) -> Move | None:
        """Retract the claim that this vertex should change, if the game has committed it to that.

        That can happen after a rebuttal, which leaves the other's step undisputed.
        """
        book, me = self.book, self.vertex.name
        if not book.has_agreed(view, me, self.other, spoken=False):
            return None
        return book.move(view, me, [book.retractions[-1].say(self.against, self.other)])

    def _admissions(self, view: View, statements: Sequence[str]) -> list[Locution]:
        """In a game with long turns, a locution to accept each statement that it is not yet committed to."""
        if not self.book.order:
            return []
        held = commitments(view, self.vertex.name)
        return [self.book.accept.say(each, self.other) for each in statements if each not in held]

    def _rebuttal(self) -> Argument | None:
        """The strongest argument, if it says that the other should change and this vertex will insist."""
        me = self.vertex.name
        known = self.vertex.arguments(self.other, self.situation)
        arguments = [each for each in known if each.conclusion[0] == "change_state"]
        best = max(arguments, key=lambda each: (_frees(each), each.level, each.conclusion[1] == me))
        if best.conclusion[1] == me:
            return None
        stuck = not self.vertex.has_free_colour and not _frees(best)
        return None if stuck and self.chance.random() < _GIVING_WAY else best

    def _answer(self, view: View, challenged: str) -> list[Locution]:
        vertex, book = self.vertex, self.book
        if challenged != self.goal:
            for argument in vertex.arguments(self.other, self.situation):
                if written(argument.conclusion) == challenged:
                    return [book.defend(challenged, argument.premises, self.other)]
        elif self.rebuttal:
            return [book.defend(challenged, self.rebuttal.premises, self.other)]
        elif not self.doubts:
            self.has_disclosed = True
            return [
                book.defend(challenged, [("conflict", self.other, vertex.name), *self.situation], self.other)
            ]
        return book.abandonment(view, vertex.name, self.other)


def _frees(argument: Argument) -> bool:
    """Whether it is the argument from a free colour, which alone ends a conflict without starting one."""
    return ("available_states", argument.conclusion[1]) in argument.premises


def careful_colour(vertex: Vertex, chance: Random) -> int:
    """The first free colour, or else the one that has given this vertex the least trouble."""
    if vertex.has_free_colour:
        return next(filter(vertex.is_free, count(1)))
    costs = vertex.costs()
    costs.pop(vertex.colour, None)
    least = min(costs.values())
    return chance.choice([colour for colour, cost in costs.items() if cost == least])
