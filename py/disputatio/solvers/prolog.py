"""The bridge to SWI-Prolog.

Data crosses as strings, numbers, lists and dicts, and never as goal text. A user's term comes back only as
printed text, because janus runs `eval(...)` in a result as Python.
"""

from __future__ import annotations

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from disputatio import limits
from disputatio.errors import GameError, InputError, LimitError, OutOfTimeError
from disputatio.files import package_folder
from disputatio.solvers.cache import cache_folder, sources_state
from disputatio.solvers.startup import cannot_start, check_versions, import_janus, janus_folder

_ERRORS = {"input": InputError, "game": GameError, "limit": LimitError}

_loading = threading.RLock()
_loaded: set[str] = set()
_thread = threading.local()


class _Engine:
    """A thread's Prolog engine, released when the thread ends. Calling janus without one is a crash."""

    def __init__(self, janus_swi: Any) -> None:
        self._owner = threading.get_ident()
        self._detach = janus_swi.detach_engine
        janus_swi.attach_engine()

    def __del__(self, current: Callable[[], int] = threading.get_ident) -> None:
        if current() == self._owner != threading.main_thread().ident:
            self._detach()


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Hold Ctrl-C until the end, since Prolog cannot be started a second time."""
    if threading.current_thread() is not threading.main_thread() or not signal.getsignal(signal.SIGINT):
        yield
        return
    pressed = []
    handler = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if pressed:
            signal.raise_signal(signal.SIGINT)


def _prepare(file: str) -> Callable[..., Any]:
    with _loading, _interrupts_deferred():
        folder = package_folder("prolog")
        janus_swi = _start(folder)
        _attach_engine(janus_swi)
        if threading.current_thread() is threading.main_thread():
            janus_swi.cmd("disputatio_bridge", "heed_interrupts")
        if file not in _loaded:
            if not janus_swi.cmd("disputatio_bridge", "load_module", str(folder / f"{file}.pl")):
                raise cannot_start(janus_folder(), f"{file}.pl does not load, for the reason above")
            _loaded.add(file)
        apply_once: Callable[..., Any] = janus_swi.apply_once
        return apply_once


def _attach_engine(janus_swi: Any) -> None:
    if not hasattr(_thread, "engine"):
        _thread.engine = _Engine(janus_swi)


@cache
def _start(sources: Path) -> Any:
    """The module `janus_swi`, with the bridge loaded."""
    place = janus_folder()
    copies = cache_folder(sources, place)
    janus_swi = import_janus(place, copies)
    _attach_engine(janus_swi)
    check_versions(janus_swi, place)
    if copies:
        janus_swi.cmd("user", "use_module", str(sources / "precompiled.pl"), [])
        janus_swi.cmd(
            "disputatio_precompiled", "use_cache", str(sources), str(copies), sources_state(sources)
        )
    janus_swi.cmd("user", "use_module", str(sources / "bridge.pl"), [])
    values = [[name.lower(), value] for name, value in vars(limits).items() if name.isupper()]
    janus_swi.cmd("disputatio_limits", "set_limits", values)
    return janus_swi


def predicate(file: str, name: str) -> Callable[..., Any]:
    """A function that calls `name` in `prolog/<file>.pl` and returns its last argument.

    The file is loaded at the first call. Its module is `disputatio_` and the file's base name. An error
    thrown by `problem/1,3` is raised as the exception of its kind.
    """
    module = f"disputatio_{file.rpartition('/')[2]}"
    ready = threading.local()

    def call(*arguments: object) -> Any:
        try:
            apply_once = ready.apply_once
        except AttributeError:
            apply_once = ready.apply_once = _prepare(file)
        try:
            return apply_once(module, name, *arguments)
        except Exception as error:
            raise _translated(error, apply_once) from None

    return call


def _translated(error: Exception, apply_once: Callable[..., Any]) -> BaseException:
    term = getattr(error, "term", None)
    match term and apply_once("disputatio_bridge", "exception_fields", term):
        case ["interrupt"]:
            return KeyboardInterrupt()
        case ["time", cause, _, _]:
            return OutOfTimeError(cause)
        case [kind, cause, source, line]:
            return _ERRORS[kind](cause, source or None, line or None)
    return error
