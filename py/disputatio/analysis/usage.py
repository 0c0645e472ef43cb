"""Finding a use for every locution and rule: in the examples, by search, and in a few long dialogues."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from disputatio.analysis.content import Content
from disputatio.analysis.scripts import family_examples
from disputatio.analysis.searching import Bounds, Coverage, Extent, Walk, survey, walking
from disputatio.authoring.examples import run_example
from disputatio.dialogue import Dialogue, Game, Move
from disputatio.solvers.prolog import predicate

_wanted = predicate("analysis/usage", "wanted_uses")
_start = predicate("analysis/usage", "start")
_wander = predicate("analysis/usage", "wander")
_unused = predicate("analysis/usage", "unused")

_FAULTS = {
    "locution": "{} is never played",
    "refusing": "rule {} refuses nothing",
    "firing": "rule {} never acts",
}
_LONG_DIALOGUES = 4
_LONG_MOVES = 60


def unused_rules(
    dialogue: Dialogue, contents: Sequence[Content], merge: bool, bounds: Bounds
) -> tuple[Coverage, list[str]]:
    """How far the searches went, and a phrase for each thing that found no use."""
    unused = _wanted(dialogue._key, list(_shown(dialogue.game)))

    def search(content: Content, share: Bounds) -> Extent:
        copy, chance = content.start(dialogue), Random(0)
        with walking(_start(copy._key, [content.fields(), int(merge)], unused), content) as walk:
            extent = walk.run(share)
            if not (extent.closed or extent.stopped):
                extent = replace(extent, stopped=_wandered(walk, share, chance))
            unused[:] = _unused(walk.handle)
        return extent

    coverage = survey(contents, bounds, search, lambda: None if unused else 0)
    return coverage, [_FAULTS[kind].format(name) for kind, name in unused]


def _wandered(walk: Walk, bounds: Bounds, chance: Random) -> str | None:
    """Play some long random dialogues. Returns the reason if they had to stop early."""
    for _ in range(1 if bounds.wider else _LONG_DIALOGUES):
        for played, die in enumerate([chance.getrandbits(30) for _ in range(_LONG_MOVES)]):
            if reason := bounds.reason_to_stop():
                return reason
            if not _wander(walk.handle, played, die):
                break
    return None


def _shown(game: Game) -> Iterator[list[str]]:
    """The locutions and rules used when this game plays its own, its parents' and its parts' examples."""
    for example in family_examples(game):
        run = run_example(game, example)
        yield from (["firing", rule] for rule in run.fired)
        yield from (["refusing", rule] for rule in run.refused)
        legal = () if run.failures else example.moves[: -1 if example.given("refused/1") else None]
        for move in map(Move.parse, legal):
            yield from (["locution", each.name.rpartition(".")[2]] for each in move.locutions)
