"""Running a search of prolog/analysis/walk.pl: its vocabulary, its bounds and its progress."""

from __future__ import annotations

import resource
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, product
from typing import NamedTuple

from disputatio import limits
from disputatio.agents.lookahead import INFERENCES_A_MOVE
from disputatio.dialogue import Dialogue, Game, Move, load_game
from disputatio.dialogue.moves import move_from_fields
from disputatio.errors import InputError, LimitError
from disputatio.files import FilePath
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_named_statements = predicate("analysis/choices", "named_statements")
_advance = predicate("analysis/walk", "advance")
_findings = predicate("analysis/walk", "findings")
_free = predicate("analysis/walk", "free_walk")

# A game, its name or its file, or a dialogue whose players, theory, options and parameters are to be used.
Subject = Game | Dialogue | FilePath

EFFORT = 100_000
LISTED_TURNS = "Of turns with several locutions, only those that `moves` lists are searched."
_DEEPEST = 50


@dataclass(frozen=True)
class Progress:
    """How far a search has come. Every dialogue of fewer than `depth` moves is finished."""

    depth: int
    positions: int
    moves: int


def starting_point(subject: Subject) -> Dialogue:
    """A dialogue of one's own, before its first move."""
    if not isinstance(subject, Dialogue):
        return (subject if isinstance(subject, Game) else load_game(subject)).start()
    dialogue = subject.fork()
    for _ in range(dialogue.length):
        dialogue.undo()
    return dialogue


def chosen_words(
    dialogue: Dialogue, statements: int, vocabulary: Iterable[str] | None, negations: bool, compounds: bool
) -> tuple[Formula, ...]:
    """The vocabulary given, or the theory's, or else so many statements, those in the parameters first."""
    if isinstance(vocabulary, str):
        raise InputError("Give the vocabulary as a list of formulas.")
    if vocabulary is not None:
        base = [Formula(word) for word in vocabulary]
    elif dialogue.theory is not None:
        base = list(map(Formula, _named_statements(dialogue.handle)))
    else:
        check_number("The number of statements", statements, 1, limits.SEARCH_WORDS)
        letters = chain("pqrstuvw", (f"p{number}" for number in range(1, statements + 1)))
        names = dict.fromkeys([*_named_statements(dialogue.handle), *letters])
        base = [Formula(name) for name in names if name not in dialogue.players][:statements]
    if not base:
        raise InputError("The vocabulary is empty.")
    formulas = [word for word in base if " since " not in word]
    if len(base) + negations * len(formulas) + compounds * 3 * len(formulas) ** 2 > limits.SEARCH_WORDS:
        raise LimitError(f"The vocabulary is larger than the limit of {limits.SEARCH_WORDS:,} formulas.")
    more = [f"~({word})" for word in formulas if negations and not word.startswith("~")]
    if compounds:
        more += [f"({a}) {sign} ({b})" for sign in ("&", "|", "->") for a, b in product(formulas, repeat=2)]
    return tuple(dict.fromkeys([*base, *map(Formula, more)]))


def check_number(what: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most:,}, not {value}.")


@dataclass
class Bounds:
    """When to stop. The time and the memory are shared by all the searches of one question."""

    depth: int | None
    effort: int
    time_limit: float | None
    memory_limit: float
    progress: Callable[[Progress], object] | None
    cancelled: Callable[[], bool] | None
    _began: float = field(default_factory=time.monotonic)
    _memory: float = field(default_factory=lambda: _megabytes())

    def __post_init__(self) -> None:
        if self.depth is not None:
            check_number("The depth", self.depth, 0, limits.SEARCH_DEPTH)
        if not (self.time_limit is None or self.time_limit > 0) or not self.memory_limit > 0:
            raise InputError("A limit on time or memory must be more than 0.")

    def reason_to_stop(self) -> str | None:
        if self.cancelled and self.cancelled():
            return "interrupted"
        if self.time_limit is not None and time.monotonic() - self._began > self.time_limit:
            return "time"
        return "memory" if _megabytes() - self._memory > self.memory_limit else None


def _megabytes() -> float:
    try:
        with open("/proc/self/statm") as sizes:  # noqa: PTH123
            return int(sizes.read().split()[1]) * resource.getpagesize() / 2**20
    except OSError:
        # Only the peak is on offer elsewhere.
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
            2**20 if sys.platform == "darwin" else 2**10
        )


@dataclass(frozen=True)
class Extent:
    """What a search covered: every dialogue of up to `depth` moves or, if `exhaustive`, every position."""

    depth: int
    exhaustive: bool
    stopped: str | None
    positions: int
    moves: int


class _Status(NamedTuple):
    word: str
    positions: int
    waiting: int
    moves: int
    inferences: int

    @property
    def effort(self) -> float:
        """In moves. One that is dear to find or to judge counts for more."""
        return max(self.moves, self.inferences / INFERENCES_A_MOVE)


class Walk:
    def __init__(self, handle: int) -> None:
        self.handle = handle

    def run(self, bounds: Bounds, answered: Callable[[int], bool] = lambda depth: False) -> Extent:
        """Search a level at a time. `answered` is asked after each."""
        before, depth = _Status("", 0, 1, 0, 0), 0
        while True:
            now = self._advance(bounds, depth, last=False)
            counts = now.positions, now.moves
            if now.word in ("exhausted", "settled") or (now.word == "level" and answered(depth)):
                return Extent(depth, now.word == "exhausted", None, *counts)
            if now.word != "level":
                return Extent(max(depth - 1, 0), False, None if now.word == "dear" else now.word, *counts)
            foreseen = now.effort + (now.effort - before.effort) * now.waiting / before.waiting
            too_dear = bounds.depth is None and depth > 1 and (foreseen > bounds.effort or depth == _DEEPEST)
            if too_dear or depth == bounds.depth:
                # The dialogues within the bound are all done, whatever becomes of looking past it.
                return Extent(
                    depth, self._advance(bounds, depth, last=True).word == "exhausted", None, *counts
                )
            before, depth = now, depth + 1

    def _advance(self, bounds: Bounds, depth: int, last: bool) -> _Status:
        while True:
            status = _Status(*_advance(self.handle, depth, int(last)))
            if bounds.progress:
                bounds.progress(Progress(depth, status.positions, status.moves))
            if status.word != "going":
                return status
            if reason := bounds.reason_to_stop():
                return status._replace(word=reason)
            # A level can cost far more than the one before it foretold.
            if bounds.depth is None and depth > 2 and status.effort > 2 * bounds.effort:
                return status._replace(word="dear")

    def findings(self) -> dict[str, tuple[str, tuple[Move, ...]]]:
        return {
            name: (reason, tuple(map(move_from_fields, moves)))
            for name, reason, moves in _findings(self.handle)
        }


@contextmanager
def walking(handle: int) -> Iterator[Walk]:
    try:
        yield Walk(handle)
    finally:
        _free(handle)


def cut_short(extent: Extent) -> str:
    cause = {"time": "at the time limit", "memory": "at the memory limit"}.get(
        extent.stopped or "", "on request"
    )
    return f"The search stopped {cause}, with nothing found in dialogues of up to {counted(extent.depth)}."


def counted(moves: int) -> str:
    return f"{moves} move{'' if moves == 1 else 's'}"


def indented(moves: Iterable[Move]) -> list[str]:
    return [f"    {move}" for move in moves]
