"""A language model behind any OpenAI-compatible server, which chooses from the turn's schema."""

from __future__ import annotations

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from disputatio.agents.attempts import RetryingAgent
from disputatio.agents.completions import Completion, Server, extend_recording, read_recording
from disputatio.agents.prompts import chat_messages
from disputatio.agents.schema import Menu
from disputatio.agents.turns import Silence, Turn
from disputatio.dialogue import Move, View
from disputatio.dialogue.words import formula_words, message_words, prose
from disputatio.errors import IllegalMoveError, InputError
from disputatio.files import FilePath, source_name
from disputatio.formulas import Formula

_UNFINISHED = {
    "length": "The reply was cut off at the limit on tokens. It must be shorter.",
    "content_filter": "The server's content filter stopped the reply.",
    "refusal": "The model refused to answer.",
}
# How much of a failed reply the model is shown again.
_QUOTED_CHARACTERS = 1_000


class LLMAgent(RetryingAgent):
    """An agent that asks a language model, `model` at the OpenAI-compatible `url`, for each move.

    docs/language-models.md describes the settings. The agent counts its `replies`, those that were
    `malformed` or `illegal`, and `prompt_tokens` and `completion_tokens`. Replayed replies count too.
    """

    def __init__(
        self,
        url: str | None = None,
        model: str | None = None,
        *,
        instructions: str = "",
        claim: str | None = None,
        key_variable: str | None = None,
        attempts: int = 3,
        schema: bool = True,
        longest: int | None = None,
        max_tokens: int | None = None,
        temperature: float | None = None,
        request: Mapping[str, Any] | str = "{}",
        timeout: float = 120,
        retries: int = 4,
        record: FilePath | None = None,
        replay: FilePath | None = None,
    ) -> None:
        super().__init__(attempts)
        if record and replay:
            raise InputError("Give record or replay, not both: record also replays what its file has.")
        self.server = Server((url or "").strip(), (key_variable or "").strip(), timeout, retries)
        self.model = (model or "").strip()
        self.instructions, self.schema, self.longest = instructions, schema, longest
        self.claim = None if claim is None else Formula(claim)
        self.request = {"max_completion_tokens": max_tokens, "temperature": temperature} | _fields(request)
        self.record, self.replay = record, replay
        self.prompt_tokens = self.completion_tokens = 0

    def check_seat(self, view: View) -> None:
        if not self.replay:
            self.server.check()
        if not self.model:
            raise InputError("The agent llm needs the name of a model.")

    async def __call__(self, turn: Turn) -> Move | Silence:
        self.check_seat(turn.view)
        menu = Menu(turn.view, [*(turn.vocabulary or ()), *filter(None, [self.claim])], self.longest)
        if not menu:
            return Silence("It has no legal move.")
        aim = (
            f"Persuade the others of this: {prose(formula_words(self.claim, turn.view, 'inline'))}.\n"
            if self.claim
            else ""
        )
        messages = chat_messages(turn, aim + self.instructions, menu)
        form = {"type": "json_schema", "json_schema": {"name": "move", "strict": True, "schema": menu.schema}}
        request = {"model": self.model, "response_format": form if self.schema else None} | self.request
        for _ in range(self.attempts):
            seeded = {"seed": turn.random.getrandbits(31), **request, "messages": messages}
            reply = await self._ask({key: each for key, each in seeded.items() if each is not None}, turn)
            self.prompt_tokens += reply.prompt_tokens
            self.completion_tokens += reply.completion_tokens
            with self._attempt(turn):
                if reply.finish in _UNFINISHED or not reply.text.strip():
                    raise InputError(_UNFINISHED.get(reply.finish, "The reply was empty."))
                move = menu.read(reply.text)
                return move if isinstance(move, Silence) else self._legal(move, turn)
            messages += [
                {"role": "assistant", "content": reply.text[:_QUOTED_CHARACTERS].strip() or "(nothing)"},
                {"role": "user", "content": f"{_reason(turn.failures[-1])} Try again."},
            ]
        raise turn.failures[-1]

    async def _ask(self, request: Mapping[str, Any], turn: Turn) -> Completion:
        if not (path := self.record or self.replay):
            return await self.server.complete(request)
        if self not in turn.memory:
            if self.record:
                # This makes the file, or fails before any reply has been paid for.
                extend_recording(path, {})
            turn.memory[self] = read_recording(path)
        recorded: dict[str, Completion] = turn.memory[self]
        digest = sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()
        if digest not in recorded:
            if self.replay:
                raise InputError(
                    f"No reply was recorded for {turn.player} at move {turn.view.length + 1}. "
                    "The game, the moves, the seed and the settings must be those that were recorded.",
                    source_name(path),
                )
            recorded[digest] = await self.server.complete(request)
            extend_recording(path, {digest: recorded[digest]})
        return recorded[digest]


def _fields(request: Mapping[str, Any] | str) -> dict[str, Any]:
    try:
        fields = json.loads(request if isinstance(request, str) else json.dumps(dict(request)))
    except (ValueError, TypeError):
        fields = None
    if not isinstance(fields, dict):
        raise InputError('The setting request must be a JSON object, such as {"top_p": 0.9}.')
    return fields


def _reason(failure: IllegalMoveError | InputError) -> str:
    if isinstance(failure, InputError):
        return f"That makes no move. {failure}"
    return f"The referee refuses that move. {prose(message_words(failure.verdict._told(str(failure))))}"
