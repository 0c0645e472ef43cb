import asyncio
import gc
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from disputatio import limits
from disputatio.dialogue import load_game
from disputatio.errors import LimitError, OutOfTimeError
from disputatio.hosting.agents import Roster
from disputatio.hosting.workers import Processes
from disputatio.http.access import Access
from disputatio.http.database import Database
from disputatio.http.open_dialogues import OpenDialogues
from tests.service.servers import Server

# Each rule stays within the limit on inferences, but together they take most of a minute.
SLOW = """
game(slow, "Slow"). players([a, b]). locution(ponder, "Hm."). locution(go, "Go.").
down(N) :- N > 0, M is N - 1, down(M).
""" + "".join(f'forbid(r{number}, ponder, [down(50000)], "Never.").\n' for number in range(1000))


def pigeonholes(holes):
    """It has no stable extension, which takes a solver very long to find out."""
    places = [(pigeon, hole) for pigeon in range(holes + 1) for hole in range(holes)]
    facts = [f"arg(in{p}_{h}). att(in{p}_{h}, p{p})." for p, h in places]
    facts += [f"arg(p{p}). att(p{p}, p{p})." for p in range(holes + 1)]
    for (p, h), (q, k) in combinations(places, 2):
        if h == k:
            facts.append(f"att(in{p}_{h}, in{q}_{k}). att(in{q}_{k}, in{p}_{h}).")
    return "\n".join(facts)


def long_requests(server, slow, pool):
    hard = {"text": pigeonholes(20), "semantics": "stable"}
    return pool.submit(slow.attempt, "a", "ponder"), pool.submit(server.http.post, "/extensions", json=hard)


def test_long_requests_are_stopped(tmp_path):
    with Server(tmp_path, "--time-limit", 2) as server, ThreadPoolExecutor() as pool:
        slow = server.start(None, game_text=SLOW)
        for each in long_requests(server, slow, pool):
            assert (each.result().status_code, each.result().json()["out_of_time"]) == (413, True)
            assert "time limit of 2 s" in each.result().json()["error"]
        assert slow.attempt("a", "go").json()["number"] == 1


def test_a_short_text_cannot_ask_for_a_huge_theory(server):
    response = server.http.post("/dialogues", json={"game": "grounded", "theory": "p af 10000000"})
    assert response.status_code == 413


def test_long_requests_hold_up_nobody_and_ctrl_c_stops_them_and_open_streams(tmp_path):
    with Server(tmp_path, "--time-limit", 600, afresh=True) as server, ThreadPoolExecutor() as pool:
        slow, watched = server.start(None, game_text=SLOW), server.start()
        long = long_requests(server, slow, pool)
        with watched.events("white") as events:
            for number in range(10):
                watched.play(f"white: statement(p{number})", f"black: statement(q{number})")
            assert not any(each.done() for each in long)
            assert next(name for name, _ in events if name == "move")
            server.stop()
        assert server.process.exitcode == 130


def test_a_worker_that_passes_a_limit_is_replaced():
    async def run():
        with pytest.raises(OutOfTimeError):
            await Processes(1, 0.05).run(time.sleep, 600)
        patient = Processes(1, 60)
        with pytest.raises(LimitError):
            await patient.run(bytearray, 2 * limits.WORKER_BYTES)
        assert await patient.run(abs, -1) == 1

    asyncio.run(run())


def test_idle_dialogues_leave_memory_and_those_in_use_stay_one(tmp_path):
    access = Access({}, "", False, {}, None, 0, False, False, False)

    async def run(dialogues):
        in_memory = weakref.WeakSet()

        async def create():
            dialogue = load_game("dc").start(["a", "b"])
            in_memory.add(dialogue)
            opened = await dialogues.create(dialogue, dialogue.record(), access)
            await opened.play("a", "statement(p)", 0)
            return opened

        in_use, idle = await create(), (await create()).id
        for _ in range(50):
            await create()
        gc.collect()
        assert len(in_memory) <= 11
        assert await dialogues.find(in_use.id) is in_use
        assert (await (await dialogues.find(idle)).play("b", "why(p)", 1))["number"] == 2
        await dialogues.close()

    dialogues = OpenDialogues(Database(tmp_path / "test.db"), 100_000, 60, Roster(), lambda _: None)
    asyncio.run(run(dialogues))
