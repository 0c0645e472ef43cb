"""A real `disputatio serve` on a free port of 127.0.0.1, and a client for it."""

import json
import multiprocessing
import os
import runpy
import signal
import sys
from contextlib import closing, contextmanager

import httpx

PATIENCE = 60


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def _serve(folder, options, environment, output):
    for stream in (1, 2):
        os.dup2(output.fileno(), stream)
    sys.stdout = sys.stderr = os.fdopen(1, "w", buffering=1, closefd=False)
    os.chdir(folder)
    os.environ.update(environment)
    sys.argv = ["disputatio", "serve", "--port", "0", *map(str, options)]
    runpy.run_module("disputatio", run_name="__main__", alter_sys=True)


def example(operation):
    """The body that the OpenAPI description gives a route as its example, if it takes one."""
    return operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("example")


class Server:
    """It is forked from a process that has done the imports, unless it is to start a new Python `afresh`."""

    def __init__(self, folder, *options, key="", afresh=False):
        self.folder = folder
        self.database = folder / "disputatio.db"
        context = multiprocessing.get_context("spawn" if afresh else "forkserver")
        context.set_forkserver_preload([__name__, "disputatio.cli", "disputatio.http.server"])
        ours, theirs = context.Pipe(duplex=False)
        environment = os.environ | {"DISPUTATIO_KEY": key}
        self.process = context.Process(target=_serve, args=(folder, options, environment, theirs))
        with ours, theirs:
            self.process.start()
            self.printed = os.fdopen(os.dup(ours.fileno()))
        self.output = self.printed.readline()
        assert self.output.startswith("Serving at http://127.0.0.1:"), self.output + self.printed.read()
        self.url = self.output.split()[-1]
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        assert "Traceback" not in self.output, self.output

    def stop(self, how=signal.SIGINT):
        if self.printed.closed:
            return
        with self.printed, closing(self.http):
            if self.process.is_alive():
                os.kill(self.process.pid, how)
            self.process.join(PATIENCE)
            has_stopped = not self.process.is_alive()
            self.process.kill()
            self.output += self.printed.read()
        assert has_stopped, self.output

    def start(self, game="dc", **settings):
        response = self.http.post("/dialogues", json={"game": game, **settings})
        assert response.status_code == 201, response.text
        return Table(self, response.json())


class Table:
    """A dialogue. `who` is a player, "owner", None for no token, or else a token itself."""

    def __init__(self, server, created):
        self.server = server
        self.id = created["id"]
        self.tokens = created["tokens"] | {"owner": created["owner_token"]}

    def send(self, method, who, route="", **details):
        headers = bearer(self.tokens.get(who, who))
        return self.server.http.request(method, f"/dialogues/{self.id}{route}", headers=headers, **details)

    def get(self, who, route="", **query):
        return self.send("GET", who, route, params=query)

    def attempt(self, who, move, **more):
        return self.send("POST", who, "/moves", json={"move": move, **more})

    def undo(self, who, player=None):
        """Ask, or agree to the player's request, in the position as it is."""
        now = self.get(who, "/seats").json()
        body = {"position": now["position"], "revision": now["revision"], "player": player}
        return self.send("POST", who, "/undo", json=body)

    def play(self, *moves):
        for move in moves:
            response = self.attempt(move.partition(":")[0], move)
            assert response.status_code == 200, response.text

    @contextmanager
    def events(self, who, **headers):
        headers = bearer(self.tokens.get(who, who)) | {k.replace("_", "-"): v for k, v in headers.items()}
        with self.server.http.stream("GET", f"/dialogues/{self.id}/events", headers=headers) as response:
            assert response.status_code == 200
            yield _parsed(response.iter_lines())

    def when_agents_are_done(self, who):
        with self.events(who) as events:
            return next(data for name, data in events if name == "position" and not data["agents_thinking"])


def _parsed(lines):
    for line in lines:
        field, _, value = line.partition(": ")
        if field == "event":
            name = value
        elif field == "data":
            yield name, json.loads(value)
