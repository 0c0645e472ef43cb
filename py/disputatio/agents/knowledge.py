"""An agent that argues from what it knows, in any game (after Wells 2006, section 5.2)."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any

from disputatio.agents.beliefs import Template, steps
from disputatio.agents.effects import (
    Rehearsal,
    commitment_store,
    commitments,
    contents,
    offered,
    statements_in,
)
from disputatio.agents.minds import Mind
from disputatio.agents.outlook import DISHONEST, GIVING_UP, Outlook
from disputatio.agents.turns import Turn
from disputatio.dialogue import Move, View
from disputatio.errors import InputError, unknown_name
from disputatio.files import FilePath
from disputatio.formulas import Formula

if TYPE_CHECKING:
    from disputatio.reasoning import Framework, Theory

TENDENCIES = ("laconic", "verbose")


@dataclass
class _Notes:
    """What the agent has taken from the first `read` moves."""

    read: int = 0
    spoken: set[Formula] = field(default_factory=set)
    # What each other player put forward, and what it must still hold for that to stand.
    told: list[tuple[str, Formula, Sequence[Formula]]] = field(default_factory=list)


class KnowledgeAgent(Mind):
    """Weighs each legal move by what it does to the commitments, the demands and the reply structure.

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

    def __call__(self, turn: Turn) -> Move | None:
        view = turn.view
        beliefs, notes = self.beliefs(view, turn.memory), _read(view, turn.memory)
        claims = self.claims(turn, beliefs)
        outlook = Outlook(view, beliefs, claims, notes.spoken, self.tendency == "verbose")
        rehearsal, words = Rehearsal(view, notes.spoken), outlook.words()
        places = {word: place for place, word in enumerate(words, 1)}
        weighed: list[tuple[float, int, Move | None]] = []
        legal = view.legal_moves(words)
        if len(legal) == 1 and outlook.owes and view.length:
            return legal[0]
        for move in legal:
            said = contents(move, view.players)
            # With no theory, the listing makes arguments up. They are a last resort.
            if outlook.owes or view.theory or all(each in places for each in said if each.is_argument):
                effects = rehearsal.effects(move)
                worth = DISHONEST if effects is None else outlook.worth(move, effects)
                aptness = -sum(places.get(each, len(words) + 1) for each in said)
                weighed.append((GIVING_UP, 0, None) if worth is None else (worth, aptness, move))
        if not weighed:
            return None
        worth, _, best = max(weighed, key=lambda each: each[:2])
        if worth > 0 or (outlook.owes and view.length):
            return best
        # A move with no content, such as a skip, is how some games have a player pass or join.
        if len(view.to_move) == 1 or not outlook.own_moves:
            return next(
                (move for worth, _, move in weighed if move and worth == 0 and not contents(move)), None
            )
        return None

    def told(self, view: View, memory: dict[Any, Any]) -> list[Formula]:
        """What the others have committed themselves to by their own moves, and their arguments."""
        held = {player: set(commitments(view, player)) for player in view.players}
        return [content for who, content, needs in _read(view, memory).told if held[who].issuperset(needs)]


credulous_agent = partial(KnowledgeAgent, character="credulous")


def _read(view: View, memory: dict[Any, Any]) -> _Notes:
    notes: _Notes = memory.setdefault("notes", _Notes())
    for number in range(notes.read + 1, view.length + 1):
        move, notes.read = view.move(number), number
        said, who = contents(move, view.players), move.speaker
        own = {each for content in said for each in statements_in(content)}
        notes.spoken |= own
        if who == view.player:
            continue
        if commitment_store(view.game) is None:
            notes.told += [(who, content, ()) for content in offered(view.game, move)]
            continue
        before, after = set(commitments(view, who, number - 1)), commitments(view, who, number)
        for item in after:
            parts = set(statements_in(item))
            if item not in before and parts & own and parts <= notes.spoken:
                notes.told.append((who, item, (item,)))
        for argument in (each for each in said if each.is_argument):
            if grounds := [each.conclusion for each in steps(argument) if each.conclusion in after]:
                notes.told.append((who, argument, grounds))
    return notes
