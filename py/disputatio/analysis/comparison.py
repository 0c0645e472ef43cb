"""How two games differ, in their rules and in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass

from disputatio import limits
from disputatio.agents.lookahead import has_long_turns
from disputatio.analysis.searching import (
    EFFORT,
    LISTED_TURNS,
    Bounds,
    Progress,
    Subject,
    chosen_words,
    counted,
    cut_short,
    indented,
    starting_point,
    walking,
)
from disputatio.dialogue import Dialogue, Move
from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_start = predicate("analysis/comparison", "start")
_differences = predicate("analysis/comparison", "differences")


@dataclass(frozen=True)
class Difference:
    """A rule, helper or declaration, with what each game says under that name. One may say nothing."""

    kind: str
    name: str
    first: tuple[str, ...]
    second: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    games: tuple[str, str]
    vocabulary: tuple[Formula, ...]
    rules: tuple[Difference, ...]
    # Whether they play alike within the bounds, or None where the search was cut short or passed over turns.
    equivalent: bool | None
    exhaustive: bool
    depth: int
    reason: str
    # A shortest dialogue that tells them apart, in its "legality", its "stores" or else its "winner".
    dialogue: tuple[Move, ...] | None = None
    kind: str | None = None
    allowed_by: str | None = None
    stopped: str | None = None

    def to_dict(self) -> dict[str, object]:
        return {
            "games": list(self.games),
            "vocabulary": list(self.vocabulary),
            "rules": [asdict(difference) for difference in self.rules],
            "equivalent": self.equivalent,
            "exhaustive": self.exhaustive,
            "depth": self.depth,
            "reason": self.reason,
            "dialogue": None if self.dialogue is None else list(map(str, self.dialogue)),
            "kind": self.kind,
            "allowed_by": self.allowed_by,
            "stopped": self.stopped,
        }

    def __str__(self) -> str:
        lines = ["Rules that differ:" if self.rules else "The rules are the same."]
        for each in self.rules:
            title = f"{each.kind} {each.name}".strip()
            if each.first and each.second:
                lines.append(f"  {title}")
                for game, texts in zip(self.games, (each.first, each.second), strict=True):
                    lines += [f"    {game}: {text}" for text in texts if text]
            else:
                lines.append(f"  {title}, only in {self.games[0 if each.first else 1]}")
                lines += [f"    {text}" for text in each.first or each.second if text]
        over = ", ".join(self.vocabulary)
        if self.dialogue is None:
            return "\n".join([*lines, f"Over {over}: {self.reason}"])
        heading = f"A shortest dialogue over {over} that tells them apart:"
        return "\n".join([*lines, heading, *(indented(self.dialogue) or ["    (no moves)"]), self.reason])


def compare(
    first: Subject,
    second: Subject,
    *,
    depth: int | None = None,
    statements: int = 2,
    vocabulary: Iterable[str] | None = None,
    negations: bool = False,
    compounds: bool = False,
    merge: bool = True,
    effort: int = EFFORT,
    time_limit: float | None = None,
    memory_limit: float = limits.SEARCH_MEGABYTES,
    progress: Callable[[Progress], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Comparison:
    """The rules that differ, and a shortest dialogue that tells the games apart. The bounds are `verify`'s.

    The first game's players take the second's seats, in order.
    """
    one, other = _seated_alike(starting_point(first), starting_point(second))
    games = one.game.name, other.game.name
    if games[0] == games[1]:
        games = f"the first {games[0]}", f"the second {games[1]}"
    words = chosen_words(one, statements, vocabulary, negations, compounds)
    bounds = Bounds(depth, effort, time_limit, memory_limit, progress, cancelled)
    rules = tuple(
        Difference(kind, name, tuple(ours), tuple(theirs))
        for kind, name, ours, theirs in _differences(one.handle, other.handle)
    )
    if one.players != other.players:
        reason = f"{games[0]} takes {len(one.players)} players, and {games[1]} takes {len(other.players)}."
        return Comparison(games, words, rules, False, False, 0, reason, kind="players")

    scope = [list(map(str, words)), "listed", int(merge)]
    with walking(_start([one.handle, other.handle], list(games), scope)) as walk:
        extent = walk.run(bounds)
        findings = walk.findings()
    if findings:
        name = min(findings, key=lambda name: (name == "winner", len(findings[name][1]), name))
        (kind, _, side), (reason, moves) = name.partition(":"), findings[name]
        allowed_by = games[side == "second"] if side else None
        return Comparison(games, words, rules, False, False, extent.depth, reason, moves, kind, allowed_by)
    if extent.stopped:
        return Comparison(
            games, words, rules, None, False, extent.depth, cut_short(extent), stopped=extent.stopped
        )
    if has_long_turns(one.game) or has_long_turns(other.game):
        reason = f"No dialogue of up to {counted(extent.depth)} was found to tell them apart. {LISTED_TURNS}"
        return Comparison(games, words, rules, None if rules else True, False, extent.depth, reason)
    where = "every dialogue" if extent.exhaustive else f"dialogues of up to {counted(extent.depth)}"
    return Comparison(
        games, words, rules, True, extent.exhaustive, extent.depth, f"They play alike in {where}."
    )


def _seated_alike(one: Dialogue, other: Dialogue) -> tuple[Dialogue, Dialogue]:
    players = max(one.players, other.players, key=len)
    try:
        return _reseated(one, players), _reseated(other, players)
    except InputError:
        return one, other


def _reseated(dialogue: Dialogue, players: tuple[str, ...]) -> Dialogue:
    settings = dialogue.settings
    return Dialogue(dialogue.game, players, settings.theory, settings.options, settings.parameters)
