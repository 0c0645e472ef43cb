"""A player for the grounded argument game and for Prakken's dialogues."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from operator import itemgetter
from typing import TYPE_CHECKING

from disputatio.agents.phrases import Phrase, check_meanings, phrases
from disputatio.agents.turns import Turn, line_to
from disputatio.dialogue import Game, Locution, Move, View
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
# How many arguments it tries on one move where it is lost.
_LOST_CAUSES = 8


def check_game(game: Game) -> None:
    check_meanings(game, "The grounded player")
    # Proposals have a tree each, where this player disputes one claim.
    if not _wordings(game)["argue"] or not game.has_replies or _wordings(game)["propose"]:
        raise InputError(f"The grounded player needs a game of arguments and replies, not {game.name}.")


class GroundedPlayer:
    """Answers each attack as the grounded labelling does, and fights on where it is lost.

    It reasons from `theory`, by default the dialogue's. If it opens, it puts forward `claim`, by default
    some conclusion that is justified.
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
        return next(filter(view.check, _Replies(turn, theory).best_first()), None)

    def _opening(self, turn: Turn, theory: Theory) -> Move | None:
        claim = self.claim
        if claim is None:
            choices = theory.grounded().named("in") or theory.conclusions
            if not choices:
                return None
            derived = [each for each in choices if next(theory.arguments(each)).is_argument]
            claim = printed(turn.random.choice(derived or choices))
        if not claim.is_argument and (
            move := next(filter(turn.view.check, _moves(turn, "claim", claim)), None)
        ):
            return move
        if not claim.is_argument:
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


class _Replies:
    """The moves of a player who is losing. Some may be illegal."""

    def __init__(self, turn: Turn, theory: Theory) -> None:
        self.turn, self.view, self.theory = turn, turn.view, theory
        self.is_proponent = self.view.move(1).speaker == turn.player
        # The moves to which the player has given each reply.
        self.said: dict[tuple[Locution, ...], set[int | None]] = turn.memory.setdefault("said", {})
        for move in self.view.moves[turn.memory.get("read", 0) :]:
            if move.speaker == turn.player:
                self.said.setdefault(move.locutions, set()).add(move.target)
        turn.memory["read"] = self.view.length

    def best_first(self) -> Iterator[Move]:
        """A hopeful attack on the last move, or on another that matters, then any attack, then surrender."""
        last = self.view.length
        if self.view.move(last).speaker != self.turn.player and self.view.status(last):
            yield from self._new(move for _, move in self._hopeful(last))
        targets = _open_targets(self.view, self.turn.player)
        hopeful = sorted(
            (attack for target in targets for attack in self._hopeful(target)), key=itemgetter(0)
        )
        yield from self._new(move for _, move in hopeful)
        for target in reversed(targets):
            yield from self._new(move for _, move in self._attacks(target, every=True))
        for number in targets[:1]:
            act = "retract" if self.is_proponent else "concede"
            for first in self.view.meanings(1)[:1]:
                yield from _moves(self.turn, act, first.content.conclusion, number)

    def _new(self, moves: Iterable[Move]) -> Iterator[Move]:
        return (move for move in moves if move.target not in self.said.get(move.locutions, ()))

    def _hopeful(self, number: int) -> list[tuple[int, Move]]:
        known: dict[int, list[tuple[int, Move]]] = self.turn.memory.setdefault(self.theory._key, {})
        if number not in known:
            known[number] = [each for each in self._attacks(number, every=False) if each[0] != LOSES]
        return known[number]

    def _attacks(self, number: int, every: bool) -> Iterator[tuple[int, Move]]:
        for outlook, act, content in self._contents(number, every):
            for move in _moves(self.turn, act, content, number):
                # A proponent who repeats itself would go round a circle of defeats for ever.
                if outlook == WINS or not self.is_proponent or not self._repeats(move):
                    yield outlook, move

    def _repeats(self, move: Move) -> bool:
        line = line_to(self.view, move.target) if move.locutions in self.said else ()
        return any((each.speaker, each.locutions) == (move.speaker, move.locutions) for each in line)

    def _contents(self, number: int, every: bool) -> Iterator[tuple[int, str, Formula]]:
        """The best attack on the move, and with `every` the others."""
        theory, said = self.theory, self.view.move(number).locutions
        arguing = [each.name for each in _wordings(self.view.game)["argue"]]
        for meaning in self.view.meanings(number):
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


def _open_targets(view: View, player: str) -> list[int]:
    """The other's moves that keep the player from winning, nearest to the first move first."""
    moves, statuses = view.moves, view.statuses
    attackers, surrendered = defaultdict(list), set()
    for number, kind in view.reply_kinds.items():
        if kind == "attack":
            attackers[moves[number - 1].target].append(number)
        elif kind == "surrender":
            surrendered.add(moves[number - 1].target)
    targets, waiting = [], [1]
    for number in waiting:
        is_own = moves[number - 1].speaker == player
        if number not in surrendered and statuses.get(number) == ("out" if is_own else "in"):
            targets += [number] * (not is_own)
            waiting += attackers[number]
    return targets
