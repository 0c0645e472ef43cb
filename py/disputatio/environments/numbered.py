"""The environment whose actions are numbers, and whose observations are arrays."""

from __future__ import annotations

import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from disputatio import limits
from disputatio.analysis.content import has_long_turns
from disputatio.dialogue import Dialogue, Move
from disputatio.dialogue.moves import Locution, move_from_fields
from disputatio.dialogue.stores import SHARED
from disputatio.environments.floor import DialogueEnv
from disputatio.errors import InputError, LimitError
from disputatio.formulas import Formula
from disputatio.solvers.prolog import predicate

_acts = predicate("analysis/acts", "acts")
_slots = predicate("analysis/acts", "slots")

# What a move says, without its speaker or its target.
Act = tuple[Locution, ...]
Array = NDArray[np.int32]

# How many actions are spares: for legal moves outside `acts`, such as one with a formula that a rule built.
_SPARES = 256
# A text with no code of its own gets one of this many, by a checksum.
_BUCKETS = 4096
# An observation has this many of the latest items of each store, and of the latest locutions of a draft.
_ITEMS = 64
_VOCABULARY = ("p", "q", "~p", "~q")
_STATUSES = {None: 0, "in": 1, "out": 2}


class NumberedEnv(DialogueEnv):
    """An environment whose actions are numbers, and whose observations are arrays.

    `acts` lists what a move can say. Action `target * len(acts) + n` says `acts[n]` in reply to move
    `target`, or to no move if `target` is 0. After these come the spare actions, for legal moves outside
    `acts`. The last three are `more`, which shows further spares, `done`, which plays a drafted move, and
    `wait`.
    """

    def __init__(
        self,
        start: Dialogue,
        vocabulary: Iterable[str] | None,
        max_moves: int,
        render_mode: str | None,
        width: int | None,
    ) -> None:
        is_open = vocabulary is None and start.theory is None
        super().__init__(start, _VOCABULARY if is_open else vocabulary, max_moves, render_mode)
        self.width = width
        rows = start._query(_acts, *start._filling(None, self.vocabulary, False, width))
        found = (move_from_fields(each).locutions for each in rows)
        self.acts: list[Act] = list(dict.fromkeys(found))
        self._places = {act: place for place, act in enumerate(self.acts)}
        self._has_long_turns = has_long_turns(start.game)
        self._ranks: dict[str, int] = dict(_slots(start.game._key))
        self._first_spare = len(self.acts) * (max_moves if start.game.has_replies else 1)
        self.more, self.done, self.wait = (self._first_spare + _SPARES + step for step in range(3))
        if self.wait >= limits.ENVIRONMENT_ACTIONS:
            raise LimitError(
                f"The environment would have more actions than the limit of {limits.ENVIRONMENT_ACTIONS:,}. "
                "Use fewer moves, or a smaller vocabulary, width or theory."
            )
        self._lay_out(start)

    def _lay_out(self, start: Dialogue) -> None:
        game = start.game
        contents = (content for act in self.acts for each in act for content in each.contents)
        self._codes = {
            text: code for code, text in enumerate(dict.fromkeys([*map(_said, self.acts), *contents]), 1)
        }
        self._stores = [
            (owner, name)
            for name, kind in game.stores.items()
            for owner in ([SHARED] if kind.shared else start.players)
        ]
        self._roles = list(game.description.roles)
        self._shapes: dict[str, tuple[int, ...]] = {
            "seat": (1,),
            "moves": (self.max_moves, 4),
            "stores": (len(self._stores), _ITEMS),
            "roles": (len(self._roles), len(start.players)),
            "parameters": (len(game.parameters),),
            "spares": (_SPARES, 2),
            "draft": (_ITEMS * self._has_long_turns,),
        }
        self._size = sum(map(math.prod, self._shapes.values()))
        highest = max(len(self._codes) + _BUCKETS, self.max_moves, len(start.players))
        for agent in self.possible_agents:
            self.action_spaces[agent] = spaces.Discrete(self.wait + 1)
            self.observation_spaces[agent] = spaces.Dict(
                observation=spaces.Box(0, highest, (self._size,), np.int32),
                action_mask=spaces.Box(0, 1, (self.wait + 1,), np.int8),
            )

    def code(self, text: str) -> int:
        """The number that stands for an act or a formula in observations. That of `acts[n]` is n + 1."""
        return self._codes.get(text) or len(self._codes) + 1 + zlib.crc32(text.encode()) % _BUCKETS

    def unpack(self, observation: Array) -> dict[str, Array]:
        """The named parts of an observation's array, which share its memory."""
        parts, start = {}, 0
        for name, shape in self._shapes.items():
            parts[name] = observation[start : (start := start + math.prod(shape))].reshape(shape)
        return parts

    def moves(self) -> dict[int, Move]:
        """The move of each action that the selected agent may take, other than `more`, `done` and `wait`."""
        return {} if self._is_over else dict(self._choices)

    def observe(self, agent: str) -> dict[str, Any]:
        """What the agent may see, as the array `observation`, and what they may do, as `action_mask`."""
        view, observation = self.dialogue.view(agent), np.zeros(self._size, np.int32)
        parts, seats = self.unpack(observation), {name: seat for seat, name in enumerate(view.players, 1)}
        parts["seat"][0] = seats[agent]
        statuses = view.statuses if view.game.has_replies else {}
        for number, move in enumerate(view.moves, 1):
            status = _STATUSES[statuses.get(number)]
            parts["moves"][number - 1] = seats[move.speaker], self.code(move.said), move.target or 0, status
        seen = view.stores
        for row, (owner, name) in zip(parts["stores"], self._stores, strict=True):
            if owner in seen and name in seen[owner]:
                self._fill(row, seen[owner][name])
        holders = view.roles if self._roles else {}
        for row, role in zip(parts["roles"], self._roles, strict=True):
            row[:] = [name in holders.get(role, ()) for name in seats]
        known = view.parameters
        parts["parameters"][:] = [
            self.code(known[name]) if name in known else 0 for name in view.game.parameters
        ]
        mask = np.zeros(self.wait + 1, np.int8)
        if agent == self.agent_selection and not self._is_over:
            mask[[*self._choices, *self._controls]] = 1
            for row, move in zip(parts["spares"], self._spares, strict=False):
                row[:] = self.code(move.said), move.target or 0
            if self._draft:
                self._fill(parts["draft"], list(map(str, self._draft.locutions)))
        return {"observation": observation, "action_mask": mask}

    def _fill(self, row: Array, texts: Sequence[str | Formula]) -> None:
        latest = texts[-_ITEMS:]
        row[: len(latest)] = list(map(self.code, latest))

    def _offer(self, agent: str) -> bool:
        listed = self.dialogue.view(agent).legal_moves(self.vocabulary, width=self.width)
        if listed:
            self._draft: Move | None = None
            self._choices: dict[int, Move] = {}
            self._spares: list[Move] = []
            for move in self._shortest(listed) if self._has_long_turns else listed:
                if (place := self._places.get(move.locutions)) is None:
                    self._spares.append(move)
                else:
                    self._choices[(move.target or 0) * len(self.acts) + place] = move
            self._controls = [self.wait] if self._may_wait(agent) else []
            self._show_spares()
        return bool(listed)

    def _show_spares(self) -> None:
        self._choices |= enumerate(self._spares[:_SPARES], self._first_spare)
        self._controls += [self.more] if len(self._spares) > _SPARES else []

    def _shortest(self, listed: Sequence[Move]) -> list[Move]:
        """The listed moves that cannot be drafted by adding a locution to another listed move."""
        known = {(move.locutions, move.target) for move in listed}

        def is_longer(move: Move) -> bool:
            said = move.locutions
            return any(
                (said[:place] + said[place + 1 :], move.target) in known and (each,) in self._places
                for place, each in enumerate(said)
            )

        return [move for move in listed if not is_longer(move)]

    def _act(self, action: Any) -> None:
        number = int(action) if isinstance(action, SupportsIndex) else None
        if number not in self._choices and number not in self._controls:
            raise InputError(f"The action {action!r} is not in the mask of {self.agent_selection}.")
        if number == self.wait:
            self._wait()
        elif number == self.more:
            self._spares, self._choices, self._controls = self._spares[_SPARES:], {}, []
            self._show_spares()
        elif number == self.done and self._draft:
            self._play(self._draft)
        elif longer := self._longer(move := self._choices[number or 0]):
            self._draft, self._choices, self._spares, self._controls = move, longer, [], [self.done]
        else:
            self._play(move)

    def _longer(self, move: Move) -> dict[int, Move]:
        """The legal moves that add one locution to this one, as late in it as the game's order allows."""

        def rank(locution: Locution) -> int:
            return self._ranks.get(locution.name.rpartition(".")[2], 0)

        acts = enumerate(self.acts if self._has_long_turns else (), (move.target or 0) * len(self.acts))
        longer = {
            number: Move(move.speaker, tuple(sorted(move.locutions + act, key=rank)), move.target)
            for number, act in acts
            if len(act) == 1 and act[0] not in move.locutions
        }
        view = self.dialogue.view(move.speaker)
        return {number: each for number, each in longer.items() if view.check(each)}


def _said(act: Act) -> str:
    return " + ".join(map(str, act))
