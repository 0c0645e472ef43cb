"""Asking a built-in agent for a move in another process, and telling everyone why it has none."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from disputatio.agents import loop
from disputatio.agents.registry import make_agent
from disputatio.agents.turns import Agent, Silence
from disputatio.dialogue import Dialogue, Move, restore_dialogue
from disputatio.dialogue.secrets import tellable
from disputatio.errors import DisputatioError, GameError, IllegalMoveError, InputError, LimitError


@dataclass(frozen=True)
class Question:
    """A request for one agent's move, for another process to call. It has no other agent's settings."""

    player: str
    settings: Mapping[str, str]
    has_secrets: bool
    record: Mapping[str, Any]
    agents: Mapping[str, str]
    seed: int
    vocabulary: Sequence[str] | None
    make: Callable[..., Agent]

    def __call__(self) -> Move | Silence:
        moves = self.record["moves"]
        kept = _kept_dialogue(json.dumps({**self.record, "moves": []}))
        if not kept or list(map(str, kept[0].moves)) != moves[: kept[0].length]:
            kept[:] = [restore_dialogue(self.record)]
        dialogue = kept[0]
        for move in moves[dialogue.length :]:
            dialogue.play(move)
        return loop.offer_move(dialogue, self._seats(), self.player, self.seed, self.vocabulary)

    def _seats(self) -> dict[str, Agent]:
        seats = {self.player: self.make(self.agents[self.player], **self.settings)}
        # An agent is told what kind the others are.
        for other in self.agents.keys() - seats.keys():
            with suppress(InputError):
                seats[other] = make_agent(self.agents[other])
        return seats


@lru_cache(maxsize=2)
def _kept_dialogue(start: str) -> list[Dialogue]:
    """A slot for this process's last dialogue with these settings, to save replaying it at each move."""
    return []


def failure(error: Exception, has_secrets: bool) -> Silence:
    """The silence of an agent that raised this error, with a reason that every player may read."""
    match error:
        case IllegalMoveError():
            kind = loop.FAILURES["illegal"]
        case GameError():
            kind = "A rule of the game could not be run."
        case LimitError():
            kind = "It reached a limit on size or work."
        case _:
            kind = loop.FAILURES["error"]
    detail = tellable(error, has_secrets) if isinstance(error, DisputatioError) else ""
    return Silence(f"{kind} {detail}".strip())
