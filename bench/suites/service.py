"""The HTTP service on loopback: durable moves from many clients, memory, and routes not in features.py.

Rates and times here are on the clock, since they include the disk. The clients share the machine.
"""

from __future__ import annotations

import asyncio
import json
import random
import subprocess
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import mkdtemp
from typing import Any

from bench.measure import DISPUTATIO, Row, Settings

CLIENTS = 50
REPEATS = 7
PATIENCE = 30
MOVES_IN_AN_OPEN_DIALOGUE = 4


class Client:
    """One connection. An HTTP library would spend more time on a request than the service does."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def connect(cls, port: int) -> Client:
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    @classmethod
    async def watching(cls, port: int, path: str, token: str, last_event: object) -> Client:
        watcher = await cls.connect(port)
        watcher.ask("GET", f"{path}/events", token, header=f"Last-Event-ID: {last_event}\r\n")
        await watcher.reader.readuntil(b"event: position")
        return watcher

    def ask(self, method: str, path: str, token: str = "", body: object = None, header: str = "") -> None:
        data = "" if body is None else json.dumps(body)
        self.writer.write(
            f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nAuthorization: Bearer {token}\r\n{header}"
            f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n{data}".encode()
        )

    async def send(self, method: str, path: str, token: str = "", body: object = None) -> bytes:
        self.ask(method, path, token, body)
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = head.partition(b"content-length: ")[2].partition(b"\r")[0]
        answer = await self.reader.readexactly(int(length or 0))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RuntimeError(f"{method} {path} failed: {answer!r}")
        return answer


class Dialogue:
    """A dialogue in DC, of statements that are all different."""

    def __init__(self, client: Client, created: dict[str, Any], word: str) -> None:
        self.client, self.word, self.length = client, word, 0
        self.path, self.owner = f"/dialogues/{created['id']}", created["owner_token"]
        self.tokens = list(created["tokens"].values())

    @classmethod
    async def start(cls, client: Client, chance: random.Random, moves: int = 0, **more: object) -> Dialogue:
        created = json.loads(await client.send("POST", "/dialogues", body={"game": "dc", **more}))
        dialogue = cls(client, created, f"s{chance.getrandbits(40):x}")
        for _ in range(moves):
            await dialogue.play()
        return dialogue

    @property
    def token(self) -> str:
        return self.tokens[self.length % len(self.tokens)]

    async def play(self) -> None:
        move = {"move": f"statement({self.word}_{self.length})", "position": self.length}
        await self.client.send("POST", f"{self.path}/moves", self.token, move)
        self.length += 1


@contextmanager
def served(folder: Path, *options: str) -> Iterator[tuple[int, int]]:
    """The port and process id of a new service, with a new database."""
    command = [DISPUTATIO, "serve", "--port", "0", "--db", f"{mkdtemp(dir=folder)}/bench.db", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield int(process.stdout.readline().rpartition(":")[2]), process.pid
        finally:
            process.terminate()


def megabytes(process: int) -> float:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process)])) / 1024


async def from_all_clients(port: int, work: Callable[[Client], Awaitable[object]]) -> float:
    clients = [await Client.connect(port) for _ in range(CLIENTS)]
    start = time.perf_counter()
    await asyncio.gather(*map(work, clients))
    elapsed = time.perf_counter() - start
    for client in clients:
        client.writer.close()
    return elapsed


async def durable_moves(port: int, moves: int, chance: random.Random) -> float:
    return moves / await from_all_clients(
        port, lambda client: Dialogue.start(client, chance, moves // CLIENTS)
    )


async def open_dialogues(port: int, dialogues: int, chance: random.Random) -> float:
    async def work(client: Client) -> None:
        for _ in range(dialogues // CLIENTS):
            await Dialogue.start(client, chance, MOVES_IN_AN_OPEN_DIALOGUE)

    return dialogues / await from_all_clients(port, work)


async def timed(name: str, size: int, request: Callable[[], Awaitable[object]]) -> Row:
    """The median time of a request. The median leaves out the start of a worker process."""
    times = []
    for _ in range(REPEATS):
        start = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            await request()
        times.append(time.perf_counter() - start)
    return Row(f"{name} (clock)", "HTTP", size, median(times), "s")


async def fixed_routes(port: int, chance: random.Random) -> list[Row]:
    client = await Client.connect(port)
    paths = ["/", "/openapi.json", "/games", "/games/h", "/games/liberal/diagram", "/agents", "/colouring"]
    paths += ["/starters", "/starters/dc"]
    rows = [await timed(f"GET {path}", 1, lambda path=path: client.send("GET", path)) for path in paths]
    filling = {"template": "white: statement(_)", "contents": [{"sentence": "It is so"}]}
    rows.append(await timed("POST /fill", 1, lambda: client.send("POST", "/fill", body=filling)))
    rows.append(await timed("POST /dialogues", 1, lambda: Dialogue.start(client, chance)))
    client.writer.close()
    return rows


async def dialogue_routes(port: int, size: int, chance: random.Random) -> list[Row]:
    client = await Client.connect(port)
    dialogue = await Dialogue.start(client, chance, size)
    reads = [f"?at={size // 2}", "/seats", "/game"]
    reads += [f"/export?format={each}" for each in ("transcript", "record", "aif")]
    requests: list[tuple[str, str, object]] = [("GET", route, None) for route in reads]
    requests += [("POST", "/check", {"move": "statement(p)"}), ("PUT", "/agent", {"agent": None})]
    rows = []
    for method, route, body in requests:
        request = method, dialogue.path + route, dialogue.token, body
        name = f"{method} /dialogues/ID{route.replace(str(size // 2), 'N')}"
        rows.append(await timed(name, size, lambda request=request: client.send(*request)))
    rows.append(await timed("POST /dialogues/ID/moves", size, dialogue.play))
    watcher = await Client.watching(port, dialogue.path, dialogue.owner, dialogue.length)

    async def seen_by_watcher() -> None:
        await dialogue.play()
        await watcher.reader.readuntil(b"event: move")

    async def answered_by_agent() -> None:
        legal = json.loads(await client.send("GET", f"{dialogue.path}/moves?vocabulary=z", dialogue.token))
        await client.send("POST", f"{dialogue.path}/moves", dialogue.token, {"move": legal["moves"][0]})
        await watcher.reader.readuntil(f"id: {legal['position'] + 2}\r\n".encode())

    rows.append(await timed("a move, until a watcher has its event", size, seen_by_watcher))
    other = dialogue.tokens[(dialogue.length + 1) % 2]
    await client.send("PUT", f"{dialogue.path}/agent", other, {"agent": "random"})
    rows.append(await timed("a move, until an agent has answered", size, answered_by_agent))
    start = time.perf_counter()
    await client.send("DELETE", dialogue.path, dialogue.owner)
    rows.append(Row("DELETE /dialogues/ID (clock)", "HTTP", size, time.perf_counter() - start, "s"))
    for each in (client, watcher):
        each.writer.close()
    return rows


async def reloading(port: int, size: int, chance: random.Random) -> Row:
    """The service holds only the latest dialogue, so each of the two is replayed in turn."""
    client = await Client.connect(port)
    pair, turns = [await Dialogue.start(client, chance, size) for _ in range(2)], count()
    row = await timed(
        "a move in a dialogue that must be replayed", size, lambda: pair[next(turns) % 2].play()
    )
    client.writer.close()
    return row


def rows(settings: Settings) -> Iterator[Row]:
    if not find_spec("fastapi"):
        return
    chance = random.Random(settings.seed)
    with served(settings.folder) as (port, _):
        yield from asyncio.run(fixed_routes(port, chance))
        for size in settings.sizes(10, 90):
            yield from asyncio.run(dialogue_routes(port, size, chance))
    with served(settings.folder, "--memory", "0") as (port, _):
        for size in settings.sizes(10, 90):
            yield asyncio.run(reloading(port, size, chance))
    with served(settings.folder) as (port, process):
        # The first request waits for the service to start.
        asyncio.run(durable_moves(port, CLIENTS, chance))
        for size in settings.sizes(500, 2000):
            rate = asyncio.run(durable_moves(port, size, chance))
            yield Row(
                f"durable moves from {CLIENTS} clients (clock)", "HTTP", size, rate, "/s", megabytes(process)
            )
    for size in settings.sizes(100, 1000):
        with served(settings.folder) as (port, process):
            asyncio.run(open_dialogues(port, CLIENTS, chance))
            rate = asyncio.run(open_dialogues(port, size, chance))
            work = f"open dialogues of {MOVES_IN_AN_OPEN_DIALOGUE} moves (clock)"
            yield Row(work, "HTTP", size, rate, "/s", megabytes(process))
