"""The turn loop."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from inspect import isawaitable
from itertools import takewhile
from random import Random
from typing import Any, Literal, get_args

from disputatio.agents.registry import make_agent
from disputatio.agents.turns import Agent, Silence, Turn
from disputatio.dialogue import Dialogue, Move, Verdict, Violation, kernel
from disputatio.dialogue.names import find_player, player_named
from disputatio.errors import GameError, IllegalMoveError, InputError, known_name

Policy = Literal["raise", "retry", "pass", "forfeit"]
SilencePolicy = Literal["pass", "stop", "forfeit"]
Order = Literal["rotation", "random"]
Fault = Literal["illegal", "malformed", "error"]
Reason = Literal["ended", "limit", "silence", "forfeit", "waiting"]

_ORDERS, _POLICIES, _SILENCE_POLICIES = get_args(Order), get_args(Policy), get_args(SilencePolicy)
_SPEAKER = re.compile(r"\s*+[^:(%\n]+:")
# The message of a failure may quote a secret, so a silence gives only its kind.
FAILURES = {
    "illegal": "Its move was illegal.",
    "malformed": "Its move could not be read.",
    "error": "It failed with an error.",
}


@dataclass(frozen=True, slots=True)
class Incident:
    """A player's failed attempt at move `number`. `kind` is "illegal", "malformed" or "error"."""

    number: int
    player: str
    kind: Fault
    message: str


@dataclass(frozen=True, slots=True)
class Run:
    """The result of `run_dialogue`: the dialogue, and the `reason` why play stopped.

    `reason` is "ended", "limit", "silence", "forfeit" or "waiting", and `player` is whoever fell silent,
    forfeited or is awaited. `silences` says why each agent that was asked in the last position made no move,
    and any player may be shown it. `incidents`, and the `errors` behind silences, may quote a secret.
    """

    dialogue: Dialogue
    reason: Reason
    player: str | None = None
    incidents: tuple[Incident, ...] = ()
    silences: Mapping[str, str] = field(default_factory=dict, hash=False)
    errors: Mapping[str, Exception] = field(default_factory=dict, compare=False, repr=False)

    @property
    def winner(self) -> str | None:
        """The game's winner, unless a player forfeited: then the other of two, or nobody among more."""
        return next(iter(self.winners), None)

    @property
    def winners(self) -> tuple[str, ...]:
        """The winner, and any who win together with them."""
        dialogue = self.dialogue
        if self.reason != "forfeit":
            return dialogue.winners
        others = tuple(each for each in dialogue.players if each not in (self.player, *dialogue.clocks))
        return others if len(others) == 1 else ()

    @property
    def payoffs(self) -> dict[str, float]:
        """The dialogue's payoffs. If no rule gives any, a forfeit pays -1, and the winner by it gets 1."""
        payoffs = self.dialogue.payoffs
        if self.reason != "forfeit" or self.dialogue.game.has_payoff_rules:
            return payoffs
        winners = self.winners
        return {each: -1 if each == self.player else int(each in winners) for each in payoffs}


