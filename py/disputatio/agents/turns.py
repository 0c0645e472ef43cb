"""What an agent is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Awaitable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

if TYPE_CHECKING:
    from disputatio.agents.schema import Menu
    from disputatio.dialogue import Move, View
    from disputatio.errors import IllegalMoveError, InputError


class Turn:
    """What an agent is given when it is asked for a move.

    `view` is the dialogue as `player` may see it. `memory` is a dict that is kept from one of the player's
    turns to the next, and `refusals` says why earlier attempts at this turn failed.
    """

    def __init__(
        self,
        view: View,
        seed: int | str = 0,
        vocabulary: Sequence[str] | None = None,
        memory: dict[Any, Any] | None = None,
        refusals: tuple[str, ...] = (),
        seat_types: Mapping[str, type] | None = None,
    ) -> None:
        self.view = view
        self.player: str = view.player or ""
        self.vocabulary = vocabulary
        self.memory: dict[Any, Any] = {} if memory is None else memory
        self.refusals = refusals
        # The class of each player's agent. The agents themselves would give away what they know.
        self.seat_types = seat_types or {}
        # An agent that tries moves itself adds the error of each that fails, and raises the last to give up.
        self.failures: list[IllegalMoveError | InputError] = []
        self._seed = seed

    @cached_property
    def legal_moves(self) -> list[Move]:
        """The player's legal moves, over the run's vocabulary or the theory, or else with templates."""
        return self.view.legal_moves(self.vocabulary)

    @cached_property
    def menu(self) -> Menu:
        """The legal moves in words, for a language model. `menu.read(reply)` gives the move chosen."""
        from disputatio.agents.schema import Menu

        return Menu(self.view, self.vocabulary)

    @property
    def schema(self) -> dict[str, Any]:
        """A JSON Schema of the replies that make this turn's legal moves."""
        return self.menu.schema

    @cached_property
    def random(self) -> Random:
        """A generator seeded by the run's seed and the move's number, so a resumed run plays the same."""
        return Random(f"{self._seed} {self.view.length} {len(self.refusals)} {self.player}")


@dataclass(frozen=True, slots=True)
class Silence:
    """An agent's answer when it makes no move. The reason is a sentence that every player may read."""

    reason: str


Reply: TypeAlias = "Move | str | Silence | None"
NO_MOVE = Silence("It can find no legal move.")


class Agent(Protocol):
    """Any function, or callable object, from a turn to a move, its text, a `Silence` or None.

    It may be `async`, and the text may leave out the speaker. Two methods are optional: `check_seat(view)` is
    called before a run, and raises `InputError` if the agent cannot play there, and `finish(view)` is called
    when a run stops.
    """

    def __call__(self, turn: Turn, /) -> Reply | Awaitable[Reply]: ...
