"""AIF export."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Dialogue, load_game
from disputatio.interchange import to_aif


def _persuasion(length: int, chance: random.Random) -> list[str]:
    """A challenged claim, and lines of arguments and challenges in its defence, each 20 moves deep."""
    claim, *reasons = (f"s{number}" for number in chance.sample(range(10**9), length // 2 + 1))
    moves = [f"P: claim({claim})", f"O: why({claim}) @1"]
    for step, reason in enumerate(reasons):
        doubted, challenge = (reasons[step - 1], len(moves)) if step % 10 else (claim, 2)
        moves.append(f"P: argue({doubted} since [{reason}]) @{challenge}")
        moves.append(f"O: why({reason}) @{len(moves)}")
    return moves[:length]


def _played(moves: list[str]) -> Dialogue:
    dialogue = load_game("liberal").start()
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    to_aif(_played(_persuasion(3, chance)))
    for size in settings.sizes(20, 1_000):
        moves = _persuasion(size, chance)
        yield Row("export as AIF", "Python", size, seconds(partial(to_aif, _played(moves)), repeats=1), "s")
        transcript = settings.folder / f"export{size}.txt"
        transcript.write_text("\n".join(moves), encoding="utf-8")
        yield process("referee and export as AIF", "CLI", size, [DISPUTATIO, "export", "liberal", transcript])
