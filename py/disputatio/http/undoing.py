"""Who must agree before moves are taken back, and which positions an undo has done away with."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from typing_extensions import TypedDict

from disputatio.agents.sessions import Session
from disputatio.dialogue.secrets import undoable
from disputatio.http.page_model import session_at
from disputatio.http.refusals import RequestError

# For each undo so far, the number of moves before it and after it. Their count is the dialogue's revision.
Undos = Sequence[Sequence[int]]


class UndoRequest(TypedDict):
    """A player's wish to go back to before their last move. It lapses when anyone moves."""

    player: str
    back_to: int
    waiting_for: list[str]


@dataclass(frozen=True)
class Undo:
    """How many moves an undo would leave, and the seats that have a say in it."""

    back_to: int
    deciders: list[str]
    # The seats for which the owner may agree: those of agents and clocks, and any that have never spoken.
    owners_seats: set[str]


def planned(session: Session, player: str) -> Undo:
    """The undo of the player's last move and all since. Raises if that could let anyone keep a secret."""
    dialogue = session.dialogue
    numbers = undoable(dialogue, set(dialogue.players) - {player})
    back_to = numbers.start - 1
    repliers = {dialogue.move(number).speaker for number in numbers}
    # An agent's reply may show its knowledge, and a move from before it was seated may be a person's.
    guarded = repliers & session.settings.keys()
    guarded |= {dialogue.move(number).speaker for number in numbers if number <= session.seated_at}
    # Finding the earlier deadlines takes a copy of the dialogue, which a game with no clock is spared.
    earlier = session_at(session, back_to).dialogue.deadlines if dialogue.clocks else ()
    is_retimed = {each.key for each in dialogue.deadlines} != {each.key for each in earlier}

    def has_say(seat: str) -> bool:
        if seat in dialogue.clocks:
            return is_retimed or seat in repliers
        return seat not in session.agents or seat in guarded

    unheard = set(dialogue.players) - {move.speaker for move in dialogue.moves}
    deciders = [seat for seat in dialogue.players if seat == player or has_say(seat)]
    return Undo(back_to, deciders, {*session.agents, *dialogue.clocks, *unheard})


def moves_kept(undos: Undos, revision: int, position: int) -> int:
    """How many of the moves that led to a position of that revision still stand."""
    return min([position, *(after for _, after in undos[revision:])])


def check_not_undone(undos: Undos, position: int | None, revision: int | None) -> None:
    """Refuse what was chosen before an undo that went back as far as its position, or may have been."""
    if revision is not None:
        is_stale = revision > len(undos) or any(
            position is None or after <= position for _, after in undos[revision:]
        )
    else:
        is_stale = position is not None and any(after < position <= before for before, after in undos)
    if is_stale:
        message = "Moves have been taken back. Read the dialogue again, and send its position and revision."
        raise RequestError(409, message, revision=len(undos))