def run_dialogue(
    dialogue: Dialogue,
    agents: Mapping[str, Agent | str] | Sequence[Agent | str],
    *,
    seed: int | str = 0,
    max_moves: int = 200,
    vocabulary: Sequence[str] | None = None,
    order: Order = "rotation",
    on_illegal: Policy = "raise",
    on_error: Policy = "raise",
    on_silence: SilencePolicy = "pass",
    retries: int = 2,
    on_move: Callable[[Move], object] | None = None,
    keep_time: bool = True,
) -> Run:
    """Let the agents play on in the dialogue, for at most `max_moves` more moves.

    `agents` are by player, or in the order of the seats, and a name stands for a built-in agent. The run
    stops, as `waiting`, when it is the turn of a player who has no agent. A clock needs none: when all others
    are silent, the shortest deadline passes at once, unless `keep_time` is off.

    `order` is that in which players are asked, where several may speak. `on_illegal`, `on_error` and
    `on_silence` say what follows a bad move, an agent's exception and its silence. `on_move` is called with
    each move that is played.
    """
    known_name("order", order, _ORDERS)
    known_name("policy", on_illegal, _POLICIES)
    known_name("policy", on_error, _POLICIES)
    known_name("policy on silence", on_silence, _SILENCE_POLICIES)
    if max_moves < 0 or retries < 0:
        raise InputError("The limits on moves and retries cannot be negative.")
    seats = seated(dialogue, agents)
    floor = _Floor(dialogue, seats, seed, vocabulary, order, on_illegal, on_error, on_silence, retries)
    stop = None
    for _ in range(max_moves):
        stop = floor.next_move()
        if stop and not (stop[0] == "silence" and keep_time and floor.pass_time()):
            break
        stop = None
        if on_move:
            on_move(dialogue.move(floor.length))
    reason, player = stop or ("limit", None)
    if reason in ("limit", "silence") and dialogue.ended:
        reason, player = "ended", None
    for name, agent in seats.items():
        _finish(agent, dialogue, name)
    silences, errors = ({}, {}) if reason in ("ended", "limit") else (floor.silences, floor.errors)
    return Run(dialogue, reason, player, tuple(floor.incidents), silences, errors)


async def run_dialogue_async(
    dialogue: Dialogue, agents: Mapping[str, Agent | str] | Sequence[Agent | str], **rules: Any
) -> Run:
    """As `run_dialogue`, while the caller's event loop goes on. Async agents run in that loop."""
    from disputatio.agents.awaiting import beside_this_loop, stop_if_cancelled

    on_move = rules.pop("on_move", None)

    def played(move: Move) -> None:
        if on_move:
            on_move(move)
        stop_if_cancelled()

    return await beside_this_loop(partial(run_dialogue, dialogue, agents, on_move=played, **rules))


def offer_move(
    dialogue: Dialogue, seats: Mapping[str, Agent], player: str, seed: int, vocabulary: Sequence[str] | None
) -> Move | Silence:
    """Ask one of the seated agents, whoever else may speak, and play its move. Any failure is raised."""
    agent = seated(dialogue, {player: seats[player]})[player]
    floor = _Floor(dialogue, seats, seed, vocabulary, "rotation", "raise", "raise", "pass", 0)
    try:
        has_played = floor.ask(player, [player]) == "played"
    finally:
        _finish(agent, dialogue, player)
    return dialogue.move(floor.length) if has_played else Silence(floor.silences[player])


def in_rotation(speakers: Sequence[str], places: Mapping[str, int], last_speaker: str | None) -> list[str]:
    """The speakers in the order of their seats, starting after the last speaker."""
    first = 0 if last_speaker is None else places[last_speaker] + 1
    return sorted(speakers, key=lambda player: (places[player] - first) % len(places))


def rest_of_round(dialogue: Dialogue, queue: Sequence[str]) -> Iterator[str]:
    """The players who can be asked together with `queue[0]`, since all moves before theirs may be hidden."""
    if len(queue) < 2 or not dialogue.hides_moves:
        return
    hideable = set(kernel.hideable_locutions(dialogue.game._key))
    for player in queue:
        moves = dialogue.legal_moves(player=player, templates=True)
        if moves and player != queue[0]:
            yield player
        names = {locution.name for move in moves for locution in move.locutions}
        if "_" not in hideable and not names <= hideable:
            return


def _finish(agent: Agent, dialogue: Dialogue, player: str) -> None:
    if finish := getattr(agent, "finish", None):
        _settled(finish(dialogue.view(player)))


def _settled(result: object) -> None:
    """Await the result of `check_seat` or `finish`, if the agent's method is async."""
    if result is not None and isinstance(error := _awaited([result])[0], Exception):
        raise error


def _awaited(replies: Sequence[object]) -> Sequence[object]:
    if not any(map(isawaitable, replies)):
        return replies
    # Importing asyncio would slow the start of every command.
    from disputatio.agents.awaiting import awaited

    return awaited(replies)


