"""Self-play, in which every legal move is listed and one is played, and the random agent, beside their peers.

With `--baseline`, another checkout's Python runs this same file, which uses only what every release has.
"""

from __future__ import annotations

import inspect
import json
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bench.measure import Row, Settings

GAMES = ("dc", "cb", "tdg", "h", "dl3", "fatio", "relevant", "liberal", "ppd0", "deliberation")
_OPEN_SPIEL = ("python_tic_tac_toe", "python_block_dominoes")
_MOVES = 30


def rows(settings: Settings) -> Iterator[Row]:
    from bench.measure import Row

    seconds = 0.2 if settings.quick else 3
    pythons = {"Python": sys.executable} | ({"baseline": settings.baseline} if settings.baseline else {})
    for name in GAMES:
        for door, python in pythons.items():
            command = [python, __file__, name, str(settings.seed), str(seconds)]
            for work, rate in json.loads(subprocess.check_output(command)).items():
                yield Row(f"{name}: {work}", door, _MOVES, rate, "/s")
    for door, (start, listed, play) in _peers().items():
        yield Row("moves listed", door, _MOVES, self_play(start, listed, play, settings.seed, seconds), "/s")


def self_play(
    start: Callable[[], Any],
    listed: Callable[[Any], Sequence[Any]],
    play: Callable[[Any, Any], object],
    seed: int,
    seconds: float,
) -> float:
    """Moves listed a second. Nothing has been listed before, so the cost of filling the caches counts."""
    chance, count, began = random.Random(seed), 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        position = start()
        for _ in range(_MOVES):
            if not (moves := listed(position)):
                break
            count += len(moves)
            play(position, chance.choice(moves))
    return count / spent


def _peers() -> dict[str, tuple[Any, Any, Any]]:
    peers: dict[str, tuple[Any, Any, Any]] = {}
    if find_spec("chess"):
        import chess

        peers["python-chess"] = chess.Board, lambda board: list(board.legal_moves), chess.Board.push
    if find_spec("pyspiel"):
        import open_spiel.python.games  # noqa: F401 (registers them)
        import pyspiel

        for name in _OPEN_SPIEL:
            start = pyspiel.load_game(name).new_initial_state
            peers[name] = start, lambda state: state.legal_actions(), lambda state, to: state.apply_action(to)
    return peers


def _rates(name: str, seed: int, seconds: float) -> dict[str, float]:
    from disputatio import Dialogue, load_game
    from disputatio.agents import run_dialogue

    game = load_game(name)
    game.start().legal_moves()
    # Version 0.1 has no width: its lists have one item, and its arguments one premise.
    has_width = "width" in inspect.signature(Dialogue.legal_moves).parameters
    rates = {}
    for work, width in {
        "moves listed": {},
        "moves listed at width 1": {"width": 1} if has_width else {},
    }.items():
        words = [f"{sign}s{seed}{letter}{len(rates)}" for letter in "pqr" for sign in ("", "~")]
        listed = partial(Dialogue.legal_moves, vocabulary=words, **width)
        rates[work] = self_play(game.start, listed, Dialogue.play, seed, seconds)
    played, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        run = run_dialogue(game.start(), ["random"] * len(game.players), seed=seed + played, max_moves=_MOVES)
        played += run.dialogue.length
    return rates | {"moves by the random agent": played / spent}


if __name__ == "__main__":
    print(json.dumps(_rates(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]))))
