"""Finding a use for every locution and rule: in the examples, by search, and in a few long dialogues."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random

from disputatio.analysis.searching import Bounds, Extent, walking
from disputatio.authoring.examples import examples, run_example
from disputatio.dialogue import Dialogue, Game, Move
from disputatio.dialogue.games import compile_game
from disputatio.dialogue.sources import GameSource
from disputatio.errors import GameError
from disputatio.solvers.prolog import predicate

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


def unused_rules(dialogue: Dialogue, scope: list[object], bounds: Bounds) -> tuple[Extent, list[str]]:
    """How far the search went, and a phrase for each thing that found no use."""
    with walking(_start(dialogue.handle, scope, list(_shown(dialogue.game)))) as walk:
        extent = walk.run(bounds)
        chance = Random(0)
        for _ in range(_LONG_DIALOGUES):
            if not (extent.exhaustive or bounds.reason_to_stop()):
                _wander(walk.handle, [chance.getrandbits(30) for _ in range(_LONG_MOVES)])
        return extent, [_FAULTS[kind].format(name) for kind, name in _unused(walk.handle)]


def _shown(game: Game) -> Iterator[list[str]]:
    """The uses in the examples of the game and of those that it is built on, all played by this game."""
    for source in dict.fromkeys(_family(game.source)):
        # A parent need not be a whole game.
        with suppress(GameError):
            for example in examples(compile_game(source)):
                run = run_example(game, example)
                yield from (["firing", rule] for rule in run.fired)
                yield from (["refusing", rule] for rule in run.refused)
                legal = () if run.failures else example.moves[: -1 if run.refused else None]
                for move in map(Move.parse, legal):
                    yield from (["locution", each.name.rpartition(".")[2]] for each in move.locutions)


def _family(source: GameSource) -> Iterator[GameSource]:
    yield source
    for _, used in source.uses:
        yield from _family(used)
