"""Built-in agents in their seats. They move in the background, whenever the floor comes to them."""

from __future__ import annotations

import asyncio
import logging
from itertools import takewhile

from disputatio import limits
from disputatio.errors import DisputatioError, OutOfTimeError
from disputatio.service import jobs
from disputatio.service.refusals import RequestError
from disputatio.service.rooms import Room
from disputatio.service.workers import Processes

_log = logging.getLogger(__name__)


class Agents:
    def __init__(self, processes: Processes) -> None:
        self._processes = processes
        self._tasks: set[asyncio.Task[None]] = set()

    def wake(self, room: Room) -> None:
        """Let the room's agents look at the position as it is now."""
        room.agents_have_looked = False
        if room.access.agents and not room.agents_thinking:
            room.agents_thinking, room.agent_problem = True, None
            task = asyncio.create_task(self._play(room))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def resume(self, room: Room) -> None:
        """A room that has just been read from disk may have been left with an agent to move."""
        if not room.agents_have_looked:
            self.wake(room)

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _play(self, room: Room) -> None:
        try:
            while not room.agents_have_looked:
                room.agents_have_looked = True
                if await self._move(room):
                    room.agents_have_looked = False
        except Exception as error:
            if not isinstance(error, DisputatioError):
                _log.exception("An agent failed.")
            # What went wrong inside an agent may quote its private store.
            harmless = isinstance(error, OutOfTimeError | RequestError) or (
                isinstance(error, DisputatioError) and not room.access.secret
            )
            room.agent_problem = f"The agent could not move. {error if harmless else ''}".strip()
        finally:
            room.agents_thinking, room.agents_have_looked = False, True
            room.announce()

    async def _move(self, room: Room) -> bool:
        """Whether there is a new position to look at."""
        access = room.access
        if access.agents.keys().isdisjoint(await room.read(lambda dialogue: dialogue.to_move)):
            return False
        record = await room.record()
        moves = record["moves"]
        speakers = (move.partition(":")[0] for move in reversed(moves))
        most = limits.AGENT_MOVES - len(list(takewhile(access.agents.__contains__, speakers)))
        if most <= 0:
            room.agent_problem = (
                f"The agents have stopped at the limit of {limits.AGENT_MOVES} moves in a row."
            )
            return False
        chosen = await self._processes.run(
            jobs.agents_moves, record, access.agents, access.seed, access.vocabulary, most
        )
        try:
            for position, (player, move) in enumerate(chosen, len(moves)):
                # A seat may have been taken back meanwhile.
                if room.access is access:
                    await room.play(player, move, position)
        except RequestError as error:
            if error.status != 409:
                raise
        return bool(chosen)
