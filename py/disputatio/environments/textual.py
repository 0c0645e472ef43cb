"""The environment whose observations are prompts, and whose actions are replies to them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from gymnasium import spaces

from disputatio import limits
from disputatio.agents import Run, TextAgent, Turn
from disputatio.dialogue import Dialogue
from disputatio.environments.floor import DialogueEnv
from disputatio.errors import wrong_type

_ATTEMPTS = 3


class _AnyText(spaces.Text):
    """A space of all strings. Gymnasium's `Text` contains only the characters and lengths that it samples."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)


class TextEnv(DialogueEnv):
    """An environment whose observations are prompts, and whose actions are replies to them.

    After a reply that cannot be played, the agent is asked again, with the reason. A third such reply at one
    turn forfeits the dialogue.
    """

    def __init__(
        self, start: Dialogue, vocabulary: Iterable[str] | None, max_moves: int, render_mode: str | None
    ) -> None:
        super().__init__(start, vocabulary, max_moves, render_mode)
        for agent in self.possible_agents:
            self.action_spaces[agent] = _AnyText(80)
            self.observation_spaces[agent] = spaces.Dict(prompt=_AnyText(limits.MOVE_CHARACTERS))

    def observe(self, agent: str) -> dict[str, str]:
        """The prompt that a `TextAgent` in this seat would be given, under the key "prompt"."""
        refusals = self._refusals if agent == self.agent_selection and not self._is_over else ()
        turn = Turn(self.dialogue.view(agent), vocabulary=self.vocabulary, refusals=refusals)
        return {"prompt": TextAgent(str).prompt(turn)}

    def _offer(self, agent: str) -> bool:
        self._refusals: tuple[str, ...] = ()
        return bool(self.dialogue.view(agent).legal_moves(templates=True))

    def _act(self, action: Any) -> None:
        agent = self.agent_selection
        if not isinstance(action, str):
            raise wrong_type("a reply's text", action)
        turn, reader = Turn(self.dialogue.view(agent)), TextAgent(str)
        with reader._attempt(turn):
            move = reader._read(action, turn)
        if turn.failures:
            self._refuse("illegal" if reader.illegal else "malformed", str(turn.failures[0]))
        elif move:
            self._play(move)
        elif self._may_wait(agent):
            self._wait()
        else:
            self._refuse("illegal", "It is your turn, and you must make a move.")

    def _refuse(self, kind: str, reason: str) -> None:
        agent = self.agent_selection
        self.infos[agent] = self.infos[agent] | {kind: self.infos[agent].get(kind, 0) + 1}
        self._refusals += (reason,)
        if len(self._refusals) == _ATTEMPTS:
            self._finish(Run(self.dialogue, "forfeit", agent).payoffs)
