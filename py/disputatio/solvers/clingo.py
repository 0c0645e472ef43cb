"""The bridge to clingo: programs that can be stopped, by a time limit or by Ctrl-C.

clingo never frees a symbol, so it is given numbers in place of names.
"""

from __future__ import annotations

import atexit
import math
import re
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from functools import cache
from itertools import repeat
from typing import Any, SupportsFloat, TypeVar

from clingo import Control, HeuristicType, MessageCode, Model as Model, SolveHandle, Symbol
from clingo._internal import _ffi, _lib  # type: ignore[attr-defined]

from disputatio.errors import InputError, OutOfTimeError
from disputatio.files import package_folder

T = TypeVar("T")

_INCLUDE = re.compile(r'(?m)^[^\S\n]*#include\s*"(\w+)\.lp"\s*\.')
_POLL_SECONDS = 0.05
# A program of fewer characters is ground before anyone could want to stop it.
_BRIEF = 100_000
# clingo 5.8 can lose answer sets as it merges equivalent atoms. No `Program` lets it.
_UNMERGED = "--eq=0"

# Running searches are held here, or the garbage collector could free a control before its search is closed.
_searching: dict[Control, SolveHandle] = {}


@atexit.register
def _cancel_searches() -> None:
    """End paused searches now. Ending one calls into Python, which aborts the process during shutdown."""
    for handle in list(_searching.values()):
        handle.cancel()


class TooManyConflictsError(Exception):
    """A search under `Program.limited` gave up."""


class Deadline:
    """A time limit in seconds on the clock, counted from now. None is no limit."""

    def __init__(self, seconds: float | None = None) -> None:
        if seconds is not None and not (isinstance(seconds, SupportsFloat) and float(seconds) >= 0):
            raise InputError(f"A time limit is a number of seconds, 0 or more, not {seconds!r}.")
        self.seconds = seconds
        self._start = time.monotonic()

    def remaining(self) -> float:
        return math.inf if self.seconds is None else max(0.0, self._start + self.seconds - time.monotonic())

    def check(self) -> None:
        if self.seconds is not None and time.monotonic() - self._start >= self.seconds:
            raise OutOfTimeError(f"The time limit of {self.seconds:g} s passed before the answer was known.")


NO_DEADLINE = Deadline()


@cache
def encoding(name: str) -> str:
    """The text of `asp/<name>.lp`, with the files that it includes in place."""
    # clingo would look for those in the working directory first, where a user may keep files of these names.
    path = package_folder("asp") / f"{name}.lp"
    return _INCLUDE.sub(
        lambda found: encoding(f"{path.parent.name}/{found[1]}"), path.read_text("utf-8") + "\n"
    )


@cache
def solver_options(name: str) -> list[str]:
    """The options on the encoding's first `% Options:` line, and on all its `% Tuning:` lines."""
    needed, tuning = (re.findall(f"(?m)^% {kind}:(.*)", encoding(name)) for kind in ("Options", "Tuning"))
    return " ".join(needed[:1] + tuning).split()


def stoppable(work: Callable[[], T], deadline: Deadline, characters: float = math.inf) -> T:
    """The result of work that clingo cannot interrupt, done in a thread so that the wait can be cut short.

    The work then runs to its end, and its result is dropped. `characters` is the size of the program. A small
    one needs no thread.
    """
    if characters < _BRIEF:
        return work()
    results: list[T] = []
    errors: list[BaseException] = []
    done = threading.Event()

    def run() -> None:
        try:
            results.append(work())
        except BaseException as error:
            errors.append(error)
        done.set()

    # The thread is no daemon, because a process crashes if it exits normally while clingo is grounding.
    threading.Thread(target=run, name="clingo", daemon=False).start()
    while not done.wait(_POLL_SECONDS):
        deadline.check()
    if errors:
        raise errors.pop()
    return results.pop()


def holding(literals: Mapping[int, int]) -> Callable[[Model], list[int]]:
    """A `read` function that gives the keys whose literals are true."""
    return lambda model: [key for key, literal in literals.items() if model.is_true(literal)]


def truths(model: Model, atoms: range) -> bytes:
    """A byte, 1 or 0, for each of the atoms."""
    # This is clingo's private binding of its public C function. With `Model.is_true` instead, labelling a
    # chain of 100,000 arguments takes about 1.7 times as long.
    values = _ffi.new("bool[]", len(atoms))
    places = map(values.__add__, range(len(atoms)))
    if not all(map(_lib.clingo_model_is_true, repeat(model._rep), atoms, places)):
        raise RuntimeError("clingo could not read its model.")
    return bytes(_ffi.buffer(values))


