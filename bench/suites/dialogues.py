"""Checking, listing and playing moves in every game, through Python and the command line."""

from __future__ import annotations

import random
import re
import sys
import time
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import disputatio
from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Dialogue, Game, Move

_CHURN = """
import sys, disputatio
game = disputatio.load_game("dc")
for number in range(int(sys.argv[1])):
    game.start().play(f"white: statement(p{number})")
"""
# Games with a limit on moves are given this one, so that their dialogues are long enough to measure.
_ENDLESS = 10**6
# Some games must be listed afresh for every move, which makes a long dialogue slow to find.
_SECONDS_TO_FIND = 20


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    yield from start_up(settings)
    for length in (10, 1000, 10_000):
        yield from dc_rows(length, chance)
    for length in settings.sizes(1000, 10_000):
        yield from transcript_rows(length, settings.folder, chance)
    for length in settings.sizes(5, 30):
        yield from picture_rows(length, chance)
    for name in disputatio.game_names():
        for length in (10, 100) if settings.quick else (10, 100, 1000):
            yield from game_rows(disputatio.load_game(name), length, chance)
    for size in [10_000] if settings.quick else [10_000, 100_000, 1_000_000]:
        yield process(
            "dc: dialogues made and dropped", "Python", size, [sys.executable, "-c", _CHURN, size], 120
        )


def start_up(settings: Settings) -> Iterator[Row]:
    path = settings.folder / "short.txt"
    path.write_text("P: claim(p)\nO: why(p) @1\nP: argue(p since [q]) @2\n")
    yield process("--help", "CLI", 1, [DISPUTATIO, "--help"], repeats=5)
    for command in (["games"], ["check", "relevant", path], ["moves", "relevant", path]):
        yield process(f"{command[0]}, small", "CLI", 3, [DISPUTATIO, *command], repeats=5)
    check = [DISPUTATIO, "check", "relevant", path]
    yield process("check, the first time", "CLI", 3, ["env", f"XDG_CACHE_HOME={settings.folder}", *check])
    if bundle := find_spec("disputatio_bundle"):
        # First on the path, the bundle wins over any other janus-swi.
        first = f"PYTHONPATH={bundle.submodule_search_locations[0]}"
        yield process("check, with the bundled Prolog", "CLI", 3, ["env", first, *check], repeats=5)


def dc_moves(length: int, chance: random.Random) -> list[str]:
    """Statements, challenges with defences, questions with answers, and withdrawals."""
    said: list[str] = []
    while len(said) < length:
        p, q = (f"{letter}{len(said)}x{chance.randrange(10**4)}" for letter in "pq")
        said += chance.choice(
            [
                [f"statement({p})"],
                [f"statement({p})", f"why({p})", f"statement({q})"],
                [f"question({p})", f"statement(~{p})"],
                [f"statement({p})", f"withdraw({p})"],
            ]
        )
    return [f"{('white', 'black')[number % 2]}: {locution}" for number, locution in enumerate(said[:length])]


def retyped(move: str) -> str:
    return re.sub(r"[pq]\d+x\d+", r'"it is \g<0>"' if "statement" in move else r'"It is \g<0>."', move)


