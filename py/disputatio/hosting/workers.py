"""Running work off the event loop, under a time limit, so that no request holds up another.

The kernel lets go of Python's lock and can be interrupted, so it runs in threads, beside the dialogues that
are in memory. Solvers, Graphviz and agents can do neither, so they run in processes that can be killed.
"""

from __future__ import annotations

import asyncio
import math
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

import anyio
import anyio.to_process

from disputatio import limits
from disputatio.errors import DisputatioError, LimitError, OutOfTimeError
from disputatio.solvers.prolog import predicate

T = TypeVar("T")

_this_thread = predicate("interrupts", "this_thread")
_interrupt = predicate("interrupts", "interrupt")

_INTERRUPT_AGAIN_SECONDS = 0.2
# Extra time for a new process to start and load the solvers, which is not counted against the work.
_STARTING_SECONDS = 30
_QUEUED_JOBS = 200


class BusyError(DisputatioError):
    """Too much work is waiting for more to be taken."""


def _out_of_time(seconds: float) -> OutOfTimeError:
    return OutOfTimeError(f"The time limit of {seconds:g} s passed before the answer was known.")


class _Lane:
    """One thread. Once interrupted it is never used again, since the interrupt may still be on its way."""

    def __init__(self) -> None:
        self.executor = ThreadPoolExecutor(1, "kernel")
        self.interrupted = False
        self.timer: asyncio.TimerHandle
        self._thread = self.executor.submit(_this_thread)

    def interrupt_after(self, seconds: float) -> None:
        self.timer = asyncio.get_running_loop().call_later(seconds, self._interrupt)

    def _interrupt(self) -> None:
        if self._thread.done():
            self.interrupted = True
            _interrupt(self._thread.result())
        self.interrupt_after(_INTERRUPT_AGAIN_SECONDS)


class Threads:
    def __init__(self, count: int, seconds: float) -> None:
        self._seconds = seconds
        self._free = asyncio.Semaphore(count)
        self._idle: list[_Lane] = []
        self._busy: dict[asyncio.Future[Any], _Lane] = {}
        # Prolog must start on the main thread, which outlives the others.
        _this_thread()

    async def run(self, work: Callable[[], T], seconds: float | None = None) -> T:
        seconds = seconds or self._seconds
        await self._free.acquire()
        lane = self._idle.pop() if self._idle else _Lane()
        lane.interrupt_after(seconds)
        running = asyncio.get_running_loop().run_in_executor(lane.executor, work)
        self._busy[running] = lane
        running.add_done_callback(self._release)
        try:
            return await asyncio.shield(running)
        except Exception:
            # The interrupt comes out as whatever error the interrupted code makes of it.
            if lane.interrupted:
                raise _out_of_time(seconds) from None
            raise

    def _release(self, running: asyncio.Future[Any]) -> None:
        lane = self._busy.pop(running)
        lane.timer.cancel()
        if lane.interrupted:
            lane.executor.shutdown(wait=False)
        else:
            self._idle.append(lane)
        self._free.release()

    async def close(self) -> None:
        for lane in self._busy.values():
            lane.timer.cancel()
            lane.interrupt_after(0)
        await asyncio.gather(*self._busy, return_exceptions=True)
        while self._idle:
            self._idle.pop().executor.shutdown()


class Processes:
    def __init__(self, count: int, seconds: float) -> None:
        self.seconds = seconds
        self._limiter = anyio.CapacityLimiter(count)
        self._unlimited = anyio.CapacityLimiter(math.inf)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """`work` is a module's function, and its arguments and result are plain data."""
        if self._limiter.statistics().tasks_waiting >= _QUEUED_JOBS:
            raise BusyError("The service has too much work waiting. Try again shortly.")
        async with self._limiter:
            loop = asyncio.get_running_loop()
            started = loop.time()
            try:
                with anyio.fail_after(self.seconds + _STARTING_SECONDS * hasattr(signal, "setitimer")):
                    job = partial(_confined, self.seconds, work, *arguments)
                    return await anyio.to_process.run_sync(job, cancellable=True, limiter=self._unlimited)
            except TimeoutError:
                raise _out_of_time(self.seconds) from None
            except (MemoryError, anyio.BrokenWorkerProcess):
                if loop.time() - started >= self.seconds:
                    raise _out_of_time(self.seconds) from None
                raise LimitError(
                    f"The work stopped early. It may need more than the limit of {limits.WORKER_BYTES:,} "
                    "bytes of memory."
                ) from None


def _confined(seconds: float, work: Callable[..., T], *arguments: object) -> T:
    """Runs in the worker. The alarm kills it, even if the service has itself been killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        return work(*arguments)
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
    if sys.platform == "linux" and not 0 <= ceiling <= limits.WORKER_BYTES:
        resource.setrlimit(resource.RLIMIT_DATA, (limits.WORKER_BYTES, ceiling))
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        return work(*arguments)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
