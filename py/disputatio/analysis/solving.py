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
# The inferences between two looks at the bounds, at first.
_MOMENT = 500_000
# Up to this depth each pass goes one move deeper than the last, and after it half as deep again.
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
    """`forced` is about the content searched, and is None if the bounds came first."""

    forced: bool | None
    # The side that fails holds out longest in it. Its last `loop` moves can be played again and again.
    line: tuple[Move, ...]
    loop: int
    extent: Extent
    # A player on the side that fails could have said something else: with any content; even with this.
    has_holes: bool
    has_gaps: bool


@dataclass(frozen=True)
class Solver:
    handle: int
    player: str
    content: Content
    # For speed alone: the side that is expected to win, and the content that it should try last.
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
        """Search ever deeper from `least` moves. `first` has the player's choices for the first move."""
        deepest = limits.SEARCH_DEPTH if bounds.depth is None else bounds.depth
        allowed = bounds.effort * INFERENCES_A_MOVE if bounds.depth is None or bounds.wider else math.inf
        passes = [(depth, stance) for depth in _depths(least, deepest) for stance in stances]
        reached = positions = moves = spent = 0
        stopped = None
        while True:
            depth, stance = passes[0]
            # A pass that is cut off in a loop loses its work there, so each must be given longer.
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
) -> Iterator[Solver]:
    """The search plays in the dialogue. With no player's name, everyone plays against the goal."""
    handle = _new_search(dialogue._key, [goal, player, sight], [content.fields(), int(merge)])
    try:
        yield Solver(handle, player, content)
    finally:
        _free_search(handle)


def ending(played: int, found: Solution) -> str:
    """A sentence on the loop in which a lost line ends, if it has one. So many moves came before the line."""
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
    """Whether the player, who has `won` with everything in sight, surely can by what they see."""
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
