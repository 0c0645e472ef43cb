"""The turn loop, each agent, delegation, and memory over many dialogues."""

from __future__ import annotations

import asyncio
import random
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from sys import executable

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Dialogue, Move, Theory, load_game
from disputatio.agents import (
    Action,
    Agent,
    Colleague,
    FatioAgent,
    GroundedPlayer,
    KnowledgeAgent,
    Respondent,
    Silence,
    TextAgent,
    Turn,
    chat_messages,
    delegate,
    run_dialogue,
    run_dialogue_async,
)

_MANY = """
import sys, disputatio
from disputatio.agents import run_dialogue
game = disputatio.load_game("ixchange0")
for seed in range(int(sys.argv[1])):
    run_dialogue(game.start(), ["random", "random"], seed=seed, vocabulary=[f"step{seed}"])
"""


def _rate(
    work: str, size: int, start: Callable[[], Dialogue], seats: Sequence[Agent | str], moves: int
) -> Row:
    """Moves a second, over as many dialogues as fit in a third of a second."""
    run_dialogue(start(), seats, max_moves=2)
    played, began = 0, time.process_time()
    while (spent := time.process_time() - began) < 0.3:
        played += run_dialogue(start(), seats, seed=played, max_moves=moves).dialogue.length
    return Row(work, "Python", size, played / spent, "/s")


def _from_menu(turn: Turn) -> Move | Silence:
    """Do a language model's turn without asking the model, and play the first line that has a blank."""
    chat_messages(turn)
    forms = [each for each in turn.schema["properties"]["move"]["anyOf"] if "required" in each]
    form = next((each for each in forms if each["required"][1:]), forms[0])
    key, *blanks = form["required"]
    values = {
        name: [f"S{turn.view.length}"] if name == "reasons" else f"S{turn.view.length}" for name in blanks
    }
    return turn.menu.read({"move": {key: form["properties"][key]["enum"][0], **values}})


async def _speech(turn: Turn) -> str:
    return f"speech(s{turn.view.length})"


def _debate(length: int) -> None:
    """Both debaters are asked together in each round."""
    dialogue = load_game("debate").start(rounds=length // 2)
    asyncio.run(run_dialogue_async(dialogue, {"pro": _speech, "con": _speech}, max_moves=length))


def _undercutters(size: int, chance: random.Random) -> Theory:
    """Each rule undercuts the one before, so the dispute is as long as the theory."""
    rules = [(f"r{at}", [f"p{at}"], f"~r{at - 1}" if at else "claim") for at in range(size)]
    return Theory(premises=[f"p{at}" for at in range(size)], defeasible=chance.sample(rules, size))


def _facts(size: int, chance: random.Random) -> list[str]:
    """A short chain of reasons for the claim, among facts that are beside the point."""
    chain = [f"{reason} -> {conclusion}" for conclusion, reason in pairwise(["claim", "a", "b", "c"])]
    idle = [f"f{at} -> f{chance.randrange(size)}" if at % 2 else f"f{at}" for at in range(size)]
    return ["c", *chain, *idle]


def _delegation(size: int, chance: random.Random) -> None:
    """Delegate a task in which each step can be taken in two ways, and one colleague turns down a few."""
    actions = [Action(f"{way}{at}", [f"s{at}"], [f"s{at + 1}"]) for at in range(size) for way in "xy"]
    refused = {f"{way}{at}" for at in chance.sample(range(size), 5) for way in chance.choice("xy")}
    colleague = Colleague(
        "other", [each.name for each in actions], Respondent(lambda step: step not in refused)
    )
    assert delegate(f"s{size}", actions, [colleague], state=["s0"])


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    dc, fatio, relevant = map(load_game, ["dc", "fatio", "relevant"])
    for size in settings.sizes(10, 1_000):
        scripted: list[Agent] = [lambda turn: f"statement(s{turn.view.length})"] * 2
        yield _rate("the loop alone, moves in dc", size, dc.start, scripted, size)
    for size in settings.sizes(10, 100):
        for name in ("dc", "h", "relevant", "fatio"):
            yield _rate(f"random, moves in {name}", size, load_game(name).start, ["random"] * 2, size)
        text = [TextAgent(lambda prompt: f"I say:\nstatement(s{len(prompt)})")] * 2
        yield _rate("text, moves in dc", size, dc.start, text, size)
        yield Row("async, moves in debate", "Python", size, size / seconds(partial(_debate, size)), "/s")
        for game in (dc, relevant):
            yield _rate(f"schema and prompt, moves in {game.name}", size, game.start, [_from_menu] * 2, size)
    for size in settings.sizes(10, 100):
        theory = _undercutters(size, chance)
        players = [GroundedPlayer("claim")] * 2
        for game in (load_game("grounded"), relevant):
            start = partial(game.start, theory=theory)
            yield _rate(f"grounded, moves in {game.name}, by rules", size, start, players, 2 * size)
        theory.save(path := settings.folder / "undercutters.pl")
        command = ["run", "grounded", "--agents", "grounded", "--claim", "claim", "--max-moves", size]
        yield process("grounded, a whole dispute", "CLI", size, [DISPUTATIO, *command, "--theory", path])
    for size in settings.sizes(10, 100):
        facts = _facts(size, chance)
        seats = [KnowledgeAgent("claim", facts=facts), KnowledgeAgent(facts=facts[:1] + facts[4:])]
        for name in ("dc", "relevant", "ppd0"):
            yield _rate(f"knowledge, moves in {name}, by facts", size, load_game(name).start, seats, 40)
        chain = [f"c{size}", *(f"c{at + 1} -> c{at}" for at in range(size))]
        pair = [KnowledgeAgent("c0", facts=chain), KnowledgeAgent(facts=chain[:1])]
        for game in (dc, relevant):
            yield _rate(f"knowledge, moves in {game.name}, down a chain", size, game.start, pair, 3 * size)
        mechanisms = [FatioAgent("claim", facts=facts), FatioAgent(facts=["c"], character="sceptical")]
        yield _rate("fatio, moves, by facts", size, fatio.start, mechanisms, 40)
        spent = seconds(partial(_delegation, size, chance), repeats=1)
        yield Row("delegation, by steps", "Python", size, spent, "s")
    yield process("random, moves in dc", "CLI", 100, [DISPUTATIO, "run", "dc", "--seed", settings.seed])
    for option in ("--transitions", "--measure"):
        command = ["run", "fatio", "--agents", "fatio", "--claim", "p", option]
        yield process(f"fatio, with {option}", "CLI", 1, [DISPUTATIO, *command])
    for size in settings.sizes(1_000, 10_000):
        yield process(
            "many dialogues, with memory", "Python", size, [executable, "-c", _MANY, size], timeout=600
        )
