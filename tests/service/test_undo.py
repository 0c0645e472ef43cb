"""Taking moves back over HTTP. What it must keep secret is in test_secrets.py."""

import asyncio
import signal
from itertools import islice

import pytest

from disputatio import limits
from disputatio.errors import LimitError
from disputatio.http.access import Caller
from tests.service.opponents import KNOWING
from tests.service.servers import Server, bearer
from tests.service.test_agents import Scripted, in_process, moves, until
from tests.service.test_deadlines import auction, final

OPENING = ["white: statement(p)", "black: statement(q)"]


def played(table):
    return table.get("owner").json()["moves"]


def undo_agreed(table, asker, other):
    assert table.undo(asker).json()["waiting_for"] == [other]
    assert table.undo(other, asker).json()["waiting_for"] == []


def test_no_move_goes_until_the_other_person_agrees(server):
    table = server.start()
    assert "no move to undo" in table.undo("white").json()["error"]
    table.play(*OPENING)
    assert table.undo("white", "black").status_code == table.undo("owner", "black").status_code == 409
    assert table.undo("owner").status_code == 403
    for who in ("white", "white", "owner"):
        assert table.undo(who, "white").json() == {"waiting_for": ["black"], "position": 2, "revision": 0}
    request = {"player": "white", "back_to": 0, "waiting_for": ["black"]}
    assert table.get("black").json()["undo_request"] == request
    assert played(table) == OPENING
    assert table.undo("black", "white").json() == {"waiting_for": [], "position": 0, "revision": 1}
    assert table.get("black").json() == server.start().get("owner").json() | {"revision": 1}


def test_asking_for_ones_own_undo_is_not_agreeing_to_anothers(server):
    table = server.start()
    table.play(*OPENING)
    table.undo("white")
    undo_agreed(table, "black", "white")
    assert played(table) == OPENING[:1]


@pytest.mark.parametrize("end", ["refused", "withdrawn", "moved on", "reseated"])
def test_a_request_that_has_ended_cannot_be_agreed_to(server, end):
    table = server.start()
    table.play(*OPENING)
    table.undo("white")
    if end == "moved on":
        table.play("white: statement(r)")
    elif end == "reseated":
        table.send("PUT", "black", "/agent", json={"agent": None})
    else:
        table.send("DELETE", "black" if end == "refused" else "white", "/undo")
    assert table.undo("black", "white").status_code == 409
    assert played(table)[:2] == OPENING


def test_the_owner_agrees_only_for_those_who_have_never_spoken(server):
    table = server.start("fatio", players=["a", "b", "c"])
    table.play("b: assert(p)", "a: assert(q)")
    assert table.undo("a").json()["waiting_for"] == ["b", "c"]
    assert table.undo("owner", "a").json()["waiting_for"] == ["b"]
    assert table.undo("b", "a").json()["position"] == 1


def test_what_was_chosen_in_a_position_that_is_gone_is_not_played(server):
    table = server.start()
    table.play(*OPENING)
    undo_agreed(table, "black", "white")
    # Retrying an undone move does not bring it back. A retry of an earlier move is still seen as a retry.
    assert table.attempt("black", "statement(q)", position=1, revision=0).status_code == 409
    assert table.attempt("white", "statement(p)", position=0, revision=0).json()["repeated"]
    assert table.attempt("black", "statement(other)", position=1).is_success
    for stale in ({"revision": 0}, {}, {"revision": 2}):
        refused = table.attempt("white", "statement(r)", position=2, **stale)
        assert (refused.status_code, refused.json()["revision"]) == (409, 1)
        assert table.send("POST", "black", "/undo", json={"position": 2, **stale}).status_code == 409
    assert table.attempt("white", {"any": "choice"}, position=2, revision=0).status_code == 409
    for route in ("/moves", "/schema", "/scene"):
        assert table.get("white", route).json()["revision"] == 1
    assert table.attempt("white", "statement(r)", position=2, revision=1).json()["number"] == 3


def test_streams_hear_of_an_undo_whether_or_not_they_were_open(server):
    table = server.start()
    table.play(*OPENING)
    with table.events("white", Last_Event_ID="2") as events:
        next(events)
        table.undo("black")
        assert next(events)[1]["undo_request"]["player"] == "black"
        table.undo("white", "black")
        assert next(events) == ("undo", {"position": 1, "revision": 1})
        assert next(events)[1]["undo_request"] is None
        table.play("black: statement(other)")
        assert next(events) == ("move", {"number": 2, "move": "black: statement(other)"})

    def resumed(last):
        headers = bearer(table.tokens["white"]) | {"Last-Event-ID": last}
        with server.http.stream("GET", f"/dialogues/{table.id}/events", headers=headers) as response:
            lines = iter(response.iter_lines().__next__, "event: position")
            return [line.partition(": ")[2] for line in lines if line.startswith(("id", "event"))]

    assert resumed("2") == ["1.1", "undo", "2.1", "move"]
    assert resumed("1") == resumed("1.1") == ["2.1", "move"]
    assert resumed("2.1") == []


