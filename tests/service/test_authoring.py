"""Games that clients write: checking them, verifying them and playing them."""

import gc
import weakref

import pytest

from disputatio import limits
from disputatio.authoring import lint
from disputatio.authoring.new_games import first_text
from disputatio.dialogue import Game, load_dialogue, parse_game
from disputatio.dialogue.sources import SHIPPED, text_source
from disputatio.http import drafts
from disputatio.http.routes.authoring import Claims, Report, Verification
from tests.service.servers import Server, Table, bearer

KEY = "a-key-for-the-class"

NOTES = """game(notes, "Notes"). players([a, b]). store(kept, each, set, %s).
locution(note(P), "{P}."). effect(keep, note(P), [add(speaker, kept, P)], "It is kept.").
"""
# The property fails only under the option, which the example switches on.
LOCKED = """game(locked, "Locked"). players([a, b]). store(kept, each, set, public).
locution(knock, "Knock."). option(open, "The door is open.").
effect(enter, knock, [option(open)], [add(speaker, inside)], "The speaker gets in.").
never(shut_out, [holds(b, inside)], "Somebody has got in.").
example("An open door", ["a: knock", "b: knock"], [option(open)]).
"""


def verified(text, seconds=10, **asked):
    found = drafts.verify(Claims(game_text=text, **asked).model_dump(), seconds)
    return {each.property: each for each in Verification(**found).properties}


def test_a_game_does_not_inherit_who_sees_what_from_one_that_was_dropped():
    def seen(visibility):
        dialogue = Game(text_source(NOTES % visibility, "notes")).start()
        return "kept" in dialogue.view("b").stores["a"]

    assert [seen(each) for each in ["public"] * 4 + ["private"] * 4] == [True] * 4 + [False] * 4


def test_a_dialogue_begins_with_given_moves(server):
    moves = ["white: question(p)", "black: statement(p)"]
    table = server.start(moves=moves)
    table.play("white: statement(q)")
    assert table.get("owner", "/export", format="record").json()["moves"] == [*moves, "white: statement(q)"]


@pytest.mark.parametrize(("move", "status"), [("black: statement(p)", 422), ("white: (", 400)])
def test_the_given_moves_must_be_legal(server, move, status):
    assert server.http.post("/dialogues", json={"game": "dc", "moves": [move]}).status_code == status


def test_the_starters_are_the_shipped_files_and_a_new_game(server):
    titles = server.http.get("/starters").json()["titles"]
    assert list(titles) == ["new", *sorted(path.stem for path in SHIPPED.glob("*.pl"))]
    assert server.http.get("/starters/dc").json() == {"game_text": (SHIPPED / "dc.pl").read_text()}
    assert server.http.get("/starters/new").json() == {"game_text": first_text("my_game")}
    (server.folder / "mine.pl").write_text(LOCKED)
    assert {server.http.get(f"/starters/{each}").status_code for each in ("mine", "mine.pl", "dc+dc")} == {
        404
    }


@pytest.mark.parametrize("change", [("", ""), ("holds(speaker", "hold(speaker"), ("lacks(", "holds(")])
def test_a_draft_has_the_problems_of_its_file(server, tmp_path, change):
    text = first_text("mine").replace(*change)
    (file := tmp_path / "mine.pl").write_text(text)
    as_windows_saves_it = "\ufeff" + text.replace("\n", "\r\n")
    report = Report(**server.http.post("/lint", json={"game_text": as_windows_saves_it}).json())
    expected = [(each.kind, each.line, each.message) for each in lint(file).problems]
    assert [(each.kind, each.line, each.message) for each in report.problems] == expected
    assert report.passes == (not expected) == (change == ("", ""))


