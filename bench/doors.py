"""A driver for each interface, so that one table can put the same work to them all.

A driver opens an `Input`, and makes the calls that the table has for its interface. It raises if one fails.
"""

from __future__ import annotations

import asyncio
import io
import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from anyio.from_thread import start_blocking_portal

from bench.measure import DISPUTATIO, Row, children_seconds, process, seconds
from bench.suites.service import PATIENCE, Client, served
from disputatio import Dialogue, load_game, parse_game
from disputatio.agents.sessions import Session
from disputatio.cli.keyboard import Keyboard
from disputatio.reasoning import parse

# A route or a tool, with its arguments.
Request = tuple[str, Mapping[str, Any]]


@dataclass(frozen=True)
class Input:
    """A text, or a dialogue's moves with the `setup` that both servers take to start it."""

    name: str
    size: int
    text: str = ""
    setup: Mapping[str, Any] = field(default_factory=dict)
    moves: Sequence[str] = ()
    # What stands for each `{name}` in a call. In a dialogue, `player` is the one who asks.
    fields: Mapping[str, str] = field(default_factory=dict)

    def start(self) -> Dialogue:
        given = self.setup
        game = load_game(given["game"]) if "game" in given else parse_game(given["game_text"])
        theory = parse(given["theory"]) if "theory" in given else None
        return Dialogue(game, given.get("players"), theory, (), given.get("parameters", {}))

    def filled(self, value: Any, **more: object) -> Any:
        if isinstance(value, dict):
            return {key: self.filled(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(self.filled, value))
        return value.format(text=self.text, **self.fields, **more) if isinstance(value, str) else value


class Python:
    """A call is a function of the asking player's view, or of the input if that is no dialogue."""

    name, column = "Python", "python"
    clock = staticmethod(time.process_time)

    def open(self, given: Input) -> None:
        self.given = given
        if given.setup:
            self.dialogue = given.start()

    def play(self, move: str) -> None:
        self.dialogue.play(move)

    def play_all(self, moves: Sequence[str]) -> None:
        for move in moves:
            self.play(move)

    def undo(self, speaker: str) -> None:
        self.dialogue.undo()

    def call(self, function: Callable[[Any], object]) -> None:
        given = self.given
        function(self.dialogue.view(given.fields["player"]) if given.setup else given)

    def timed(self, work: str, call: Any, repeats: int) -> Row:
        """The best of several, which leaves out imports and the start of a worker process."""
        spent = seconds(lambda: self.call(call), repeats, self.clock)
        return Row(work, self.name, self.given.size, spent, "s")


class Terminal(Python):
    """`disputatio play`, in this process and without its prompt. A call is a line that a person types."""

    name, column = "play", "typed"

    def open(self, given: Input) -> None:
        self.given = given
        if given.setup:
            self.keyboard = Keyboard(Session(given.start()), tracing=False)

    def play(self, move: str) -> None:
        self.call(move)

    def undo(self, speaker: str) -> None:
        self.call("/undo")

    def call(self, line: str) -> None:
        command, _, rest = line.partition(" ")
        with redirect_stdout(io.StringIO()):
            if command.startswith("/"):
                self.keyboard.commands[command[1:]](self.given.filled(rest))
            else:
                self.keyboard.play(line)


class Commands:
    """A call is a command's words. `{file}` holds the text or the saved dialogue, and `{game}` its game."""

    name, column = "CLI", "cli"

    def __init__(self, folder: Path) -> None:
        self.file, self.game = folder / "input.txt", folder / "game.pl"

    def open(self, given: Input) -> None:
        self.given, self.file = given, self.file.with_suffix(given.fields.get("suffix", ".json"))
        self.file.write_text(given.text)
        if given.setup:
            self.game.write_text(given.setup.get("game_text", ""))
            (dialogue := given.start()).play_transcript("\n".join(given.moves))
            dialogue.save(self.file)

    def timed(self, work: str, call: str, repeats: int) -> Row:
        game = self.given.setup.get("game", self.game)
        words = [self.given.filled(word, file=self.file, game=game) for word in call.split()]
        return process(work, self.name, self.given.size, [DISPUTATIO, *words])


class Http(Python):
    """A call is a method and a route, with any body. In a dialogue, the route follows `/dialogues/ID`."""

    name, column = "HTTP", "http"
    clock = staticmethod(children_seconds)

    def __init__(self, port: int, run: Callable[..., Any]) -> None:
        self.port, self.run = port, run

    def send(self, request: str, body: object = None, player: str = "") -> bytes:
        async def exchange() -> bytes:
            # The service closes a connection that has been idle for a few seconds.
            if self.client.reader.at_eof():
                self.client = await Client.connect(self.port)
            method, route = request.split()
            return await self.client.send(method, self.path + route, self.tokens.get(player, ""), body)

        return self.run(exchange)

    def open(self, given: Input) -> None:
        self.given, self.path, self.tokens, self.place = given, "", {}, {"position": 0}
        self.client = self.run(Client.connect, self.port)
        if given.setup:
            created = json.loads(self.send("POST /dialogues", given.setup))
            self.path, self.tokens = f"/dialogues/{created['id']}", created["tokens"]
            self.owner = created["owner_token"]

    def play(self, move: str) -> None:
        self.send("POST /moves", {"move": move}, move.partition(":")[0])
        self.place["position"] += 1

    def undo(self, speaker: str) -> None:
        for player in (speaker, *self.tokens.keys() - {speaker}):
            answer = json.loads(self.send("POST /undo", {"player": speaker, **self.place}, player))
        self.place = {key: answer[key] for key in ("position", "revision")}

    def call(self, request: str | Request) -> None:
        route, body = (request, None) if isinstance(request, str) else request
        watcher = self.run(self.watcher) if route == "PUT /agent" else None
        self.send(route, self.given.filled(body), self.given.fields.get("player", ""))
        if watcher:
            # An agent moves only after the request that seats it has been answered.
            self.run(asyncio.wait_for, watcher.reader.readuntil(b"event: move"), PATIENCE)
            self.run(watcher.writer.close)

    async def watcher(self) -> Client:
        last = f"{self.place['position']}.{self.place.get('revision', 0)}"
        return await Client.watching(self.port, self.path, self.owner, last)


class Mcp(Python):
    """A call is a tool, with any arguments. In a dialogue, it is given the dialogue and the player too."""

    name, column = "MCP", "mcp"
    clock = staticmethod(children_seconds)

    def __init__(self, call_tool: Callable[..., Any]) -> None:
        self.call_tool = call_tool

    def send(self, tool: str, **arguments: object) -> str:
        result = self.call_tool(tool, arguments)
        if result.is_error:
            raise RuntimeError(f"{tool} failed: {result.content[0].text}")
        return str(result.content[0].text)

    def open(self, given: Input) -> None:
        self.given = given
        if given.setup:
            self.dialogue = self.send("start_dialogue", **given.setup).split()[2].rstrip(".")

    def play(self, move: str) -> None:
        self.send("play_move", dialogue=self.dialogue, move=move)

    def undo(self, speaker: str) -> None:
        self.send("undo_move", dialogue=self.dialogue)

    def call(self, request: str | Request) -> None:
        tool, arguments = (request, {}) if isinstance(request, str) else request
        seat = {"dialogue": self.dialogue} if self.given.setup else {}
        seat |= {"player": self.given.fields["player"]} if seat and tool != "wait" else {}
        self.send(tool, **self.given.filled(arguments), **seat)


Door = Python | Commands


@contextmanager
def http() -> Iterator[Http]:
    with TemporaryDirectory() as folder, served(Path(folder)) as (port, _), start_blocking_portal() as loop:
        yield Http(port, loop.call)


@contextmanager
def mcp(command: str = DISPUTATIO) -> Iterator[Mcp]:
    from mcp import Client, StdioServerParameters

    client = Client(StdioServerParameters(command=command, args=["mcp"]))
    with start_blocking_portal() as loop, loop.wrap_async_context_manager(client):
        yield Mcp(partial(loop.call, client.call_tool))
