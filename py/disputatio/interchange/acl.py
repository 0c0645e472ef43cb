"""Any game's moves as FIPA ACL messages, and back. A message carries one locution."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from disputatio.dialogue import kernel
from disputatio.dialogue.moves import Locution, Move
from disputatio.dialogue.names import find_player, name_key
from disputatio.dialogue.settings import speaker_name
from disputatio.errors import IllegalMoveError, InputError, known_name
from disputatio.formulas import Formula
from disputatio.interchange.acl_syntax import Expression, Message, parse_messages

if TYPE_CHECKING:
    from disputatio.dialogue import Dialogue
    from disputatio.dialogue.description import Description
    from disputatio.dialogue.positions import Position

LANGUAGE = "disputatio"
# Our formulas are written as Prolog's terms are.
_READABLE = (LANGUAGE, "prolog")
_LOCUTION_NAME = re.compile(r"\w+(?:\.\w+)*")
_MOVE_LABEL = re.compile(r"m([1-9][0-9]{0,11})")


def to_messages(dialogue: Position, *, start: int = 1, conversation: str | None = None) -> Iterator[Message]:
    """The messages for the moves from number `start` on, each sent to the other players who may see it."""
    shared = {"protocol": dialogue.game.name} | (
        {} if conversation is None else {"conversation-id": conversation}
    )
    players = dialogue.players
    audiences: dict[str, tuple[str, ...]] = {}
    for number in range(start, dialogue.length + 1):
        move = dialogue.move(number)
        if move.speaker not in audiences:
            audiences[move.speaker] = tuple(player for player in players if player != move.speaker)
        receivers = [audiences[move.speaker]] * len(move.locutions)
        if dialogue.hides_moves:
            receivers = list(map(tuple, dialogue._query(kernel.receivers, number)))
        links = {"reply-with": f"m{number}"} | ({"in-reply-to": f"m{move.target}"} if move.target else {})
        for locution, audience in zip(move.locutions, receivers, strict=True):
            if locution.is_veiled:
                continue
            content = ", ".join(locution.contents) or None
            parameters = ({"language": LANGUAGE} if content else {}) | shared | links
            yield Message(locution.name.replace("_", "-"), move.speaker, audience, content, parameters)
            links = {"x-continues": f"m{number}"}


def to_acl(dialogue: Position, *, start: int = 1, conversation: str | None = None) -> str:
    """The messages of `to_messages`, as text in FIPA's string form."""
    return "".join(
        f"{message}\n" for message in to_messages(dialogue, start=start, conversation=conversation)
    )


def from_acl(
    text: str, source: str | None = None, *, replies: bool = True, conversation: str | None = None
) -> list[Move]:
    """The moves that the messages make, with no referee. If `replies` is false, no move has a target.

    `source` is the file's name, for errors. If the messages are from several conversations, `conversation`
    must name one.
    """
    return _Reading(replies).read(text, source, conversation).moves


def play_acl(
    dialogue: Dialogue, text: str, source: str | None = None, *, conversation: str | None = None
) -> None:
    """Play the messages in the dialogue, up to the first that is illegal. An error has its message's line.

    In a game with hidden moves, a message is refused if anyone other than its receivers would see it.
    """
    private = dialogue.game.description if dialogue.hides_moves else None
    reading = _Reading(dialogue.game.has_replies, dialogue.length, private).read(text, source, conversation)
    count, overheard = _overheard(dialogue, reading, source) if private else (len(reading.moves), None)
    try:
        dialogue.play_transcript("\n".join(map(str, reading.moves[:count])))
    except IllegalMoveError as error:
        raise IllegalMoveError(error.verdict, error.move, source, reading.line_of(error.line)) from None
    except InputError as error:
        if error.source is not None:
            raise
        raise type(error)(error.cause, source, reading.line_of(error.line)) from None
    if overheard:
        raise overheard


def _overheard(dialogue: Dialogue, reading: _Reading, source: str | None) -> tuple[int, InputError | None]:
    """How many moves can be played before one is seen by a player who is not its receiver, and that error."""
    trial = dialogue.fork()
    with suppress(IllegalMoveError, InputError):
        trial.play_transcript("\n".join(map(str, reading.moves)))
    first: tuple[int, InputError | None] = len(reading.moves), None
    for index in reversed(range(trial.length - reading.played)):
        seen = kernel.receivers(trial._key, reading.played + index + 1)
        for named, players in zip(reading.receivers[index], seen, strict=True):
            if named and (others := [each for each in players if not find_player(each, named)]):
                cause = f"The message is for {', '.join(named)}, but the game would show it to {others[0]}."
                first = index, InputError(cause, source, reading.lines[index])
        kernel.undo(trial._key)
    return first


