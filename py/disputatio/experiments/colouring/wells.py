"""Wells's agents, which draw each utterance at random from all that they can say (2006, section 6.2.2)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from disputatio.agents import Turn
from disputatio.agents.phrases import commitments
from disputatio.dialogue import Locution, Move, Obligation, View
from disputatio.experiments.colouring.phrasebooks import Phrasebook, change
from disputatio.experiments.colouring.vertices import Statement, Vertex, statements_in, written

# How many draws of one kind the referee may refuse before an agent tries another kind.
_DRAWS = 15


class RandomArguer:
    """One side of one dialogue. The initiator is laconic, and the respondent verbose."""

    def __init__(
        self, vertex: Vertex, other: str, book: Phrasebook, chance: Random, *, spoken: bool, hearsay: bool
    ) -> None:
        self.vertex, self.other, self.book, self.chance = vertex, other, book, chance
        self.spoken = spoken
        self.goal = change(other)
        arguments = vertex.arguments(other, vertex.situation())
        # The premises of its arguments for the goal that it has yet to put forward.
        self.unsaid: set[str] = set()
        # For each conclusion, the locutions that defend it and the premises that they put forward.
        self.defences: dict[str, dict[Locution, list[str]]] = {}
        known: list[Statement] = [*vertex.perceived(), *(vertex.hearsay() if hearsay else ())]
        for argument in arguments:
            known += [argument.conclusion, *argument.premises]
            conclusion, premises = written(argument.conclusion), list(map(written, argument.premises))
            self.defences.setdefault(conclusion, {})[book.defend(conclusion, argument.premises, other)] = (
                premises
            )
            if conclusion == self.goal:
                self.unsaid.update(premises)
        self.statements = list(dict.fromkeys(map(written, known)))

    def __call__(self, turn: Turn) -> Move | None:
        view, book, me = turn.view, self.book, turn.player
        if view.length <= book.counterclaim:
            return book.move(view, me, [book.claim.say(self.goal, self.other)])
        is_initiator = me == view.players[0]
        if is_initiator and (not self.unsaid or book.has_agreed(view, self.other, me, self.spoken)):
            return None
        # Where either may speak, the other's silence means that it has left.
        if view.move(view.length).speaker == me and len(view.to_move) > 1:
            return None
        for said in self._draws(view):
            if view.check(move := book.move(view, me, said)):
                self._note(said)
                return move
        return None

    def _draws(self, view: View) -> Iterator[list[Locution]]:
        """Random moves for the referee to judge, which is far quicker than listing the legal ones."""
        book, last = self.book, view.move(view.length).locutions
        challenged = [book.challenge.content(each) for each in last if each.name == book.challenge.name]
        choices = [self._replies(each, challenged) for each in view.owed()]
        # A game with replies does not demand one, so nothing is owed. A challenge still calls for a defence.
        if not choices and book.game.has_replies:
            yield from (
                [self.chance.choice(list(self.defences[c]))] for c in challenged if c in self.defences
            )

        def answers() -> list[Locution]:
            return [self.chance.choice(replies) for replies in choices]

        if all(choices):
            if book.order or not choices:
                yield from ([*answers(), self._any_utterance()] for _ in range(_DRAWS))
            if choices:
                yield from (answers() for _ in range(_DRAWS))
            # One retraction may force others.
            if choices and (given_up := book.abandonment(view, self.vertex.name, self.other)):
                for said in (answers() for _ in range(_DRAWS)):
                    yield [
                        *said,
                        *(each for each in given_up if all(each.contents != one.contents for one in said)),
                    ]
        # Listed defences are left out: a defence must come from a scheme, and a listing uses any statement.
        listed = [
            move
            for move in view.legal_moves([self.chance.choice(self.statements)], width=1)
            if move.contents and all(each.name != book.defence.name for each in move.locutions)
        ]
        if listed:
            yield list(self.chance.choice(listed).locutions)

    def finish(self, view: View) -> None:
        """Learn from what the other side is committed to at the end."""
        self.vertex.hear(statements_in(commitments(view, self.other)))

    def _any_utterance(self) -> Locution:
        return self.chance.choice(self.book.simple).say(self.chance.choice(self.statements), self.other)

    def _replies(self, obligation: Obligation, challenged: Sequence[str]) -> list[Locution]:
        """The replies that the obligation spells out, and its own defences where the content is open."""
        fixed = [_locution(reply) for reply in obligation.replies if not _is_open(reply)]
        if len(fixed) == len(obligation.replies):
            return fixed
        topics = [
            each for each in challenged if len(challenged) == 1 or any(each in one.contents for one in fixed)
        ]
        return [*fixed, *dict.fromkeys(each for topic in topics for each in self.defences.get(topic, ()))]

    def _note(self, said: Sequence[Locution]) -> None:
        for locution in said:
            if locution.name == self.book.accept.name:
                self.unsaid.discard(self.book.accept.content(locution))
            for defences in self.defences.values():
                self.unsaid.difference_update(defences.get(locution, ()))


def _is_open(reply: str) -> bool:
    return "..." in reply or "(_" in reply or " _" in reply


@lru_cache(maxsize=4096)
def _locution(reply: str) -> Locution:
    return Move.parse(f"hearer: {reply}").locutions[0]


def any_colour(vertex: Vertex, chance: Random) -> int:
    """A free colour if there is one, and otherwise any other, at random."""
    others = [colour for colour in range(1, vertex.colours + 1) if colour != vertex.colour]
    return chance.choice(list(filter(vertex.is_free, others)) or others)