@pytest.mark.parametrize(
    "fact",
    [
        "extends(mine).",
        'extends("./mine").',
        'extends("FOLDER/mine").',
        'extends("../games/dc").',
        'part(inner, "FOLDER/mine", []).',
        'overlay(over, "FOLDER/mine", "Both.").',
        ':- include("FOLDER/mine.pl").',
        'example("Over a file", ["a: note(p)"], [theory("FOLDER/theory.pl")]).',
    ],
)
def test_a_draft_cannot_read_files(tmp_path, monkeypatch, fact):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.pl").write_text(LOCKED)
    (tmp_path / "theory.pl").write_text("premise(p).")
    report = drafts.lint(NOTES % "public" + fact.replace("FOLDER", str(tmp_path)))
    assert not report["passes"]
    assert "shut_out" not in str(report)
    assert 3 in [each["line"] for each in report["problems"] if each["kind"] in ("error", "failure")]


def test_a_draft_past_the_size_limit_is_told_the_limit():
    (problem,) = drafts.lint("%" * (limits.GAME_BYTES + 1))["problems"]
    assert f"{limits.GAME_BYTES:,} bytes" in problem["message"]


def test_drafts_and_large_games_are_not_kept():
    def games():
        gc.collect()
        return sum(isinstance(each, Game) and each.name == "kept_draft" for each in gc.get_objects())

    for number in range(3):
        assert drafts.lint(f"{first_text('kept_draft')}% {number}")["passes"]
    assert games() == 0
    large = [weakref.ref(parse_game(f"{LOCKED}% {number} {'.' * 100_000}")) for number in range(4)]
    gc.collect()
    assert [each() is None for each in large] == [True, True, False, False]


def test_a_counterexample_comes_with_the_settings_that_it_needs(server):
    outcome = verified(LOCKED, properties=["shut_out"])["shut_out"]
    assert (outcome.holds, outcome.dialogue.options) == (False, ["open"])
    table = server.start(None, game_text=LOCKED, **outcome.dialogue.model_dump())
    assert table.get("owner").json()["stores"]["b"] == {"kept": ["inside"]}


def test_a_counterexample_comes_with_a_newcomer_that_it_needs(server):
    text = """game(crowd, "Crowd"). players([a, between(1, 5)]). turns(liberal, single).
    locution(wave, "Hi.").
    never(crowded, [said(X, wave, _), said(Y, wave, _), said(Z, wave, _), X \\= Y, Y \\= Z, X \\= Z],
          "Three.")."""
    opening = verified(text, properties=["crowded"], depth=3)["crowded"].dialogue
    assert opening.players[-1] == "newcomer"
    assert len(server.start(None, game_text=text, **opening.model_dump()).get("owner").json()["moves"]) == 3


def test_a_search_that_runs_out_of_time_is_unknown():
    text = (SHIPPED / "dc.pl").read_text()
    (outcome,) = verified(text, 0.001, properties=["no_circular_support"], depth=40).values()
    assert (outcome.holds, outcome.stopped, outcome.dialogue) == (None, "time", None)


def test_a_written_game_is_keyed_played_by_agents_and_kept(tmp_path):
    draft = {"game_text": first_text("mine")}
    with Server(tmp_path, key=KEY) as first:
        assert {
            first.http.post(path, json=draft).status_code for path in ("/lint", "/describe", "/verify")
        } == {401}
        knows = {"white": {"claim": "safe", "theory": "premise(safe)."}}
        body = draft | {"agents": {"white": "knowledge"}, "agent_settings": knows}
        created = first.http.post("/dialogues", json=body, headers=bearer(KEY)).json()
        table = Table(first, created)
        table.when_agents_are_done("black")
    with Server(tmp_path) as second:
        table = Table(second, created)
        rules = table.get("black", "/game").json()
        assert rules["title"] == "Mine"
        assert {"random", "knowledge", "strategist"} <= {each["name"] for each in rules["agents"]}
        (tmp_path / "saved.json").write_text(table.get("black", "/export", format="record").text)
        assert table.attempt("black", "claim(q)").status_code == 200
    assert list(map(str, load_dialogue(tmp_path / "saved.json").moves)) == ["white: claim(safe)"]
