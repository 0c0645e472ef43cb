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
from disputatio.dialogue.secrets import undoable
from disputatio.errors import IllegalMoveError, InputError
from disputatio.mcp import reports
from disputatio.mcp.changes import Shown


@dataclass
class OpenDialogue:
    session: Session
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    # The reason of each agent that has been asked in this position, and made no move.
    silences: dict[str, str] = field(default_factory=dict)
    shown: Shown | None = None

    def reseat(self, player: str, agent: str | None, settings: Mapping[str, str] | None) -> None:
        self.session, self.shown = self.session.handed_over(player, agent, settings, self.silences), None

    def next_questions(self, again: bool) -> dict[str, Question]:
        """The questions for the agents that are due. If all are silent, a running deadline passes first."""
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

    def undo(self) -> int:
        """Take back the model's last move and the agents' replies. Returns how many moves those were."""
        session = self.session
        numbers = undoable(session.dialogue, session.agents)
        shown, self.shown = self.shown, None
        if shown and shown.bookmark.length == session.dialogue.length:
            shown.forget(session.view(), numbers)
            self.shown = shown
        for _ in numbers:
            session.dialogue.undo()
        self.silences.clear()
        return len(numbers)

    def news(self) -> str:
        """What has changed since the model was last told, or at first the whole position."""
        session, silences = self.session, self.silence_lines()
        # If this fails, the model has been told nothing, and next gets the whole position.
        shown, self.shown = self.shown, None
        if shown and shown.viewer == session.view().player:
            news = shown.changes(session)
        else:
            news, shown = f"\n{reports.position(session)}", Shown(session)
        self.shown = shown
        return "\n".join([*silences, news])
