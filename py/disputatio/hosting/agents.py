"""The agents on offer to clients, and the processes in which they think."""

from __future__ import annotations

import asyncio
import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from disputatio import limits
from disputatio.agents.questions import Question, failure
from disputatio.agents.registry import agent_names, agent_purpose, agent_settings, agents_for, make_agent
from disputatio.agents.turns import Agent, Silence
from disputatio.dialogue import Game, Move
from disputatio.errors import DisputatioError, IllegalMoveError, InputError, OutOfTimeError, unknown_name
from disputatio.hosting.catalogue import served_theory
from disputatio.hosting.workers import BusyError, Processes

MODEL_AGENT = "llm"
# The other settings of `llm` choose the address, the key, files and the cost, so only the operator may.
_CLIENTS_MODEL_SETTINGS = ("claim", "instructions")
# An agent that has thought for this long no longer counts against the processes, so the next need not wait.
_SLOW_SECONDS = 0.5
_BUSY_SECONDS = 1
_PLAIN = re.compile(r"\b(str|int|float|bool)\b")

_log = logging.getLogger(__name__)
_theory = lru_cache(maxsize=4)(served_theory)

Setting = str | bool | int | list[str]


@dataclass(frozen=True)
class Roster:
    """Makes agents from what clients send, which is never taken for a path or an address."""

    # The operator's settings for the language model's agent. Without any, it is not on offer.
    model: Mapping[str, str] = field(default_factory=dict, repr=False)

    def names(self, game: Game | None = None) -> list[str]:
        names = agent_names() if game is None else agents_for(game)
        return [name for name in names if self.model or name != MODEL_AGENT]

    def offered(self, game: Game | None = None) -> list[dict[str, Any]]:
        return [
            {"name": name, "purpose": agent_purpose(name), "settings": self._defaults(name)}
            for name in self.names(game)
        ]

    def __call__(self, name: str, /, **given: str) -> Agent:
        if name == MODEL_AGENT and not self.model:
            raise InputError(
                f"The agent {name} is offered only by a server that has --llm-url and --llm-model."
            )
        if name not in self.names():
            raise InputError(unknown_name("agent", name, self.names()))
        known = self._clients_settings(name)
        if unknown := [setting for setting in given if setting not in known]:
            raise InputError(f"For the agent {name}: {unknown_name('setting', unknown[0], known)}")
        settings: dict[str, object] = {**given, **(self.model if name == MODEL_AGENT else {})}
        if "theory" in given:
            # Parsed here, because an agent would take the text of a theory for the name of its file.
            settings["theory"] = _theory(given["theory"], "the agent's theory")
        return make_agent(name, **settings)

    def _defaults(self, name: str) -> dict[str, object]:
        """Each setting that a client may give, with its default where that is a plain value."""
        known = agent_settings(name)
        defaults = {key: known[key].default for key in self._clients_settings(name)}
        return {key: each if isinstance(each, str | int | float) else None for key, each in defaults.items()}

    def _clients_settings(self, name: str) -> list[str]:
        """The settings that a client may give: text or a theory, but no file."""
        if name == MODEL_AGENT:
            return [key for key in _CLIENTS_MODEL_SETTINGS if key not in self.model]
        types = {key: str(each.annotation) for key, each in agent_settings(name).items()}
        # A served agent is made afresh for each move, so it could remember nothing.
        types.pop("remember", None)
        return [
            key
            for key, kind in types.items()
            if key == "theory" or (_PLAIN.search(kind) and "Path" not in kind)
        ]


def as_text(settings: Mapping[str, Setting]) -> dict[str, str]:
    """Settings from JSON, as `make_agent` reads them."""
    return {
        name.strip().lower(): f"[{', '.join(value)}]" if isinstance(value, list) else str(value)
        for name, value in settings.items()
    }


class Thinkers:
    """Each question has a process to itself. Models have processes apart, and a time limit of their own."""

    def __init__(self, count: int, seconds: float, model_seconds: float) -> None:
        self._quick = asyncio.Semaphore(count)
        self._agents = Processes(limits.AGENT_PROCESSES, seconds)
        self._models = Processes(limits.AGENT_PROCESSES, model_seconds)

    async def answer(self, question: Question) -> Move | Silence:
        """Whatever goes wrong ends in a silence with its reason. Lack of time is given further attempts."""
        is_model = question.agents[question.player] == MODEL_AGENT
        for _ in range(limits.AGENT_ATTEMPTS):
            try:
                return await (self._models.run(question) if is_model else self._in_turn(question))
            except OutOfTimeError:
                seconds = (self._models if is_model else self._agents).seconds
                reason = f"It did not answer within {seconds:g} s, in {limits.AGENT_ATTEMPTS} attempts."
            except BusyError:
                reason = "The server was too busy to ask it."
                await asyncio.sleep(_BUSY_SECONDS)
            except Exception as error:
                if is_model and not isinstance(error, InputError | IllegalMoveError):
                    # The agent's own errors have no key in them, but they have the operator's address.
                    is_own = isinstance(error, DisputatioError)
                    _log.error("The language model failed: %s", error if is_own else type(error).__name__)
                    return Silence("The language model gave no answer. The server's log says why.")
                if not isinstance(error, DisputatioError):
                    _log.exception("An agent failed.")
                return failure(error, question.has_secrets or is_model)
        return Silence(reason)

    async def _in_turn(self, question: Question) -> Move | Silence:
        async with self._quick:
            thinking = asyncio.create_task(self._agents.run(question))
            try:
                await asyncio.wait([thinking], timeout=_SLOW_SECONDS)
            except asyncio.CancelledError:
                thinking.cancel()
                raise
        return await thinking
