"""A player for the grounded argument game and for Prakken's dialogues."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING

from disputatio.agents.phrases import Phrase, check_meanings, phrases
from disputatio.agents.record import Record
from disputatio.agents.turns import Turn
from disputatio.dialogue import Game, Move, View
from disputatio.dialogue.settings import as_theory
from disputatio.errors import InputError, LimitError
from disputatio.files import FilePath
from disputatio.formulas import Formula, printed

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory
    from disputatio.reasoning.frameworks.answers import Label

# How a reply will fare against perfect play, by the label of what it attacks or of what it argues.
WINS, HOLDS, LOSES = range(3)
_AGAINST = {"out": WINS, "undecided": HOLDS, "in": LOSES}
_FOR = {"in": WINS, "undecided": HOLDS, "out": LOSES}
# How many arguments it tries against one move, when every one of them loses.
_LOST_CAUSES = 8


def disputes_one_claim(game: Game) -> bool:
    """Whether the game has arguments and replies, and no proposals, which would each start a dispute."""
    return bool(game.has_replies and _wordings(game)["argue"] and not _wordings(game)["propose"])


def check_game(game: Game) -> None:
    check_meanings(game, "The grounded player")
    if not disputes_one_claim(game):
        raise InputError(f"The grounded player needs a game of arguments and replies, not {game.name}.")


class GroundedPlayer:
    """An agent that attacks and defends as the grounded labelling does. It plays on even when lost.

    It reasons from `theory`, by default the dialogue's. If it opens, it puts forward `claim`, by default some
    conclusion that is justified.
    """

    def __init__(self, claim: str | None = None, theory: Theory | Framework | FilePath | None = None) -> None:
        self.claim = None if claim is None else Formula(claim)
        self.theory = None if theory is None else as_theory(theory)

    def check_seat(self, view: View) -> None:
        self._theory_for(view)

    def _theory_for(self, view: View) -> Theory:
        check_game(view.game)
        theory = self.theory or view.theory
        if theory is None:
            raise InputError("The grounded player needs a theory: give one to the dialogue or to the player.")
        return theory

    def __call__(self, turn: Turn) -> Move | None:
        theory = self._theory_for(view := turn.view)
        if not view.length:
            return self._opening(turn, theory)
        if view.winner == turn.player:
            return None
        return next(filter(view.check, Replies(turn, theory).best_first()), None)

    def _opening(self, turn: Turn, theory: Theory) -> Move | None:
        claim = self.claim
        if claim is None:
            choices = theory.grounded().named("in") or theory.conclusions
            if not choices:
                return None
            derived = [each for each in choices if next(theory.arguments(each)).is_argument]
            claim = printed(turn.random.choice(derived or choices))
        if not claim.is_argument:
            if move := next(filter(turn.view.check, _moves(turn, "claim", claim)), None):
                return move
            if (best := theory.best_argument(claim)) is None:
                raise InputError(f"The grounded player cannot open: the theory has no argument for {claim}.")
            claim = best[0]
        moves = _moves(turn, "argue", claim)
        return next(filter(turn.view.check, moves), moves[0])


@lru_cache(maxsize=64)
def _wordings(game: Game) -> dict[str, list[Phrase]]:
    """The game's locutions for each of the acts of Prakken's Table 1."""
    asserting = phrases(game, "asserts")
    return {
        "claim": [each for each in asserting if not each.takes_argument],
        "argue": [each for each in asserting if each.takes_argument],
        "why": phrases(game, "challenges"),
        "concede": phrases(game, "concedes"),
        "retract": phrases(game, "retracts"),
        "propose": phrases(game, "proposes"),
    }


def _moves(turn: Turn, act: str, content: Formula, target: int | None = None) -> list[Move]:
    view = turn.view
    return [
        Move(turn.player, (each.say(content, Formula.named(hearer) if hearer else ""),), target)
        for each in _wordings(view.game)[act]
        for hearer in (view.players if "hearer" in each.roles else [""])
    ]


class Replies:
    """The moves of a player who is losing. Some may be illegal."""

    def __init__(self, turn: Turn, theory: Theory) -> None:
        self.turn, self.view, self.theory = turn, turn.view, theory
        self.record = Record.of(turn.view, turn.memory)
        self.is_proponent = self.record.moves[0].speaker == turn.player

    def best_first(self) -> Iterator[Move]:
        """Attacks that can win or draw, on the last move first; then any attack; then surrender."""
        record, last = self.record, len(self.record.moves)
        if record.heard[-1:] == [last] and self.view.status(last):
            yield from (move for _, move in self._attacks(last, every=False))
        if hopeful := self._hopeful():
            targets = set(record.open_targets())
            yield from (move for _, move in sorted(hopeful, key=itemgetter(0)) if move.target in targets)
        target = None
        for target in record.open_targets():
            yield from (move for _, move in self._attacks(target, every=True))
        for first in record.meanings[0][:1] if target else ():
            act = "retract" if self.is_proponent else "concede"
            yield from _moves(self.turn, act, first.content.conclusion, target)

    def _hopeful(self) -> list[tuple[int, Move]]:
        """The attacks that can win or draw and have not been made. They are cached from turn to turn."""
        key = self.record, self.theory._key
        read, found = self.turn.memory.get(key, (0, []))
        found = [(outlook, move) for outlook, move in found if self._is_new(move)]
        found += [each for number in self.record.heard[read:] for each in self._attacks(number, every=False)]
        self.turn.memory[key] = len(self.record.heard), found
        return found

    def _is_new(self, move: Move) -> bool:
        return move.target not in self.record.said.get(move.locutions[0], ())

    def _attacks(self, number: int, every: bool) -> Iterator[tuple[int, Move]]:
        """The new attacks on the move that can win or draw, and with `every` the losing ones too."""
        for outlook, act, content in self._contents(number, every):
            for move in _moves(self.turn, act, content, number) if every or outlook != LOSES else ():
                # A proponent who repeats itself would go round a circle of defeats for ever.
                may_repeat = outlook == WINS or not self.is_proponent
                if self._is_new(move) and (
                    may_repeat or not self.record.times_in_line(move.locutions[0], number)
                ):
                    yield outlook, move

    def _contents(self, number: int, every: bool) -> Iterator[tuple[int, str, Formula]]:
        theory, said = self.theory, self.view.move(number).locutions
        arguing = [each.name for each in _wordings(self.view.game)["argue"]]
        for meaning in self.record.meanings[number - 1]:
            content = meaning.content
            if meaning.kind == "challenges":
                yield from _argued(theory.best_argument(content), theory.arguments(content) if every else ())
            elif meaning.kind == "asserts" and said[meaning.place].name not in arguing:
                found = theory.best_argument(content)
                yield _AGAINST[found[1] if found else "out"], "why", content
            elif meaning.kind == "asserts":
                try:
                    best = theory.best_defeater(content)
                except LimitError:
                    raise
                except InputError:
                    yield from self._against_foreign(content)
                else:
                    yield from _argued(best, theory.defeaters(content) if every else ())

    def _against_foreign(self, argument: Formula) -> Iterator[tuple[int, str, Formula]]:
        """An argument that the player could not have built is met by denying or doubting its parts."""
        theory = self.theory
        for part in filter(None, (argument.conclusion, argument.rule)):
            yield from _argued(theory.best_argument(~part), ())
        if not argument.is_argument and theory.grounded().get(argument) != "in":
            yield HOLDS, "why", argument
        for premise in argument.premises:
            yield from self._against_foreign(premise)


def _argued(
    best: tuple[Formula, Label] | None, others: Iterable[Formula]
) -> Iterator[tuple[int, str, Formula]]:
    if best is not None:
        yield _FOR[best[1]], "argue", best[0]
    yield from ((LOSES, "argue", each) for each in islice(others, _LOST_CAUSES))
