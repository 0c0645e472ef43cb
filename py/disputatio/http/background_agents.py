"""Built-in agents in their seats. They move in the background, whenever the floor comes to them."""

from __future__ import annotations

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass

from disputatio import limits
from disputatio.agents.questions import Question, failure
from disputatio.agents.sessions import Session
from disputatio.agents.turns import Silence
from disputatio.dialogue import Move
from disputatio.errors import DisputatioError
from disputatio.hosting.agents import Thinkers
from disputatio.http.open_dialogues import OpenDialogue
from disputatio.http.refusals import RequestError

_log = logging.getLogger(__name__)


class BackgroundAgents:
    def __init__(self, thinkers: Thinkers) -> None:
        self._thinkers = thinkers
        self._running: dict[OpenDialogue, _Chair] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    def wake(self, opened: OpenDialogue) -> None:
        """Let the dialogue's agents look at the position and the seats as they are now."""
        opened.agents_have_looked = True
        opened.agent_problem, opened.silences = None, {}
        opened.agents_thinking = bool(opened.access.agents)
        if chair := self._running.get(opened):
            chair.woken.set()
        elif opened.access.agents:
            chair = self._running[opened] = _Chair(opened, self._thinkers)
            task = asyncio.create_task(self._play(opened, chair))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def resume(self, opened: OpenDialogue) -> None:
        """A dialogue that has just been read from disk may have been left with an agent to move."""
        if not opened.agents_have_looked:
            self.wake(opened)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _play(self, opened: OpenDialogue, chair: _Chair) -> None:
        try:
            await chair.run()
        except Exception as error:
            if not isinstance(error, DisputatioError):
                _log.exception("The agents could not be asked.")
            reason = failure(error, opened.access.secret).reason
            opened.agent_problem = f"The dialogue has stopped, since the referee could not go on. {reason}"
        finally:
            del self._running[opened]
            chair.dismiss([])
            opened.agents_thinking = False
            opened.announce()


@dataclass(frozen=True)
class _Asked:
    position: int
    answer: asyncio.Task[Move | Silence]


class _Chair:
    """Asks one dialogue's agents, and plays their answers, until none has anything more to do."""

    def __init__(self, opened: OpenDialogue, thinkers: Thinkers) -> None:
        self.woken = asyncio.Event()
        self._opened, self._thinkers = opened, thinkers
        self._asked: dict[str, _Asked] = {}
        self._upsets, self._revision, self._position = opened.upsets, opened.access.revision, -1
        # In this position: each silent agent's reason, and whether people have had their time to speak first.
        self._silences: dict[str, str] = {}
        self._is_overdue = False

    async def run(self) -> None:
        opened = self._opened
        while True:
            self.woken.clear()
            if self._upsets != opened.upsets:
                self._upsets, self._revision, self._position = opened.upsets, opened.access.revision, -1
                self.dismiss([])
            due, questions, is_urgent = await opened.read(None, self._look)
            self.dismiss(due)
            for player, question in questions.items():
                self._asked[player] = _Asked(
                    self._position, asyncio.create_task(self._thinkers.answer(question))
                )
                self._asked[player].answer.add_done_callback(lambda _: self.woken.set())
            # Against a deadline the quickest goes first. Otherwise a fixed order lets a seed fix the play.
            ready = [each for each in (due if is_urgent else due[:1]) if self._asked[each].answer.done()]
            if ready:
                await self._take(ready[0])
            elif due:
                await self.woken.wait()
            elif not await self._rest():
                return

    def dismiss(self, kept: list[str]) -> None:
        for player in self._asked.keys() - kept:
            self._asked.pop(player).answer.cancel()

    def _look(self, session: Session) -> tuple[list[str], dict[str, Question], bool]:
        if self._position != (position := session.dialogue.length):
            self._position, self._silences, self._is_overdue = position, {}, False
        due = session.agents_due(self._silences, again=self._is_overdue)
        return due, session.questions([each for each in due if each not in self._asked]), session.is_urgent

    async def _take(self, player: str) -> None:
        opened, asked = self._opened, self._asked[player]
        answer = asked.answer.result()
        try:
            holds = asked.position == self._position or await opened.read(
                None, lambda session: session.still_holds(player, answer, asked.position)
            )
            if holds and isinstance(answer, Silence):
                self._silences[player] = answer.reason
            elif holds and isinstance(answer, Move) and self._upsets == opened.upsets:
                await opened.play(player, answer, self._position, self._revision)
        except DisputatioError as error:
            if isinstance(error, RequestError) and error.status == 409:
                return
            has_secrets = opened.access.secret or player in opened.access.agent_settings
            self._silences[player] = failure(error, has_secrets).reason
        del self._asked[player]

    async def _rest(self) -> bool:
        """Note why no agent moves. Returns True if there is now more for the agents to do."""
        opened, silences = self._opened, self._silences
        more, (reasons, stoppage) = await opened.read(
            None, lambda session: (session.agents_due(silences, again=True), session.account(silences))
        )
        if self.woken.is_set():
            return True
        opened.silences, opened.agent_problem, opened.agents_thinking = reasons, stoppage or None, False
        if more:
            opened.announce()
            with suppress(TimeoutError):
                await asyncio.wait_for(self.woken.wait(), limits.AGENT_PAUSE_SECONDS)
            self._is_overdue = not self.woken.is_set()
            opened.silences, opened.agents_thinking = {}, True
            opened.announce()
        return bool(more)
