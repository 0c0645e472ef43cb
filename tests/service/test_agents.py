"""Agents over HTTP: their settings, their silences, and who gets their seats."""

import asyncio
import inspect
import json
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from disputatio import IllegalMoveError, InputError, Move, limits
from disputatio.agents import Silence
from disputatio.cli.commands.servers import Model
from disputatio.errors import OutOfTimeError
from disputatio.hosting import agents
from disputatio.hosting.agents import Roster, Thinkers
from disputatio.hosting.workers import Processes
from disputatio.http.routes.dialogues import NewDialogue, start_dialogue
from disputatio.http.service import Service
from disputatio.http.settings import ServiceSettings
from tests.agents import test_llm
from tests.agents.test_llm import KEY, WHY
from tests.language.test_payoffs import AUCTION
from tests.service.opponents import FAILING, FUSSY, KNOWING, PAIRINGS, STOPPED, OverHttp, locks, reply_saying
from tests.service.servers import PATIENCE

BIDDERS = ["seller", "clock", "Ann", "Bob"]
stand_in = test_llm.server


def change_seat(table, player, agent, who="owner", **more):
    return table.send("PUT", who, "/seats", json={"player": player, "agent": agent, **more})


@pytest.mark.parametrize(("game", "agent"), PAIRINGS)
def test_a_general_agent_leaves_no_dialogue_locked(server, game, agent):
    door = OverHttp(server, game, agent)
    assert not locks(door, rounds=3)
    assert door.position["ended"] or door.player in door.position["to_move"]


def test_an_agent_has_its_own_claim_and_knowledge_and_waits_for_no_guest(server):
    table = server.start(
        "fatio", agents={"agent2": "fatio"}, agent_settings={"AGENT2": KNOWING}, vocabulary=["airbag"]
    )
    assert table.when_agents_are_done("agent1")["agent_purposes"]["fatio"].startswith("Asserts")
    assert table.get("agent1").json()["moves"] == ["agent2: assert(safe)"]
    routes = ["", "/scene", "/seats", "/game", "/schema", "/export?format=record"]
    assert not any("airbag" in table.send("GET", who, each).text for who in table.tokens for each in routes)
    assert change_seat(table, "agent2", "fatio").json() == {"token": None}
    assert list(table.when_agents_are_done("agent1")["silences"]) == ["agent2"]
    table.play("agent1: question(agent2, safe)")
    assert table.when_agents_are_done("agent1")["agent_problem"] is None
    assert table.get("agent1").json()["moves"][2] == "agent2: justify(safe since [airbag])"


@pytest.mark.parametrize(
    ("agent", "settings", "said"),
    [
        ("knowledge", {"theory": "PATH"}, "agent's theory"),
        ("grounded", {"theory": "PATH"}, "agent's theory"),
        ("knowledge", {"knowledge": "PATH"}, "no setting named knowledge"),
        ("knowledge", {"name": "x"}, "no setting named name"),
        ("knowledge", {"learning": 3}, "true or false"),
        ("llm", {}, "--llm-url"),
        (None, {"claim": "p"}, "has none"),
    ],
)
def test_bad_settings_are_refused_and_no_file_is_read(server, tmp_path, agent, settings, said):
    (file := tmp_path / "theory.pl").write_text("premise(kumquat).")
    given = {key: str(file) if value == "PATH" else value for key, value in settings.items()}
    body = {"game": "liberal", "agents": {"O": agent} if agent else {}, "agent_settings": {"O": given}}
    response = server.http.post("/dialogues", json=body)
    assert (response.status_code, said in response.text, "kumquat" in response.text) == (400, True, False)


def test_a_game_offers_only_the_agents_that_can_play_it(server):
    offered = {each["name"]: each for each in server.http.get("/games/dc").json()["agents"]}
    assert {"claim", "theory"} <= set(offered["credulous"]["settings"]) and offered["random"]["purpose"]
    assert offered.keys().isdisjoint({"fatio", "llm"})
    assert "llm" not in server.http.get("/agents").json()


