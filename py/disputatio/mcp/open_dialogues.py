"""A dialogue that a model has open: its agents' answers, and what the model has been shown."""

from __future__ import annotations

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from disputatio import limits
from disputatio.agents.questions import Question, failure
from disputatio.agents.sessions import Session
from disputatio.agents.turns import Silence
from disputatio.dialogue import Move
from disputatio.dialogue.names import player_named
from disputatio.errors import IllegalMoveError, InputError
from disputatio.mcp import reports


@dataclass
class OpenDialogue:
    session: Session
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The reason of each agent that has been asked in this position, and made no move.
    silences: dict[str, str] = field(default_factory=dict)
    shown: reports.Snapshot | None = None
    # The seats that the model had before its latest change of a seat.
    former_seats: set[str] = field(default_factory=set)

    def reseat(self, player: str, agent: str | None, settings: Mapping[str, str] | None) -> None:
        """Whoever has a seat sees its secrets, and an agent that the model sets up could be told to tell."""
        session = self.session
        player = player_named(player, session.dialogue.players)
        if session.dialogue.has_secrets and player in session.agents.keys() - self.former_seats:
            reasons, stoppage = session.account(self.silences)
            if not (agent and stoppage and player in (reasons or session.view().to_move)):
                raise InputError(
                    f"This game has secrets, so you cannot take the seat of {player}. "
                    "You can give it to another agent only if its own has stopped the dialogue."
                )
        self.session, self.shown = session.reseated(player, agent, settings), None
        self.former_seats.update(session.seats)

    def next_questions(self, again: bool) -> dict[str, Question]:
        """Where only silent agents could move, nothing can happen before a deadline, so that passes."""
        session = self.session
        while not (due := session.agents_due(self.silences, again)):
            is_waiting = self.silences and session.held is None and session.view().deadlines
            if not is_waiting or session.people_can_move():
                break
            session.wait(limits.MCP_MOVES)
            self.silences.clear()
        return session.questions(due)

    def take(self, answers: Mapping[str, Move | Silence]) -> bool:
        """Play a round's answers in order. Returns whether any was a move."""
        session = self.session
        dialogue, position = session.dialogue, session.dialogue.length
        for player, answer in answers.items():
            if dialogue.length > position and not session.still_holds(player, answer, position):
                continue
            if isinstance(answer, Silence):
                self.silences[player] = answer.reason
                continue
            try:
                replace(session, held=(player,)).play(answer, limits.MCP_MOVES)
                self.silences.clear()
            except (IllegalMoveError, InputError) as error:
                self.silences[player] = failure(error, session.has_secrets(player)).reason
        return dialogue.length > position

    def silence_lines(self) -> list[str]:
        reasons, stoppage = self.session.account(self.silences)
        if stoppage:
            taking = "" if self.session.dialogue.has_secrets else "take a seat or "
            return [f"{stoppage} To go on, call seat_agent to {taking}give the seat to an agent."]
        return self.session.silence_lines(reasons)

    def news(self) -> str:
        """What has changed since the model was last told."""
        silences = self.silence_lines()
        changes, self.shown = reports.changes(self.session, self.shown)
        return "\n".join([*silences, changes])
