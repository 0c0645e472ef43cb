"""A person or a model playing beside built-in agents, at the terminal, through MCP or over HTTP."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import takewhile
from typing import Any

from disputatio import limits
from disputatio.agents import loop
from disputatio.agents.loop import cannot_speak, names_speaker
from disputatio.agents.questions import Question, failure
from disputatio.agents.registry import agent_purpose, make_agent
from disputatio.agents.schema import Menu, listed_or_templates
from disputatio.agents.turns import Agent, Silence
from disputatio.dialogue import Dialogue, Move, Verdict, View
from disputatio.dialogue.names import find_player, player_named
from disputatio.dialogue.secrets import take_back
from disputatio.dialogue.transcripts import unnumbered
from disputatio.dialogue.words import listing_lines
from disputatio.errors import DisputatioError, IllegalMoveError, InputError, LimitError
from disputatio.formulas import Formula

_READINGS_SHOWN = 60
_STOPPED = "The dialogue has stopped."


@dataclass(frozen=True)
class Session:
    """A dialogue as one client has it. The client speaks for, and sees as, its own seats only."""

    dialogue: Dialogue
    # The name of the built-in agent in each seat that has one.
    agents: Mapping[str, str] = field(default_factory=dict)
    seed: int = 0
    vocabulary: Sequence[str] | None = None
    # The client's seats, if other clients have the rest and deadlines run in real time, as over HTTP. With
    # None, the client has every seat that is neither an agent's nor a clock's.
    held: tuple[str, ...] | None = None
    # Each agent's settings, by player. They include its private knowledge, so no client is shown them.
    settings: Mapping[str, Mapping[str, str]] = field(default_factory=dict, repr=False)
    make: Callable[..., Agent] = make_agent
    # How many moves had been played when a seat last changed hands.
    seated_at: int = 0
    # The seats that the client had before `handed_over` changed one. It has seen their secrets.
    former_seats: frozenset[str] = frozenset()

    @staticmethod
    def start(
        dialogue: Dialogue,
        agents: Mapping[str, str],
        seed: int = 0,
        vocabulary: Iterable[str] | None = None,
        settings: Mapping[str, Mapping[str, str]] | None = None,
        make: Callable[..., Agent] = make_agent,
    ) -> Session:
        """A session from names as a client wrote them. An agent that cannot play here is refused its seat."""
        words = None if vocabulary is None else [str(Formula(word)) for word in vocabulary]
        session = Session(dialogue, {}, seed, words, make=make)
        given = {player_named(key, dialogue.players): own for key, own in (settings or {}).items()}
        for key, name in agents.items():
            session = session.reseated(key, name, given.get(player_named(key, dialogue.players), {}))
        if stray := given.keys() - session.agents.keys():
            raise InputError(f"There are settings for an agent of {min(stray)}, but {min(stray)} has none.")
        return session

    def reseated(self, player: str, name: str | None, settings: Mapping[str, str] | None = None) -> Session:
        """A session with the named agent in that seat, or none. The same agent keeps its old settings."""
        dialogue = self.dialogue
        if (player := player_named(player, dialogue.players)) in dialogue.clocks:
            raise InputError(f"{player} is a clock, whose moves time makes. It takes no agent.")
        agents = {seat: each for seat, each in self.agents.items() if seat != player}
        kept = {seat: each for seat, each in self.settings.items() if seat != player}
        if name is not None:
            agents[player] = name = name.strip().lower()
            if settings is None and self.agents.get(player) == name:
                settings = self.settings.get(player)
            kept |= {player: settings} if settings else {}
            loop.seated(dialogue, {player: self.make(name, **settings or {})})
        elif settings:
            raise InputError("Settings are for an agent. Name one, or leave them out.")
        return replace(self, agents=agents, settings=kept, seated_at=dialogue.length)

    def handed_over(
        self, player: str, name: str | None, settings: Mapping[str, str] | None, silences: Mapping[str, str]
    ) -> Session:
        """As `reseated`, when a player asks for it. `silences` are the reasons of the agents just asked.

        Whoever has a seat sees its secrets, and an agent that the client sets up could be told to give them
        away. So in a game with secrets, another's agent is replaced only once it has stopped the dialogue.
        """
        player = player_named(player, self.dialogue.players)
        if self.dialogue.has_secrets and player in self.agents.keys() - self.former_seats:
            reasons, stoppage = self.account(silences)
            if not (name and stoppage and player in (reasons or self.view().to_move)):
                raise InputError(
                    f"This game has secrets, so you cannot take the seat of {player}. "
                    "You can give it to another agent only if its own has stopped the dialogue."
                )
        return replace(self.reseated(player, name, settings), former_seats=self.former_seats | {*self.seats})

    def seat_lines(self) -> list[str]:
        """Which seats agents hold, and what each is for."""
        return [
            f"The agent {name} plays {player}. {agent_purpose(name)}"
            for player in self.dialogue.players
            if (name := self.agents.get(player))
        ]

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
        """The view of the seat named, or else of the client's only seat, or else of an onlooker."""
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

    def legal_moves(
        self, player: str = "", vocabulary: Sequence[str] | None = None, since: int = 1
    ) -> list[Move]:
        """The `listed_or_templates` of each of `speaking_views`."""
        views = self.speaking_views(player)
        return [move for view in views for move in listed_or_templates(view, vocabulary, since)]

    def own_move(self, move: Move | str) -> Move:
        """The move as it would be played. Its speaker must be the client's, and may be left out if clear."""
        own = self._seated_move(move)
        return self.dialogue.understood(own) if '"' in own.said else own

    def _seated_move(self, move: Move | str) -> Move:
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

    def menu(self, player: str = "") -> Menu:
        """The turn's moves with their schema, for the seat named or else the only one that may speak."""
        if len(views := self.speaking_views(player)) != 1:
            names = " and ".join(each.player or "" for each in views)
            raise InputError(f"{names} may speak: name one player." if views else "It is not your turn.")
        return Menu(views[0])

    def chosen(self, reply: str | Mapping[str, Any], player: str = "") -> Move:
        """The move that a JSON reply chooses from `menu`."""
        if isinstance(move := self.menu(player).read(reply), Silence):
            raise InputError("That reply lets another player speak, so there is no move to play.")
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
        # An illegal move would be played as a foul. Refuse it instead, since it is only our guess.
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
        """Play the client's move. Returns its number, and the move as it was played."""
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

    def let_agents_move(self, on_move: Callable[[Move], object]) -> dict[str, str]:
        """Run the agents in this process until none will move. Returns why each silent one was silent."""
        dialogue = self.dialogue
        try:
            run = loop.run_dialogue(
                dialogue,
                self._made,
                seed=self.seed,
                max_moves=self._moves_left(),
                vocabulary=self.vocabulary,
                on_illegal="pass",
                on_error="pass",
                on_move=on_move,
            )
        except DisputatioError as error:
            return dict.fromkeys(self.agents, failure(error, dialogue.has_secrets).reason)
        failures = {each: failure(error, dialogue.has_secrets).reason for each, error in run.errors.items()}
        return {**run.silences, **failures}

    def ask(self, player: str) -> Move | Silence:
        """In this process, have the agent in that seat move, whoever else may speak."""
        try:
            return loop.offer_move(self.dialogue, self._made, player, self.seed, self.vocabulary)
        except DisputatioError as error:
            return failure(error, self.dialogue.has_secrets)

    def agents_due(self, silent: Collection[str] = (), again: bool = False) -> list[str]:
        """The agents to ask now: the next that may speak, and any that need not wait for its move.

        Others need not wait if that move will be hidden from them, or if a deadline is running in real time.
        Where a person can move too, each agent speaks once between people's moves, unless `again` is set.
        """
        dialogue = self.dialogue
        speakers = [each for each in self.view().to_move if each in self.agents and each not in silent]
        if not speakers or len(latest := self._latest_agents()) >= limits.AGENT_MOVES:
            return []
        places = {player: place for place, player in enumerate(dialogue.players)}
        last_speaker = dialogue.move(dialogue.length).speaker if dialogue.length else None
        queue = loop.in_rotation(speakers, places, last_speaker)
        if self.is_urgent:
            return list(filter(self._can_move, queue))
        if latest and not again and self.people_can_move():
            queue = [each for each in queue if each not in latest]
        return [*queue[:1], *loop.rest_of_round(dialogue, queue)]

    @property
    def is_urgent(self) -> bool:
        """Whether a deadline is running in real time."""
        return self.held is not None and bool(self.view().deadlines)

    def people_can_move(self) -> bool:
        others = {*self.agents, *self.dialogue.clocks}
        return any(self._can_move(each) for each in self.view().to_move if each not in others)

    def questions(self, players: Sequence[str]) -> dict[str, Question]:
        record = self.dialogue.record() if players else {}
        shared = record, dict(self.agents), self.seed, self.vocabulary, self.make
        return {
            each: Question(each, self.settings.get(each, {}), self.has_secrets(each), *shared)
            for each in players
        }

    def has_secrets(self, player: str) -> bool:
        """Whether an error of that player's agent may quote the game's secrets, or its own knowledge."""
        return self.dialogue.has_secrets or player in self.settings

    def still_holds(self, player: str, answer: Move | Silence, position: int) -> bool:
        """Whether an answer given after move `position` can be used: its player has seen no move since.

        While a deadline runs there is no time to ask again, so any move that is still legal is used.
        """
        later = range(position + 1, self.dialogue.length + 1)
        is_unaware = set(self.dialogue.view(player).hidden_moves).issuperset(later)
        if isinstance(answer, Silence):
            return is_unaware
        return (is_unaware or self.is_urgent) and bool(self.dialogue.check(answer))

    def account(self, silences: Mapping[str, str]) -> tuple[dict[str, str], str]:
        """Why agents are silent, by player, and why the dialogue has stopped, or "" if it has not.

        Who can move may be a secret, so a game with secrets gives reasons only once it has stopped.
        """
        view = self.view()
        speakers = [each for each in view.to_move if each in self.agents]
        reasons = {each: silences[each] for each in speakers if each in silences and self._can_move(each)}
        if speakers and not (view.ended or view.deadlines or self.people_can_move()):
            if not self._moves_left():
                return {}, f"{_STOPPED} Agents stop at the limit of {limits.AGENT_MOVES} moves in a row."
            if silences.keys() >= set(speakers):
                reasons = reasons or dict.fromkeys(speakers, "It has no legal move.")
                return reasons, " ".join([_STOPPED, *self.silence_lines(reasons)])
        return {} if view.has_secrets else reasons, ""

    def silence_lines(self, reasons: Mapping[str, str]) -> list[str]:
        return [
            f"{each}, the agent {self.agents[each]}, makes no move. {why}" for each, why in reasons.items()
        ]

    @cached_property
    def _made(self) -> dict[str, Agent]:
        return {each: self.make(name, **self.settings.get(each, {})) for each, name in self.agents.items()}

    def _can_move(self, player: str) -> bool:
        """Whether the player has a legal move. If listing fails, they are assumed to have one."""
        with suppress(InputError):
            return bool(self.dialogue.legal_moves(player=player, templates=True))
        return True

    def _latest_agents(self) -> list[str]:
        """Who made the latest unbroken run of agents' moves, since a seat last changed hands."""
        dialogue = self.dialogue
        length = dialogue.length
        numbers = range(length, max(length - limits.AGENT_MOVES, self.seated_at), -1)
        return list(takewhile(self.agents.__contains__, (dialogue.move(each).speaker for each in numbers)))

    def _moves_left(self) -> int:
        return limits.AGENT_MOVES - len(self._latest_agents())
