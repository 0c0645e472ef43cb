"""What both kinds of environment share: whose step it is, when an episode is over, and its rewards."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from disputatio import limits
from disputatio.agents.loop import in_rotation
from disputatio.dialogue import Dialogue, Move
from disputatio.dialogue.words import standing_line
from disputatio.errors import InputError, check_number, known_name, several
from disputatio.formulas import Formula

try:
    from gymnasium.spaces import Space
    from pettingzoo import AECEnv
except ModuleNotFoundError as error:
    error.add_note("Environments need PettingZoo. In a clone, run: pip install '.[environments]'")
    raise


class DialogueEnv(AECEnv):  # type: ignore[misc]
    """A PettingZoo environment whose episodes are dialogues. Make one with `make_env`.

    The agents are the players other than clocks. `dialogue` is the episode so far, with its secrets.
    """

    metadata: dict[str, Any] = {"render_modes": ["ansi", "human"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, start: Dialogue, vocabulary: Iterable[str] | None, max_moves: int, render_mode: str | None
    ) -> None:
        super().__init__()
        check_number("The limit on moves", max_moves, 1, limits.DIALOGUE_MOVES)
        if render_mode is not None:
            known_name("render mode", render_mode, self.metadata["render_modes"])
        self.metadata = self.metadata | {"name": f"disputatio_{start.game.name}_v0"}
        self.dialogue = self._start = start
        self.vocabulary = (
            None if vocabulary is None else tuple(map(Formula, several(vocabulary, "the vocabulary")))
        )
        self.max_moves, self.render_mode = max_moves, render_mode
        self.possible_agents = [each for each in start.players if each not in start.clocks]
        self._seats = {player: seat for seat, player in enumerate(start.players)}
        self.agents: list[str] = []
        self.action_spaces: dict[str, Space[Any]] = {}
        self.observation_spaces: dict[str, Space[Any]] = {}

    def action_space(self, agent: str) -> Space[Any]:
        """The space of the agent's actions, which is the same at every step."""
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        """The space of the agent's observations, which is the same at every step."""
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Start a new episode.

        `options["parameters"]` gives the game's parameters new values. Games have no chance, so `seed`
        changes nothing.
        """
        start = self._start.settings
        parameters = {**start.parameters, **(options or {}).get("parameters", {})}
        self.dialogue = Dialogue(self._start.game, start.players, start.theory, start.options, parameters)
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._is_over = False
        self._open_floor(None)

    def step(self, action: Any) -> None:
        """Take the selected agent's action. Once the episode is over, each agent's action is None."""
        if not self.agents:
            raise InputError("No episode is going on. Call reset() first.")
        if self._is_over:
            self._was_dead_step(action)
            return
        self._act(action)
        if self.render_mode == "human" and self._is_over:
            self.render()

    def render(self) -> str | None:
        """The dialogue as an onlooker sees it. In the mode "human", it is printed and not returned."""
        view = self.dialogue.view(None)
        text = f"{view}% {standing_line(view)}"
        if self.render_mode != "human":
            return text
        print(text)
        return None

    def close(self) -> None:
        """Do nothing, since an environment holds nothing that needs releasing."""

    def _act(self, action: Any) -> None:
        raise NotImplementedError

    def _offer(self, agent: str) -> bool:
        """Prepare this agent's step, and return whether they have any move."""
        raise NotImplementedError

    def _may_wait(self, agent: str) -> bool:
        """A player may wait if a deadline is running, or if another may speak and they owe no reply."""
        if self.dialogue.deadlines:
            return True
        return len(self._speakers) > 1 and not self.dialogue.owed(agent)

    def _play(self, move: Move) -> None:
        self.dialogue.play(move)
        self._open_floor(move.speaker)

    def _open_floor(self, last_speaker: str | None) -> None:
        """Those who may speak are offered the move in turn, starting after the last speaker."""
        dialogue = self.dialogue
        while dialogue.length < self.max_moves:
            speakers = [each for each in dialogue.to_move if each in self.rewards]
            self._speakers = in_rotation(speakers, self._seats, last_speaker)
            self._queue = list(self._speakers)
            if self._offer_next() or (last_speaker := self._pass_time()) is None:
                return
        self._finish(dialogue.payoffs, is_cut_short=not dialogue.ended)

    def _wait(self) -> None:
        if not self._offer_next() and (clock := self._pass_time()):
            self._open_floor(clock)

    def _offer_next(self) -> bool:
        while self._queue:
            if self._offer(agent := self._queue.pop(0)):
                self.agent_selection = agent
                return True
        return False

    def _pass_time(self) -> str | None:
        """Let the shortest deadline pass, and return its clock. If none is running, the episode is over."""
        for deadline in self.dialogue.deadlines:
            self.dialogue.play(deadline.move)
            return deadline.move.speaker
        self._finish(self.dialogue.payoffs)
        return None

    def _finish(self, payoffs: Mapping[str, float], is_cut_short: bool = False) -> None:
        """End the episode. The payoffs are its only rewards, since an earlier reward could tell a secret."""
        self._is_over = True
        self.rewards = {agent: float(payoffs[agent]) for agent in self.agents}
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, not is_cut_short)
        self.truncations = dict.fromkeys(self.agents, is_cut_short)
