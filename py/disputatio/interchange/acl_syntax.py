"""FIPA ACL messages in their string representation (FIPA specification SC00070)."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from disputatio import limits
from disputatio.errors import InputError, LimitError, unknown_name

Expression = str | tuple["Expression", ...]

_PARAMETERS = (
    *("sender", "receiver", "content", "reply-with", "reply-by", "in-reply-to", "reply-to"),
    *("language", "encoding", "ontology", "protocol", "conversation-id"),
)
# An agent with no addresses is one token, since a message may have hundreds of receivers.
_TOKEN = re.compile(
    r"""\s*(?:
        \(agent-identifier\ :name\ (?P<agent>[A-Za-z][^\s()]*)\)
      | (?P<open>\()
      | (?P<close>\))
      | (?P<word>[^\s()"“\#][^\s()]*)
      | "(?P<string>.*?)(?<!\\)"
      | “(?P<typeset>[^”]*)”
      | \#(?P<bytes>[0-9]{1,12})"
      | (?P<stray>.)
      | \Z
    )""",
    re.VERBOSE | re.DOTALL,
)
_WORD = re.compile(r'[^\x00-\x20\s()"“#0-9@-][^\x00-\x20\s()]*')
_NUMBER_OR_TIME = re.compile(r"-?[0-9]+(?:\.[0-9]*)?(?:[eE][+-]?[0-9]+)?|-?[0-9]{8}T[0-9]{9}[A-Za-z]?")


@dataclass(frozen=True)
class Message:
    """One FIPA ACL message. Its `str` is FIPA's string form.

    `performative` is the kind of act. `sender` and `receivers` are agents' names, without their addresses.
    `content` is the text that it carries. `parameters` has every other parameter, by its name in lower case
    and without the colon, and a value in brackets is a tuple. `line` is where the message starts in its file.
    """

    performative: str
    sender: str | None = None
    receivers: tuple[str, ...] = ()
    content: str | None = None
    parameters: Mapping[str, Expression] = field(default_factory=dict)
    line: int | None = field(default=None, compare=False, repr=False)

    def __str__(self) -> str:
        lines = [f"({_word(self.performative)}"]
        if self.sender is not None:
            lines.append(f":sender {_agent(self.sender)}")
        if self.receivers:
            lines.append(f":receiver (set {' '.join(map(_agent, self.receivers))})")
        if self.content is not None:
            lines.append(f":content {_string(self.content)}")
        for name, value in self.parameters.items():
            spelled = f"X-{name[2:]}" if name.startswith("x-") else name
            lines.append(f":{_word(spelled)} {_written(value)}")
        return "\n  ".join(lines) + ")"


def _word(text: str) -> str:
    if not _WORD.fullmatch(text):
        raise InputError(f"{text!r} cannot name a performative or a parameter, as it is not one word.")
    return text


@lru_cache(maxsize=limits.PLAYERS)
def _agent(name: str) -> str:
    return f"(agent-identifier :name {name if _WORD.fullmatch(name) else _string(name)})"


def _string(text: str) -> str:
    # FIPA escapes a quotation mark but not a backslash, so text with one is given by its length.
    if "\\" in text:
        return f'#{len(text.encode())}"{text}'
    return '"' + text.replace('"', '\\"') + '"'


def _written(value: Expression) -> str:
    if isinstance(value, tuple):
        return f"({' '.join(map(_written, value))})"
    return value if _WORD.fullmatch(value) or _NUMBER_OR_TIME.fullmatch(value) else _string(value)


def parse_messages(text: str, source: str | None = None) -> list[Message]:
    """The messages in a text, each with the line on which it starts."""
    text = text.removeprefix("\ufeff")
    messages, line, counted = [], 1, 0
    for start, items in _bracketed(text, source):
        line, counted = line + text.count("\n", counted, start), start
        try:
            messages.append(_message(items, line))
        except InputError as error:
            raise InputError(error.cause, source, line) from None
    return messages


def _bracketed(text: str, source: str | None) -> Iterator[tuple[int, list[Expression]]]:
    """Where each outermost pair of brackets opens, and what it holds."""

    def fault(cause: str, place: int, kind: type[InputError] = InputError) -> InputError:
        return kind(cause, source, text.count("\n", 0, place) + 1)

    items: list[Expression] = []
    outer: list[list[Expression]] = []
    start = position = 0
    while (token := _TOKEN.match(text, position)) and (kind := token.lastgroup):
        position = token.end()
        if kind == "open":
            if not outer:
                start = position
            elif len(outer) >= limits.NESTING:
                raise fault(f"Brackets are nested past the limit of {limits.NESTING}.", position, LimitError)
            outer.append(items)
            items = []
        elif not outer:
            raise fault(
                f"Expected ( and a performative, but found {token[0].strip()[:40]}", token.start(kind)
            )
        elif kind == "word" or kind == "typeset":
            items.append(token[kind])
        elif kind == "agent":
            items.append(("agent-identifier", ":name", token[kind]))
        elif kind == "close":
            inner, items = items, outer.pop()
            if outer:
                items.append(tuple(inner))
            else:
                yield start, inner
        elif kind == "string":
            items.append(token[kind].replace('\\"', '"'))
        elif kind == "bytes":
            if (string := _counted(text, position, int(token[kind]))) is None:
                raise fault(f"The string does not have the {token[kind]} bytes that it announces.", position)
            items.append(string)
            position += len(string)
        elif token[kind] == "#":
            raise fault('After # come a number of bytes and a quotation mark, as in #3"abc.', position)
        else:
            raise fault("A quotation mark is never closed.", position)
    if outer:
        raise fault("The message that starts here lacks a closing bracket.", start)


def _counted(text: str, start: int, size: int) -> str | None:
    try:
        data = text[start : start + size].encode()
        return data[:size].decode() if len(data) >= size else None
    except UnicodeError:
        return None


def _message(items: Sequence[Expression], line: int) -> Message:
    if not items or not isinstance(performative := items[0], str) or not _is_performative(performative):
        raise InputError("A message starts with its performative, as in (inform :sender ...).")
    parameters = _parameters(items[1:])
    for name in parameters:
        if name not in _PARAMETERS and not name.startswith("x-"):
            raise InputError(
                f"{unknown_name('parameter', name, _PARAMETERS)} One of your own starts with :X-"
            )
    sender = parameters.pop("sender", None)
    receivers = _tail("set", parameters.pop("receiver", ("set",)))
    content = parameters.pop("content", None)
    if receivers is None:
        raise InputError("Write the receivers as (set (agent-identifier :name NAME) ...).")
    if isinstance(content, tuple):
        raise InputError("The content must be in quotation marks.")
    name_of_sender = None if sender is None else _agent_name(sender)
    return Message(
        performative.lower(), name_of_sender, tuple(map(_agent_name, receivers)), content, parameters, line
    )


def _is_performative(word: str) -> bool:
    return not word.startswith(":") and bool(_WORD.fullmatch(word))


def _parameters(items: Sequence[Expression]) -> dict[str, Expression]:
    parameters = {}
    for place in range(0, len(items), 2):
        key = items[place]
        if not isinstance(key, str) or not key.startswith(":") or not _WORD.fullmatch(key):
            found = key[:40] if isinstance(key, str) else "a bracket"
            raise InputError(
                f"Expected a parameter such as :content, or a closing bracket, but found {found}."
            )
        if (name := key[1:].lower()) in parameters:
            raise InputError(f"The parameter {key} is given twice.")
        if place + 1 == len(items):
            raise InputError(f"The parameter {key} has no value.")
        parameters[name] = items[place + 1]
    return parameters


def _tail(head: str, value: Expression) -> tuple[Expression, ...] | None:
    if isinstance(value, tuple) and value and isinstance(value[0], str) and value[0].lower() == head:
        return value[1:]
    return None


@lru_cache(maxsize=limits.PLAYERS)
def _agent_name(value: Expression) -> str:
    name = _parameters(_tail("agent-identifier", value) or ()).get("name")
    if not isinstance(name, str):
        raise InputError("Write an agent as (agent-identifier :name NAME).")
    return name
