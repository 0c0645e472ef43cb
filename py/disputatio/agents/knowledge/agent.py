"""An agent that argues from what it knows, in any game (after Wells 2006, section 5.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from disputatio.agents.bargaining import bargain
from disputatio.agents.knowledge.base import Mind
from disputatio.agents.knowledge.beliefs import Template
from disputatio.agents.knowledge.harm import DISHONEST, least_harmful
from disputatio.agents.knowledge.wishes import Wishes
from disputatio.agents.phrases import all_phrases, check_meanings
from disputatio.agents.random import VOCABULARY, RandomAgent
from disputatio.agents.turns import NO_MOVE, Silence, Turn
from disputatio.analysis.hints import winnable
from disputatio.dialogue import Game, Move, View
from disputatio.errors import known_name
from disputatio.files import FilePath

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

TENDENCIES = ("laconic", "verbose")
_NO_MORE = Silence("It has said all that it knows on the matter.")


def check_game(game: Game) -> None:
    check_meanings(game, "The knowledge agent")


class KnowledgeAgent(Mind):
    """An agent that argues from what it knows, in any game that declares its locutions' meanings.

    It tries to get the others to accept its `claim`, says only what it can argue for unless the rules leave
    it no choice, and doubts what it does not accept. It knows `theory`, or `facts` and `templates`, or else
    the dialogue's theory.

    `character` is "sceptical", or "credulous" to believe bare statements. `tendency` is "laconic", or
    "verbose" to volunteer what it knows. With `learning` it reasons from what it is told too, and with
    `remember` it keeps that for later dialogues.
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
        super().__init__(
            claim,
            theory,
            facts=facts,
            templates=templates,
            character=character,
            learning=learning,
            remember=remember,
        )
        self.tendency = known_name("tendency", tendency.lower(), TENDENCIES)

    def check_seat(self, view: View) -> None:
        check_game(view.game)

    def __call__(self, turn: Turn) -> Move | Silence:
        self.check_seat(view := turn.view)
        beliefs = self.beliefs(view, turn.memory)
        wishes = Wishes(turn, beliefs, self.claims(turn, beliefs), self.tendency == "verbose")
        if move := wishes.first_legal():
            return move
        if view.game.has_replies and len(view.to_move) > 1 and view.winner == turn.player:
            return Silence("It is winning, and need say no more.")
        if view.game.has_payoff_rules:
            return bargain(turn, wishes.topics or VOCABULARY[:1]) or RandomAgent()(turn) or NO_MOVE
        return _unwished(turn, wishes)


credulous_agent = partial(KnowledgeAgent, character="credulous")


def _unwished(turn: Turn, wishes: Wishes) -> Move | Silence:
    """A move that does no harm, such as a pass, or else the least harmful if the agent must move."""
    view, game, record = turn.view, turn.view.game, wishes.record
    # Among knowledge agents, silence ends the run. Any other kind of player would be left waiting.
    is_awaited = not all(
        issubclass(turn.seat_types.get(each, object), KnowledgeAgent) for each in view.players
    )
    is_alone = len(view.to_move) == 1 or (is_awaited and not _others_can_move(view))
    is_contest = winnable(game) and (is_alone or not game.has_replies)
    must_move = is_contest or wishes.owed or (is_alone and is_awaited)
    # Where others may speak too, it makes an idle move only as its first, or when they have been silent.
    if not (must_move or is_alone) and record.said and record.heard[-1:] == [len(record.moves)]:
        return _NO_MORE
    spelt = [each for each in view.legal_moves(templates=True) if not each.is_template]
    doubting = {each.name for each in all_phrases(game) if each.kind in ("challenges", "retracts")}
    harm, move = least_harmful(wishes, [each for each in spelt if each.name not in doubting], spelt)
    if move and harm <= 0 and (is_alone or move.locutions[0] not in record.said):
        return move
    if not must_move:
        return _NO_MORE
    if not wishes.owed and (move := wishes.first_legal(wishes.small_talk())):
        return move
    words = dict.fromkeys([*wishes.topics, *VOCABULARY[:2]])
    harm, move = least_harmful(wishes, [*spelt, *view.legal_moves(words, width=1)], spelt)
    if not move:
        return RandomAgent()(turn) or NO_MOVE
    # A dishonest move is made only if another is waiting or a reply is owed, and not to go round in circles.
    is_due = wishes.owed and (is_contest or move.locutions[0] not in record.said)
    return move if harm < DISHONEST or is_awaited or is_due else _NO_MORE


def _others_can_move(view: View) -> bool:
    imagined = view.imagine()
    return any(
        imagined.legal_moves(player=each, templates=True) for each in view.to_move if each != view.player
    )
