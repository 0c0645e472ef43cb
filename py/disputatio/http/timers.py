"""The service's one timer. It wakes for the earliest deadline on disk, and has the clock's move made."""

from __future__ import annotations

import asyncio
import logging
import time
from contextlib import suppress

from disputatio.errors import DisputatioError
from disputatio.http.open_dialogues import OpenDialogues

# How many dialogues have their clocks' moves made at once. The rest wait on disk.
_AT_ONCE = 16
# The timer looks again this often, in case the system's time has been set or the disk has recovered.
_LONGEST_SLEEP = 30
_RETRY_SECONDS = 1

_log = logging.getLogger(__name__)


class Timers:
    def __init__(self, dialogues: OpenDialogues) -> None:
        self._dialogues = dialogues
        self._busy: set[str] = set()

    async def run(self) -> None:
        """Watch the deadlines until this task is cancelled."""
        changed = self._dialogues.timers_changed
        async with asyncio.TaskGroup() as tasks:
            while True:
                changed.clear()
                sleep: float = _RETRY_SECONDS
                with suppress(DisputatioError):
                    sleep = await self._start_due(tasks)
                with suppress(TimeoutError):
                    async with asyncio.timeout(sleep):
                        await changed.wait()

    async def _start_due(self, tasks: asyncio.TaskGroup) -> float:
        """Returns the seconds until the next deadline."""
        for id, due in await self._dialogues.database.earliest_timers(_AT_ONCE + 1):
            if (left := due - time.time()) > 0:
                return min(left, _LONGEST_SLEEP)
            if id not in self._busy and len(self._busy) < _AT_ONCE:
                self._busy.add(id)
                tasks.create_task(self._ring(id))
        return _LONGEST_SLEEP

    async def _ring(self, id: str) -> None:
        try:
            opened = self._dialogues.keep(await self._dialogues.find(id))
            await opened.keep_time()
        except Exception as error:
            if not isinstance(error, DisputatioError):
                _log.exception("A deadline's move failed.")
            await asyncio.sleep(_RETRY_SECONDS)
        finally:
            self._busy.discard(id)
            self._dialogues.timers_changed.set()