def test_the_host_gets_a_stopped_dialogue_going(server):
    table = server.start(None, game_text=FUSSY, agents={"b": "strategist"}, agent_settings={"b": FAILING})
    table.play("a: say(p)")
    assert table.when_agents_are_done("a")["agent_problem"] == STOPPED
    assert table.get("a").json()["agent_problem"] == STOPPED
    assert table.get("owner", "/seats").json()["silences"] == {"b": "It failed with an error."}
    assert change_seat(table, "b", None, who="a").status_code == 403
    table.tokens["b"] = change_seat(table, "B", None).json()["token"]
    assert change_seat(table, "b", None).json()["token"] == table.tokens["b"]
    assert table.when_agents_are_done("a")["agent_problem"] is None
    table.play("b: say(q)", "a: say(r)")
    change_seat(table, "b", "random", settings={"vocabulary": ["z"]})
    assert table.when_agents_are_done("a")["ended"]
    assert table.get("a").json()["moves"][-1] == "b: say(z)"


def test_a_reply_that_follows_the_turns_schema_is_a_move(server):
    table = server.start("relevant")
    table.play("P: claim(safe)")
    turn = table.get("O", "/schema").json()
    body = reply_saying(turn["json_schema"], "Why") | {"position": turn["position"]}
    answers = [table.send("POST", "O", "/moves", json=body).json() for _ in range(2)]
    assert [(each["move"], each["repeated"]) for each in answers] == [
        ("O: why(safe) @1", repeated) for repeated in (False, True)
    ]
    assert table.attempt("P", {"say": "Nonsense."}).status_code == 400


class Scripted:
    """A stand-in for the agents' processes. A player with no answer here thinks for ever."""

    def __init__(self, **answers):
        self.answers, self.asked = answers, []

    async def answer(self, question):
        self.asked.append(question.player)
        while not (said := self.answers.get(question.player)):
            await asyncio.sleep(0.001)
        said = said.replace("N", str(len(question.record["moves"]))) if isinstance(said, str) else said
        return said if isinstance(said, Silence) else Move.parse(f"{question.player}: {said}")


@asynccontextmanager
async def in_process(folder, thinkers=None, model=None, **wanted):
    """A dialogue in a service that has no timer running."""
    service = Service(ServiceSettings(database=folder / "test.db", model=model or {}))
    if not model:
        service.agents._thinkers = thinkers
    try:
        created = await start_dialogue(service, NewDialogue(**wanted))
        yield await service.dialogues.find(created.id)
    finally:
        await service.close()


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.001)


def make_overdue(opened):
    opened.timers = {key: (1, move) for key, (_, move) in opened.timers.items()}


async def moves(opened):
    return (await opened.record())["moves"]


def test_a_slow_agent_makes_no_other_miss_a_deadline(tmp_path):
    async def main():
        thinkers, seats = Scripted(Bob="bid(1)"), {"Ann": "random", "Bob": "random"}
        async with in_process(tmp_path, thinkers, game_text=AUCTION, players=BIDDERS, agents=seats) as opened:
            thinkers.answers["Ann"] = thinkers.answers["Bob"] = Silence("Not yet.")
            await until(lambda: not opened.agents_thinking)
            thinkers.answers = {"Bob": "bid(1)"}
            await opened.play("seller", "call", None)
            await until(lambda: opened._length == 2)
            thinkers.answers = {"Ann": "bid(2)", "Bob": Silence("Done.")}
            await until(lambda: opened._length == 3)
            return await moves(opened)

    assert asyncio.run(main()) == ["seller: call", "Bob: bid(1)", "Ann: bid(2)"]


def test_a_simultaneous_round_is_asked_together_and_played_in_order(tmp_path):
    async def main():
        thinkers, seats = Scripted(con="speech(afterN)"), {"pro": "random", "con": "random"}
        wanted = {"game": "debate", "agents": seats, "parameters": {"rounds": 1}}
        async with in_process(tmp_path, thinkers, **wanted) as opened:
            await until(lambda: len(thinkers.asked) == 2)
            thinkers.answers["pro"] = "speech(afterN)"
            await until(lambda: not opened.agents_thinking)
            return await moves(opened)

    assert asyncio.run(main()) == ["pro: speech(after0)", "con: speech(after0)"]


def test_an_agent_speaks_again_after_leaving_an_idle_guest_a_pause(tmp_path, monkeypatch):
    async def main():
        thinkers = Scripted(agent2="assert(pN)")
        async with in_process(tmp_path, thinkers, game="fatio", agents={"agent2": "random"}) as opened:
            await until(lambda: not opened.agents_thinking)
            assert await moves(opened) == ["agent2: assert(p0)"]
            monkeypatch.setattr(limits, "AGENT_PAUSE_SECONDS", 0)
            await opened.play("agent1", "assert(q)", None)
            await until(lambda: opened._length > 3)

    monkeypatch.setattr(limits, "AGENT_PAUSE_SECONDS", PATIENCE)
    asyncio.run(main())