class Program:
    """An encoding from `asp/`, ground with facts. It answers one question at a time.

    A `read` function takes what is wanted from a model, which is invalid afterwards.
    `assume` holds literals, as `literals` gives them, negated for atoms that must be false.
    """

    def __init__(self, name: str, facts: str, *options: str, deadline: Deadline = NO_DEADLINE) -> None:
        deadline.check()
        self.deadline = deadline
        self.control = Control(
            ["--warn=none", "--models=0", _UNMERGED, *solver_options(name), *options], logger=_log
        )
        self._size = len(facts)
        self._steerings = 1

        def ground() -> None:
            self.control.add(self._text(name, facts))
            self.control.ground()

        stoppable(ground, deadline, self._size)

    def _text(self, name: str, facts: str) -> str:
        return encoding(name) + facts

    def literals(self, predicate: str) -> dict[int, int]:
        """The literal of each atom of a unary predicate, by its number. Atoms left out are false."""
        atoms = self.control.symbolic_atoms.by_signature(predicate, 1)
        return {atom.symbol.arguments[0].number: literal for atom in atoms if (literal := atom.literal)}

    def forbid(self, literals: Sequence[int]) -> None:
        """From now on, rule out every model in which all these literals hold."""
        with self.control.backend() as backend:
            backend.add_rule([], literals)

    def any_of(self, literals: Iterable[int]) -> int:
        """A new literal, which holds when one of these does."""
        with self.control.backend() as backend:
            atom: int = backend.add_atom()
            backend.add_rule([atom], [-literal for literal in literals])
        return -atom

    def steer(self, choices: Iterable[tuple[int, int, bool]]) -> None:
        """Set the solver's heuristic. Each choice is an atom, its level and the value to try first.

        Atoms at higher levels are decided first. A later call overrides an earlier one.
        """
        self._steerings += 1
        with self.control.backend() as backend:
            for atom, level, value in choices:
                kind = HeuristicType.True_ if value else HeuristicType.False_
                backend.add_heuristic(atom, kind, level, self._steerings, [])

    @contextmanager
    def limited(self, conflicts: int) -> Iterator[None]:
        """Inside this block, a search raises `TooManyConflictsError` after this many conflicts."""
        settings: Any = self.control.configuration.solve
        settings.solve_limit = str(conflicts)
        try:
            yield
        finally:
            settings.solve_limit = "umax"

    def membership(self, number: int, member: bool) -> int:
        """A literal which holds when in(number) does or, unless `member`, when it does not."""
        literal = self.literals("in").get(number)
        return self.any_of([literal] if literal else []) * (1 if member else -1)

    def models(self, read: Callable[[Model], T], assume: Sequence[int] = ()) -> Generator[T, None, None]:
        """Each model, found when it is asked for."""
        with self._search(assume, yield_=True) as handle:
            while True:
                handle.resume()
                self._wait(handle)
                model = handle.model()
                if model is None:
                    if handle.get().unknown:
                        raise TooManyConflictsError
                    return
                yield read(model)

    def first(self, read: Callable[[Model], T], assume: Sequence[int] = ()) -> T | None:
        with closing(self.models(read, assume)) as found:
            return next(found, None)

    def last(self) -> Sequence[Symbol] | None:
        """The shown atoms of the last model, for a search in which each improves on the one before."""
        return next(iter(deque(self.models(lambda model: model.symbols(shown=True)), maxlen=1)), None)

    def count(self, assume: Sequence[int] = ()) -> int:
        with self._search(assume) as handle:
            self._wait(handle)
            handle.get()
        return int(self.control.statistics["summary"]["models"]["enumerated"])

    @contextmanager
    def _search(self, assume: Sequence[int], **mode: Any) -> Iterator[SolveHandle]:
        self.deadline.check()
        try:
            # clingo preprocesses the program before it hands the search to a thread of its own.
            handle = stoppable(
                lambda: self.control.solve(list(assume), async_=True, **mode), self.deadline, self._size
            )
        except BaseException:
            self.control.interrupt()
            raise
        with handle:
            try:
                _searching[self.control] = handle
                yield handle
            finally:
                _searching.pop(self.control, None)

    def _wait(self, handle: SolveHandle) -> None:
        self.deadline.check()
        while not handle.wait(_POLL_SECONDS):
            self.deadline.check()


def _log(code: MessageCode, message: str) -> None:
    """Print only errors, since the solver remarks on easy programs even under `--warn=none`."""
    if code is MessageCode.RuntimeError:
        print(message, file=sys.stderr)
