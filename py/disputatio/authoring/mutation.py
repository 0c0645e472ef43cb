"""Changing a game's rules one detail at a time, to find the changes that its examples do not notice."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from threading import TIMEOUT_MAX
from typing import Literal, TypeVar

from disputatio import limits
from disputatio.authoring.examples import Example, ExampleResult, run_example
from disputatio.authoring.witnesses import Search
from disputatio.dialogue import Game
from disputatio.documents import counted
from disputatio.errors import GameError, OutOfTimeError
from disputatio.solvers.prolog import predicate

_changeable_facts = predicate("authoring/mutants", "changeable_facts")
_change = predicate("authoring/mutants", "change")
_mutant = predicate("authoring/mutants", "mutant")
_notes = predicate("authoring/mutants", "notes")
_this_thread = predicate("interrupts", "this_thread")
_interrupt = predicate("interrupts", "interrupt")

_WORDS = {
    "drop_fact": "this fact is dropped",
    "drop": "`{}` is dropped",
    "negate": "`{}` is negated",
    "replace": "`{}` becomes `{}`",
}
# Running into a limit is slow, so a change is undecided once this many examples have been stopped.
_STOPS = 3
# The positions that are searched beyond those of the examples, unless the caller says.
_POSITIONS = 120

T = TypeVar("T")
Finding = tuple[Literal["unnoticed", "stale", "undecided"], int | None, str]


@dataclass(frozen=True)
class Mutations:
    """How many changes had each result.

    A change is `noticed` if an example fails. Otherwise it is `noted` if a `no_difference` fact excuses it,
    and `unnoticed` if none does. It is `undecided` if the only failures are rules that cannot be run or that
    pass a limit, and `invalid` if the changed game does not load. `finished` is false if the time ran out.
    """

    noticed: int = 0
    noted: int = 0
    unnoticed: int = 0
    undecided: int = 0
    invalid: int = 0
    finished: bool = True

    def __str__(self) -> str:
        ends = {"noted": self.noted, "unnoticed": self.unnoticed, "undecided": self.undecided}
        counts = [
            f"{self.noticed:,} noticed",
            *(f"{number:,} {end}" for end, number in ends.items() if number),
        ]
        total = counted(self.noticed + sum(ends.values()), "change")
        return f"{total}{'' if self.finished else ' before the time ran out'}: {', '.join(counts)}."


@dataclass(frozen=True)
class Change:
    """The `nth` change to fact number `fact`. That fact belongs to `name`, whose `kind` is rule or helper."""

    fact: int
    nth: int
    line: int
    kind: str
    name: str
    # As a `no_difference` fact has it, and in words.
    written: str
    words: str

    def applied(self, game: Game) -> Game | None:
        """The changed game, if it loads."""
        try:
            return Game(game.source, _mutant(game._key, game.source.fields(), self.fact, self.nth))
        except GameError:
            return None


def changes(game: Game) -> Iterator[Change]:
    """Every change to the game's own file. The first for each fact drops it whole."""
    times = Counter[tuple[str, str]]()
    for fact, line, kind, name in _changeable_facts(game._key, game.source.file):
        for nth in count(1):
            if not (fields := _change(game._key, fact, nth)):
                break
            written, how, *terms = fields
            words = _WORDS[how].format(*terms)
            times[name, written] += 1
            if (rank := times[name, written]) > 1:
                written = f"nth({rank}, {written})"
            yield Change(fact, nth, line, kind, name, written, words)


