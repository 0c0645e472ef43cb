import http.client
import json
import random
import resource
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from disputatio.http.database import VERSION
from tests.service.servers import PATIENCE, Server, bearer

KILLS = 5
CLIENTS = 8
MOST_MOVES_A_ROUND = 500


def nth_move(position):
    return f"{('white', 'black')[position % 2]}: statement(p{position})"


def play_until_killed(table, position, acknowledged):
    """The number of the last move that was acknowledged."""
    address = table.server.url.removeprefix("http://")
    connection = http.client.HTTPConnection(address, timeout=PATIENCE)
    with closing(connection), suppress(ConnectionError, http.client.HTTPException):
        for _ in range(MOST_MOVES_A_ROUND):
            move = nth_move(position)
            headers = bearer(table.tokens[move.partition(":")[0]]) | {"Content-Type": "application/json"}
            body = json.dumps({"move": move, "position": position})
            connection.request("POST", f"/dialogues/{table.id}/moves", body, headers)
            response = connection.getresponse()
            assert response.status == 200
            position += 1
            acknowledged.release()
            response.read()
    return position


def checked_length(table, server, acknowledged):
    """It has every acknowledged move, and at most the one more that was on its way."""
    table.server = server
    position = table.get("white").json()
    length = len(position["moves"])
    assert length in (acknowledged, acknowledged + 1)
    assert position["moves"] == list(map(nth_move, range(length)))
    assert len(position["stores"]["black"]["commitments"]) == length
    return length


def test_every_acknowledged_move_survives_repeated_kills(tmp_path):
    chance, lengths = random.Random(0), {}
    for _ in range(KILLS):
        with Server(tmp_path) as server, ThreadPoolExecutor(CLIENTS) as pool:
            lengths = {table: checked_length(table, server, length) for table, length in lengths.items()}
            lengths |= {server.start(): 0 for _ in range(1 if lengths else CLIENTS)}
            acknowledged = threading.Semaphore(0)
            playing = {
                table: pool.submit(play_until_killed, table, lengths[table], acknowledged)
                for table in list(lengths)[-CLIENTS:]
            }
            for _ in range(chance.randrange(20, 150)):
                assert acknowledged.acquire(timeout=PATIENCE)
            server.stop(signal.SIGKILL)
            lengths |= {table: future.result() for table, future in playing.items()}
    with Server(tmp_path) as server:
        assert sum(checked_length(table, server, length) for table, length in lengths.items()) >= 20 * KILLS
    with closing(sqlite3.connect(server.database)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT count(*) FROM games").fetchall() == [(1,)]


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux can limit another process's files.")
def test_a_full_disk_gives_an_error_and_loses_nothing(tmp_path):
    def leave_room(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def attempt(position):
        move = nth_move(position)
        return table.attempt(move.partition(":")[0], move, position=position)

    with Server(tmp_path) as server:
        table = server.start()
        leave_room(200_000)
        length = next(position for position in range(1000) if not attempt(position).is_success)
        assert length > 0
        for refused in attempt(length), server.http.post("/dialogues", json={"game": "dc"}):
            assert refused.status_code == 507
            assert "disk" in refused.json()["error"]
        assert checked_length(table, server, length) == length
        leave_room(resource.RLIM_INFINITY)
        assert attempt(length).json()["repeated"] is False
        leave_room(1)
        assert attempt(length + 1).status_code == 507
        server.stop(signal.SIGKILL)
    with Server(tmp_path) as server:
        assert checked_length(table, server, length + 1) == length + 1


def test_dialogues_outlive_memory_the_process_and_their_games_file(tmp_path):
    (tmp_path / "mine.pl").write_text('game(mine, "Mine"). extends(liberal).')
    odd = r'"a\nb % c: \"d\" é' + '\u2028"'
    with Server(tmp_path, "--game", "mine.pl", "--memory", 0) as server:
        tables = [server.start("mine", players=["Zoë B", "7"]), server.start("mine", players=["Zoë B", "7"])]
        for move in (f"Zoë B: claim({odd})", f"7: why({odd}) @1"):
            for table in tables:
                table.play(move)
        before = table.get("7").json()
        assert before["winner"] == "7"
        assert tables[0].send("DELETE", "owner").status_code == 204
        waiting = server.start(agents={"black": "random"})
        waiting.play("white: statement(p)")
        server.stop(signal.SIGKILL)
    (tmp_path / "mine.pl").write_text('game(mine, "Changed"). extends(dc).')
    with Server(tmp_path, "--game", "mine.pl", afresh=True) as server:
        for each in (*tables, waiting):
            each.server = server
        assert tables[0].get("7").status_code == 404
        assert table.get("7").json() == before
        assert table.get("7", "/game").json()["title"] == "Mine"
        table.play(f"Zoë B: retract({odd}) @2")
        assert waiting.when_agents_are_done("white")["position"] == 2
        assert table.send("DELETE", "owner").status_code == 204
    assert b"extends(liberal)" not in server.database.read_bytes()


def test_a_database_of_another_kind_or_version_is_left_alone(server, tmp_path, call):
    (tmp_path / "text.db").write_text("Some notes that are not a database.\n" * 50)
    with closing(sqlite3.connect(tmp_path / "other.db")) as other:
        other.execute("CREATE TABLE notes (text)")
    with (
        closing(sqlite3.connect(server.database)) as ours,
        closing(sqlite3.connect(tmp_path / "later.db")) as later,
    ):
        ours.backup(later)
        later.execute(f"PRAGMA user_version = {VERSION + 1}")
    for name, said in [
        ("text.db", "not a database"),
        ("other.db", "another program"),
        ("later.db", "Upgrade"),
    ]:
        before = (tmp_path / name).read_bytes()
        result = call("serve", "--port", 0, "--db", name)
        assert (result.returncode, said in result.stderr) == (2, True)
        assert (tmp_path / name).read_bytes() == before
