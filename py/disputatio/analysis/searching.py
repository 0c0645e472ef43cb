"""Running the searches of prolog/analysis/: their bounds, their progress, and what they covered."""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, NamedTuple

from disputatio import documents, limits
from disputatio.analysis.content import Content
from disputatio.dialogue import Dialogue, Game, Move, load_game
from disputatio.dialogue.moves import move_from_fields
from disputatio.errors import InputError, check_number
from disputatio.files import FilePath
from disputatio.solvers.prolog import predicate

_advance = predicate("analysis/breadth_first", "advance")
_findings = predicate("analysis/breadth_first", "findings")
_gaps = predicate("analysis/breadth_first", "walk_gaps")
_free = predicate("analysis/breadth_first", "free_walk")

# A game, its name or its file, or a dialogue whose players, theory, options and parameters are to be used.
Subject = Game | Dialogue | FilePath

EFFORT = 100_000
# This many Prolog inferences count as one move of effort, which unlike time is the same on every machine.
INFERENCES_A_MOVE = 1_000
LISTED_TURNS = "Of turns with several locutions, only some are searched."
_DEEPEST = 50

counted = partial(documents.counted, noun="move")


@dataclass(frozen=True)
class Progress:
    """How far a search has come. Every dialogue of fewer than `depth` moves is finished."""

    depth: int
    positions: int
    moves: int


def own_copy(subject: Subject) -> Dialogue:
    """A private copy of the dialogue with its moves, or a new dialogue in the game."""
    if isinstance(subject, Dialogue):
        return subject.fork()
    return (subject if isinstance(subject, Game) else load_game(subject)).start()


def starting_point(subject: Subject) -> Dialogue:
    """As `own_copy`, with any moves taken back."""
    dialogue = own_copy(subject)
    for _ in range(dialogue.length):
        dialogue.undo()
    return dialogue


@dataclass
class Bounds:
    """When to stop. The time and the memory are shared by all the searches of one question."""

    depth: int | None
    effort: float
    time_limit: float | None = None
    memory_limit: float = limits.SEARCH_MEGABYTES
    progress: Callable[[Progress], object] | None = None
    cancelled: Callable[[], bool] | None = None
    # A wider search stops at `depth` or when its effort is spent, whichever comes first.
    wider: bool = False
    _began: float = field(default_factory=time.monotonic)
    _memory: float = field(default_factory=lambda: _megabytes())

    def __post_init__(self) -> None:
        if self.depth is not None:
            check_number("The depth", self.depth, 0, limits.SEARCH_DEPTH)
        if not (self.time_limit is None or self.time_limit > 0) or not self.memory_limit > 0:
            raise InputError("A limit on time or memory must be more than 0.")

    def seconds_left(self) -> float:
        return 10**15 if self.time_limit is None else self.time_limit - (time.monotonic() - self._began)

    def reason_to_stop(self) -> str | None:
        if self.cancelled and self.cancelled():
            return "interrupted"
        if self.seconds_left() < 0:
            return "time"
        return "memory" if _megabytes() - self._memory > self.memory_limit else None


