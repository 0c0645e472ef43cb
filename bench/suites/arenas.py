"""Explanations, environments and tournaments."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator
from functools import partial

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio import Framework, load_game
from disputatio.environments import DialogueEnv, make_env
from disputatio.experiments import Tournament


def _steps(env: DialogueEnv, chance: random.Random) -> float:
    """Observations and steps a second, over a third of a second. A text reply says something new."""
    env.reset()
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < 0.3:
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.reset()
            continue
        env.step(
            f"statement(s{steps})" if "prompt" in seen else chance.choice(seen["action_mask"].nonzero()[0])
        )
        steps += 1
    return steps / spent


def rows(settings: Settings) -> Iterator[Row]:
    chance = random.Random(settings.seed)
    for size in settings.sizes(10, 100):
        names = [f"a{number}" for number in range(size)]
        chain = Framework(names, zip(names[1:], names, strict=False))
        dialogue = load_game("grounded").start(theory=chain)
        for number, name in enumerate(names[:-1]):
            dialogue.play(f"{'PO'[number % 2]}: argue({name})" + f" @{number}" * (number > 0))
        yield Row("explain a chain of replies", "Python", size, seconds(dialogue.explain), "s")
        dialogue.save(path := settings.folder / "chain.json")
        yield process("explain a chain of replies", "CLI", size, [DISPUTATIO, "check", path, "--explain"])
        env = make_env("grounded", theory=chain)
        yield Row("environment, steps in grounded, by arguments", "Python", size, _steps(env, chance), "/s")
    for name in ("dc", "cb", "relevant", "ppd0"):
        yield Row(f"environment, steps in {name}", "Python", 50, _steps(make_env(name), chance), "/s")
    yield Row("environment, text steps in dc", "Python", 50, _steps(make_env("dc", text=True), chance), "/s")
    for size in settings.sizes(10, 100):
        theory = Framework("abcd", [("b", "a"), ("c", "b"), ("d", "b"), ("c", "d"), ("d", "c")])
        run = partial(
            Tournament("relevant", ["grounded", "random"], ["a"], theory=theory).run, size, workers=1
        )
        yield Row("tournament, by pairs", "Python", size, seconds(run, repeats=1), "s")
        theory.save(path := settings.folder / "topic.apx")
        command = ["tournament", "relevant", "--agents", "grounded,random", "--claim", "a", "--theory", path]
        yield process(
            "tournament, by pairs", "CLI", size, [DISPUTATIO, *command, "--runs", size, "--workers", 1]
        )
