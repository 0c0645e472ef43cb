"""The searches behind `verify`, and what each result allows it to claim."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from disputatio import limits
from disputatio.analysis.content import Content
from disputatio.analysis.cycles import shortest_lasso
from disputatio.analysis.outcomes import MORE_PLAYERS, Outcome, other_content
from disputatio.analysis.scripts import family_examples, script
from disputatio.analysis.searching import (
    Bounds,
    Coverage,
    Extent,
    counted,
    loop_words,
    starting_point,
    survey,
    walking,
)
from disputatio.analysis.usage import unused_rules
from disputatio.authoring.examples import SETTINGS, start_example
from disputatio.dialogue import Dialogue, Move
from disputatio.dialogue.moves import move_from_fields
from disputatio.dialogue.settings import Settings
from disputatio.errors import InputError
from disputatio.solvers.prolog import predicate

_start_checks = predicate("analysis/properties", "start")
_start_graph = predicate("analysis/repetition", "start")
_new_edges = predicate("analysis/repetition", "new_edges")
_route = predicate("analysis/repetition", "route")

_UNSEARCHED_TURN = "A turn that was not searched may change that."

# A reason, and the dialogue that shows it.
Finding = tuple[str, tuple[Move, ...]]
# The same, and the settings of that dialogue.
Shown = tuple[str, tuple[Move, ...], Settings]
# The ids of an author's properties, and the keys of goals.
Own = list[str | int]


class _Shortest(dict[str, Shown]):
    """For each name, the shortest finding in plain content, or else the first in any other."""

    def add(self, name: str, finding: Finding, content: Content, settings: Settings) -> None:
        if name not in self or (content.plain and len(finding[1]) < len(self[name][1])):
            reason, moves = finding
            self[name] = (
                f"With the players {', '.join(content.players)}: " * bool(content.players) + reason,
                moves,
                replace(settings, players=content.players or settings.players),
            )

    def deepest(self, names: Sequence[str]) -> int | None:
        """The longest that a better finding could be, or None while some name has no finding."""
        return max(len(self[name][1]) for name in names) - 1 if all(name in self for name in names) else None

    def outcome(self, name: str, key: str, coverage: Coverage) -> Outcome:
        """The outcome of property `name`, whose findings are under `key`."""
        if key in self:
            return Outcome.of(name, False, coverage, *self[key])
        if doubt := self.get(f"doubt:{key}") or coverage.doubt():
            return Outcome.of(name, None, coverage, *doubt)
        if key == "terminates":
            return _without_loop(coverage)
        if coverage.extents[0].gaps.long_turns:
            reason = f"Nothing was found within {counted(coverage.depth)}. {_UNSEARCHED_TURN}"
            return Outcome.of(name, None, coverage, reason)
        return Outcome.of(name, True, coverage)


@dataclass(frozen=True)
class Checker:
    dialogue: Dialogue
    contents: Sequence[Content]
    merge: bool
    bounds: Bounds

    def checks(self, names: list[str], own: list[str], possible: Mapping[int, str]) -> list[Outcome]:
        """Decide, in one search, all that a single dialogue can decide.

        That is the properties in `names`, of which `own` are the author's, and the `possible` goals, by key.
        """
        if not names and not possible:
            return []
        keys = {name: f"own:{name}" if name in own else name for name in names}
        sought = [*keys.values(), *(f"goal:{key}" for key in possible)]
        builtin = [name for name in names if name not in own]
        authored: Own = [*(name for name in names if name in own), *possible]
        found = _Shortest()

        def search(content: Content, bounds: Bounds) -> Extent:
            extent, findings = self._walk(self.dialogue, content, bounds, builtin, authored)
            for name, finding in findings.items():
                found.add(name, finding, content, self.dialogue.settings)
            return extent

        coverage = survey(self.contents, self.bounds, search, lambda: found.deepest(sought))
        if not coverage.stopped:
            self._follow_examples(builtin, authored, found)
        return [
            *(found.outcome(name, key, coverage) for name, key in keys.items()),
            *(_possibility(name, found.get(f"goal:{key}"), coverage) for key, name in possible.items()),
        ]

    def _walk(
        self, dialogue: Dialogue, content: Content, bounds: Bounds, builtin: list[str], authored: Own
    ) -> tuple[Extent, dict[str, Finding]]:
        copy, scope = content.start(dialogue), [content.fields(), int(self.merge and not content.script)]
        with walking(_start_checks(copy._key, scope, builtin, authored), content) as walk:
            return walk.run(bounds), walk.findings()

    def _follow_examples(self, builtin: list[str], authored: Own, found: _Shortest) -> None:
        """Check the properties along each of the game's examples, even past the bound on depth."""

        def follow(
            dialogue: Dialogue, scripts: list[tuple[str, ...]], names: list[str]
        ) -> dict[str, Finding]:
            if not any(scripts):
                return {}
            bounds = replace(self.bounds, depth=min(max(map(len, scripts)), limits.SEARCH_DEPTH))
            return self._walk(
                dialogue, replace(self.contents[0], script=tuple(scripts)), bounds, names, authored
            )[1]

        game = self.dialogue.game
        examples = list(family_examples(game))
        scripts = [script(each, self.dialogue) for each in examples]
        for name, finding in follow(self.dialogue, scripts, builtin).items():
            found.setdefault(name, (*finding, self.dialogue.settings))
        # An author's property is a claim about the whole game, so any of its settings may refute it.
        settings = self.dialogue.settings
        if settings.options or settings.parameters or settings.theory or self.dialogue.length:
            return
        # A goal that comes about under other settings need not do so under these.
        authored = [name for name in authored if isinstance(name, str)]
        for example in examples if authored else ():
            if given := [check.written for check in example.checks if check.indicator in SETTINGS]:
                with suppress(InputError):
                    dialogue = start_example(game, example)
                    for name, (reason, moves) in follow(dialogue, [script(example, dialogue)], []).items():
                        lead = f"With {', '.join(given)}, as in an example"
                        found.setdefault(name, (f"{lead}: {reason}", moves, dialogue.settings))

    def termination(self) -> Outcome:
        found = _Shortest()

        def search(content: Content, bounds: Bounds) -> Extent:
            dialogue, graph = content.start(self.dialogue), dict[int, list[int]]()
            with walking(_start_graph(dialogue._key, [content.fields(), int(self.merge)]), content) as walk:

                def lasso(most: float) -> list[int] | None:
                    for source, target in _new_edges(walk.handle):
                        graph.setdefault(source, []).append(target)
                    return shortest_lasso(graph, most)

                extent = walk.run(bounds, lambda depth: lasso(depth) is not None)
                if nodes := lasso(math.inf if extent.closed else extent.depth):
                    moves = tuple(map(move_from_fields, _route(walk.handle, nodes)))
                    played = self.dialogue.length
                    loop = loop_words(played + nodes.index(nodes[-1]) + 1, played + len(moves))
                    found.add("terminates", (loop, moves), content, self.dialogue.settings)
            return extent

        coverage = survey(self.contents, self.bounds, search, lambda: found.deepest(["terminates"]))
        return found.outcome("terminates", "terminates", coverage)

    def usage(self) -> Outcome:
        name = "all_rules_used"
        coverage, unused = unused_rules(starting_point(self.dialogue), self.contents, self.merge, self.bounds)
        if not unused:
            return Outcome.of(name, True, coverage, "Every locution can be played, and every rule bites.")
        if coverage.stopped and (doubt := coverage.doubt()):
            return Outcome.of(name, None, coverage, *doubt)
        faults = "; ".join(unused)
        if coverage.exhaustive:
            reason = f"In any dialogue over the content searched, and in the examples, {faults}."
            return Outcome.of(name, False, coverage, reason, ())
        reason = f"In dialogues of up to {counted(coverage.depth)}, and in the examples, {faults}."
        return Outcome.of(
            name, None, coverage, f"{reason} A longer dialogue or other content may yet find a use."
        )


