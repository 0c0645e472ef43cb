import asyncio
import json
from pathlib import Path

import pytest

from disputatio.experiments.colouring import Conventions, colour, random_graph
from disputatio.hosting.agents import Roster
from disputatio.mcp.tools import Tools

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(
    "file", ["trial.apx", "floating.af", "cycle.tgf", "airbag.pl", "library.json", "tram.json", "picnic.aba"]
)
def test_labels_are_those_of_the_command(server, call, file):
    answer = server.http.post(
        "/grounded", json={"text": (EXAMPLES / file).read_text(), "picture": True}
    ).json()
    assert json.loads(call("grounded", EXAMPLES / file, "--json").stdout).items() <= answer.items()
    assert answer["svg"].startswith("<svg")


def test_extensions_say_when_there_are_more(server):
    text = "arg(a). arg(b). att(a, b). att(b, a)."
    answer = server.http.post("/extensions", json={"text": text, "semantics": "complete", "most": 3}).json()
    assert (sorted(answer["extensions"]), answer["complete"]) == ([[], ["a"], ["b"]], True)
    answer = server.http.post("/extensions", json={"text": text, "semantics": "complete", "most": 2}).json()
    assert (len(answer["extensions"]), answer["complete"]) == (2, False)


def test_an_explanation_can_be_played(server):
    text = (EXAMPLES / "trial.apx").read_text()
    answer = server.http.post("/explain", json={"text": text, "name": "guilty"}).json()
    table = server.start("grounded", theory=text)
    table.play(*answer["transcript"].splitlines())
    assert (answer["label"], table.get("O").json()["winner"]) == ("in", "P")


@pytest.mark.parametrize(
    ("path", "more"), [("/grounded", {}), ("/extensions", {}), ("/explain", {"name": "x"})]
)
def test_each_answer_has_its_clashes_and_takes_an_ordering(server, path, more):
    text = "axiom(x). axiom(y). premise(a). premise(b). contradictory(x, y). preferred(a, b)."
    assert "do not say" in server.http.post(path, json={"text": text, **more}).json()["error"]
    answer = server.http.post(path, json={"text": text, "ordering": "weakest_link", **more}).json()
    assert answer["warnings"][0].startswith("Both y and x are accepted")


def test_an_acceptance_is_explained_and_can_be_played(server):
    asked = {"text": (EXAMPLES / "floating.af").read_text(), "name": "1", "acceptance": "sceptical"}
    answer = server.http.post("/explain", json=asked).json()
    assert (answer["accepted"], answer["extension"], answer["defence"]) == (False, ["2", "4"], ["2"])
    table = server.start("preferred", theory=asked["text"])
    table.play(*answer["transcript"].splitlines())
    assert table.get("O").json()["winner"] == answer["winner"] == "P"
    assert asyncio.run(Tools([], 60, Roster({}), 60).explain(**asked)) == answer["text"]


def test_a_models_tools_give_the_clashes():
    tools, text = Tools([], 60, Roster({}), 60), "axiom(x). axiom(~x)."

    async def answers():
        return [
            await tools.evaluate(text),
            await tools.evaluate(text, "stable"),
            await tools.explain(text, "x"),
        ]

    assert [each[:22] for each in asyncio.run(answers())] == ["Warning: Both ~x and x"] * 3


def test_a_bad_framework_names_its_line(server):
    response = server.http.post("/grounded", json={"text": "arg(a).\natt(a, b)."})
    assert response.status_code == 400
    assert "line 2" in response.json()["error"]


def test_a_society_runs_as_it_does_in_python(server):
    answer = server.http.post("/colouring", json={"vertices": 8, "edges": 12, "seed": 3}).json()
    run = colour(random_graph(8, 12, 3), seed=3, keep_steps=True, conventions=Conventions(move_limit=100))
    assert run.record().items() <= answer.items()


def test_a_society_cannot_name_a_file_on_the_server(server):
    answer = server.http.post("/colouring", json={"vertices": 4, "edges": 3, "game": "games/dc.pl"})
    assert answer.status_code == 400 and "no game named" in answer.text