def test_requests_and_undos_survive_a_crash(tmp_path):
    with Server(tmp_path) as first:
        undone, asked = first.start(), first.start()
        for table in (undone, asked):
            table.play(*OPENING)
            table.undo("black")
        undone.undo("white", "black")
        undone.play("black: statement(other)")
        first.stop(signal.SIGKILL)
    with Server(tmp_path, "--memory", 0) as second:
        undone.server = asked.server = second
        assert played(undone) == [OPENING[0], "black: statement(other)"]
        assert undone.attempt("white", "statement(r)", position=2).status_code == 409
        with undone.events("white", Last_Event_ID="2") as events:
            assert [name for name, _ in islice(events, 3)] == ["undo", "move", "position"]
        assert asked.undo("white", "black").json()["position"] == 1


def test_an_agents_reply_goes_too_and_it_answers_the_new_move(server):
    table = server.start(agents={"black": "random"})
    for revision, move in enumerate(["white: statement(p)", "white: question(q)"], 1):
        table.play(move)
        assert table.when_agents_are_done("white")["position"] == 2
        assert table.undo("white").json() == {"waiting_for": [], "position": 0, "revision": revision}


def test_a_guest_cannot_sound_out_an_agents_knowledge(server):
    table = server.start(agents={"black": "knowledge"}, agent_settings={"black": KNOWING})
    table.play("white: question(safe)")
    table.when_agents_are_done("white")
    assert table.undo("white").json()["waiting_for"] == ["black"]
    assert table.undo("owner", "white").json()["position"] == 0


def test_a_persons_move_stays_theirs_when_an_agent_takes_their_seat(server):
    table = server.start()
    table.play(*OPENING)
    table.send("PUT", "black", "/agent", json={"agent": "random"})
    undo_agreed(table, "white", "black")
    table.play("white: statement(r)")
    table.when_agents_are_done("white")
    assert table.undo("white").json()["waiting_for"] == []


def test_an_answer_to_a_move_that_was_replaced_is_not_played(tmp_path, monkeypatch):
    async def main():
        thinkers = Scripted()
        async with in_process(tmp_path, thinkers, game="dc", agents={"black": "random"}) as opened:
            await opened.play("white", "statement(p)", 0)
            await until(lambda: thinkers.asked)
            await asyncio.gather(
                opened.undo(Caller("white"), None, 1, 0), opened.play("white", "statement(q)", 0, 1)
            )
            await until(lambda: len(thinkers.asked) == 2)
            thinkers.answers["black"] = "statement(r)"
            await until(lambda: not opened.agents_thinking)
            monkeypatch.setattr(limits, "SERVED_UNDOS", 1)
            with pytest.raises(LimitError, match="1 undos"):
                await opened.undo(Caller("white"), None, 2, 1)
            return await moves(opened)

    assert asyncio.run(main()) == ["white: statement(q)", "black: statement(r)"]


def test_an_undo_moves_no_deadline_unless_the_owner_agrees(server):
    def all_agree(asker):
        return [table.undo(who, asker) for who in dict.fromkeys([asker, "seller", "Ann", "Bob"])][-1].json()

    table = auction(server, 600)
    table.play("seller: call", "Ann: bid(1)")
    deadline = table.get("Ann", "/seats").json()["deadline"]
    assert all_agree("Ann")["position"] == 1
    assert table.get("Ann", "/seats").json()["deadline"] == deadline
    assert all_agree("seller")["waiting_for"] == ["clock"]
    table.undo("owner", "seller")
    assert table.get("Ann", "/seats").json()["deadline"] is None


def test_a_timeout_is_taken_back_with_the_owners_agreement_and_comes_again(server):
    table = auction(server, 0.1, agents={"Ann": "strategist", "Bob": "strategist"})
    table.play("seller: call")
    final(table)
    assert table.undo("seller").json()["waiting_for"] == ["clock"]
    assert table.undo("owner", "seller").json()["position"] == 0
    table.play("seller: call")
    assert final(table)["revision"] == 1
