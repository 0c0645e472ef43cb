import shutil
import subprocess
import sys

import pytest

from disputatio import limits
from disputatio.dialogue.sources import SHIPPED
from disputatio.errors import InputError
from disputatio.http.guard import RateLimit
from disputatio.http.settings import ServiceSettings
from tests.service.servers import Server, bearer, example


@pytest.fixture(scope="module")
def routes(server):
    """Every request about a dialogue, from the service's own list, so that a new route is tested too."""
    found = [
        (method.upper(), route, {"json": example(operation)})
        for path, methods in server.http.get("/openapi.json").json()["paths"].items()
        if (route := path.removeprefix("/dialogues/{id}")) != path
        for method, operation in methods.items()
    ]
    assert len(found) >= 10
    return found


def test_a_wrong_token_can_neither_move_nor_read(server, routes):
    table, other = server.start(), server.start()
    table.play("white: statement(confidential)", "black: statement(q)")
    before, token = table.get("white").json(), table.tokens["white"]
    for wrong in (None, "x", token[:-1], token + "0", table.id, other.tokens["white"], other.tokens["owner"]):
        for method, route, details in routes:
            response = table.send(method, wrong, route, **details)
            assert response.status_code == 401, (method, route)
            assert "confidential" not in response.text
    assert table.get(None, token=token, access_token=token).status_code == 401
    assert table.get("white").json() == before


def test_a_token_moves_only_its_own_player(server):
    table = server.start()
    for who in ("black", "owner"):
        for move in ("white: statement(p)", ' "WHITE" : statement(p)', "grey: statement(p)"):
            assert table.attempt(who, move).status_code == 403
            assert table.send("POST", who, "/check", json={"move": move}).status_code == 403
    assert table.attempt("black", "statement(p)").status_code == 422
    assert table.send("DELETE", "white").status_code == 403
    assert table.get("white").json()["moves"] == []


def test_the_public_may_read_a_public_dialogue_and_no_more(server, routes):
    table = server.start(public=True)
    for method, route, details in routes:
        if route != "/events":
            # A hint is for a player.
            is_open = method == "GET" and route != "/hint"
            assert table.send(method, None, route, **details).status_code == (200 if is_open else 401)
    with table.events(None) as events:
        assert next(events)[1]["to_move"] == ["white"]
    assert table.get("wrong").status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1", "Origin": "http://[::1]:1"}, 200),
        ({"Host": "other.test"}, 403),
        ({"Host": "localhost.other.test"}, 403),
        ({"Host": "127.0.0.1@other.test"}, 403),
        ({"Host": ""}, 403),
        ({"Host": "other.test", "Origin": "http://other.test"}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(server, headers, status):
    response = server.http.get("/games", headers=headers)
    assert response.status_code == status
    assert "default-src 'none'" in response.headers["content-security-policy"]
    assert "access-control-allow-origin" not in response.headers


def test_a_client_cannot_name_a_file(server):
    for name in ("mine.pl", "mine", "dc+vote"):
        shutil.copy(SHIPPED / "dc.pl", server.folder / name)
    (server.folder / "theory.apx").write_text("arg(a).")
    paths = ["mine.pl", "mine", "./mine.pl", str(server.folder / "mine.pl"), "mine+withdraw", "dc+vote", "-"]
    bodies = [{"game": path} for path in paths]
    bodies += [{"game_text": f'game(g, "G"). extends("{path}").'} for path in paths]
    bodies += [
        {"game": "grounded", "theory": "theory.apx"},
        {"game": "dc", "parameters": {"theory": "theory.apx"}},
    ]
    for body in bodies:
        assert server.http.post("/dialogues", json=body).status_code == 400, body
    for path in (
        "/games/mine.pl",
        "/games/mine/diagram",
        "/page/..%2Fapp.py",
        "/page/%2E%2E",
        "/disputatio.db",
    ):
        assert server.http.get(path).status_code == 404
    assert server.http.post("/grounded", json={"text": "theory.apx"}).status_code == 400


def test_a_large_or_deep_body_is_refused(server):
    headers = {"Content-Type": "application/json"}
    large = b" " * (limits.REQUEST_BYTES + 1)
    for content, status in [(large, 413), (iter([large]), 413), (b"[" * 100_000, 400), (b"\xff{", 400)]:
        response = server.http.post("/dialogues", content=content, headers=headers)
        assert (response.status_code, list(response.json())) == (status, ["error"])


def test_the_rate_is_counted_by_address_and_by_second(monkeypatch):
    limit = RateLimit(2)
    monkeypatch.setattr("time.monotonic", lambda: 5.5)
    assert [limit.admits(address) for address in "aaab"] == [True, True, False, True]
    monkeypatch.setattr("time.monotonic", lambda: 6.0)
    assert limit.admits("a")


def test_a_service_that_others_reach_needs_its_key_and_keeps_no_token(tmp_path):
    with pytest.raises(InputError, match="needs a key"):
        ServiceSettings(host="0.0.0.0")
    with Server(tmp_path, "--allow-host", "class.test", "--rate", 20) as server:
        server.printed.readline()
        key = server.printed.readline().split()[-1]
        server.http.headers["Host"] = "class.test"
        for path in ("/dialogues", "/grounded", "/extensions", "/explain", "/colouring"):
            for wrong in (None, key[:-1]):
                assert server.http.post(path, json={"game": "dc"}, headers=bearer(wrong)).status_code == 401
        server.http.headers.update(bearer(key))
        table = server.start()
        table.play("white: statement(kept)")
        assert table.get(key).status_code == 401
        assert any(server.http.get("/agents").status_code == 429 for _ in range(1000))
        files = list(tmp_path.glob("disputatio.db*"))
        stored = b"".join(file.read_bytes() for file in files).decode("latin-1")
        assert [file.name for file in files if file.stat().st_size and file.stat().st_mode & 0o077] == []
    assert "statement(kept)" in stored
    assert not any(token in stored + server.output for token in (key, *table.tokens.values()))


def test_a_missing_extra_says_how_to_install_it(tmp_path):
    code = "import sys; sys.modules['fastapi'] = None; from disputatio.cli import main; main()"
    result = subprocess.run(
        [sys.executable, "-c", code, "serve"], capture_output=True, text=True, cwd=tmp_path
    )
    assert result.returncode == 2
    assert "pip install '.[service]'" in result.stderr


def test_a_port_or_a_database_in_use_is_refused(server, call):
    busy_port = call("serve", "--port", server.url.rpartition(":")[2])
    assert (busy_port.returncode, "Cannot listen" in busy_port.stderr) == (2, True)
    busy_file = call("serve", "--port", 0, "--db", server.database)
    assert (busy_file.returncode, "another service" in busy_file.stderr) == (2, True)
