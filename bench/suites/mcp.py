"""The MCP server through the official client: what a model reads in forty moves, and how long it waits."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterator
from importlib.util import find_spec

from bench.measure import DISPUTATIO, Row, Settings

MOVES = 40


def statement(number: int, is_sentence: bool) -> str:
    return (
        f'"Report {number} finds that the bridge can carry the new tram line"'
        if is_sentence
        else f"p{number}"
    )


def liberal(is_sentence: bool) -> list[str]:
    """O challenges each premise, and P gives a reason for it."""
    moves = [f"P: claim({statement(0, is_sentence)})"]
    for step in range(MOVES // 2):
        claim, premise = statement(step, is_sentence), statement(step + 1, is_sentence)
        moves += [f"O: why({claim}) @{2 * step + 1}", f"P: argue({claim} since [{premise}]) @{2 * step + 2}"]
    return moves[:MOVES]


def dc(is_sentence: bool) -> list[str]:
    """Black challenges each statement, and white defends it by the next."""
    pairs = [statement(step, is_sentence) for step in range(MOVES // 2)]
    return [move for each in pairs for move in (f"white: statement({each})", f"black: why({each})")]


async def played(command: str) -> list[Row]:
    """`command` is the `disputatio` to measure, which may be another release's."""
    from mcp import Client, StdioServerParameters

    found = []
    async with Client(StdioServerParameters(command=command, args=["mcp"])) as client:

        async def call(tool: str, **given: object) -> str:
            result = await client.call_tool(tool, given)
            if result.is_error:
                raise RuntimeError(result.content[0].text)
            return str(result.content[0].text)

        for script in (liberal, dc):
            for is_sentence in (True, False):
                answers = [await call("start_dialogue", game=script.__name__)]
                name, start = answers[0].split()[2].rstrip("."), time.perf_counter()
                answers += [await call("play_move", dialogue=name, move=each) for each in script(is_sentence)]
                seconds = time.perf_counter() - start
                work = f"{script.__name__}, in {'sentences' if is_sentence else 'single words'}"
                found.append(Row(f"answers in {work}", "MCP", MOVES, sum(map(len, answers)), "characters"))
                found.append(Row(f"a move in {work} (clock)", "MCP", MOVES, seconds / MOVES, "s"))
        name = (await call("start_dialogue", game="dc", agents={"black": "random"})).split()[2].rstrip(".")
        # The first round also starts the agent's process.
        for _ in range(2):
            start = time.perf_counter()
            await call("play_move", dialogue=name, move="question(p)")
            seconds = time.perf_counter() - start
            await call("undo_move", dialogue=name)
        found.append(Row("a move, with an agent's reply (clock)", "MCP", 1, seconds, "s"))
    return found


def rows(settings: Settings) -> Iterator[Row]:
    if find_spec("mcp"):
        yield from asyncio.run(played(DISPUTATIO))
