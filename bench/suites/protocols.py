"""What a move costs among few agents and among many, and FIPA ACL both ways."""

from __future__ import annotations

import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, cycle, islice

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import load_game
from disputatio.interchange import from_acl, to_acl

Script = Callable[[Sequence[str], random.Random], Iterator[str]]


def deliberation(players: Sequence[str], chance: random.Random) -> Iterator[str]:
    """Each agent in turn questions the last proposal, makes one of its own, and skips."""
    number = 0
    for player in cycle(players):
        if number:
            yield f"{player}: why_propose(o{number - 1}) @{number - 1}"
            number += 1
        yield f"{player}: propose(o{number + 1})"
        yield f"{player}: skip"
        number += 2


def fatio(players: Sequence[str], chance: random.Random) -> Iterator[str]:
    for number in count():
        speaker, critic = chance.sample(players, 2)
        yield f"{speaker}: assert(p{number})"
        yield f"{critic}: {chance.choice(['question', 'challenge'])}({speaker}, p{number})"
        yield f"{speaker}: justify(p{number} since [q{number} & r{number}])"
        yield f"{speaker}: retract(p{number})"


def fipa(players: Sequence[str], chance: random.Random) -> Iterator[str]:
    for number in count():
        yield f"{chance.choice(players)}: {chance.choice(['inform', 'request', 'propose'])}(level({number}))"


def vote(players: Sequence[str], chance: random.Random) -> Iterator[str]:
    for player in players:
        yield f"{player}: vote(c{chance.randrange(3)})"


SCRIPTS: dict[str, Script] = {
    "deliberation": deliberation,
    "deliberation+withdraw": deliberation,
    "fatio": fatio,
    "fipa": fipa,
    "vote": vote,
}


def agents(number: int) -> list[str]:
    return [f"a{place}" for place in range(number)]


def moves_a_second(game: str, players: Sequence[str], moves: Sequence[str]) -> float:
    """The best of three rounds of at least 2,000 moves. Seating the players is not counted."""
    rates = []
    for _ in range(3):
        dialogues = [load_game(game).start(players) for _ in range(-(-2000 // len(moves)))]
        start = time.process_time()
        for dialogue in dialogues:
            for move in moves:
                dialogue.play(move)
        rates.append(len(dialogues) * len(moves) / (time.process_time() - start))
    return max(rates)


def acl_rows(settings: Settings, chance: random.Random) -> Iterator[Row]:
    for size in settings.sizes(100, 2000):
        dialogue = load_game("fatio").start(agents(4))
        dialogue.play_transcript("\n".join(islice(fatio(dialogue.players, chance), size)))
        text = to_acl(dialogue)
        yield Row(
            "FIPA ACL, messages written", "Python", size, size / seconds(partial(to_acl, dialogue)), "/s"
        )
        yield Row("FIPA ACL, messages read", "Python", size, size / seconds(partial(from_acl, text)), "/s")
        for command, content in [("write", dialogue.transcript()), ("read", text)]:
            (path := settings.folder / f"acl_{command}.txt").write_text(content, encoding="utf-8")
            yield process(f"acl {command}", "CLI", size, [DISPUTATIO, "acl", command, "fatio", path])


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    for game, script in SCRIPTS.items():
        # A vote has only one move for each agent.
        for size in [100] if script is vote else settings.sizes(100, 2000):
            for players in map(agents, (4, 100)):
                moves = list(islice(script(players, chance), size))
                rate = moves_a_second(game, players, moves)
                yield Row(f"{game}, moves among {len(players)} agents", "Python", len(moves), rate, "/s")
    yield from acl_rows(settings, chance)
