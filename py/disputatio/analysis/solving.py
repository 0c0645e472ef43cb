"""Running prolog/analysis/lookahead.pl: whether a player can force a win or a goal."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from disputatio import limits
from disputatio.analysis.content import Content
from disputatio.analysis.searching import INFERENCES_A_MOVE, Bounds, Extent, Gaps, Progress, loop_words
from disputatio.dialogue import Dialogue, Move
from disputatio.dialogue.moves import move_from_fields
from disputatio.solvers.prolog import predicate

_new_search = predicate("analysis/lookahead", "new_search")
_solve = predicate("analysis/lookahead", "solve")
_free_search = predicate("analysis/lookahead", "free_search")
_starts_in_the_dark = predicate("analysis/sight", "starts_in_the_dark")

ENDLESS = 10**15
# The fewest Prolog inferences between two checks of the bounds.
_MOMENT = 500_000
# Up to this depth each pass goes one move deeper than the last. After it, each goes 50% deeper.
_EVERY_DEPTH = 12


class Pass(NamedTuple):
    """The answer of `solve/6`."""

    word: str
    fields: Sequence[Any]
    loop: int
    gaps: Sequence[Sequence[Any]]
    positions: int
    moves: int
    inferences: int

    @property
    def line(self) -> tuple[Move, ...]:
        return tuple(map(move_from_fields, self.fields))


@dataclass(frozen=True)
class Solution:
    """`forced` says whether the goal can be forced over the content, or is None if a bound stopped that."""

    forced: bool | None
    # The play in which the losing side holds out longest. Its last `loop` moves can repeat for ever.
    line: tuple[Move, ...]
    loop: int
    extent: Extent
    # The losing side may have had other moves: with other content (`has_holes`), or unsearched (`has_gaps`).
    has_holes: bool
    has_gaps: bool


@dataclass(frozen=True)
class Solver:
    handle: int
    player: str
    content: Content
    # Affects only speed: the side that is expected to win, and the content that it should try last.
    guide: Sequence[object] = ()

    def run(self, first: Sequence[str], stance: str, depth: int, seconds: float, inferences: float) -> Pass:
        return Pass(
            *_solve(self.handle, list(first), stance, list(self.guide), [depth, seconds, int(inferences)])
        )

    def solve(
        self,
        bounds: Bounds,
        first: Sequence[str] = (),
        least: int = 0,
        stances: Sequence[str] = ("cautious", "hopeful"),
    ) -> Solution:
        """Search ever deeper from `least` moves. `first`, if given, has the only first moves to try."""
        deepest = limits.SEARCH_DEPTH if bounds.depth is None else bounds.depth
        allowed = bounds.effort * INFERENCES_A_MOVE if bounds.depth is None or bounds.wider else math.inf
        passes = [(depth, stance) for depth in _depths(least, deepest) for stance in stances]
        reached = positions = moves = spent = 0
        stopped = None
        while True:
            depth, stance = passes[0]
            # A pass that is interrupted inside a loop loses that work, so each slice is longer than the last.
            last = self.run(first, stance, depth, bounds.seconds_left(), max(_MOMENT, spent / 4))
            positions, moves, spent = positions + last.positions, moves + last.moves, spent + last.inferences
            if bounds.progress:
                bounds.progress(Progress(depth, positions, moves))
            if last.word != "stopped":
                reached, _ = passes.pop(0)
            if last.word in ("won", "lost") or not passes:
                break
            if (stopped := bounds.reason_to_stop()) or spent > allowed:
                break
        forced = {"won": True, "lost": False}.get(last.word)
        gaps = Gaps.from_fields(last.gaps, self.content)
        effort = spent / INFERENCES_A_MOVE
        extent = Extent(self.content, reached, forced is not None, stopped, positions, moves, effort, gaps)

        def any_fails(players: Iterable[str]) -> bool:
            return any((name == self.player) != forced for name in players)

        has_holes = any_fails(name for kind, name, _ in last.gaps if kind == "holes")
        has_gaps = any_fails(gaps.lists | gaps.numbers) or (gaps.long_turns and bool(forced or self.player))
        has_gaps |= has_holes and bool(gaps.unknown or gaps.unfilled - gaps.played)
        return Solution(forced, last.line, last.loop, extent, has_holes, has_gaps)


def _depths(depth: int, deepest: int) -> Iterator[int]:
    while depth < deepest:
        yield depth
        depth += 1 if depth < _EVERY_DEPTH else depth // 2
    yield deepest


@contextmanager
def solving(
    dialogue: Dialogue,
    player: str,
    content: Content,
    goal: int | str = "win",
    merge: bool = True,
    sight: str = "all",
    others: str = "speak",
) -> Iterator[Solver]:
    """A solver that plays moves in the dialogue itself. If `player` is "", everyone opposes the goal."""
    handle = _new_search(dialogue._key, [goal, player, sight, others], [content.fields(), int(merge)])
    try:
        yield Solver(handle, player, content)
    finally:
        _free_search(handle)


def ending(played: int, found: Solution) -> str:
    """A sentence on the loop that ends a lost line, if any. `played` moves came before the line."""
    last = played + len(found.line)
    return f" {loop_words(last - found.loop + 1, last)}" if found.loop else ""


def is_playable(
    dialogue: Dialogue,
    player: str,
    won: Solution,
    bounds: Bounds,
    goal: int | str = "win",
    first: Sequence[str] = (),
) -> bool:
    """Whether a win that was found by seeing everything surely needs only what the player can see."""
    if not player or not (dialogue.game.has_secrets and won.line):
        return True
    if _starts_in_the_dark(dialogue._key, player):
        return False
    if not dialogue.view(player).hides_moves:
        return True
    with solving(dialogue, player, won.extent.content, goal, sight="own") as solver:
        longest = min(2 * len(won.line), limits.SEARCH_DEPTH if bounds.depth is None else bounds.depth)
        found = solver.solve(replace(bounds, depth=longest, wider=True), first, len(won.line), ["cautious"])
    return bool(found.forced) and not (found.has_gaps or found.has_holes > won.has_holes)