class Mutation:
    """One pass over a game's changes. `runs` has each example, with its result in the unchanged game.

    A note is a `no_difference` fact. It is stale if its change does not exist, or an example notices it. If
    `positions` is given, the search for a new example is made for noted changes too.
    """

    def __init__(
        self,
        game: Game,
        runs: Sequence[tuple[Example, ExampleResult]],
        seconds: float,
        positions: int | None = None,
    ) -> None:
        self.counts = Mutations()
        self._game = game
        self._runs = list(runs)
        self._deadline = time.monotonic() + seconds
        self._search = Search(
            game, [example for example, _ in runs], _POSITIONS if positions is None else positions
        )
        self._doubts_notes = positions is not None
        self._notes = {(name, written): line for line, name, written in _notes(game._key)}

    def findings(self) -> Iterator[Finding]:
        idle_fact = None
        for change in changes(self._game):
            note = self._notes.pop((change.name, change.written), None)
            # If nothing notices that the whole fact is gone, its details are not worth reporting yet.
            if change.fact == idle_fact:
                continue
            try:
                end, finding = self._tried(change, note)
                if time.monotonic() > self._deadline:
                    raise OutOfTimeError
            except OutOfTimeError:
                self.counts = replace(self.counts, finished=False)
                advice = "The time ran out here, and later changes were not tried. Raise --time-limit."
                yield "undecided", change.line, advice
                return
            self.counts = replace(self.counts, **{end: getattr(self.counts, end) + 1})
            if end == "unnoticed" and change.nth == 1:
                idle_fact = change.fact
            if finding:
                yield finding
        for (name, written), line in self._notes.items():
            yield "stale", line, f"{name} has no change {written}. Correct the note, or remove it."

    def _within(self, work: Callable[[], T], seconds: float = TIMEOUT_MAX) -> T:
        """Raises OutOfTimeError if `work` takes longer than `seconds`, or than the time that is left."""
        # The thread is not used again, since an interrupt may still be on its way.
        with ThreadPoolExecutor(1) as lane:
            thread, job = lane.submit(_this_thread).result(), lane.submit(work)
            try:
                wait([job], min(seconds, self._deadline - time.monotonic()))
            finally:
                while not job.done():
                    _interrupt(thread)
                    wait([job], 0.2)
        return job.result()

    def _tried(self, change: Change, note: int | None) -> tuple[str, Finding | None]:
        """The field of `Mutations` that counts the change, and any finding. `note` is its note's line."""

        def needless(why: str) -> Finding | None:
            advice = f"Remove {change.written} from the note on {change.name}: {why}."
            return None if note is None else ("stale", note, advice)

        if not (mutant := change.applied(self._game)):
            return "invalid", needless("the changed game does not load")
        where = f"In {change.kind} {change.name},"
        noticing, stopped = self._within(lambda: self._examined(mutant, change.name))
        if noticing:
            return "noticed", needless(f'the example "{noticing.title}" notices it')
        if stopped:
            return "undecided", ("undecided", change.line, f"{where} if {change.words}, {stopped}")
        lead = f"{where} no example notices if {change.words}."
        witness, rule = None, change.name if change.kind == "rule" else None
        if self._doubts_notes or note is None:
            seconds = TIMEOUT_MAX if self._doubts_notes else limits.CHANGE_SECONDS
            with suppress(OutOfTimeError):
                witness = self._within(lambda: self._search.witness(mutant, rule), seconds)
        if witness:
            lead += "" if note is None else f" The note on line {note} is wrong."
            return "unnoticed", ("unnoticed", change.line, f"{lead} If the game is right, add: {witness}")
        if note is not None:
            return "noted", None
        advice = (
            "A short search found no dialogue that would. Write one, simplify the rule, or say why there is "
            f'none: no_difference({change.name}, {change.written}, "...").'
        )
        return "unnoticed", ("unnoticed", change.line, f"{lead} {advice}")

    def _examined(self, mutant: Game, rule: str) -> tuple[Example | None, str | None]:
        """An example that notices the mutant. Failing that, words on the first example that was stopped."""
        stopped: list[str] = []
        # The likeliest come first: examples that use the rule, and among them the latest to notice a change.
        for run in sorted(
            self._runs, key=lambda run: rule not in run[1].fired and rule not in run[1].refused
        ):
            result = run_example(mutant, run[0], tracing=False)
            if result.is_stopped:
                stopped.append(f'the example "{run[0].title}" is stopped. {result.failures[0]}')
            elif result.failures:
                self._runs.remove(run)
                self._runs.insert(0, run)
                return run[0], None
            if len(stopped) == _STOPS:
                break
        return None, next(iter(stopped), None)
