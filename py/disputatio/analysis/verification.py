"""Checking a game's properties on every dialogue within bounds."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from disputatio import limits
from disputatio.agents.lookahead import has_long_turns
from disputatio.analysis.lassos import Graph
from disputatio.analysis.searching import (
    EFFORT,
    LISTED_TURNS,
    Bounds,
    Extent,
    Progress,
    Subject,
    chosen_words,
    counted,
    cut_short,
    indented,
    starting_point,
    walking,
)
from disputatio.analysis.usage import unused_rules
from disputatio.dialogue import Dialogue, Move
from disputatio.dialogue.moves import move_from_fields
from disputatio.errors import InputError, unknown_name
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_traits = predicate("analysis/properties", "traits")
_start_checks = predicate("analysis/properties", "start")
_start_graph = predicate("analysis/repetition", "start")
_new_edges = predicate("analysis/repetition", "new_edges")
_route = predicate("analysis/repetition", "route")

PROPERTIES = (
    "no_dead_end",
    "terminates",
    "rule_consistent",
    "no_forced_contradiction",
    "no_circular_support",
    "cumulative",
    "all_rules_used",
)
_CUMULATIVE = ("cumulative_statements", "cumulative_challenges")
_INAPPLICABLE = {
    "rule_consistent": "The game demands nothing.",
    "no_forced_contradiction": "The game has no commitment stores.",
    "no_circular_support": "No move of the game defends a statement.",
    "cumulative_statements": "The game has no commitment stores.",
    "cumulative_challenges": "No store keeps challenges.",
}


@dataclass(frozen=True)
class Outcome:
    """One property's answer. `holds` is true within the bounds, false, or None where that is not known."""

    name: str
    holds: bool | None
    exhaustive: bool
    # Every dialogue of up to this many moves was searched, unless a counterexample came first.
    depth: int
    reason: str = ""
    counterexample: tuple[Move, ...] | None = None
    applies: bool = True
    # "time", "memory" or "interrupted", if the search was cut short.
    stopped: str | None = None
    positions: int = 0
    moves_explored: int = 0
    parts: Mapping[str, Outcome] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.holds is True

    def to_dict(self) -> dict[str, object]:
        return {
            "property": self.name,
            "holds": self.holds,
            "exhaustive": self.exhaustive,
            "counterexample": None if self.counterexample is None else list(map(str, self.counterexample)),
            "reason": self.reason,
            "applies": self.applies,
            "depth": self.depth,
            "stopped": self.stopped,
            "positions": self.positions,
            "moves_explored": self.moves_explored,
        } | {name: part.to_dict() for name, part in self.parts.items()}

    def __str__(self) -> str:
        if self.parts:
            return "\n".join(map(str, self.parts.values()))
        if not self.applies:
            return f"{self.name}: does not apply. {self.reason}"
        if self.holds:
            where = "at every position" if self.exhaustive else f"in dialogues of up to {counted(self.depth)}"
            return f"{self.name}: holds. {self.reason}" if self.reason else f"{self.name}: holds {where}."
        word = "unknown" if self.holds is None else "FAILS"
        return "\n".join([f"{self.name}: {word}. {self.reason}", *indented(self.counterexample or ())])


@dataclass(frozen=True)
class Verification(Mapping[str, Outcome]):
    """Each property's outcome, by its name."""

    game: str
    vocabulary: tuple[Formula, ...]
    outcomes: Mapping[str, Outcome]
    notes: tuple[str, ...] = ()

    @property
    def holds(self) -> bool | None:
        """False if any property fails, and otherwise None if any is unknown."""
        return _all_hold(self.values())

    def __bool__(self) -> bool:
        return self.holds is True

    def __getitem__(self, name: str) -> Outcome:
        return self.outcomes[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)

    def to_dict(self) -> dict[str, object]:
        """As `disputatio verify --json` gives it. A lone property's fields are at the top as well."""
        answers = {name: outcome.to_dict() for name, outcome in self.items()}
        whole = {"game": self.game, "vocabulary": list(self.vocabulary), "notes": list(self.notes)}
        only = next(iter(answers.values())) if len(answers) == 1 else {"holds": self.holds}
        return whole | only | {"properties": answers}

    def __str__(self) -> str:
        heading = f"{self.game}, over {', '.join(self.vocabulary)}"
        return "\n".join([heading, *self.notes, *map(str, self.values())])