def _cores() -> int:
    """How many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _megabytes() -> float:
    import psutil

    return float(psutil.Process().memory_info().rss / 2**20)


@dataclass(frozen=True)
class Gaps:
    """What a search may have left out, as prolog/analysis/candidate_moves.pl notes it."""

    # The players who could have used longer lists, or other numbers.
    lists: frozenset[str]
    numbers: frozenset[str]
    long_turns: bool
    # The locutions that were legal in some position, and those whose template no content fitted in some.
    played: frozenset[str]
    unfilled: frozenset[str]
    # Dialogues that end in a template for which no legal filling was found at all.
    unknown: tuple[tuple[Move, ...], ...]

    @staticmethod
    def from_fields(rows: Sequence[Sequence[Any]], content: Content) -> Gaps:
        def names(wanted: str) -> frozenset[str]:
            return frozenset(name for kind, name, _ in rows if kind == wanted)

        unknown = sorted(
            (moves for kind, _, moves in rows if kind == "unknown"), key=lambda m: (len(m), str(m))
        )
        return Gaps(
            names("lists"),
            names("holes" if "calculated" in content.sorts else "numbers"),
            bool(names("long_turns")),
            names("played"),
            names("unfilled"),
            tuple(tuple(map(move_from_fields, moves)) for moves in unknown),
        )

    @property
    def none(self) -> bool:
        return not (
            self.lists or self.numbers or self.long_turns or self.unknown or self.unfilled - self.played
        )


def unfilled_template(gaps: Sequence[Gaps]) -> tuple[str, tuple[Move, ...] | None] | None:
    """Why a move that none of these searches could make may yet be legal, and the moves that lead to it."""
    advice = "Search with a vocabulary that fits it, or give its content a narrower sort."
    if dialogues := [moves for each in gaps for moves in each.unknown]:
        *moves, template = min(dialogues, key=len)
        where = "after these moves" if moves else "at the start"
        return f"No legal way to fill in `{template}` was found {where}. {advice}", tuple(moves)
    played = {name for each in gaps for name in each.played}
    if missing := sorted({name for each in gaps for name in each.unfilled} - played):
        return (
            f"No content that was searched makes {missing[0]} legal, though other content may. {advice}",
            None,
        )
    return None


@dataclass(frozen=True)
class Extent:
    """What one search covered: every dialogue of up to `depth` moves over its `content`."""

    content: Content
    depth: int
    # True if no longer dialogue over the content reaches a new position.
    closed: bool
    stopped: str | None
    positions: int
    moves: int
    effort: float = field(repr=False)
    gaps: Gaps = field(repr=False)

    @property
    def exhaustive(self) -> bool:
        """Whether the search reached every position, and left out no move that is legal over its content."""
        return self.closed and self.gaps.none and self.content.whole

    def to_dict(self) -> dict[str, object]:
        return self.content.to_dict() | {"depth": self.depth, "exhaustive": self.exhaustive}


@dataclass(frozen=True)
class Coverage:
    """What the searches of one question covered, the main one first."""

    extents: tuple[Extent, ...]

    @property
    def depth(self) -> int:
        return self.extents[0].depth

    @property
    def exhaustive(self) -> bool:
        return all(extent.exhaustive for extent in self.extents)

    @property
    def stopped(self) -> str | None:
        return next((extent.stopped for extent in self.extents if extent.stopped), None)

    def doubt(self) -> tuple[str, tuple[Move, ...] | None] | None:
        """Why the searches may have missed something within their bounds, with any moves that show it."""
        if not self.stopped:
            return unfilled_template([extent.gaps for extent in self.extents])
        cause = stop_words(self.stopped)
        return (
            f"The search stopped {cause}, with nothing found in dialogues of up to {counted(self.depth)}.",
            None,
        )


def turn_notes(searches: Iterable[Extent]) -> tuple[str, ...]:
    """A sentence on the turns of many locutions that these searches left out, if they did."""
    names = {each.content.name for each in searches if each.gaps.long_turns}
    wider = "Of turns with several locutions, the main search tries all, and the wider ones only some."
    return (LISTED_TURNS if "main" in names else wider,) if names else ()


def wider_depths(extents: Sequence[Extent]) -> list[str]:
    """A line on how deep each of the wider searches went, if there were any."""
    depths = [
        f"{each.content.name} to {'any length' if each.closed else counted(each.depth)}"
        for each in extents[1:]
    ]
    return [f"    Wider: {', '.join(depths)}."] if depths else []


def wider_contents(extents: Iterable[Extent]) -> list[str]:
    """Lines that say what the names in `wider_depths` stand for."""
    contents = dict.fromkeys(each.content for each in extents if each.content.name != "main")
    return ["The wider searches were over:"] * bool(contents) + [
        f"    {each.name}: {each}" for each in contents
    ]


def survey(
    contents: Sequence[Content],
    bounds: Bounds,
    search: Callable[[Content, Bounds], Extent],
    deepest: Callable[[], int | None],
) -> Coverage:
    """Search each content in turn. The main one gets half the effort, and the wider ones share the rest.

    `deepest()` gives the length of the longest dialogue that could still change an answer, or None for any
    length. Once all is answered, only `plain` content is searched for a shorter dialogue, since other content
    would be harder to read.
    """
    main, *wider = contents
    spare = bounds.effort / 2 if wider else 0
    extents = [search(main, replace(bounds, effort=bounds.effort - spare))]
    for index, content in enumerate(wider):
        depth = min((each for each in (bounds.depth, deepest()) if each is not None), default=None)
        if extents[-1].stopped or (depth is not None and depth < 1) or (deepest() and not content.plain):
            break
        if content.name == "turns" and not extents[0].gaps.long_turns:
            continue
        share = spare / (len(wider) - index)
        extents.append(search(content, replace(bounds, depth=depth, effort=share, wider=True)))
        spare -= min(share, extents[-1].effort)
    return Coverage(tuple(extents))


class _Status(NamedTuple):
    word: str
    positions: int
    waiting: int
    moves: int
    inferences: int

    @property
    def effort(self) -> float:
        """The work so far, in moves. A move that is slow to find or to judge counts as several."""
        return max(self.moves, self.inferences / INFERENCES_A_MOVE)


@dataclass(frozen=True)
class Walk:
    """A breadth-first search in progress, which Prolog holds under `handle`."""

    handle: int
    content: Content

    def run(self, bounds: Bounds, answered: Callable[[int], bool] = lambda depth: False) -> Extent:
        """Search one depth at a time, until the bounds are reached or `answered(depth)` is true."""

        def extent(depth: int, closed: bool, stopped: str | None = None) -> Extent:
            gaps = Gaps.from_fields(_gaps(self.handle), self.content)
            # The unfinished depth is not reported, so turns that were skipped only there are no gap.
            if now.word not in ("exhausted", "settled", "level") and depth and not had_long_turns:
                gaps = replace(gaps, long_turns=False)
            return Extent(self.content, depth, closed, stopped, now.positions, now.moves, now.effort, gaps)

        before, depth = _Status("", 0, 1, 0, 0), 0
        had_long_turns = False
        by_effort = bounds.depth is None or bounds.wider
        least = 1 if bounds.wider else 2
        while True:
            now = self._advance(bounds, depth, by_effort and depth > least, last=False)
            if now.word in ("exhausted", "settled") or (now.word == "level" and answered(depth)):
                return extent(depth, now.word == "exhausted")
            if now.word != "level":
                return extent(max(depth - 1, 0), False, None if now.word == "dear" else now.word)
            foreseen = now.effort + (now.effort - before.effort) * now.waiting / before.waiting
            too_dear = by_effort and depth >= least and (foreseen > bounds.effort or depth == _DEEPEST)
            if too_dear or depth == bounds.depth:
                # Look one move further, only to learn whether the search is exhaustive.
                return extent(depth, self._advance(bounds, depth, by_effort, last=True).word == "exhausted")
            had_long_turns = any(kind == "long_turns" for kind, *_ in _gaps(self.handle))
            before, depth = now, depth + 1

    def _advance(self, bounds: Bounds, depth: int, by_effort: bool, last: bool) -> _Status:
        while True:
            status = _Status(*_advance(self.handle, depth, int(last), [_cores(), bounds.seconds_left()]))
            if bounds.progress:
                bounds.progress(Progress(depth, status.positions, status.moves))
            if status.word != "going":
                return status
            if reason := bounds.reason_to_stop():
                return status._replace(word=reason)
            # A depth can cost far more than the one before it suggested, so give up in the middle of it.
            if by_effort and status.effort > 2 * bounds.effort:
                return status._replace(word="dear")

    def findings(self) -> dict[str, tuple[str, tuple[Move, ...]]]:
        return {
            name: (reason, tuple(map(move_from_fields, moves)))
            for name, reason, moves in _findings(self.handle)
        }


@contextmanager
def walking(handle: int, content: Content) -> Iterator[Walk]:
    try:
        yield Walk(handle, content)
    finally:
        _free(handle)


def stop_words(stopped: str) -> str:
    return {"time": "at the time limit", "memory": "at the memory limit"}.get(stopped, "on request")


def loop_words(first: int, last: int) -> str:
    return (
        f"{f'Move {first}' if first == last else f'Moves {first} to {last}'} can be played again and again."
    )


def indented(moves: Sequence[Move], start: int = 0) -> list[str]:
    """A line for each move, but only a comment for the first `start`, which the user gave."""
    given = [f"    % after the transcript's {counted(start)}"] if moves and start else []
    return given + [f"    {move}" for move in moves[start:]]