def _possibility(name: str, found: Shown | None, coverage: Coverage) -> Outcome:
    if found:
        return replace(Outcome.of(name, True, coverage, found[0]), witness=found[1], settings=found[2])
    main = coverage.extents[0]
    if doubt := coverage.doubt():
        return Outcome.of(name, None, coverage, *doubt)
    if not main.closed:
        reason = f"It does not come about within {counted(main.depth)}, but some dialogues are longer."
        return Outcome.of(name, None, coverage, reason)
    scope = f" over {main.content}" * bool(main.content.sorts)
    reason = f"It comes about in no dialogue{scope}."
    if coverage.exhaustive and (main.content.stated or not main.content.sorts):
        return Outcome.of(name, False, coverage, reason)
    if any(each.content.players for each in coverage.extents):
        return Outcome.of(name, None, coverage, f"{reason} {MORE_PLAYERS}")
    if main.gaps.long_turns:
        return Outcome.of(name, None, coverage, f"{reason} {_UNSEARCHED_TURN}")
    return Outcome.of(name, None, coverage, f"{reason} {other_content(main.content)}")


def _without_loop(coverage: Coverage) -> Outcome:
    main = coverage.extents[0]
    if not main.closed:
        reason = f"No position comes twice within {counted(main.depth)}, but some dialogues are longer."
    elif not all(each.closed and each.gaps.none for each in coverage.extents):
        reason = f"No dialogue over {main.content} goes on for ever, but not all other content was searched."
    elif main.gaps.unfilled:
        reason = f"Every dialogue over {main.content} ends, but some could go on with new content."
    elif not all(each.content.whole or each.content.players for each in coverage.extents):
        reason = "Some of the content that the rules mention was not searched."
    else:
        return Outcome.of("terminates", True, coverage)
    return Outcome.of("terminates", None, coverage, reason)