def dc_rows(length: int, chance: random.Random) -> Iterator[Row]:
    game = disputatio.load_game("dc")
    scripts = [dc_moves(length, chance) for _ in range(10_000 // length)]
    yield rate("dc: play, scripted", length, 10_000, lambda: [played(game, script) for script in scripts])
    # Each statement is a sentence, and is typed again with a capital and a full stop.
    typed = [[retyped(move) for move in script] for script in scripts]
    yield rate("dc: play, in sentences", length, 10_000, lambda: [played(game, script) for script in typed])
    dialogue = played(game, scripts[0])
    while dialogue.owed(dialogue.to_move[0]):
        dialogue.undo()
    speaker = dialogue.to_move[0]
    legal = [f"{speaker}: {move.partition(': ')[2]}" for move in dc_moves(10_000, chance)]
    yield rate("dc: check, legal", length, len(legal), lambda: list(map(dialogue.check, legal)))
    refused = [move.replace("statement", "resolve") for move in legal if "statement" in move]
    yield rate("dc: check, refused", length, len(refused), lambda: list(map(dialogue.check, refused)))


def transcript_rows(length: int, folder: Path, chance: random.Random) -> Iterator[Row]:
    game, path, saved = disputatio.load_game("dc"), folder / "dc.txt", folder / "dc.json"
    text = "\n".join(dc_moves(length, chance))
    path.write_text(text)
    yield rate("dc: long transcript", length, length, lambda: game.start().play_transcript(text))
    yield process("dc: check", "CLI", length, [DISPUTATIO, "check", "dc", path])
    yield process("dc: check --json", "CLI", length, [DISPUTATIO, "check", "dc", path, "--json"])
    dialogue = played(game, text.split("\n"))
    yield Row("dc: save", "Python", length, seconds(lambda: dialogue.save(saved), repeats=1), "s")
    yield Row("dc: load", "Python", length, seconds(lambda: disputatio.load_dialogue(saved)), "s")


def picture_rows(length: int, chance: random.Random) -> Iterator[Row]:
    game = disputatio.load_game("liberal")
    dialogue = played(game, random_moves(game, length, chance))
    yield Row("reply tree as SVG", "Python", length, seconds(dialogue.svg), "s")
    yield Row("dialectical graph", "Python", length, seconds(dialogue.graph), "s")


def rate(work: str, size: int, operations: int, run: Callable[[], object]) -> Row:
    return Row(work, "Python", size, operations / seconds(run), "/s")


def start(game: Game) -> Dialogue:
    limits = {name: _ENDLESS for name in game.parameters if re.search("limit|max|length", name)}
    return Dialogue(game, game.players, parameters=limits)


def played(game: Game, moves: list[str]) -> Dialogue:
    dialogue = start(game)
    for move in moves:
        dialogue.play(move)
    return dialogue


def random_moves(game: Game, length: int, chance: random.Random) -> list[str]:
    """Legal moves with fresh content, that keep the dialogue going for as long as they can."""
    dialogue, fresh = start(game), (f"s{number}" for number in count(chance.randrange(10**9)))
    listed: list[Move] = []
    enough = time.process_time() + _SECONDS_TO_FIND
    while dialogue.length < length and time.process_time() < enough:
        # A listing as long as the dialogue is used for many moves, or making the input would be quadratic.
        if not advance(dialogue, listed, fresh):
            listed = dialogue.legal_moves()
            chance.shuffle(listed)
            if not advance(dialogue, listed, fresh):
                break
    return list(map(str, dialogue.moves))


def advance(dialogue: Dialogue, listed: list[Move], fresh: Iterator[str]) -> bool:
    while listed:
        template = listed.pop()
        move = template.fill(*(next(fresh) for _ in range(template.holes)))
        if not move.is_template and dialogue.check(move):
            dialogue.play(move)
            # Some games have no move but the one that ends them.
            if not dialogue.ended or (dialogue.length == 1 and not listed):
                return True
            dialogue.undo()
    return False


def game_rows(game: Game, length: int, chance: random.Random) -> Iterator[Row]:
    scripts = [random_moves(game, length, chance) for _ in range(3 if length < 1000 else 1)]
    reached = max(map(len, scripts))
    if reached <= length // 10 and length > 10:
        return
    total = sum(map(len, scripts))
    repeats = max(1, 1000 // total)
    yield rate(
        f"{game.name}: play", reached, total * repeats, lambda: [played(game, s) for s in scripts * repeats]
    )
    # The last few positions of each dialogue, each with the move that was made there.
    positions = [
        (played(game, s[:-back]), s[-back]) for s in scripts for back in range(1, min(len(s), 6) + 1)
    ]
    yield rate(
        f"{game.name}: check", reached, 50 * len(positions), lambda: [d.check(m) for d, m in positions * 50]
    )
    yield rate(
        f"{game.name}: legal moves", reached, len(positions), lambda: [d.legal_moves() for d, _ in positions]
    )