def _all_hold(outcomes: Iterable[Outcome]) -> bool | None:
    answers = {outcome.holds for outcome in outcomes}
    return False if False in answers else None if None in answers else True


def verify(
    game: Subject,
    properties: str | Iterable[str] | None = None,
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
) -> Verification:
    """Check the properties, by default all of them and the author's own, on every dialogue within bounds.

    Without a `depth`, each search goes as deep as about `effort` moves take it. One that passes `time_limit`
    (seconds) or `memory_limit` (megabytes), or that `cancelled` stops, leaves its open answers None.
    """
    dialogue = starting_point(game)
    words = chosen_words(dialogue, statements, vocabulary, negations, compounds)
    bounds = Bounds(depth, effort, time_limit, memory_limit, progress, cancelled)
    authored, inapplicable, repeats = _traits(dialogue.handle)
    own = [name for name, _ in authored]
    wanted = _wanted(properties, own)
    names = dict.fromkeys(part for name in wanted for part in _parts(name, own))
    reach = "listed" if negations or compounds else "plain"
    search = _Search(dialogue, [list(map(str, words)), reach, int(merge)], bounds)

    found = {
        name: Outcome(name, True, False, 0, _INAPPLICABLE[name], applies=False)
        for name in inapplicable
        if name in names and name not in own
    }
    left = [name for name in names if name not in found]
    looping = bool(repeats) and "terminates" in left and "terminates" not in own
    usage = "all_rules_used" in left and "all_rules_used" not in own
    if looping:
        found["terminates"] = search.termination()
    if usage:
        found["all_rules_used"] = search.usage()
    found |= search.checks([name for name in left if name not in found], own)
    if "cumulative" in wanted and "cumulative" not in own:
        found["cumulative"] = _joined({name.partition("_")[2]: found[name] for name in _CUMULATIVE})

    outcomes = {name: found[name] for name in wanted}
    if not has_long_turns(dialogue.game):
        return Verification(dialogue.game.name, words, outcomes)
    sampled = {name: _sampled(outcome, name in own) for name, outcome in outcomes.items()}
    return Verification(dialogue.game.name, words, sampled, (LISTED_TURNS,))


def _wanted(properties: str | Iterable[str] | None, own: list[str]) -> list[str]:
    if properties is None:
        return list(dict.fromkeys([*PROPERTIES, *own]))
    known = [*PROPERTIES, *_CUMULATIVE, *own]
    wanted = []
    for given in [properties] if isinstance(properties, str) else properties:
        name = given if given in known else given.strip().lower().replace("-", "_")
        if name not in known:
            raise InputError(unknown_name("property", given, known))
        wanted.append(name)
    if not wanted:
        raise InputError("Name at least one property.")
    return list(dict.fromkeys(wanted))


def _parts(name: str, own: list[str]) -> tuple[str, ...]:
    return _CUMULATIVE if name == "cumulative" and name not in own else (name,)


def _joined(parts: dict[str, Outcome]) -> Outcome:
    def gravity(part: Outcome) -> tuple[bool, bool, bool, int]:
        return part.holds is not False, part.holds is True, not part.applies, len(part.counterexample or ())

    return replace(min(parts.values(), key=gravity), name="cumulative", parts=parts)


