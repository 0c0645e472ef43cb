"""The dialogues being served. The database is the truth, and what is in memory can be dropped at any time."""

from __future__ import annotations

import asyncio
import secrets
import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict, replace
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from disputatio import limits
from disputatio.agents.registry import agent_purpose
from disputatio.agents.sessions import Session
from disputatio.dialogue import Dialogue, Move, restore_dialogue
from disputatio.dialogue.names import player_named
from disputatio.dialogue.secrets import keeping_secrets, tellable
from disputatio.errors import IllegalMoveError, InputError, LimitError, OutOfTimeError
from disputatio.hosting.agents import Roster
from disputatio.hosting.workers import Threads
from disputatio.http.access import Access, Caller, digest
from disputatio.http.database import Database, Json, Timers
from disputatio.http.refusals import RequestError
from disputatio.http.undoing import UndoRequest, check_not_undone, planned

T = TypeVar("T")

# The memory that a dialogue takes beside its moves and stores: to start with, and for a character of text.
_EMPTY_BYTES, _CHARACTER_BYTES = 10_000, 30
_THREADS = 8
_POSTPONED_SECONDS = 60
_CLOCK_STOPPED = "The clock could not move."


class OpenDialogue:
    """One dialogue. Its lock is held from a move's check until it is on disk, so nobody sees it sooner."""

    def __init__(self, dialogues: OpenDialogues, id: str, access: Access, timers: Timers) -> None:
        self.id = id
        self.access = access
        self.timers = timers
        self.deadline_problem: str | None = None
        self.deleted = False
        self.watchers: set[asyncio.Event] = set()
        # This counts the changes of seat and the undos, each of which voids what agents were asked before it.
        self.upsets = 0
        self.agents_have_looked = False
        self.agents_thinking = False
        self.agent_problem: str | None = None
        self.silences: dict[str, str] = {}
        self.size = _EMPTY_BYTES
        self._all = dialogues
        self._database = dialogues.database
        self._threads = dialogues.threads_for(access.clients_text)
        self._lock = asyncio.Lock()
        self._dialogue: Dialogue | None = None
        self._length = 0

    async def read(self, player: str | None, look: Callable[[Session], T]) -> T:
        """Look at the dialogue as this player has it, or with None, as an onlooker has."""
        async with self._held():
            return await self._run(partial(look, await self._session(player)))

    async def record(self) -> Json:
        async with self._held():
            return await self._database.record(self.id)

    async def play(
        self, player: str, text: Move | str, position: int | None, revision: int | None = None
    ) -> Json:
        """Play the move, unless `position` and `revision` show that it has been played or overtaken."""
        async with self._held():
            check_not_undone(self.access.undos, position, revision)
            # A move that comes after its deadline is late, even if the service has yet to notice.
            await self._keep_time()
            session = await self._session(player)
            if position is not None and position != self._length:
                move = str(await self._run(partial(session.own_move, text)))
                if await self._database.moves(self.id, position, 1) == [move]:
                    return await self._played(session.dialogue, position + 1, move, repeated=True)
                raise self._overtaken(position)
            return await self._commit(session, text)

    def _overtaken(self, position: int) -> RequestError:
        message = f"The dialogue is at position {self._length}, not {position}. Read it again."
        return RequestError(409, message, position=self._length)

    async def undo(self, caller: Caller, asker: str | None, position: int, revision: int | None) -> Json:
        """Note that the caller wants the asker's last move taken back, and do so once all have agreed."""
        if not (caller.is_owner and asker):
            caller.seat()
        async with self._held():
            check_not_undone(self.access.undos, position, revision)
            await self._keep_time()
            session = await self._session(None)
            if position != self._length:
                raise self._overtaken(position)
            if self.access.revision >= limits.SERVED_UNDOS:
                raise LimitError(f"The dialogue has reached the limit of {limits.SERVED_UNDOS:,} undos.")
            player = player_named(asker or caller.seat(), session.dialogue.players)
            request = self.access.undo_request
            awaited = request["waiting_for"] if request and request["player"] == player else None
            if not awaited and player != caller.player:
                raise RequestError(409, f"{player} is not asking to take a move back.")
            undo = await self._run(partial(planned, session, player))
            agreed = undo.owners_seats if caller.is_owner else {caller.player}
            if waiting := [seat for seat in awaited or undo.deciders if seat not in agreed]:
                await self._set_request(UndoRequest(player=player, back_to=undo.back_to, waiting_for=waiting))
            else:
                await self._go_back(session.dialogue, undo.back_to)
            return {"waiting_for": waiting, "position": self._length, "revision": self.access.revision}

    async def refuse_undo(self) -> None:
        async with self._held():
            if self.access.undo_request:
                await self._set_request(None)

    async def _set_request(self, request: UndoRequest | None) -> None:
        access = replace(self.access, undo_request=request)
        await self._database.set_access(self.id, asdict(access))
        self.access = access
        self.announce()

    async def _go_back(self, dialogue: Dialogue, length: int) -> None:
        def undo_moves() -> Timers:
            for _ in range(self._length - length):
                dialogue.undo()
            return _timers(dialogue, self.timers)

        access = replace(
            self.access,
            undos=[*self.access.undos, (self._length, length)],
            undo_request=None,
            seated_at=min(self.access.seated_at, length),
        )
        # If the undo never reaches the disk, the dialogue is replayed from there when next used.
        self._dialogue = None
        timers = await self._run(undo_moves)
        await self._database.drop_moves(self.id, length, timers, asdict(access))
        self._dialogue, self._length, self.timers, self.access = dialogue, length, timers, access
        self.deadline_problem = None
        self.upsets += 1
        self._all.timers_changed.set()
        self._changed()

    async def keep_time(self) -> None:
        """Make the clock's moves that have fallen due."""
        async with self._held():
            await self._keep_time()

    async def _keep_time(self) -> None:
        now = time.time()
        while self.timers and (first := min(self.timers.items(), key=lambda each: each[1]))[1][0] <= now:
            key, (_, text) = first
            try:
                session = await self._session(None)
                move = await self._run(partial(Move.parse, text))
                await self._commit(replace(session, held=(move.speaker,)), move, key)
            except (IllegalMoveError, InputError, OutOfTimeError) as error:
                # A rule or a limit would stop the move every time, but a busy machine may not.
                others = {each: timer for each, timer in self.timers.items() if each != key}
                if isinstance(error, OutOfTimeError):
                    others[key] = time.time() + _POSTPONED_SECONDS, text
                await self._database.set_timers(self.id, others)
                self.timers = others
                self.deadline_problem = f"{_CLOCK_STOPPED} {tellable(error, self.access.secret)}".strip()
                self.announce()

    async def _commit(self, session: Session, text: Move | str, rung: str = "") -> Json:
        """Play the move and write it to disk. `rung` is the key of the timer that makes it, if one does."""
        dialogue = session.dialogue
        running = {key: timer for key, timer in self.timers.items() if key != rung}

        def judge() -> tuple[str, int, int, Timers]:
            before = dialogue.memory
            number, move = session.play(text, limits.SERVED_MOVES)
            try:
                timers = _timers(dialogue, running)
            except InputError:
                dialogue.undo()
                raise
            return str(move), number, dialogue.memory - before, timers

        # If the move never reaches the disk, the dialogue is replayed from there when next used.
        self._dialogue = None
        try:
            move, number, growth, timers = await self._run(judge)
        except (IllegalMoveError, InputError):
            self._dialogue = dialogue
            raise
        is_retimed = timers != self.timers
        lapsed = replace(self.access, undo_request=None) if self.access.undo_request else None
        changes = timers if is_retimed else None, asdict(lapsed) if lapsed else None
        await self._database.add_move(self.id, number, move, *changes)
        self._dialogue, self._length, self.timers, self.access = (
            dialogue,
            number,
            timers,
            lapsed or self.access,
        )
        self.deadline_problem = None
        self._all.resize(self, self.size + growth + _CHARACTER_BYTES * len(move))
        if is_retimed:
            self._all.timers_changed.set()
        self._changed()
        return await self._played(dialogue, number, move, repeated=False)

    async def _played(self, dialogue: Dialogue, number: int, move: str, *, repeated: bool) -> Json:
        foul = await self._run(partial(dialogue._foul, number)) if dialogue.game.has_sanctions else None
        answer = {"legal": not foul, "number": number, "move": move, "repeated": repeated}
        return answer | ({"foul": asdict(foul)} if foul else {})

    async def reseat(self, player: str, wanted: Session, token: str | None = None) -> None:
        """Give the seat the agent that it has in `wanted`, if any, and let any `token` move for it too."""
        async with self._held():
            await self._session(None)
            before = self.access
            access = replace(
                before,
                seats=before.seats | ({digest(token): player} if token else {}),
                agents=_with(before.agents, player, wanted.agents.get(player)),
                agent_settings=_with(before.agent_settings, player, dict(wanted.settings.get(player, {}))),
                seated_at=self._length,
                # Those who must agree to an undo may now be others.
                undo_request=None,
            )
            await self._database.set_access(self.id, asdict(access))
            self.access = access
            self.upsets += 1
            growth = sum(map(len, _settings_texts(access))) - sum(map(len, _settings_texts(before)))
            self._all.resize(self, self.size + _CHARACTER_BYTES * growth)
        self._changed()

    async def delete(self) -> None:
        async with self._held():
            await self._database.delete(self.id)
            self.deleted, self._dialogue = True, None
            self._all.forget(self)
        self._changed()

    @property
    def problem(self) -> str | None:
        return self.agent_problem or self.deadline_problem

    def seating(self) -> Json:
        return {
            "agents": self.access.agents,
            "agent_purposes": {name: agent_purpose(name) for name in self.access.agents.values()},
            "agents_thinking": self.agents_thinking,
            "silences": self.silences,
            "agent_problem": self.problem,
            "deadline": dict(zip(("due", "move"), min(self.timers.values()), strict=True))
            if self.timers
            else None,
        }

    def undoing(self) -> Json:
        """Call this within `read`, so that it is true of the position that is read."""
        return {"revision": self.access.revision, "undo_request": self.access.undo_request}

    def _changed(self) -> None:
        self._all.on_change(self)
        self.announce()

    def announce(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    async def hold(self, dialogue: Dialogue, record: Json) -> None:
        moves = record["moves"]
        texts = [*moves, *record["parameters"].values(), *(self.access.vocabulary or ()), record["theory"]]
        texts += _settings_texts(self.access)
        if self.access.clients_text:
            texts.append(str(record["game"]))
        memory = await self._run(lambda: dialogue.memory)
        self._dialogue, self._length = dialogue, len(moves)
        characters = sum(map(len, filter(None, texts)))
        self._all.resize(self, _EMPTY_BYTES + memory + _CHARACTER_BYTES * characters)

    @asynccontextmanager
    async def _held(self) -> AsyncIterator[None]:
        async with self._lock:
            if self.deleted:
                raise _missing()
            yield

    async def _session(self, player: str | None) -> Session:
        if (dialogue := self._dialogue) is None:
            record = await self._database.record(self.id)
            dialogue = await self._run(partial(restore_dialogue, record), limits.REPLAY_SECONDS)
            await self.hold(dialogue, record)
            # A deadline loses its timer only when the clock's move fails, perhaps before a restart.
            if dialogue.game.clocks and not self.timers and await self._run(lambda: bool(dialogue.deadlines)):
                self.deadline_problem = self.deadline_problem or _CLOCK_STOPPED
        access = self.access
        held, agents = (
            (player,) if player else (),
            (access.agent_settings, self._all.roster, access.seated_at),
        )
        return Session(dialogue, access.agents, access.seed, access.vocabulary, held, *agents)

    async def _run(self, work: Callable[[], T], seconds: float | None = None) -> T:
        with keeping_secrets(self.access.secret):
            return await self._threads.run(work, seconds)


class OpenDialogues:
    """Finds the one `OpenDialogue` for each id, and keeps the most recently used in memory."""

    def __init__(
        self,
        database: Database,
        held_bytes: int,
        seconds: float,
        roster: Roster,
        on_change: Callable[[OpenDialogue], None],
    ) -> None:
        self.database = database
        self.roster = roster
        # Called when a dialogue is made, has a move played or undone or a seat changed, or is deleted.
        self.on_change = on_change
        self._threads = {clients_text: Threads(_THREADS, seconds) for clients_text in (False, True)}
        self._spare_bytes = held_bytes
        self.timers_changed = asyncio.Event()
        self._recent: OrderedDict[str, OpenDialogue] = OrderedDict()
        # This also has any dialogue that was dropped from the recent ones while a request was using it.
        self._alive: WeakValueDictionary[str, OpenDialogue] = WeakValueDictionary()

    def threads_for(self, clients_text: bool) -> Threads:
        """Clients' own games and theories have threads apart, so they cannot crowd out the other games."""
        return self._threads[clients_text]

    async def create(self, dialogue: Dialogue, record: Json, access: Access) -> OpenDialogue:
        id = secrets.token_hex(12)
        opened = OpenDialogue(self, id, access, {})
        if dialogue.game.clocks:
            opened.timers = await opened._run(partial(_timers, dialogue, {}))
        await opened.hold(dialogue, record)
        await self.database.add_dialogue(id, record, asdict(access), opened.timers)
        self._alive[id] = opened
        if opened.timers:
            self.timers_changed.set()
        self.on_change(opened)
        return self.keep(opened)

    async def find(self, id: str) -> OpenDialogue:
        opened = self._alive.get(id)
        if opened is None and (access := await self.database.access(id)):
            timers = await self.database.timers(id)
            opened = self._alive.setdefault(id, OpenDialogue(self, id, Access(**access), timers))
        if opened is None or opened.deleted:
            raise _missing()
        return opened

    def keep(self, opened: OpenDialogue) -> OpenDialogue:
        if opened.id in self._recent:
            self._recent.move_to_end(opened.id)
        else:
            self._recent[opened.id] = opened
            self._spend(opened.size)
        return opened

    def resize(self, opened: OpenDialogue, size: int) -> None:
        growth, opened.size = size - opened.size, size
        if opened.id in self._recent:
            self._spend(growth)

    def forget(self, opened: OpenDialogue) -> None:
        if self._recent.pop(opened.id, None):
            self._spare_bytes += opened.size

    async def close(self) -> None:
        for threads in self._threads.values():
            await threads.close()
        self.database.close()

    def _spend(self, size: int) -> None:
        self._spare_bytes -= size
        while self._spare_bytes < 0 and len(self._recent) > 1:
            self.forget(next(iter(self._recent.values())))


def _timers(dialogue: Dialogue, running: Timers) -> Timers:
    """A deadline that was running keeps its time, and any other starts now."""
    now, least = time.time(), limits.SHORTEST_DEADLINE_MILLISECONDS / 1000
    return {
        each.key: running.get(each.key) or (now + max(each.seconds, least), str(each.move))
        for each in dialogue.deadlines
    }


def _with(by_player: dict[str, T], player: str, value: T | None) -> dict[str, T]:
    return {key: each for key, each in {**by_player, player: value}.items() if each}


def _settings_texts(access: Access) -> list[str]:
    return [text for settings in access.agent_settings.values() for text in settings.values()]


def _missing() -> RequestError:
    return RequestError(404, "There is no such dialogue. It may have been deleted.")
