"""An agent that argues from what it knows, in any game (after Wells 2006, section 5.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from operator import itemgetter
from typing import TYPE_CHECKING, Any

from disputatio.agents.knowledge.base import Mind
from disputatio.agents.knowledge.beliefs import Template, steps
from disputatio.agents.knowledge.scoring import GIVING_UP, WINNING, Scoring, affirmed
from disputatio.agents.phrases import check_meanings, commitments, meanings_of
from disputatio.agents.random import VOCABULARY, RandomAgent
from disputatio.agents.turns import Turn
from disputatio.analysis.hints import winnable
from disputatio.dialogue import Game, Move, View
from disputatio.errors import InputError, unknown_name
from disputatio.files import FilePath
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

TENDENCIES = ("laconic", "verbose")
_LENGTHENED = 3
_rank = itemgetter(0, 1)
# A move's worth, a number that is higher for a move about more pressing things or fewer, and the move.
_Weighed = tuple[float, int, Move]


def check_game(game: Game) -> None:
    check_meanings(game, "The knowledge agent")


class KnowledgeAgent(Mind):
    """Weighs each legal move by what it means, and by what it attacks.

    It tries to get the others to accept its `claim`, says only what it can argue for unless the rules leave
    it no choice, and doubts what it does not accept.
    """

    def __init__(
        self,
        claim: str | None = None,
        theory: Theory | Framework | FilePath | None = None,
        *,
        facts: Iterable[str] = (),
        templates: Sequence[Template] = (),
        character: str = "sceptical",
        tendency: str = "laconic",
        learning: bool = True,
        remember: bool = False,
    ) -> None:
        super().__init__(claim, theory, facts, templates, character, learning, remember)
        self.tendency = tendency.lower()
        if self.tendency not in TENDENCIES:
            raise InputError(unknown_name("tendency", tendency, TENDENCIES))

    def check_seat(self, view: View) -> None:
        check_game(view.game)

    def __call__(self, turn: Turn) -> Move | None:
        self.check_seat(view := turn.view)
        beliefs = self.beliefs(view, turn.memory)
        scoring = Scoring(view, beliefs, self.claims(turn, beliefs), self.tendency == "verbose")
        is_alone = len(view.to_move) == 1
        # Agents of this kind stop when they have no more to say. Any other player would be left waiting.
        types = (turn.seat_types.get(player, object) for player in view.players)
        is_awaited = is_alone and not all(issubclass(each, KnowledgeAgent) for each in types)
        words = scoring.words() or list(map(Formula, (turn.vocabulary or VOCABULARY) if is_awaited else ()))
        legal = view.legal_moves(words, width=1)
        if len(legal) == 1 and scoring.owes and view.length:
            return legal[0]
        weighed = _weigh(turn, scoring, words, legal)
        for worth, _, best in weighed[:1]:
            goes_round = worth == GIVING_UP or scoring.own_moves.count(best) > 1
            if worth > 0 or is_awaited or (scoring.owes and view.length and not goes_round):
                return best
        if is_awaited:
            return RandomAgent()(turn)
        # A move with no content, such as a skip, is how some games have a player pass or join.
        passes = (move for worth, _, move in weighed if worth == 0 and not move.contents)
        return next(passes, None) if is_alone or not scoring.own_moves else None

    def told(self, view: View, memory: dict[Any, Any]) -> list[Formula]:
        """What the others have put forward, unless they have since retracted it or lost the commitment."""
        # Each teller and content, with the commitments that it came with.
        told: dict[tuple[str, Formula], set[Formula]] = memory.setdefault("told", {})
        revealed = sorted(set(memory.get("hidden", ())).difference(hidden := view.hidden_moves))
        numbers = [*revealed, *range(memory.get("read", 0) + 1, view.length + 1)]
        memory["read"], memory["hidden"] = view.length, hidden
        numbers_of_others = [each for each in numbers if view.move(each).speaker != view.player]
        for number, meanings in zip(numbers_of_others, view.meanings_of(numbers_of_others), strict=True):
            who, stores = view.move(number).speaker, view.stores_after(number)
            held = {item for name in view.game.commitment_stores for item in stores[who].get(name, ())}
            for meaning in meanings:
                for key in list(told) if meaning.kind == "retracts" else ():
                    if key[0] == who and meaning.content in _parts(key[1]):
                        del told[key]
                if (content := affirmed(meaning)) is not None:
                    told[who, content] = _parts(content) & held
        now = {player: set(commitments(view, player)) for player in {who for who, _ in told}}
        return [content for (who, content), needs in told.items() if needs <= now[who]]


credulous_agent = partial(KnowledgeAgent, character="credulous")


def _parts(content: Formula) -> set[Formula]:
    return {content, *(step.conclusion for step in steps(content))}


def _weigh(turn: Turn, scoring: Scoring, words: list[Formula], legal: list[Move]) -> list[_Weighed]:
    """Best first. Where a move may have many locutions, only the best short moves are made longer."""
    view = turn.view
    places = {word: place for place, word in enumerate(words, 1)}
    imagined = view.imagine() if winnable(view.game) and not view.game.has_replies else None

    def is_genuine(move: Move) -> bool:
        """With no theory, the listing makes arguments up. An answer may rest a statement on itself."""
        made = (each for each in scoring.contents(move) if each.is_argument and each not in places)
        return view.theory is not None or all(
            scoring.owes and each.premises == (each.conclusion,) for each in made
        )

    def for_winning(move: Move) -> float:
        # Meanings do not say who wins, so that is tried, in a copy that holds no secret.
        if imagined is None or all(event.kind != "ended" for event in imagined.trace(move)[1]):
            return 0
        imagined.play(move)
        winners = imagined.winners
        imagined.undo()
        return 0 if not winners else WINNING if view.player in winners else -WINNING

    def best_first(moves: list[Move]) -> list[_Weighed]:
        weighed = []
        for move, meanings in zip(
            moves, meanings_of(view, moves, turn.memory.setdefault("meant", {})), strict=True
        ):
            worth = scoring.worth(move, meanings)
            distance = sum(places.get(each, len(places) + 1) for each in scoring.contents(move))
            weighed.append((worth + (for_winning(move) if worth > GIVING_UP else 0), -distance, move))
        return sorted(weighed, key=_rank, reverse=True)

    moves = list(filter(is_genuine, legal)) or legal * scoring.owes
    listed = {(move.target, frozenset(move.locutions)): move for move in moves}
    shorter = {
        move: [listed[key] for each in said if (key := (target, said - {each})) in listed]
        for (target, said), move in listed.items()
    }
    weighed = best_first([move for move in shorter if not shorter[move]])
    best = [move for _, _, move in weighed[:_LENGTHENED]]
    longer = best_first([move for move in shorter if any(each in best for each in shorter[move])])
    return sorted([*weighed, *longer], key=_rank, reverse=True)
