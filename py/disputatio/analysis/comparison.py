"""How two games differ, in their rules and in play."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field, replace

from disputatio import limits
from disputatio.analysis.content import Content, contents, reseated
from disputatio.analysis.searching import (
    EFFORT,
    LISTED_TURNS,
    Bounds,
    Extent,
    Progress,
    Subject,
    counted,
    indented,
    own_copy,
    starting_point,
    survey,
    walking,
    wider_contents,
    wider_depths,
)
from disputatio.authoring.examples import plays
from disputatio.dialogue import Dialogue, Move
from disputatio.errors import InputError
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_start = predicate("analysis/comparison", "start")
_differences = predicate("analysis/comparison", "differences")


@dataclass(frozen=True)
class Difference:
    """A rule, helper or declaration that differs, with its text in each game. One game may lack it."""

    kind: str
    name: str
    first: tuple[str, ...]
    second: tuple[str, ...]


@dataclass(frozen=True)
class Comparison:
    """What `compare` returns. `rules` are those that differ, and `dialogue` tells the games apart in play."""

    games: tuple[str, str]
    # The content of the search that found `dialogue`, or else of the main search.
    content: Content
    rules: tuple[Difference, ...]
    # Whether they play alike within the bounds, or None where the search was cut short or passed over moves.
    equivalent: bool | None
    exhaustive: bool
    depth: int
    reason: str
    # A shortest one. `kind` says what differs after it: "legality", "stores" or a result, such as "winner".
    dialogue: tuple[Move, ...] | None = None
    kind: str | None = None
    allowed_by: str | None = None
    stopped: str | None = None
    searches: tuple[Extent, ...] = field(default=(), repr=False)
    # The search began after so many moves, with which the dialogue begins.
    start: int = 0

    @property
    def vocabulary(self) -> tuple[Formula, ...]:
        return self.content.vocabulary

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
            "start": self.start,
            "kind": self.kind,
            "allowed_by": self.allowed_by,
            "stopped": self.stopped,
            "searches": [search.to_dict() for search in self.searches],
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
        if self.dialogue is None:
            lead = f"After {counted(self.start)}, over" if self.start else "Over"
            wider = [*wider_depths(self.searches), *wider_contents(self.searches)]
            return "\n".join([*lines, f"{lead} {self.content}: {self.reason}", *wider])
        heading = f"A shortest dialogue over {self.content.words} that tells them apart:"
        return "\n".join(
            [*lines, heading, *(indented(self.dialogue, self.start) or ["    (no moves)"]), self.reason]
        )


def compare(
    first: Subject,
    second: Subject,
    *,
    depth: int | None = None,
    statements: int = 2,
    vocabulary: Iterable[str] | None = None,
    negations: bool = False,
    compounds: bool = False,
    width: int | None = None,
    merge: bool = True,
    effort: int = EFFORT,
    time_limit: float | None = None,
    memory_limit: float = limits.SEARCH_MEGABYTES,
    progress: Callable[[Progress], object] | None = None,
    cancelled: Callable[[], bool] | None = None,
) -> Comparison:
    """Find the rules in which two games differ, and a shortest dialogue that tells them apart.

    The keyword arguments are as for `verify`. The first game's players take the second's seats, in order. If
    either is a `Dialogue` with moves, both games play those first.
    """
    given = own_copy(first), own_copy(second)
    leader = max(given, key=lambda each: each.length)
    played = tuple(leader.moves)
    if any(each.length and tuple(each.moves) != played for each in given):
        raise InputError("The two dialogues have different moves. Give moves to one of them only.")
    speakers = leader.players if played else ()
    one, other = _seated_alike(starting_point(given[0]), starting_point(given[1]), speakers)
    games = one.game.name, other.game.name
    if games[0] == games[1]:
        games = f"the first {games[0]}", f"the second {games[1]}"
    parting = _parting(one, other, games, played) if played and one.players == other.players else None
    searched = contents([one, other], statements, vocabulary, negations, compounds, width)
    bounds = Bounds(depth, effort, time_limit, memory_limit, progress, cancelled)
    rules = tuple(
        Difference(kind, name, tuple(ours), tuple(theirs))
        for kind, name, ours, theirs in _differences(one._key, other._key)
    )
    if one.players != other.players:
        reason = f"{games[0]} takes {len(one.players)} players, and {games[1]} takes {len(other.players)}."
        return Comparison(games, searched[0], rules, False, False, 0, reason, kind="players")
    if parting:
        number, reason, allower = parting
        answer = Comparison(games, searched[0], rules, False, False, 0, reason, played[:number])
        return replace(answer, kind="legality", allowed_by=allower)

    # A difference in the results is reported only where there is no other.
    found: list[tuple[bool, int, int, str, str, tuple[Move, ...]]] = []

    def search(content: Content, share: Bounds) -> Extent:
        copies, scope = [content.start(one), content.start(other)], [content.fields(), int(merge)]
        with walking(_start([each._key for each in copies], list(games), scope), content) as walk:
            extent = walk.run(share)
            for name, (reason, moves) in walk.findings().items():
                is_result = name in ("winner", "outcome", "payoffs")
                found.append((is_result, len(moves), searched.index(content), name, reason, moves))
        return extent

    coverage = survey(
        searched, bounds, search, lambda: min((n - 1 for weak, n, *_ in found if not weak), default=None)
    )
    reached = coverage.depth
    answer = Comparison(games, searched[0], rules, None, False, reached, "", searches=coverage.extents)
    answer = replace(answer, start=len(played))
    if found:
        _, _, index, name, reason, moves = min(found, key=lambda each: each[:4])
        kind, _, side = name.partition(":")
        answer = replace(
            answer, content=searched[index], equivalent=False, reason=reason, dialogue=played + moves
        )
        return replace(answer, kind=kind, allowed_by=games[side == "second"] if side else None)
    if coverage.stopped or rules:
        if doubt := coverage.doubt():
            return replace(answer, reason=doubt[0], stopped=coverage.stopped)
        long_turns = any(extent.gaps.long_turns for extent in coverage.extents)
        if long_turns or any(extent.gaps.numbers for extent in coverage.extents):
            reason = f"No dialogue of up to {counted(reached)} was found to tell them apart."
            gap = LISTED_TURNS if long_turns else "Only some numbers are searched."
            return replace(answer, reason=f"{reason} {gap}")
    length = "any length" if coverage.extents[0].closed else f"up to {counted(reached)}"
    where = "every dialogue" if coverage.exhaustive else f"dialogues of {length}"
    return replace(
        answer, equivalent=True, exhaustive=coverage.exhaustive, reason=f"They play alike in {where}."
    )


def _parting(
    one: Dialogue, other: Dialogue, games: tuple[str, str], moves: tuple[Move, ...]
) -> tuple[int, str, str] | None:
    """Play the moves in both. If only one game allows a move: its number, the reason, and that game."""
    for number, move in enumerate(moves, 1):
        verdicts = one.check(move), other.check(move)
        refusers = [side for side in (0, 1) if not verdicts[side]]
        if len(refusers) != 1:
            # A move that both games forbid may be a foul in only one of them.
            refusers = [side for side, each in enumerate((one, other)) if not plays(each, move)]
        if refusers:
            allower, broken = games[1 - refusers[0]], verdicts[refusers[0]].violations[0]
            refusal = f"{games[refusers[0]]} refuses it by rule {broken.rule}: {broken.message}"
            return number, f"{allower} allows the last move, and {refusal}", allower
    return None


def _seated_alike(one: Dialogue, other: Dialogue, speakers: tuple[str, ...]) -> tuple[Dialogue, Dialogue]:
    players = speakers or max(one.players, other.players, key=len)
    try:
        return reseated(one, players), reseated(other, players)
    except InputError:
        return one, other