@dataclass
class _Reading:
    """Moves in the making, which follow `played` earlier ones."""

    replies: bool
    played: int = 0
    # The game's description, if it has hidden moves. In any other game, a message's receivers are ignored.
    private: Description | None = None
    moves: list[Move] = field(default_factory=list)
    # For each move, the receivers of each of its locutions.
    receivers: list[list[list[str]]] = field(default_factory=list)
    lines: list[int | None] = field(default_factory=list)
    numbers: dict[Expression, int] = field(default_factory=dict)
    speakers: dict[str, str] = field(default_factory=dict)
    agents: dict[str, str] = field(default_factory=dict)

    def read(self, text: str, source: str | None, conversation: str | None) -> _Reading:
        for message in _one_conversation(parse_messages(text, source), conversation, source):
            try:
                for locution, receivers in self._addressed(message):
                    self._add(message, locution, receivers)
            except InputError as error:
                raise type(error)(error.cause, source, message.line) from None
        return self

    def line_of(self, place: int | None) -> int | None:
        return self.lines[place - 1] if place else None

    def _addressed(self, message: Message) -> list[tuple[Locution, list[str]]]:
        """The message's locutions, each with its receivers.

        If the game's locution takes one player, and the content leaves that out, there is a locution for each
        receiver.
        """
        locution = _locution(message)
        if self.private is None:
            return [(locution, [])]
        name, contents, names = locution.name, locution.contents, list(map(self._speaker, message.receivers))
        longer = self.private.locution(Locution(name, (*contents, Formula("x"))))
        if not (names and longer and longer.sorts.count("player") == 1) or self.private.locution(locution):
            return [(locution, names)]
        at = longer.sorts.index("player")
        return [(Locution(name, (*contents[:at], Formula.named(to), *contents[at:])), [to]) for to in names]

    def _add(self, message: Message, locution: Locution, receivers: list[str]) -> None:
        speaker, parameters = self._speaker(message.sender), message.parameters
        if (label := parameters.get("x-continues")) is not None:
            last = self.moves[-1] if self.numbers.get(label) == self.played + len(self.moves) else None
            if last is None or last.speaker != speaker:
                raise InputError(
                    f"The message continues {label}, which is not {speaker}'s move just before it."
                )
            self.moves[-1] = replace(last, locutions=(*last.locutions, locution))
            self.receivers[-1].append(receivers)
        else:
            label = parameters.get("in-reply-to") if self.replies else None
            self.moves.append(Move(speaker, (locution,), None if label is None else self._number(label)))
            self.lines.append(message.line)
            self.receivers.append([receivers])
        if (label := parameters.get("reply-with")) is not None:
            self.numbers[label] = self.played + len(self.moves)

    def _number(self, label: Expression) -> int:
        if label in self.numbers:
            return self.numbers[label]
        if isinstance(label, str) and (ours := _MOVE_LABEL.fullmatch(label)) and int(ours[1]) <= self.played:
            return int(ours[1])
        raise InputError(
            f"The message is in reply to {label}, but no earlier one has that as its :reply-with."
        )

    def _speaker(self, agent: str | None) -> str:
        if agent is None:
            raise InputError("The message needs a :sender, to be the speaker of its move.")
        if agent not in self.speakers:
            # A platform's address, as in j@host:1099/JADE, has a colon, which a player's name cannot.
            name = speaker_name(agent.partition("@")[0] if ":" in agent else agent)
            if name_key(other := self.agents.setdefault(name_key(name), agent)) != name_key(agent):
                raise InputError(f"The agents {other} and {agent} would both be the player {name}.")
            self.speakers[agent] = name
        return self.speakers[agent]


def _one_conversation(
    messages: Sequence[Message], wanted: str | None, source: str | None
) -> Sequence[Message]:
    held = dict.fromkeys(
        name for each in messages if (name := each.parameters.get("conversation-id")) is not None
    )
    if wanted is None:
        if len(held) > 1:
            first, second, *_ = held
            cause = (
                f"The messages are from {len(held):,} conversations, such as {first} and {second}. Name one."
            )
            raise InputError(cause, source)
        return messages
    known_name("conversation", wanted, held, source)
    return [each for each in messages if each.parameters.get("conversation-id") == wanted]


def _locution(message: Message) -> Locution:
    name = message.performative.replace("-", "_")
    if not _LOCUTION_NAME.fullmatch(name):
        raise InputError(f"The performative {message.performative} cannot name a locution.")
    if not message.content:
        return Locution(name)
    language = message.parameters.get("language", LANGUAGE)
    if not isinstance(language, str) or language.lower() not in _READABLE:
        return Locution(name, (Formula.named(message.content),))
    try:
        # If the content closes the bracket early, the move that is parsed has another target or more
        # locutions.
        move = Move.parse(f"speaker: act({message.content}) @1")
    except InputError as error:
        hint = (
            "" if "language" in message.parameters else " If it is in another language, give its :language."
        )
        raise type(error)(f"The content cannot be read. {error.cause}{hint}") from None
    if len(move.locutions) > 1 or move.target != 1 or move.is_template:
        raise InputError("The content must be formulas or arguments, with commas between them and no holes.")
    return Locution(name, move.contents)
