"""The share of a model's first attempts that are legal, with the turn's schema enforced and without.

    python -m bench.language_models http://127.0.0.1:8080/v1 MODEL dc relevant debate

The model plays every seat. In each position it is asked twice with the same prompt and seed: once with the
schema, and once with no constraint. The dialogue goes on with the first answer, corrected if need be.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import count
from typing import Annotated, Any

import typer

from disputatio import Game, IllegalMoveError, InputError, Move, load_game
from disputatio.agents import LLMAgent, Silence, Turn, run_dialogue
from disputatio.agents.completions import Completion

OUTCOMES = ("legal", "illegal", "malformed", "silent")
OPENINGS = ('{"move"', "```", "<think>")
TOPICS = ("Cities should ban cars", "Homework helps children", "Zoos do more good than harm")


class Unconstrained(LLMAgent):
    """A reply that does not begin as it was asked to is malformed, and the rest is not waited for."""

    async def _ask(self, request: Mapping[str, Any], turn: Turn) -> Completion:
        start = await super()._ask({**request, "max_completion_tokens": 4}, turn)
        begun = "".join(start.text.split())
        is_promising = any(each.startswith(begun) or begun.startswith(each) for each in OPENINGS)
        return await super()._ask(request, turn) if is_promising else start


async def first_attempt(agent: LLMAgent, turn: Turn) -> tuple[str, Move | Silence]:
    try:
        answer = await agent(turn)
    except (IllegalMoveError, InputError) as error:
        if error not in turn.failures:
            raise
        answer = Silence("Every attempt failed.")
    if turn.failures:
        return "illegal" if isinstance(turn.failures[0], IllegalMoveError) else "malformed", answer
    return "silent" if isinstance(answer, Silence) else "legal", answer


def measure(
    game: Game, turns: int, length: int, seed: int, compare: bool, **settings: Any
) -> dict[str, Counter[str]]:
    tallies = {"with": Counter[str](), "without": Counter[str]()}
    for number in count(seed):
        topic = TOPICS[number % len(TOPICS)]
        settings["instructions"] = f"The topic is: {topic}."

        async def both(turn: Turn, number: int = number) -> Move | Silence:
            if tallies["with"].total() == turns or not turn.menu:
                return Silence("There is nothing to measure.")
            free = Unconstrained(**settings, schema=False, attempts=1)
            outcome, answer = await first_attempt(LLMAgent(**settings), turn)
            tallies["with"][outcome] += 1
            if compare:
                tallies["without"][(await first_attempt(free, Turn(turn.view, number)))[0]] += 1
            return answer

        dialogue = game.start(**{"motion": f'"{topic}"'} if "motion" in game.parameters else {})
        seats = {each: both for each in dialogue.players if each not in dialogue.clocks}
        before = tallies["with"].total()
        run_dialogue(dialogue, seats, seed=number, max_moves=length)
        if tallies["with"].total() in (turns, before):
            break
    return {side: tally for side, tally in tallies.items() if tally}


def main(
    url: str,
    model: str,
    games: list[str],
    turns: Annotated[int, typer.Option(help="In each game.")] = 35,
    length: Annotated[int, typer.Option(help="The most moves in one dialogue.")] = 10,
    seed: int = 0,
    longest: Annotated[int, typer.Option(help="Characters in a sentence or a speech.")] = 80,
    max_tokens: int = 400,
    temperature: float = 0.7,
    request: Annotated[str, typer.Option(help="Further fields of each request, in JSON.")] = "{}",
    compare: Annotated[bool, typer.Option(help="Ask without the schema too.")] = True,
    key_variable: str = "",
    record: Annotated[str | None, typer.Option(help="Keep the replies in this file.")] = None,
) -> None:
    settings = {"longest": longest, "max_tokens": max_tokens, "temperature": temperature, "record": record}
    server = {"url": url, "model": model, "key_variable": key_variable, "timeout": 600, "request": request}
    print(f"| game | schema | turns | {' | '.join(OUTCOMES)} |\n|---|---|{'--:|' * (len(OUTCOMES) + 1)}")
    for name in games:
        for side, tally in measure(
            load_game(name), turns, length, seed, compare, **settings, **server
        ).items():
            figures = " | ".join(str(tally[each]) for each in OUTCOMES)
            print(f"| `{name}` | {side} | {tally.total()} | {figures} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