def _sampled(outcome: Outcome, authored: bool = False) -> Outcome:
    """The answer once unlisted turns are allowed for: one may go on for ever, or give a rule its use."""
    parts = {name: _sampled(part) for name, part in outcome.parts.items()}
    outcome = replace(outcome, exhaustive=False, parts=parts)
    if authored or (outcome.name, outcome.holds) not in (("terminates", True), ("all_rules_used", False)):
        return outcome
    reason = f"With only the listed turns: {outcome.reason}"
    return replace(outcome, holds=None, reason=reason, counterexample=None)


@dataclass(frozen=True)
class _Search:
    dialogue: Dialogue
    scope: list[object]
    bounds: Bounds

    def checks(self, names: list[str], own: list[str]) -> dict[str, Outcome]:
        """The properties that one dialogue can refute, and `terminates` where no position can repeat."""
        if not names:
            return {}
        dialogue = self.dialogue.fork()
        builtin, authored = (
            [name for name in names if name not in own],
            [name for name in names if name in own],
        )
        with walking(_start_checks(dialogue.handle, self.scope, builtin, authored)) as walk:
            extent = walk.run(self.bounds)
            findings = walk.findings()
        outcomes = {}
        for name in names:
            if refuted := findings.get(f"own:{name}" if name in own else name):
                outcomes[name] = _outcome(name, False, extent, *refuted)
            elif doubt := findings.get(f"doubt:{name}"):
                outcomes[name] = _outcome(name, None, extent, *doubt)
            elif name == "terminates" and name not in own:
                outcomes[name] = _without_loop(extent)
            else:
                outcomes[name] = _unrefuted(name, extent)
        return outcomes

    def termination(self) -> Outcome:
        dialogue, graph = self.dialogue.fork(), Graph()
        with walking(_start_graph(dialogue.handle, self.scope)) as walk:

            def lasso(most: float) -> list[int] | None:
                graph.add(_new_edges(walk.handle))
                return graph.shortest_lasso(most)

            extent = walk.run(self.bounds, lambda depth: lasso(depth) is not None)
            if not (nodes := lasso(math.inf if extent.exhaustive else extent.depth)):
                return _without_loop(extent)
            moves = tuple(map(move_from_fields, _route(walk.handle, nodes)))
        first = nodes.index(nodes[-1]) + 1
        loop = f"Move {first}" if first == len(moves) else f"Moves {first} to {len(moves)}"
        return _outcome("terminates", False, extent, f"{loop} can be played again and again.", moves)

    def usage(self) -> Outcome:
        extent, unused = unused_rules(self.dialogue.fork(), self.scope, self.bounds)
        if not unused:
            return _outcome(
                "all_rules_used", True, extent, "Every locution can be played, and every rule bites."
            )
        if extent.stopped:
            return _unrefuted("all_rules_used", extent)
        where = "any dialogue" if extent.exhaustive else f"dialogues of up to {counted(extent.depth)}"
        reason = f"In {where}, and in the examples, {'; '.join(unused)}."
        if not extent.exhaustive:
            reason += " A longer dialogue may yet find a use."
        return _outcome("all_rules_used", False, extent, reason, ())


def _outcome(
    name: str, holds: bool | None, extent: Extent, reason: str = "", moves: tuple[Move, ...] | None = None
) -> Outcome:
    stopped = extent.stopped if holds is None else None
    return Outcome(
        name,
        holds,
        extent.exhaustive,
        extent.depth,
        reason,
        moves,
        True,
        stopped,
        extent.positions,
        extent.moves,
    )


def _unrefuted(name: str, extent: Extent) -> Outcome:
    return _outcome(name, None, extent, cut_short(extent)) if extent.stopped else _outcome(name, True, extent)


def _without_loop(extent: Extent) -> Outcome:
    if extent.stopped:
        return _unrefuted("terminates", extent)
    if extent.exhaustive:
        return _outcome("terminates", True, extent, "No dialogue over this vocabulary goes on for ever.")
    reason = f"No position comes twice within {counted(extent.depth)}, but some dialogues are longer."
    return _outcome("terminates", None, extent, reason)
