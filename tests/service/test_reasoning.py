import asyncio
import json
import math
import re
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from disputatio.dialogue.words import prose
from disputatio.experiments.colouring import AGENTS, GAMES, Conventions, colour, random_graph
from disputatio.hosting import jobs
from disputatio.hosting.agents import Roster
from disputatio.hosting.workers import Processes
from disputatio.http.routes.society import Society
from disputatio.http.service import Service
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


def test_a_picture_that_fails_costs_no_answer(server):
    names = [f"a{number}" for number in range(80)]
    text = "".join(f"arg({a})." + "".join(f"att({a},{b})." for b in names) for a in names)
    answer = server.http.post("/grounded", json={"text": text, "picture": True}).json()
    assert (answer["undecided"], answer["svg"]) == (names, None)
    assert "limit of 5,000 edges" in answer["picture_problem"]
    assert server.http.post("/picture", json={"text": text}).status_code == 413


@pytest.mark.parametrize(("seconds", "cause"), [(60, "time limit"), ("no number", "Drawing it failed")])
def test_a_picture_that_is_slow_or_breaks_only_says_so(seconds, cause):
    service = SimpleNamespace(drawing=Processes(1, 0.2))
    added = asyncio.run(Service.illustration(service, 1, time.sleep, seconds))
    assert list(added) == ["picture_problem"] and cause in added["picture_problem"]


def test_an_explanations_picture_comes_with_it_or_alone(server):
    asked = {"text": "arg(a). arg(b). arg(apart). att(a, b).", "name": "b"}
    alone = server.http.post("/picture", json=asked).text
    assert alone == server.http.post("/explain", json=asked | {"picture": True}).json()["svg"]
    assert ">a<" in alone and "apart" not in alone


def test_a_society_is_stopped_only_by_a_limit_that_it_names(server):
    asked = {"vertices": 500, "edges": 500, "colours": 10, "seed": 1, "picture": False}
    run = jobs.colouring(Society(**asked).model_dump(), math.inf)
    assert run["coloured"] and run["dialogues"] > 200 and run["limit"] is None
    hurried = jobs.colouring(Society(**asked).model_dump(), 0)
    assert hurried["limit"] == "time" and hurried["summary"].startswith("Stopped at the time limit")
    short = server.http.post("/colouring", json=asked | {"max_dialogues": 2}).json()
    assert short["limit"] == "dialogues" and short["summary"].startswith(
        "Stopped at the limit of 2 dialogues"
    )


@pytest.mark.parametrize("agents", AGENTS)
@pytest.mark.parametrize("game", GAMES)
def test_a_societys_dialogues_are_in_words(game, agents):
    asked = Society(game=game, agents=agents, words=True, max_dialogues=4, move_limit=20, colours=3)
    steps = jobs.colouring(asked.model_dump(), math.inf)["steps"]
    text = " ".join(prose(move["words"]) for step in steps for move in step["said"])
    assert "should change colour" in text
    assert not re.search(r"[_&~%\[]|->|\w\(|: v\d+,", text), text
