"""Agents for `deliberation`: the two of Kok et al. (Algorithms 1 to 3), and one that shows what it backs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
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
    """What a game calls the locutions that the agents use. `question` challenges a proposal."""

    propose: str
    question: str
    argue: str
    skip: str
    challenges: list[str]


@lru_cache(maxsize=64)
def check_game(game: Game) -> _Names:
    def names(kind: str, sorts: tuple[str, ...] = ("formula",)) -> list[str]:
        return [each.name for each in phrases(game, kind) if each.sorts == sorts]

    arguing, passing, challenges = names("asserts", ("argument",)), names("nothing", ()), names("challenges")
    if arguing and passing and game.has_replies and "goal" in game.parameters:
        attacks = {(each.reply_key, each.target_key) for each in game.description.replies}
        for propose, question in product(names("proposes"), challenges):
            if (f"{question}/1", f"{propose}/1") in attacks:
                return _Names(propose, question, arguing[0], passing[0], challenges)
    check_meanings(game, "This agent")
    raise InputError(f"This agent plays deliberation and its variants, not {game.name}.")


class _Minutes:
    """One player's index of the moves so far, brought up to date at each of its turns."""

    def __init__(self, view: View, outlook: Outlook | None) -> None:
        self.view, self.player, self.theory = view, view.player, view.theory
        self.names = check_game(view.game)
        self.goal = view.parameters["goal"]
        self.outlook = outlook or Outlook(view.theory or Theory(), {self.goal: 1})
        self.moves: tuple[Move, ...] = ()
        self.proposals: dict[str, int] = {}
        self.replies: dict[int, list[int]] = {}
        # The moves that ask why a proposal should be chosen, by its option.
        self.questions: dict[str, list[int]] = {}
        self.argued: set[str] = set()
        # For each move, the option whose proposal is the root of its tree of replies.
        self._trees: dict[int, str] = {}
        # Each option in the order in which the player takes them up, and whether it may have more to say.
        self.is_open: dict[str, bool] = dict.fromkeys(self.outlook.options, True)

    def update(self, moves: tuple[Move, ...]) -> None:
        names, trees, known = self.names, self._trees, len(self.moves)
        for number, move in enumerate(moves[known:], start=known + 1):
            act, target = move.locutions[0], move.target
            if target in trees:
                option = trees[number] = trees[target]
                self.replies.setdefault(target, []).append(number)
                if act.name == names.argue:
                    self.argued.add(act.contents[0])
                elif act.name == names.question:
                    self.questions.setdefault(option, []).append(number)
            elif act.name == names.propose:
                option = trees[number] = act.contents[0]
                self.proposals[option] = number
            else:
                continue
            self.is_open[option] = True
        self.moves = moves

    def is_in(self, number: int) -> bool:
        return number not in self.replies or self.view.status(number) == "in"

    def builds(self, option: str) -> bool:
        """Definition 20: an agent builds an option that it values, and destroys any other."""
        return self.outlook.utility(option) > 0

    def is_own(self, number: int) -> bool:
        return self.moves[number - 1].speaker == self.player

    def proposal(self, option: str) -> str:
        return f"{self.player}: {self.names.propose}({option})"

    def question(self, option: str) -> str:
        return f"{self.player}: {self.names.question}({option}) @{self.proposals[option]}"

    def legal_arguments(self, arguments: Iterable[str], target: int) -> Iterator[str]:
        for argument in arguments:
            move = f"{self.player}: {self.names.argue}({argument}) @{target}"
            # Without a theory, the game allows every argument that these agents offer.
            if self.theory is None or self.view.check(move):
                yield move


