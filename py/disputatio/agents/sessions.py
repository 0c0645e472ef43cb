"""A person or a model playing beside built-in agents, at the terminal, through MCP or over HTTP."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from disputatio import limits
from disputatio.agents.awaiting import awaited
from disputatio.agents.loop import Run, cannot_speak, names_speaker, run_dialogue, seated, spoken_by
from disputatio.agents.registry import make_agent
from disputatio.agents.turns import Silence, Turn
from disputatio.dialogue import Dialogue, Move, Verdict, View, restore_dialogue
from disputatio.dialogue.names import find_player, player_named
from disputatio.dialogue.secrets import take_back, tellable
from disputatio.dialogue.transcripts import unnumbered
from disputatio.dialogue.words import listing_lines
from disputatio.errors import DisputatioError, IllegalMoveError, InputError, LimitError
from disputatio.formulas import Formula

# How long agents in another process go on before they hand over the moves that they have made.
_BURST_SECONDS = 0.1
_READINGS_SHOWN = 60


class AgentError(DisputatioError):
    """The agents have stopped. The message says why, as far as that gives away no secret."""


@dataclass(frozen=True)
class Session:
    """A dialogue as one client has it. The client speaks for, and sees as, its own seats only."""

    dialogue: Dialogue
    # The name of the built-in agent in each seat that has one.
    agents: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    vocabulary: Sequence[str] | None = None
    # The client's seats, where other clients have the rest and time is real. Otherwise it has every seat that
    # has no agent and is no clock.
    held: tuple[str, ...] | None = None

    @staticmethod
    def start(
        dialogue: Dialogue, agents: Mapping[str, str], seed: int = 0, vocabulary: Iterable[str] | None = None
    ) -> Session:
        """A session from names as a client wrote them. An agent that cannot play here is refused its seat."""
        names = {player_named(key, dialogue.players): name.strip().lower() for key, name in agents.items()}
        if clocks := names.keys() & dialogue.clocks:
            raise InputError(f"{min(clocks)} is a clock, whose moves time makes. It takes no agent.")
        seated(dialogue, names)
        words = None if vocabulary is None else [str(Formula(word)) for word in vocabulary]
        return Session(dialogue, names, seed, words)

    @property
    def seats(self) -> Sequence[str]:
        if self.held is not None:
            return self.held
        others = {*self.agents, *self.dialogue.clocks}
        return [player for player in self.dialogue.players if player not in others]

    @property
    def speakers(self) -> list[str]:
        """Those of the client's seats that may speak now."""
        seats = set(self.seats)
        return [player for player in self.view().to_move if player in seats]

    def view(self, player: str = "") -> View:
        """That of the seat named, or else of the client's only seat, or else an onlooker's."""
        seats = self.seats
        if not player:
            return self.dialogue.view(seats[0] if len(seats) == 1 else None)
        if (player := player_named(player, self.dialogue.players)) not in seats:
            own = ", ".join(seats) or "nobody"
            raise InputError(f"Another plays {player}. You can speak for, and see as, {own}.")
        return self.dialogue.view(player)

    def speaking_views(self, player: str = "") -> list[View]:
        """The views of the client's seats that may speak now, or only that of the one named."""
        named = self.view(player).player if player else None
        return [self.dialogue.view(seat) for seat in self.speakers if named in (None, seat)]

    def legal_moves(self, player: str = "", vocabulary: Sequence[str] | None = None) -> list[Move]:
        """Those of `speaking_views`. A seat that has too many to list has its templates instead."""
        moves = []
        for view in self.speaking_views(player):
            try:
                moves += view.legal_moves(vocabulary)
            except LimitError:
                moves += view.legal_moves(templates=True)
        return moves

    def own_move(self, move: Move | str) -> Move:
        """The move, if it is the client's to make. Text may leave out a speaker who is not in doubt."""
        seats = self.seats
        if isinstance(move, str):
            speakers = [] if names_speaker(move) else seats if len(seats) == 1 else self.speakers
            text = f"{speakers[0]}: {move}" if len(speakers) == 1 else unnumbered(move, self.dialogue.players)
            move = Move.parse(text)
        player = find_player(move.speaker, self.dialogue.players)
        if player and player in seats:
            return move if move.speaker == player else replace(move, speaker=player)
        if player or self.held is not None:
            remark = f" An agent plays {player}." if player in self.agents else ""
            remark += " Time makes its moves: wait for it." if player in self.dialogue.clocks else ""
            raise cannot_speak(" or ".join(seats) or "An onlooker", move.speaker, remark)
        if self.agents and self.dialogue.settings.open_seating:
            taken = self.agents.keys() - self.dialogue._table.seats_with([move.speaker])
            if taken:
                raise InputError(f"{move.speaker} would take the seat of {min(taken)}, which an agent plays.")
        return move

    def meant(self, text: str) -> Move:
        """As `own_move`, with the speaker and the target filled in where only one choice of them is legal."""
        dialogue = self.dialogue
        texts = [] if names_speaker(text) else [f"{seat}: {text}" for seat in self.speakers or self.seats]
        readings = list(map(self.own_move, texts or [text]))
        if readings[0].target is None and dialogue.game.has_replies:
            readings += [replace(each, target=n) for each in readings for n in range(1, dialogue.length + 1)]
        verdicts = {reading: dialogue.check(reading) for reading in readings}
        if len(legal := [reading for reading, verdict in verdicts.items() if verdict]) > 1:
            raise InputError("\n  ".join(["Which do you mean?", *listing_lines(legal, _READINGS_SHOWN)]))
        move = min(reversed(readings), key=lambda m: (len(verdicts[m].violations), not self._echoes(m)))
        # Nobody is punished for a guess at what they meant.
        if dialogue.game.has_sanctions and len(readings) > 1 and not legal:
            raise IllegalMoveError(verdicts[move], str(move))
        return move

    def _echoes(self, move: Move) -> bool:
        """Whether the move takes up something that its target says, and so was likely meant for it."""
        if move.target is None or move.target > self.dialogue.length:
            return False
        first = self.view(move.speaker if move.speaker in self.seats else "").move(move.target).locutions[0]
        said = () if first.is_veiled else first.contents
        parts = {part.conclusion for each in said for part in (each, *each.premises)}
        return any(each.conclusion in parts or ~each.conclusion in parts for each in move.contents)

    def check(self, move: Move | str) -> Verdict:
        return self.dialogue.check(self.own_move(move))

    def play(self, move: Move | str, most_moves: int = limits.DIALOGUE_MOVES) -> tuple[int, Move]:
        """Play the client's move, and return its number and its one spelling."""
        if self.dialogue.length >= most_moves:
            raise LimitError(f"The dialogue has reached the limit of {most_moves:,} moves.")
        own = self.own_move(move)
        return self.dialogue.play(own), own

    def wait(self, most_moves: int = limits.DIALOGUE_MOVES) -> Move:
        """Let the shortest deadline pass at once, and return the clock's move."""
        if not (deadlines := self.view().deadlines):
            raise InputError("No deadline is running.")
        move = deadlines[0].move
        return replace(self, held=(move.speaker,)).play(move, most_moves)[1]

    def undo(self) -> list[Move]:
        """Take back the client's last move and the agents' replies, unless that has revealed a secret."""
        return take_back(self.dialogue, self.agents)

    def let_agents_move(self, on_move: Callable[[Move], object], seconds: float = math.inf) -> Run:
        """Until the floor leaves the agents, they reach their limit in a row, or that time has passed."""
        dialogue, enough = self.dialogue, time.monotonic() + seconds
        play = partial(run_dialogue, seed=self.seed, vocabulary=self.vocabulary, on_move=on_move)
        left = self._moves_left()
        step = left if seconds == math.inf else 1
        try:
            while True:
                run = play(dialogue, self.agents, max_moves=step, keep_time=self.held is None)
                left -= step
                if run.reason != "limit" or not left or time.monotonic() > enough:
                    return run
        except DisputatioError as error:
            raise agent_error(error, dialogue.has_secrets) from None

    def give_way(self) -> Move | None:
        """Have one move from an agent, in a position where the client could speak instead."""
        dialogue = self.dialogue
        try:
            for player in filter(self.agents.__contains__, dialogue.to_move):
                turn = Turn(dialogue.view(player), self.seed, self.vocabulary)
                [said] = awaited([make_agent(self.agents[player])(turn)])
                if isinstance(said, Exception):
                    raise said
                if said and not isinstance(said, Silence):
                    return dialogue.move(dialogue.play(spoken_by(player, said)))
        except DisputatioError as error:
            raise agent_error(error, dialogue.has_secrets) from None
        return None

    def agents_job(self) -> Callable[[], list[Move]] | None:
        """If an agent may speak, a function for another process to call. It returns moves to play here.

        Agents leave the floor to a client who may speak, unless a deadline is running in real time.
        """
        if self.agents.keys().isdisjoint(self.view().to_move):
            return None
        if not self._moves_left():
            raise AgentError(f"Agents stop at the limit of {limits.AGENT_MOVES} moves in a row.")
        settings = dict(self.agents), self.seed, self.vocabulary, self.held
        is_urgent = self.held is not None and bool(self.view().deadlines)
        return partial(_agents_moves, self.dialogue.record(), is_urgent, *settings)

    def _moves_left(self) -> int:
        length, left = self.dialogue.length, limits.AGENT_MOVES
        while left and length and self.dialogue.move(length).speaker in self.agents:
            length, left = length - 1, left - 1
        return left


def agent_error(error: DisputatioError, has_secrets: bool) -> AgentError:
    if isinstance(error, AgentError):
        return error
    return AgentError(f"The agent could not move. {tellable(error, has_secrets)}".strip())


def _agents_moves(record: Mapping[str, Any], is_urgent: bool, *settings: Any) -> list[Move]:
    moves: list[Move] = []
    session = Session(restore_dialogue(record), *settings)
    if is_urgent:
        return list(filter(None, [session.give_way()]))
    session.let_agents_move(moves.append, _BURST_SECONDS)
    return moves
