"""Solving games: adequacy on every small framework, goals, and searches that start from a transcript."""

from __future__ import annotations

import random
from collections.abc import Iterator
from functools import partial

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from bench.suites.analysis import long_dialogue
from disputatio import parse_game
from disputatio.analysis import adequacy, verify

ADEQUATE = {"grounded": "grounded", "preferred": "preferred", "grounded_discussion": "grounded"}
NO_REPEATS = """extends(grounded). game(no_repeats, "The opponent may not repeat an argument either").
forbid(no_repetition, argue(A), [in_line(speaker, argue(A))], "{speaker} has already used {A}.")."""
NIM = """game(nim, "Take one, two or three"). players([ann, bob]). turns(strict, single).
parameter(heap, "How many there are."). store(left, shared, set, public).
locution(take(N:integer(1, 3)), "I take {N}.").
initially(begin, [parameter(heap, H)], [add(shared, left, H)], "All are left.").
forbid(enough, take(N), [holds(shared, left, H), N > H], "Only {H} are left.").
effect(take, take(N), [holds(shared, left, H), L is H - N], [remove(shared, left, H), add(shared, left, L)],
       "They are gone.").
possibly(reach, [holds(shared, left, 0)], "The heap can run out.").
eventually(arrive, [holds(shared, left, 0)], "It always does.").
can_force(last, ann, [holds(shared, left, 0), speaker(ann)], "Ann can take the last."). """


def check_adequacy(game: str, arguments: int) -> None:
    if not (found := adequacy(game, ADEQUATE[game], arguments)):
        raise RuntimeError(str(found))


def rows(settings: Settings) -> Iterator[Row]:
    for game, semantics in ADEQUATE.items():
        yield process(f"adequacy {game}", "CLI", 3, [DISPUTATIO, "adequacy", game, semantics])
        if not settings.quick:
            yield Row(f"adequacy {game}", "Python", 4, seconds(partial(check_adequacy, game, 4), 1), "s")
    variant = settings.folder / "no_repeats.pl"
    variant.write_text(NO_REPEATS, encoding="utf-8")
    command = [DISPUTATIO, "adequacy", variant, "grounded", "--arguments", 4]
    yield process("adequacy of grounded with no repeats, which fails", "CLI", 4, command)

    nim = parse_game(NIM)
    for heap in settings.sizes(9, 21):
        for kind, name in {"possibly": "reach", "eventually": "arrive", "can_force": "last"}.items():
            work = partial(verify, nim.start(heap=heap), name, depth=heap)
            yield Row(f"verify {kind}, in Nim", "Python", heap, seconds(work), "s")
    for size in settings.sizes(10, 100):
        dialogue = long_dialogue(size, random.Random(settings.seed))
        work = partial(verify, dialogue, "no_circular_support", effort=2_000)
        yield Row("verify dc from a transcript", "Python", size, seconds(work, 1), "s")
        path = settings.folder / "opening.txt"
        path.write_text(dialogue.transcript(), encoding="utf-8")
        yield process(
            "compare dc dd from a transcript", "CLI", size, [DISPUTATIO, "compare", "dc", "dd", path]
        )