def seated(dialogue: Dialogue, agents: Mapping[str, Agent | str] | Sequence[Agent | str]) -> dict[str, Agent]:
    """Each player's agent, once it has had the chance to refuse its seat."""
    players = dialogue.players
    if isinstance(agents, str) or callable(agents):
        raise InputError("Give the agents as a list, or as a mapping from players.")
    if not isinstance(agents, Mapping):
        people = [each for each in players if each not in dialogue.clocks]
        if len(agents) not in (len(players), len(people)):
            raise InputError(f"The players are {', '.join(people)}: give one agent for each.")
        agents = dict(zip(people if len(agents) == len(people) else players, agents, strict=True))
    seats = {
        player_named(name, players): make_agent(agent) if isinstance(agent, str) else agent
        for name, agent in agents.items()
    }
    for name, agent in seats.items():
        if not callable(agent):
            raise InputError(f"The agent for {name} is not a function of the turn: {agent!r}.")
        if check_seat := getattr(agent, "check_seat", None):
            _settled(check_seat(dialogue.view(name)))
    return seats


@dataclass
class _Floor:
    """Offers each move to those who may speak, one after another, until one of them makes it."""

    dialogue: Dialogue
    seats: Mapping[str, Agent]
    seed: int | str
    vocabulary: Sequence[str] | None
    order: Order
    on_illegal: Policy
    on_error: Policy
    on_silence: SilencePolicy
    retries: int

    def __post_init__(self) -> None:
        dialogue = self.dialogue
        self.views = {player: dialogue.view(player) for player in self.seats}
        self.memories: dict[str, dict[Any, Any]] = {player: {} for player in self.seats}
        self.types = {player: type(agent) for player, agent in self.seats.items()}
        self.places = {player: place for place, player in enumerate(dialogue.players)}
        self.idle_clocks = set(dialogue.clocks) - self.seats.keys()
        self.length = dialogue.length
        self.has_sanctions = dialogue.game.has_sanctions
        self.last_speaker = dialogue.move(self.length).speaker if self.length else None
        self.incidents: list[Incident] = []
        self.silences: dict[str, str] = {}
        self.errors: dict[str, Exception] = {}
        # Answers that were fetched ahead in a simultaneous round, with the length and the hidden moves then.
        self.early: dict[str, tuple[int, tuple[int, ...], Turn, object]] = {}

    def next_move(self) -> tuple[Reason, str | None] | None:
        """Have one move played, or say why there is none."""
        speakers = self.dialogue.to_move
        queue = self._in_order(speakers) if len(speakers) > 1 else speakers
        if self.silences:
            self.silences, self.errors = {}, {}
        for player in queue:
            if player not in self.seats:
                if player not in self.idle_clocks and self._can_move(player):
                    return "waiting", player
                continue
            match self.ask(player, queue):
                case "played":
                    self.last_speaker = player
                    return None
                case "forfeit":
                    return "forfeit", player
                case "silent" if self.on_silence != "pass" and self._can_move(player):
                    return "forfeit" if self.on_silence == "forfeit" else "silence", player
        return "silence", speakers[0] if len(speakers) == 1 else None

    def pass_time(self) -> bool:
        """Play the move of the shortest deadline, if one is running and its clock has no agent."""
        for deadline in self.dialogue.deadlines if self.idle_clocks else ():
            if deadline.move.speaker in self.idle_clocks:
                self.length, self.last_speaker = self.dialogue.play(deadline.move), deadline.move.speaker
                return True
        return False

    def _can_move(self, player: str) -> bool:
        return bool(self.dialogue.legal_moves(player=player, templates=True))

    def _in_order(self, speakers: Sequence[str]) -> Sequence[str]:
        if self.order == "random":
            return Random(f"{self.seed} {self.length}").sample(speakers, len(speakers))
        return in_rotation(speakers, self.places, self.last_speaker)

    def ask(self, player: str, queue: Sequence[str]) -> str:
        refusals: tuple[str, ...] = ()
        while True:
            turn, reply = self._answer(player, refusals, queue)
            for failure in turn.failures:
                self.incidents.append(Incident(self.length + 1, player, _fault(failure), str(failure)))
            try:
                if reply is None or isinstance(reply, Silence):
                    self.silences[player] = reply.reason if reply else "It has nothing to say."
                    self.errors.pop(player, None)
                    return "silent"
                if isinstance(reply, Exception):
                    raise reply
                self.length = self.dialogue.play(spoken_by(player, reply))
                if self.has_sanctions and (foul := self.dialogue._foul(self.length)):
                    self.incidents.append(Incident(self.length, player, "illegal", str(foul)))
                return "played"
            except Exception as error:
                is_noted = error in turn.failures
                kind = _fault(error) if is_noted or error is not reply else "error"
                policy = self.on_error if kind == "error" else self.on_illegal
                # A fault in the game's file is not the agent's.
                if policy == "raise" or isinstance(error, GameError):
                    raise
                message = f"{type(error).__name__}: {error}" if kind == "error" else str(error)
                told = error.verdict._told(message) if isinstance(error, IllegalMoveError) else message
                self.silences[player], self.errors[player] = FAILURES[kind], error
            if not is_noted:
                self.incidents.append(Incident(self.length + 1, player, kind, message))
            refusals += (told,)
            if policy != "retry":
                return policy
            if len(refusals) > self.retries:
                return "silent"

    def _answer(self, player: str, refusals: tuple[str, ...], queue: Sequence[str]) -> tuple[Turn, object]:
        """The agent's reply or exception. If it is async, the rest of its round is asked at once."""
        if player in self.early:
            length, hidden, turn, reply = self.early.pop(player)
            # The answer holds only if its player has seen no move since giving it.
            if self.views[player].hidden_moves == (*hidden, *range(length + 1, self.length + 1)):
                return turn, reply
        turn, reply = self._call(player, refusals)
        if type(reply) is str or type(reply) is Move or not isawaitable(reply):
            return turn, reply
        later = [each for each in queue[queue.index(player) :] if each not in self.idle_clocks]
        together = takewhile(self.seats.__contains__, rest_of_round(self.dialogue, later))
        others = {each: self._call(each, ()) for each in together if each not in self.early}
        reply, *replies = _awaited([reply, *(each for _, each in others.values())])
        for (other, (its_turn, _)), its_reply in zip(others.items(), replies, strict=True):
            self.early[other] = self.length, self.views[other].hidden_moves, its_turn, its_reply
        return turn, reply

    def _call(self, player: str, refusals: tuple[str, ...]) -> tuple[Turn, object]:
        view, memory = self.views[player], self.memories[player]
        turn = Turn(view, self.seed, self.vocabulary, memory, refusals, self.types)
        try:
            return turn, self.seats[player](turn)
        except Exception as error:
            return turn, error


def _fault(error: Exception) -> Fault:
    return "illegal" if isinstance(error, IllegalMoveError) else "malformed"


def names_speaker(text: str) -> bool:
    return bool(_SPEAKER.match(text))


def spoken_by(player: str, reply: object) -> str:
    """The text of the move, with its speaker. No agent may speak for another player."""
    if not isinstance(reply, Move | str):
        raise InputError(f"An agent returns a move, its text or None, not {reply!r}.")
    text = str(reply)
    if text.startswith(f"{player}:"):
        return text
    if not names_speaker(text):
        return f"{player}: {text}"
    if not find_player(speaker := Move.parse(text).speaker, [player]):
        raise cannot_speak(player, speaker)
    return text


class WrongSpeakerError(IllegalMoveError):
    """The move may be legal, but it is another's to make."""


def cannot_speak(player: str, speaker: str, remark: str = "") -> WrongSpeakerError:
    return WrongSpeakerError(
        Verdict((Violation("speaker", f"{player} cannot speak for {speaker}.{remark}"),))
    )
