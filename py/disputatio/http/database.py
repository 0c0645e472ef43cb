"""Dialogues on disk, in SQLite. One thread does all the work, and writes that wait together share a sync."""

from __future__ import annotations

import asyncio
import hashlib
import json
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from disputatio.errors import InputError
from disputatio.files import FilePath
from disputatio.http.refusals import RequestError

APPLICATION = int.from_bytes(b"Disp")
VERSION = 1

# A dialogue's `start` is its record without the game and the moves. `access` says who may do what.
_SCHEMA = f"""
BEGIN;
CREATE TABLE games (digest TEXT PRIMARY KEY, source TEXT NOT NULL);
CREATE TABLE dialogues (
    id TEXT PRIMARY KEY, game TEXT NOT NULL REFERENCES games, start TEXT NOT NULL, access TEXT NOT NULL
);
CREATE INDEX dialogues_by_game ON dialogues (game);
CREATE TABLE moves (
    dialogue TEXT NOT NULL REFERENCES dialogues ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (dialogue, number)
) WITHOUT ROWID;
CREATE TRIGGER drop_unused_game AFTER DELETE ON dialogues BEGIN
    DELETE FROM games WHERE digest = OLD.game AND NOT EXISTS (SELECT 1 FROM dialogues WHERE game = OLD.game);
END;
PRAGMA application_id = {APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""
# A file that lacks this table gains it when it is opened. `due` is the earliest of `timers`.
_TIMERS = """
CREATE TABLE IF NOT EXISTS timers (
    dialogue TEXT PRIMARY KEY REFERENCES dialogues ON DELETE CASCADE, due REAL NOT NULL, timers TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS timers_by_due ON timers (due);
"""
# In WAL mode, only FULL syncs at every commit. On macOS a sync reaches the disk only with fullfsync.
_PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA foreign_keys = ON;
PRAGMA secure_delete = ON;
"""

Statement = tuple[str, Sequence[object]]
Json = dict[str, Any]
# For each deadline that is running, by its key: the Unix time at which it is due, and its move.
Timers = dict[str, tuple[float, str]]

_log = logging.getLogger(__name__)


class Database:
    """Each write returns once it is on disk, and otherwise raises, having changed nothing."""

    def __init__(self, path: FilePath) -> None:
        file = Path(path).resolve()
        with ExitStack() as opened:
            try:
                if not file.exists():
                    file.touch(0o600)
                # Dialogues are cached, so a second service on the same file would answer from stale ones.
                lock = opened.enter_context(closing(_connect(f"{file}-lock", 0)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE;")
                self._connection = opened.enter_context(closing(_connect(str(file), 5)))
                _prepare(self._connection, str(path))
                _keep_private(file)
            except OSError as error:
                raise InputError(f"Cannot open the database: {error.strerror}.", str(path)) from None
            except sqlite3.Error as error:
                busy = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
                cause = "another service is using it" if busy else error
                raise InputError(f"Cannot open the database: {cause}.", str(path)) from None
            self._thread = opened.enter_context(ThreadPoolExecutor(1, "database"))
            self.close = opened.pop_all().close
        self._waiting: list[tuple[Sequence[Statement], asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    async def add_dialogue(self, id: str, record: Json, access: Json, timers: Timers) -> None:
        source = json.dumps(record["game"])
        digest = hashlib.sha256(source.encode()).hexdigest()
        start = {key: value for key, value in record.items() if key not in ("game", "moves")}
        await self._write(
            ("INSERT OR IGNORE INTO games VALUES (?, ?)", (digest, source)),
            (
                "INSERT INTO dialogues VALUES (?, ?, ?, ?)",
                (id, digest, json.dumps(start), json.dumps(access)),
            ),
            *(_move_statement(id, number, move) for number, move in enumerate(record["moves"], 1)),
            *([_timers_statement(id, timers)] if timers else []),
        )

    async def add_move(
        self, id: str, number: int, move: str, timers: Timers | None, access: Json | None
    ) -> None:
        """`timers` and `access` are None where they are as they were."""
        changes = [] if timers is None else [_timers_statement(id, timers)]
        changes += [] if access is None else [_access_statement(id, access)]
        await self._write(_move_statement(id, number, move), *changes)

    async def drop_moves(self, id: str, after: int, timers: Timers, access: Json) -> None:
        await self._write(
            ("DELETE FROM moves WHERE dialogue = ? AND number > ?", (id, after)),
            _timers_statement(id, timers),
            _access_statement(id, access),
        )

    async def set_timers(self, id: str, timers: Timers) -> None:
        await self._write(_timers_statement(id, timers))

    async def timers(self, id: str) -> Timers:
        rows = await self._read("SELECT timers FROM timers WHERE dialogue = ?", id)
        return {key: (due, move) for key, (due, move) in json.loads(rows[0][0]).items()} if rows else {}

    async def earliest_timers(self, most: int) -> list[tuple[str, float]]:
        """The dialogues whose deadlines come first, each with its time."""
        return await self._read("SELECT dialogue, due FROM timers ORDER BY due LIMIT ?", most)

    async def set_access(self, id: str, access: Json) -> None:
        await self._write(_access_statement(id, access))

    async def delete(self, id: str) -> None:
        await self._write(("DELETE FROM dialogues WHERE id = ?", (id,)))

    async def access(self, id: str) -> Json | None:
        rows = await self._read("SELECT access FROM dialogues WHERE id = ?", id)
        return json.loads(rows[0][0]) if rows else None

    async def moves(self, id: str, after: int = 0, most: int = -1) -> list[str]:
        query = "SELECT move FROM moves WHERE dialogue = ? AND number > ? ORDER BY number LIMIT ?"
        return [move for (move,) in await self._read(query, id, after, most)]

    async def record(self, id: str) -> Json:
        """The dialogue as `restore_dialogue` takes it."""
        query = "SELECT start, source FROM dialogues JOIN games ON digest = game WHERE id = ?"
        [(start, source)] = await self._read(query, id)
        return {**json.loads(start), "game": json.loads(source), "moves": await self.moves(id)}

    async def _read(self, query: str, *values: object) -> list[Any]:
        try:
            return await asyncio.get_running_loop().run_in_executor(
                self._thread, lambda: self._connection.execute(query, values).fetchall()
            )
        except sqlite3.Error as error:
            _log.error("Cannot read the database: %s.", error)
            raise RequestError(503, f"The service cannot read its database: {error}.") from None

    async def _write(self, *statements: Statement) -> None:
        written = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, written))
        if self._flushing is None or self._flushing.done():
            self._flushing = asyncio.create_task(self._flush())
        await asyncio.shield(written)

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            statements = [statement for own, _ in batch for statement in own]
            try:
                await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, statements)
            except Exception as error:
                _log.error("Cannot write to the database: %s.", error)
                message = f"Nothing was changed, because the service cannot write to its disk: {error}."
                for _, written in batch:
                    written.set_exception(RequestError(507, message))
            else:
                for _, written in batch:
                    written.set_result(None)

    def _commit(self, statements: list[Statement]) -> None:
        # This commits, or rolls back whatever SQLite has not rolled back itself.
        with self._connection as connection:
            connection.execute("BEGIN IMMEDIATE")
            for statement in statements:
                connection.execute(*statement)


def _move_statement(id: str, number: int, move: str) -> Statement:
    return "INSERT INTO moves VALUES (?, ?, ?)", (id, number, move)


def _access_statement(id: str, access: Json) -> Statement:
    return "UPDATE dialogues SET access = ? WHERE id = ?", (json.dumps(access), id)


def _timers_statement(id: str, timers: Timers) -> Statement:
    if not timers:
        return "DELETE FROM timers WHERE dialogue = ?", (id,)
    return "REPLACE INTO timers VALUES (?, ?, ?)", (id, min(timers.values())[0], json.dumps(timers))


def _connect(file: str, patience: float) -> sqlite3.Connection:
    return sqlite3.connect(file, patience, isolation_level=None, check_same_thread=False)


def _keep_private(file: Path) -> None:
    """The file may have been made or copied by something else. SQLite gives its mode to the two beside it."""
    for each in (file, Path(f"{file}-wal"), Path(f"{file}-shm")):
        if each.exists() and (mode := each.stat().st_mode) & 0o077:
            each.chmod(mode & 0o700)


def _prepare(connection: sqlite3.Connection, source: str) -> None:
    application, version, tables = connection.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if tables and application != APPLICATION:
        raise InputError("This database belongs to another program. Choose another file.", source)
    if tables and version != VERSION:
        raise InputError(f"This release reads version {VERSION}, not {version}. Upgrade disputatio.", source)
    connection.executescript(_PRAGMAS + ("" if tables else _SCHEMA) + _TIMERS)