def test_a_game_with_secrets_does_not_say_which_agent_is_silent_while_it_goes_on(tmp_path):
    async def main():
        thinkers = Scripted(con=Silence("It is lost for words."))
        async with in_process(tmp_path, thinkers, game="debate", agents={"con": "random"}) as opened:
            await until(lambda: not opened.agents_thinking)
            assert opened.seating()["silences"] == {}
            await opened.play("pro", "speech(yes)", None)
            await until(lambda: not opened.agents_thinking)
            assert opened.seating()["agent_problem"].endswith("makes no move. It is lost for words.")

    asyncio.run(main())


def test_a_late_move_that_beats_the_timer_comes_after_the_clocks(tmp_path):
    game = AUCTION.replace("ends(closed, [says(timeout)]", "ends(closed, [move(9)]")
    game += 'forbid(late, bid(2), [said(clock, timeout)], "Too late.").'

    async def main():
        thinkers = Scripted(Bob=Silence("Not yet."))
        wanted = {"game_text": game, "players": BIDDERS, "agents": {"Bob": "random"}}
        async with in_process(tmp_path, thinkers, **wanted) as opened:
            await opened.play("seller", "call", None)
            await until(lambda: not opened.agents_thinking)
            make_overdue(opened)
            thinkers.answers["Bob"] = "bid(1)"
            with pytest.raises(IllegalMoveError, match="Too late"):
                await opened.play("Ann", "bid(2)", None)
            # The agent is told of the clock's move, although no timer has fired and the guest's move failed.
            await until(lambda: opened._length >= 3)
            return await moves(opened)

    assert asyncio.run(main())[:3] == ["seller: call", "clock: timeout", "Bob: bid(1)"]


def test_a_clocks_move_that_fails_is_told_and_not_tried_for_ever(tmp_path, monkeypatch):
    async def main():
        async with in_process(tmp_path, game_text=AUCTION, players=BIDDERS) as opened:
            await opened.play("seller", "call", None)
            make_overdue(opened)
            with monkeypatch.context() as patch:
                patch.setattr(limits, "SERVED_MOVES", 1)
                await opened.keep_time()
            assert opened.seating()["agent_problem"].startswith("The clock could not move. The dialogue has")
            assert await opened._database.earliest_timers(1) == []
            opened._dialogue = opened.deadline_problem = None
            await opened.read(None, str)
            assert opened.seating()["agent_problem"] == "The clock could not move."
            await opened.play("Ann", "bid(1)", None)
            seating = opened.seating()
            assert (seating["agent_problem"], seating["deadline"]["move"]) == (None, "clock: timeout")

    asyncio.run(main())


def test_seats_are_read_from_disk_with_or_without_settings(tmp_path):
    async def stored(**settings):
        async with in_process(tmp_path, game="dc", agents={"black": "knowledge"}, **settings) as opened:
            return opened.id

    async def reopened(id):
        service = Service(ServiceSettings(database=tmp_path / "test.db"))
        try:
            return await (await service.dialogues.find(id)).read(None, lambda it: (it.agents, it.settings))
        finally:
            await service.close()

    new, old = asyncio.run(stored(agent_settings={"black": KNOWING})), asyncio.run(stored())
    # These are all the fields that the first release wrote.
    fields = {"seats", "owner", "public", "agents", "vocabulary", "seed", "secret"}
    fields |= {"operators_game", "clients_text"}
    with closing(sqlite3.connect(tmp_path / "test.db")) as database, database:
        access = json.loads(
            database.execute("SELECT access FROM dialogues WHERE id = ?", [old]).fetchone()[0]
        )
        first = json.dumps({key: access[key] for key in fields})
        database.execute("UPDATE dialogues SET access = ? WHERE id = ?", [first, old])
    assert asyncio.run(reopened(new)) == ({"black": "knowledge"}, {"black": KNOWING})
    assert asyncio.run(reopened(old)) == ({"black": "knowledge"}, {})


def question(player):
    return SimpleNamespace(player=player, agents={player: "random"}, has_secrets=False)


@pytest.mark.parametrize(
    ("failures", "answer"), [(2, "a move"), (3, Silence("It did not answer within 7 s, in 3 attempts."))]
)
def test_an_agent_that_runs_out_of_time_is_tried_again(monkeypatch, failures, answer):
    left = iter(range(failures))

    async def run(self, work):
        if next(left, None) is not None:
            raise OutOfTimeError
        return "a move"

    monkeypatch.setattr(Processes, "run", run)
    assert asyncio.run(Thinkers(1, 7, 70).answer(question("a"))) == answer


