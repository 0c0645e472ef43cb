"""Agents for `deliberation`: the two of Kok et al. (Algorithms 1 to 3), and one that shows what it backs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from disputatio.agents.deliberation.outlook import Outlook, denials
from disputatio.agents.phrases import check_meanings, phrases
from disputatio.errors import InputError
from disputatio.reasoning import Theory

if TYPE_CHECKING:
    from disputatio.agents.turns import Turn
    from disputatio.dialogue import Game, Move, View

__all__ = ["ArguingAgent", "BackingAgent", "NonArguingAgent", "Outlook"]


class _Names(NamedTuple):
    """What a game calls the locutions that the agents use. `questions` challenge a proposal or a premise."""

    propose: str
    argue: str
    skip: str
    questions: list[str]


@lru_cache(maxsize=64)
def check_game(game: Game) -> _Names:
    def names(kind: str, sorts: tuple[str, ...] = ("formula",)) -> list[str]:
        return [each.name for each in phrases(game, kind) if each.sorts == sorts]

    found = names("proposes"), names("asserts", ("argument",)), names("nothing", ()), names("challenges")
    if not (all(found) and game.has_replies and "goal" in game.parameters):
        check_meanings(game, "This agent")
        raise InputError(f"This agent plays deliberation and its variants, not {game.name}.")
    return _Names(found[0][0], found[1][0], found[2][0], found[3])


class _Minutes:
    """One player's index of the moves so far, brought up to date at each of its turns."""

    def __init__(self, view: View, outlook: Outlook | None) -> None:
        self.view, self.player, self.theory = view, view.player, view.theory
        self.goal = view.parameters["goal"]
        self.outlook = outlook or Outlook(view.theory or Theory(), {self.goal: 1})
        self._clear()

    def _clear(self) -> None:
        self.moves: tuple[Move, ...] = ()
        self.proposals: dict[str, int] = {}
        self.replies: dict[int, list[int]] = {}
        self.questioned: set[str] = set()
        self.argued: set[str] = set()
        # The option in whose tree each move stands.
        self._trees: dict[int, str] = {}
        # The options about which the player has had nothing to say since their trees last grew.
        self.exhausted: set[str] = set()
        # By option, the statuses that have been asked for since its tree last grew.
        self._statuses: dict[str, dict[int, bool]] = {}

    def update(self) -> None:
        moves, known = self.view.moves, len(self.moves)
        if moves[:known] != self.moves:
            self._clear()
            known = 0
        for number, move in enumerate(moves[known:], start=known + 1):
            act = move.locutions[0]
            if act.name == "propose":
                self.proposals[act.contents[0]] = number
                self._trees[number] = act.contents[0]
            elif move.target in self._trees:
                self.replies.setdefault(move.target, []).append(number)
                self._trees[number] = self._trees[move.target]
            else:
                continue
            self.exhausted.discard(self._trees[number])
            self._statuses[self._trees[number]] = {}
            if act.name == "why_propose":
                self.questioned.add(act.contents[0])
            elif act.name == "argue":
                self.argued.add(act.contents[0])
        self.moves = moves

    def is_in(self, number: int) -> bool:
        if number not in self.replies:
            return True
        known = self._statuses[self._trees[number]]
        if number not in known:
            known[number] = self.view.status(number) == "in"
        return known[number]

    def builds(self, option: str) -> bool:
        """Definition 20: an agent builds an option that it values, and destroys any other."""
        return self.outlook.utility(option) > 0

    def is_own(self, number: int) -> bool:
        return self.moves[number - 1].speaker == self.player

    def replies_named(self, target: int, name: str) -> list[int]:
        return [number for number in self.replies.get(target, ()) if self.moves[number - 1].name == name]

    def legal_arguments(self, arguments: Iterable[str], target: int) -> Iterator[str]:
        for argument in arguments:
            move = f"{self.player}: argue({argument}) @{target}"
            # Without a theory, the game allows every argument that these agents offer.
            if self.theory is None or self.view.check(move):
                yield move