class _Deliberator(ABC):
    """An agent with no `outlook` believes the dialogue's theory, and takes its assumptions as options."""

    def __init__(self, outlook: Outlook | None = None) -> None:
        self.outlook = outlook

    def check_seat(self, view: View) -> None:
        check_game(view.game)

    def __call__(self, turn: Turn, /) -> str:
        minutes, played = turn.memory.get(self), turn.view.moves
        if minutes is None or played[: len(minutes.moves)] != minutes.moves:
            minutes = turn.memory[self] = _Minutes(turn.view, self.outlook)
        minutes.update(played)
        moves = self._moves(minutes)
        if turn.refusals:
            # A variant of the game may have rules that the agent does not know.
            moves = filter(turn.view.check, moves)
        return next(moves, None) or f"{turn.player}: {minutes.names.skip}"

    @abstractmethod
    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        """The moves that it would make, the most wanted first."""


class NonArguingAgent(_Deliberator):
    """Algorithm 3: it proposes the options that it values and questions the rest, giving no reason."""

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        yield from _proposals(minutes)
        for option, number in minutes.proposals.items():
            if option not in minutes.questions and not minutes.builds(option) and not minutes.is_own(number):
                yield minutes.question(option)


class ArguingAgent(_Deliberator):
    """Algorithm 1: it argues to bring in the proposals that it values, and to put the others out."""

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        for option in [each for each, is_open in minutes.is_open.items() if is_open]:
            root = minutes.proposals.get(option)
            if root is None:
                if minutes.builds(option):
                    yield minutes.proposal(option)
            elif minutes.builds(option) != (is_in := minutes.is_in(root)):
                for target in _active_attackers(minutes, root, is_in):
                    if not minutes.is_own(target):
                        yield from _attacks(minutes, option, target)
            minutes.is_open[option] = False


class BackingAgent(ArguingAgent):
    """Speaks for itself on every proposal, so that the dialogue shows how many agents back each.

    Kok's agents stay silent once someone else has made their point. This one questions each proposal that it
    does not value, and gives its own argument for each that it does. Then it argues as they do.
    """

    def _moves(self, minutes: _Minutes) -> Iterator[str]:
        yield from _proposals(minutes)
        for option, root in minutes.proposals.items():
            questions = minutes.questions.get(option, [])
            if any(map(minutes.is_own, questions)):
                continue
            if not minutes.builds(option):
                if not minutes.is_own(root):
                    yield minutes.question(option)
            elif questions:
                answers = {each: minutes.replies.get(each, []) for each in questions}
                if not any(minutes.is_own(answer) for given in answers.values() for answer in given):
                    arguments = minutes.outlook.prospect(option).justified(minutes.goal, from_option=True)
                    yield from minutes.legal_arguments(arguments, min(answers, key=lambda q: len(answers[q])))
        yield from super()._moves(minutes)


def _proposals(minutes: _Minutes) -> Iterator[str]:
    for option in minutes.outlook.options:
        if option not in minutes.proposals and minutes.builds(option):
            yield minutes.proposal(option)


def _active_attackers(minutes: _Minutes, number: int, is_in: bool) -> Iterator[int]:
    """Algorithm 2: the moves that are in, and on which the status of move `number` rests."""
    if is_in:
        yield number
    for reply in (replies := minutes.replies.get(number, ())):
        # The attackers of a move that is in are all out, and the sole attacker of one that is out is in.
        if is_in or len(replies) == 1 or minutes.is_in(reply):
            yield from _active_attackers(minutes, reply, not is_in)


def _attacks(minutes: _Minutes, option: str, target: int) -> Iterator[str]:
    """Lines 7 to 14 of Algorithm 1."""
    act, prospect = minutes.moves[target - 1].locutions[0], minutes.outlook.prospect(option)
    arguments: Iterable[str] = ()
    if target == minutes.proposals[option]:
        if option not in minutes.questions:
            yield minutes.question(option)
    elif act.name == minutes.names.question:
        arguments = prospect.justified(minutes.goal, from_option=True)
    elif act.name in minutes.names.challenges:
        arguments = prospect.justified(act.contents[0])
    elif act.name == minutes.names.argue:
        # A theory may declare contraries other than negation, so offer every argument to the referee.
        arguments = prospect.justified(
            *(denials(act.contents[0]) if minutes.theory is None else prospect.conclusions)
        )
    if arguments:
        yield from minutes.legal_arguments((each for each in arguments if each not in minutes.argued), target)