def test_slow_agents_do_not_keep_the_processes_from_a_quick_one(monkeypatch):
    async def run(self, work):
        return work.player if work.player == "quick" else await asyncio.Event().wait()

    async def main():
        thinkers = Thinkers(1, 7, 70)
        tasks = [asyncio.create_task(thinkers.answer(question(each))) for each in ("slow", "slow", "quick")]
        return await asyncio.wait_for(tasks[-1], PATIENCE)

    monkeypatch.setattr(Processes, "run", run)
    monkeypatch.setattr(agents, "_SLOW_SECONDS", 0)
    assert asyncio.run(main()) == "quick"


def test_the_operators_model_plays_and_its_key_and_address_reach_no_client(
    tmp_path, monkeypatch, caplog, stand_in
):
    monkeypatch.setenv("TEST_KEY", KEY)
    monkeypatch.setattr(Processes, "run", lambda self, work: asyncio.to_thread(work))
    model = Model(stand_in.url, "m", ["key_variable=TEST_KEY"]).settings()
    stand_in.script += [WHY, (401, {"error": {"message": f"Wrong key: {KEY}"}}, {})]
    wanted = {
        "game": "relevant",
        "agents": {"O": "llm"},
        "agent_settings": {"O": {"instructions": "Doubt it."}},
    }

    async def main():
        async with in_process(tmp_path, model=model, **wanted) as opened:
            for move in ("claim(safe)", "argue(safe since [airbag]) @2"):
                await opened.play("P", move, None)
                await until(lambda: not opened.agents_thinking)
            return await moves(opened), opened.seating()["agent_problem"]

    played, problem = asyncio.run(main())
    assert played[1] == "O: why(safe) @1" and "Doubt it." in str(stand_in.requests[0])
    assert stand_in.headers[0]["authorization"] == f"Bearer {KEY}"
    assert problem.endswith("The language model gave no answer. The server's log says why.")
    stored = (tmp_path / "test.db").read_bytes().decode("latin-1")
    assert "answered 401" in caplog.text and KEY not in caplog.text + stored and stand_in.url not in stored
    with pytest.raises(InputError, match="no setting named url"):
        Roster(model)("llm", url=stand_in.url)
    with pytest.raises(InputError, match="both --llm-url and --llm-model"):
        Model(stand_in.url).settings()


def test_no_setting_that_is_open_to_clients_takes_a_file_or_an_address():
    offered = {each for agent in Roster({"url": "", "model": ""}).offered() for each in agent["settings"]}
    assert offered.isdisjoint({"url", "model", "key_variable", "record", "replay", "request"})
    for agent in Roster().offered():
        if "theory" in agent["settings"]:
            with pytest.raises(InputError, match="agent's theory"):
                Roster()(agent["name"], theory="examples/airbag.pl")


@pytest.mark.parametrize("settings", [{}, {"b": {"vocabulary": ["xyzzy"]}}])
def test_an_agents_illegal_move_is_quoted_only_if_it_can_give_nothing_away(tmp_path, settings):
    rules = FUSSY + ' forbid(taboo, say(P), [P = xyzzy], "Never say {P}.").'
    wanted = {"game_text": rules, "agents": {"b": "random"}, "agent_settings": settings}

    async def main():
        async with in_process(tmp_path, Scripted(b="say(xyzzy)"), **wanted) as opened:
            await opened.play("a", "say(p)", None)
            await until(lambda: opened.silences)
            return opened.silences["b"]

    assert ("xyzzy" in asyncio.run(main())) == (not settings)


def test_a_deadline_whose_move_runs_out_of_time_is_tried_again(tmp_path):
    async def main():
        async with in_process(tmp_path, game_text=AUCTION, players=BIDDERS) as opened:
            await opened.play("seller", "call", None)
            make_overdue(opened)
            with patch.object(opened, "_commit", side_effect=OutOfTimeError("The machine is busy.")):
                await opened.keep_time()
            make_overdue(opened)
            await opened.keep_time()
            return await moves(opened)

    assert asyncio.run(main()) == ["seller: call", "clock: timeout"]


def test_a_client_cannot_give_a_setting_that_may_name_a_file(monkeypatch):
    def agent(notes: "str | Path" = "", mood: str = ""): ...

    monkeypatch.setattr(agents, "agent_settings", lambda _: inspect.signature(agent).parameters)
    assert Roster()._clients_settings("mine") == ["mood"]