class _Deliberator(ABC):
    """Without an outlook, it believes the dialogue's theory, whose assumptions are its options."""

    def __init__(self, outlook: Outlook | None = None) -> None:
        self.outlook = outlook

    def check_seat(self, view: View) -> None:
        check_game(view.game)

    def __call__(self, turn: Turn, /) -> str:
        if (minutes := turn.memory.get(self)) is None:
            self.check_seat(turn.view)
            minutes = turn.memory[self] = _Minutes(turn.view, self.outlook)
        minutes.update()
        moves = self._moves(minutes)
        if turn.refusals:
            # A variant of the game may have rules that the agent does not know.
            moves = filter(turn.view.check, moves)
        return next(moves, f"{turn.player}: skip")

    @abstractmethod
    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        """The moves that it would make, the most wanted first."""


class NonArguingAgent(_Deliberator):
    """Algorithm 3: it proposes the options that it values and questions the rest, giving no reason."""

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        yield from _proposals(minutes)
        for option, number in minutes.proposals.items():
            if option not in minutes.questioned and not minutes.builds(option) and not minutes.is_own(number):
                yield f"{minutes.player}: why_propose({option}) @{number}"


class ArguingAgent(_Deliberator):
    """Algorithm 1: it argues to bring in the proposals that it values, and to put the others out."""

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        for option in dict.fromkeys((*minutes.outlook.options, *minutes.proposals)):
            if option in minutes.exhausted:
                continue
            root = minutes.proposals.get(option)
            if root is None:
                if minutes.builds(option):
                    yield f"{minutes.player}: propose({option})"
            elif minutes.builds(option) != minutes.is_in(root):
                for target in _active_attackers(minutes, root):
                    if not minutes.is_own(target):
                        yield from _attacks(minutes, option, target)
            minutes.exhausted.add(option)


class BackingAgent(ArguingAgent):
    """Speaks for itself on every proposal, so that the dialogue shows how many agents back each.

    Kok's agents stay silent once someone else has made their point. This one questions each proposal that it
    does not value, and gives its own argument for each that it does. Then it argues as they do.
    """

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        yield from _proposals(minutes)
        for option, root in minutes.proposals.items():
            questions = minutes.replies_named(root, "why_propose")
            if any(map(minutes.is_own, questions)):
                continue
            if not minutes.builds(option):
                if not minutes.is_own(root):
                    yield f"{minutes.player}: why_propose({option}) @{root}"
            elif questions:
                answers = {each: minutes.replies_named(each, "argue") for each in questions}
                if not any(minutes.is_own(answer) for given in answers.values() for answer in given):
                    arguments = minutes.outlook.prospect(option).justified(minutes.goal, from_option=True)
                    yield from minutes.legal_arguments(arguments, min(answers, key=lambda q: len(answers[q])))
        yield from super()._moves(minutes)


def _proposals(minutes: _Minutes) -> Iterator[str]:
    for option in minutes.outlook.options:
        if option not in minutes.proposals and minutes.builds(option):
            yield f"{minutes.player}: propose({option})"


def _active_attackers(minutes: _Minutes, number: int) -> Iterator[int]:
    """Algorithm 2: the moves that are in, and on which the status of move `number` rests."""
    if is_in := minutes.is_in(number):
        yield number
    for reply in minutes.replies.get(number, ()):
        if is_in or minutes.is_in(reply):
            yield from _active_attackers(minutes, reply)


def _attacks(minutes: _Minutes, option: str, target: int) -> Iterator[str]:
    """Lines 7 to 14 of Algorithm 1."""
    act, prospect = minutes.moves[target - 1].locutions[0], minutes.outlook.prospect(option)
    arguments: Iterable[str] = ()
    if act.name == "propose":
        if option not in minutes.questioned:
            yield f"{minutes.player}: why_propose({option}) @{target}"
    elif act.name == "why_propose":
        arguments = prospect.justified(minutes.goal, from_option=True)
    elif act.name == "why":
        arguments = prospect.justified(act.contents[0])
    elif act.name == "argue":
        # A dialogue's theory may have contraries of its own, so there the referee sifts every argument.
        arguments = prospect.justified(
            *(denials(act.contents[0]) if minutes.theory is None else prospect.conclusions)
        )
    if arguments:
        yield from minutes.legal_arguments((each for each in arguments if each not in minutes.argued), target)
