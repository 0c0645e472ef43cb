"""Work that must grow no faster than its input: each at a size and at ten times that, with the ratio."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Callable, Iterator
from functools import partial

import disputatio
from bench.measure import Row, Settings, seconds
from bench.suites.service import Client, served
from disputatio import Dialogue, Game
from disputatio.agents import run_dialogue
from disputatio.analysis import review
from disputatio.dialogue.sources import text_source

# At one size, the seconds that each piece of work takes.
Times = dict[str, float]

_LOCUTION = """locution(say{0}(P), "Say {{P}}.").
effect(commit{0}, say{0}(P), [add(speaker, P)], "It commits its speaker.").
attack(replies, say{0}(P), say0(P), "It is attack {0}.").
"""


def rows(settings: Settings) -> Iterator[Row]:
    def growth(name: str, size: int, times: Callable[[int], Times], door: str = "Python") -> Iterator[Row]:
        size //= 10 if settings.quick else 1
        small, large = times(size), times(10 * size)
        for work in small:
            yield Row(f"{name}: {work}", door, size, small[work], "s")
            yield Row(f"{name}: {work}", door, 10 * size, large[work], "s")
            yield Row(f"{name}: {work}, growth", door, 10 * size, large[work] / small[work], "times")

    for name in ("liberal", "relevant", "weakly_relevant", "grounded", "preferred", "deliberation"):
        yield from growth(f"{name}, one line", 200, partial(replies, settings, name, line))
    yield from growth("liberal, a line with side branches", 200, partial(replies, settings, "liberal", comb))
    yield from growth("relevant, one line", 200, partial(first_position, settings), "HTTP")
    for name, locution in (("fatio", "assert"), ("fipa", "inform")):
        yield from growth(f"{name}, newcomers", 50, partial(newcomers, name, locution))
    for name in ("fatio", "dl3"):
        yield from growth(name, 100, partial(random_agents, settings, name))
    yield from growth("deliberation_backing", 200, proposals)
    yield from growth("grounded_discussion, a chain", 100, partial(discussion, settings))
    yield from growth("many locutions, by bytes", 99_000, description)


def line(game: str, length: int) -> list[str]:
    """Each reply answers the one before."""
    if game in ("grounded", "preferred"):
        attacks = (f"{'PO'[n % 2]}: argue(~p{n - 1} since [p{n}]) @{n}" for n in range(1, length))
        return ["P: argue(p0)", *attacks]
    if game == "deliberation":
        said = ["propose(o)", "why_propose(o) @1", "argue(goal since [o, p0]) @3"]
        for n in range(length // 4):
            said += [f"why(p{n}) @{4 * n + 5}", f"argue(p{n} since [p{n + 1}]) @{4 * n + 7}"]
        return [f"agent{n % 2 + 1}: {each}" for n, move in enumerate(said) for each in (move, "skip")][
            :length
        ]
    moves = ["P: claim(p0)"]
    for n in range(length // 2):
        moves += [f"O: why(p{n}) @{2 * n + 1}", f"P: argue(p{n} since [p{n + 1}]) @{2 * n + 2}"]
    return moves[:length]


def comb(game: str, length: int) -> list[str]:
    """Each argument has two premises challenged and defended, and the line goes on from the second."""
    moves = ["P: argue(p since [q0, r0])"]
    for n in range(length // 4):
        last = len(moves)
        moves += [f"O: why(q{n}) @{last}", f"P: argue(q{n} since [s{n}]) @{last + 1}"]
        moves += [f"O: why(r{n}) @{last}", f"P: argue(r{n} since [q{n + 1}, r{n + 1}]) @{last + 3}"]
    return moves[:length]


def play_and_undo(dialogue: Dialogue, moves: list[str], *between: tuple[str, Callable[[], object]]) -> Times:
    """Time playing and undoing the moves, as the best of three. `between` is timed before the undoing."""
    works = [("play", lambda: list(map(dialogue.play, moves))), *between]
    works.append(("undo", lambda: [dialogue.undo() for _ in moves]))
    rounds = [{name: seconds(work, repeats=1) for name, work in works} for _ in range(3)]
    return {name: min(each[name] for each in rounds) for name, _ in works}


def replies(settings: Settings, game: str, script: Callable[[str, int], list[str]], length: int) -> Times:
    dialogue, saved = disputatio.load_game(game).start(), settings.folder / "replies.json"
    return play_and_undo(
        dialogue,
        script(game, length),
        ("save", lambda: dialogue.save(saved)),
        ("load", lambda: disputatio.load_dialogue(saved)),
        ("review", lambda: review(dialogue)),
        ("legal moves", dialogue.legal_moves),
    )


def first_position(settings: Settings, length: int) -> Times:
    async def ask(port: int) -> float:
        client = await Client.connect(port)
        created = json.loads(await client.send("POST", "/dialogues", body={"game": "relevant"}))
        path, times = f"/dialogues/{created['id']}", []
        for move in line("relevant", length):
            await client.send("POST", f"{path}/moves", created["tokens"][move[0]], {"move": move})
        for _ in range(5):
            start = time.perf_counter()
            await client.send("GET", f"{path}?at=1", created["owner_token"])
            times.append(time.perf_counter() - start)
        client.writer.close()
        return min(times)

    with served(settings.folder) as (port, _):
        return {"GET ?at=1, by the clock": asyncio.run(ask(port))}


def newcomers(game: str, locution: str, count: int) -> Times:
    moves = [f"speaker{number}: {locution}(p{number})" for number in range(count)]
    return play_and_undo(disputatio.load_game(game).start(), moves)


def random_agents(settings: Settings, game: str, length: int) -> Times:
    start, agents = disputatio.load_game(game).start, ["random", "random"]

    def run() -> None:
        for seed in range(settings.seed, settings.seed + 3):
            run_dialogue(start(), agents, seed=seed, max_moves=length)

    return {"random agents, three dialogues": seconds(run, 1)}


def proposals(length: int) -> Times:
    """Every proposal but the last is rejected."""
    dialogue, count = disputatio.load_game("deliberation_backing").start(), length // 2
    moves = [*(f"agent1: propose(o{n})" for n in range(1, count + 1)), "agent1: skip"]
    dialogue.play_transcript("\n".join([*moves, *(f"agent2: reject(o{n}) @{n}" for n in range(1, count))]))
    return {"to_dict": seconds(dialogue.to_dict)}


def discussion(settings: Settings, size: int) -> Times:
    """Down a chain of attacks, and back up it with concessions and retractions."""
    path, numbers = settings.folder / "chain.apx", range(size + 1)
    path.write_text("".join(f"arg(a{n}).\n" + f"att(a{n}, a{n - 1}).\n" * (n > 0) for n in numbers))
    moves = [f"{('P: htb', 'O: cb')[n % 2]}(a{n})" for n in numbers]
    moves += [f"O: {('concede', 'retract')[n % 2]}(a{n})" for n in reversed(numbers)]
    return play_and_undo(disputatio.load_game("grounded_discussion").start(theory=path), moves)


def description(size: int) -> Times:
    locutions = map(_LOCUTION.format, range(size // len(_LOCUTION.format(size // 100))))
    text = 'game(large, "Large"). players([a, b]). store(said, each, set, public).\n' + "".join(locutions)
    # parse_game is avoided, since it would remember the result.
    return {"describe": seconds(lambda: Game(text_source(text, "large.pl")).description.text(), repeats=1)}
