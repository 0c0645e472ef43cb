"""Waiting for async agents from code that is not async."""

from __future__ import annotations

import asyncio
import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextvars import ContextVar
from functools import cache
from inspect import isawaitable
from typing import Any, TypeVar

T = TypeVar("T")

# The event loop of a caller who awaits a run, and a future that is done once that caller stops waiting.
_caller: ContextVar[tuple[asyncio.AbstractEventLoop, Future[Any]]] = ContextVar("caller")


def awaited(replies: Sequence[object]) -> list[object]:
    """The replies, once those that are awaitable have been awaited together. A failure gives its error."""
    caller = _caller.get(None)
    loop, left = caller or (_own_loop(os.getpid()), Future[Any]())
    if _is_running_here(loop):
        # An async agent has called run_dialogue and is blocking this loop, so use another loop.
        with ThreadPoolExecutor(1) as thread:
            return _unless_exiting(thread.submit(asyncio.run, _gathered(replies)).result())
    answers = asyncio.run_coroutine_threadsafe(_gathered(replies), loop)
    try:
        wait([answers, left], return_when=FIRST_COMPLETED)
        stop_if_cancelled()
        return _unless_exiting(answers.result())
    finally:
        # After Ctrl-C or a cancellation, the agents must not go on working.
        answers.cancel()


async def beside_this_loop(work: Callable[[], T]) -> T:
    """Run `work` in a thread. Whatever it passes to `awaited` is awaited in the caller's event loop."""
    left = Future[None]()
    token = _caller.set((asyncio.get_running_loop(), left))
    try:
        return await asyncio.to_thread(work)
    finally:
        _caller.reset(token)
        left.set_result(None)


def stop_if_cancelled() -> None:
    """Inside the `work` of `beside_this_loop`, raise CancelledError if the caller has stopped waiting."""
    if (caller := _caller.get(None)) and caller[1].done():
        raise asyncio.CancelledError


async def _gathered(replies: Sequence[object]) -> list[object]:
    async def settled(reply: object) -> object:
        try:
            return await reply if isawaitable(reply) else reply
        except (Exception, KeyboardInterrupt, SystemExit) as error:
            return error

    return await asyncio.gather(*map(settled, replies))


def _unless_exiting(replies: list[object]) -> list[object]:
    """Raise any KeyboardInterrupt or SystemExit among the replies here, where it cannot kill the loop."""
    for reply in replies:
        if isinstance(reply, KeyboardInterrupt | SystemExit):
            raise reply
    return replies


def _is_running_here(loop: asyncio.AbstractEventLoop) -> bool:
    try:
        return asyncio.get_running_loop() is loop
    except RuntimeError:
        return False


@cache
def _own_loop(process: int) -> asyncio.AbstractEventLoop:
    """One loop serves all runs, since an agent's connections belong to the loop that opened them."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="agents", daemon=True).start()
    return loop
