"""Checking a game's properties on every dialogue within bounds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace

from disputatio import limits
from disputatio.analysis.checking import Checker
from disputatio.analysis.content import contents
from disputatio.analysis.goals import forced_goal
from disputatio.analysis.outcomes import Outcome, Verification
from disputatio.analysis.searching import EFFORT, Bounds, Progress, Subject, own_copy, turn_notes
from disputatio.errors import InputError, unknown_name
from disputatio.solvers.prolog import predicate

_traits = predicate("analysis/properties", "traits")
_goals = predicate("analysis/goals", "goals")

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


def verify(
    game: Subject,
    properties: str | Iterable[str] | None = None,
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
) -> Verification:
    """Check a game's properties on every dialogue within bounds.

    `game` is a `Game`, its name or its file, or a `Dialogue`, which is searched from where it stands and is
    not changed. `properties` are by default all of `PROPERTIES` and those that the game declares.

    The main search goes deep, over the `vocabulary` or else so many `statements`, with their `negations` and
    `compounds` if asked. Wider searches go less deep over other content. Without a `depth` in moves, they
    share the work of about `effort` moves. An answer is None if it is still open when `time_limit` (seconds)
    or `memory_limit` (megabytes) is passed, or when `cancelled()` returns true.
    """
    dialogue = own_copy(game)
    searched = contents([dialogue], statements, vocabulary, negations, compounds, width)
    bounds = Bounds(depth, effort, time_limit, memory_limit, progress, cancelled)
    authored, inapplicable, lacking, repeats = _traits(dialogue._key)
    goals = _goals(dialogue._key)
    invariants = [name for name, _ in authored]
    own = list(dict.fromkeys([*invariants, *(name for name, *_ in goals)]))
    wanted = _wanted(properties, own)
    names = dict.fromkeys(part for name in wanted for part in _parts(name, own))
    search = Checker(dialogue, searched, merge, bounds)

    found = {
        name: Outcome(name, True, False, 0, _INAPPLICABLE[name], applies=False)
        for name in inapplicable
        if name in names and name not in own
    }
    advice = {name: words for name, _, words in reversed(lacking) if name in names and name not in own}
    # With some meanings missing, a search may still find a fault. With stores undeclared, it cannot run.
    blocked = [name for name, kind, _ in lacking if kind != "means" and name in advice]
    found |= {name: Outcome(name, None, False, 0, advice[name]) for name in blocked}
    left = [name for name in names if name not in found]
    looping = bool(repeats) and "terminates" in left and "terminates" not in own
    usage = "all_rules_used" in left and "all_rules_used" not in own
    if looping:
        found["terminates"] = search.termination()
    if usage:
        found["all_rules_used"] = search.usage()
    checked = [name for name in left if name not in found and (name in invariants or name not in own)]
    possible = {key: name for name, kind, key, _ in goals if name in left and kind == "possibly"}
    answers = search.checks(checked, own, possible)
    for name, kind, key, players in goals:
        if name in left and kind != "possibly":
            seekers = players if kind == "can_force" else [""]
            answers += [forced_goal(name, key, each, dialogue, searched, merge, bounds) for each in seekers]
            answers += [Outcome(name, True, False, 0, "Nobody has the role.", applies=False)] * (not seekers)
    # Facts that share an id must all hold.
    found |= {each.name: each for each in sorted(answers, key=_gravity, reverse=True)}
    for name, words in advice.items():
        if found[name].holds:
            found[name] = replace(found[name], holds=None, exhaustive=False, reason=words)
    played = tuple(dialogue.moves)
    found |= {
        name: each.after(played) for name, each in found.items() if not (usage and name == "all_rules_used")
    }
    if "cumulative" in wanted and "cumulative" not in own:
        parts = {name.partition("_")[2]: found[name] for name in _CUMULATIVE}
        found["cumulative"] = replace(min(parts.values(), key=_gravity), name="cumulative", parts=parts)

    outcomes = {name: found[name] for name in wanted}
    notes = turn_notes(
        each
        for outcome in outcomes.values()
        if outcome.holds is not False and not (usage and outcome.name == "all_rules_used")
        for each in outcome.searches
    )
    return Verification(dialogue.game.name, searched[0], outcomes, notes)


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


def _gravity(part: Outcome) -> tuple[bool, bool, bool, int]:
    """A sort key that puts the worst outcome first: failures, the shortest first, and then unknowns."""
    return part.holds is not False, part.holds is True, not part.applies, len(part.counterexample or ())
