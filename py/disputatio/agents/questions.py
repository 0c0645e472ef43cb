"""Asking a built-in agent for a move in another process, and telling everyone why it has none."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from disputatio.agents import loop
from disputatio.agents.registry import make_agent
from disputatio.agents.turns import Agent, Silence
from disputatio.dialogue import Move
from disputatio.dialogue.saving import borrowed_dialogue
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
        dialogue = borrowed_dialogue(self.record)
        return loop.offer_move(dialogue, self._seats(), self.player, self.seed, self.vocabulary)

    def _seats(self) -> dict[str, Agent]:
        seats = {self.player: self.make(self.agents[self.player], **self.settings)}
        # An agent is told what kind the others are.
        for other in self.agents.keys() - seats.keys():
            with suppress(InputError):
                seats[other] = make_agent(self.agents[other])
        return seats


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
