"""Searching games: moves explored a second, and the questions that users ask."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Dialogue, Framework, load_game
from disputatio.analysis import compare, hint, measure, review, verify

SEARCHES = [
    ("dc", "no_circular_support", 2, True),
    ("dc", "no_dead_end", 3, True),
    ("dc", "no_circular_support", 2, False),
    ("cb", "no_dead_end", 2, True),
    ("h", "no_dead_end", 2, True),
    ("relevant", "no_dead_end", 2, True),
    ("fatio", "no_dead_end", 2, True),
    ("deliberation", "no_dead_end", 2, True),
]


def exploring(game: str, name: str, statements: int, merge: bool, effort: int) -> Row:
    """Moves explored a second. Moves that are refused, or replayed to reach a position, do not count."""
    start = time.process_time()
    moves = verify(game, name, statements=statements, merge=merge, effort=effort)[name].moves_explored
    work = f"verify {game} {name}, {statements} statements{'' if merge else ', unmerged'}: moves explored"
    return Row(work, "Python", moves, moves / (time.process_time() - start), "/s")


def reach(game: str, words: list[str], budget: int) -> Row:
    """The greatest depth to which every dialogue is searched within `budget` seconds of CPU time."""
    start = time.process_time()
    seated = load_game(game).start(players=load_game(game).start().players)
    outcome = verify(
        seated, "no_dead_end", depth=40, vocabulary=words, width=1,
        cancelled=lambda: time.process_time() - start > budget,
    )["no_dead_end"]  # fmt: skip
    return Row(
        f"verify {game} over {', '.join(words)}: depth in so many seconds",
        "Python",
        budget,
        outcome.depth,
        "moves",
    )


def cores_used() -> Row:
    start, clock = time.process_time(), time.perf_counter()
    verify("dc", "no_circular_support", depth=10, vocabulary=["p", "q"])
    cores = (time.process_time() - start) / (time.perf_counter() - clock)
    return Row("verify dc no_circular_support: cores kept busy", "Python", 10, cores, "cores")


def long_dialogue(size: int, chance: random.Random) -> Dialogue:
    """Chains of challenges and defences, with now and then a withdrawal and a new start."""
    dialogue, last = load_game("dc").start(), 0
    while dialogue.length < size:
        dialogue.play(f"white: why(s{last})")
        dialogue.play(
            f"black: withdraw(s{last})" if chance.random() < 0.1 else f"black: statement(s{last + 1})"
        )
        last += 1
    return dialogue


def defended_argument(size: int, chance: random.Random) -> Dialogue:
    """The grounded game on a random tree of attacks."""
    attacks = [(f"a{node}", f"a{chance.randrange(node)}") for node in range(1, size)]
    dialogue = load_game("grounded").start(theory=Framework([f"a{node}" for node in range(size)], attacks))
    dialogue.play("P: argue(a0)")
    return dialogue


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    for game in {search[0] for search in SEARCHES}:
        verify(game, depth=1)
    for search in SEARCHES:
        for effort in settings.sizes(1_000, 10_000)[: None if search[0] == "dc" else 2]:
            yield exploring(*search, effort)
    for budget in settings.sizes(1, 2):
        for game in ("relevant", "fatio", "deliberation"):
            yield reach(game, ["p", "q"], budget)
        yield reach("ppd0", ["p"], budget)
    yield cores_used()

    circles = [DISPUTATIO, "verify", "--property", "no_circular_support", "--depth", 12]
    yield process("verify dc no_circular_support", "CLI", 12, [*circles, "dc"])
    yield process("verify h no_circular_support", "CLI", 12, [*circles, "h"])
    yield process("compare dc dd", "CLI", 3, [DISPUTATIO, "compare", "dc", "dd"])
    yield Row("compare dc dd", "Python", 3, seconds(lambda: compare("dc", "dd")), "s")
    yield Row("measure dl3", "Python", 1, seconds(lambda: measure("dl3")), "s")
    for size in settings.sizes(100, 1_000):
        dialogue = long_dialogue(size, chance)
        yield Row("review dc", "Python", size, seconds(lambda: review(dialogue)), "s")  # noqa: B023
        path = settings.folder / "review.txt"
        path.write_text(dialogue.transcript(), encoding="utf-8")
        yield process("review dc", "CLI", size, [DISPUTATIO, "review", "dc", path])
    for size in settings.sizes(5, 10):
        dialogue = defended_argument(size, chance)
        yield Row("hint grounded, 6 moves", "Python", size, seconds(lambda: hint(dialogue, "P")), "s")  # noqa: B023
