"""Everything that is wrong or doubtful in a game's file."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from typing import Literal

from disputatio import limits
from disputatio.authoring.examples import examples, run_example
from disputatio.authoring.mutation import Mutation, Mutations
from disputatio.dialogue import Game, load_game
from disputatio.documents import counted
from disputatio.errors import GameError, InputError, check_number
from disputatio.files import FilePath, source_name
from disputatio.solvers.prolog import predicate

_warnings = predicate("authoring/advice", "warnings")
_own_rules = predicate("authoring/advice", "own_rules")

# An example exercises a rule of these kinds by being refused, and any other by making it fire.
_REFUSING = {
    "basic",
    "demand",
    "ensure",
    "entry",
    "forbid",
    "forbid_later",
    "opening",
    "order",
    "relevance",
    "require",
    "turn",
}
# These do neither: they shape other rules, or are there for `verify`.
_PASSIVE = {"always", "never", "possibly", "eventually", "can_force", "inference", "parallel"}


@dataclass(frozen=True)
class Problem:
    """An `error` stops the game from loading, and a `failure` is an example that goes wrong.

    The last three kinds come from changing the rules, as `Mutation` describes.
    """

    kind: Literal["error", "failure", "warning", "unexercised", "unnoticed", "stale", "undecided"]
    file: str
    line: int | None
    message: str

    def __str__(self) -> str:
        place = self.file if self.line is None else f"{self.file}:{self.line}"
        return f"{place}: {self.kind}: {self.message}"


@dataclass(frozen=True)
class Report:
    """True if the game loads and its examples pass and, if its rules were changed, they missed no change."""

    file: str
    problems: tuple[Problem, ...]
    examples: int = 0
    # The ids of the file's own rules that no example exercises.
    unexercised: tuple[str, ...] = ()
    # What became of the changes, if any were asked for and the examples pass.
    mutations: Mutations | None = None

    @property
    def loads(self) -> bool:
        return not self._count("error")

    def __bool__(self) -> bool:
        if self.mutations and not (self.mutations.finished and not self._count("stale")):
            return False
        return self.loads and not self._count("failure") and not self._count("unnoticed")

    def __str__(self) -> str:
        if self.loads:
            counts = [counted(self.examples, "example")]
            nouns = {"failure": "failure", "warning": "warning", "unexercised": "unexercised rule"}
            nouns["stale"] = "stale note"
            counts += [counted(self._count(kind), noun) for kind, noun in nouns.items() if self._count(kind)]
            summary = ", ".join(counts) + ("" if self.problems else ", no problems")
        else:
            summary = f"{counted(len(self.problems), 'error')}, so the game does not load"
        changes = f" {self.mutations}" if self.mutations else ""
        return "\n".join([*map(str, self.problems), f"{self.file}: {summary}.{changes}"])

    def to_dict(self) -> dict[str, object]:
        return {
            "file": self.file,
            "loads": self.loads,
            "passes": bool(self),
            "examples": self.examples,
            "problems": list(map(asdict, self.problems)),
            "unexercised": list(self.unexercised),
        } | ({"mutations": asdict(self.mutations)} if self.mutations else {})

    def _count(self, kind: str) -> int:
        return sum(problem.kind == kind for problem in self.problems)


def lint(
    game: Game | FilePath,
    *,
    mutate: bool = False,
    time_limit: float = limits.MUTATION_SECONDS,
    search: int | None = None,
) -> Report:
    """Load the game, look it over and play its examples. Whatever goes wrong is in the report.

    With `mutate`, if the examples pass, change each condition and action in turn, and report the changes that
    no example notices. That stops after `time_limit` seconds, and the report is then false. `search` is the
    number of positions in which to look for a new example. If it is given, noted changes are searched too.
    """
    if not time_limit > 0:
        raise InputError("The time limit must be more than 0.")
    check_number("The number of positions to search", search or 0, 0, limits.MUTATION_POSITIONS)
    bounds = (time_limit, search) if mutate else None
    if isinstance(game, Game):
        return _examined(game, bounds)
    try:
        loaded = load_game(game)
    except InputError as error:
        return unloaded(source_name(game), error)
    return _examined(loaded, bounds)


def unloaded(file: str, error: InputError) -> Report:
    """The report on a game that this error stops from loading."""
    faults = (error, *error.others) if isinstance(error, GameError) else (error,)
    return Report(file, tuple(Problem("error", e.source or file, e.line, e.cause) for e in faults))


def _examined(game: Game, bounds: tuple[float, int | None] | None) -> Report:
    file = game.source.file
    problems = [Problem("warning", file, *each) for each in _warnings(game._key, file)]
    fired, refused = set(), set()
    dialogues = examples(game)
    runs = [(example, run_example(game, example)) for example in dialogues]
    for example, run in runs:
        problems += [
            Problem("failure", file, example.line, f'"{example.title}": {why}') for why in run.failures
        ]
        fired |= run.fired
        refused |= run.refused
    idle = dict(_unexercised(game, fired, refused))
    problems += idle.values()
    mutations = None
    if bounds and not any(run.failures for _, run in runs):
        mutation = Mutation(game, runs, *bounds)
        problems += [Problem(kind, file, line, message) for kind, line, message in mutation.findings()]
        mutations = mutation.counts
    problems.sort(key=lambda each: each.line or 0)
    return Report(file, tuple(problems), len(dialogues), tuple(idle), mutations)


def _unexercised(game: Game, fired: set[str], refused: set[str]) -> Iterator[tuple[str, Problem]]:
    file = game.source.file
    kinds: dict[str, set[str]] = {}
    lines: dict[str, int] = {}
    for rule, kind, line in _own_rules(game._key, file):
        if kind not in _PASSIVE:
            kinds.setdefault(rule, set()).add(kind)
            lines.setdefault(rule, line)
    for rule, own in kinds.items():
        if rule in refused or (rule in fired and own - _REFUSING):
            continue
        advice = "in which it fires" if own - _REFUSING else f"that ends in refused({rule})"
        message = f"No example exercises rule {rule}. Add one {advice}."
        yield rule, Problem("unexercised", file, lines[rule], message)
