import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from disputatio import limits
from disputatio.agents import run_dialogue
from disputatio.dialogue import game_names, load_game, restore_dialogue
from disputatio.interchange import to_aif, to_xaif

EXAMPLES = Path(__file__).parents[2] / "examples"
CAR = ["P: claim(safe)", "O: why(safe) @1", "P: argue(safe since [airbag] by r1) @2"]


def test_a_dialogue_reads_as_check_gives_it(server, call):
    table = server.start("liberal", players=["P", "O"])
    table.play(*CAR)
    checked = call("check", "liberal", "-", "--json", stdin="\n".join(CAR))
    assert table.get("O").json() == json.loads(checked.stdout)
    assert table.get("O", at=2).json()["status"] == {"1": "out", "2": "in"}
    assert table.get("O", at=4).status_code == 400
    assert table.get("O").json()["moves"] == CAR


def test_each_name_given_gets_a_token_and_the_speaker_may_be_left_out(server):
    table = server.start(players=["Zoë B", " bob "])
    played = table.attempt("Zoë B", "Statement( p&~q )").json()
    assert played == {"legal": True, "number": 1, "move": "Zoë B: statement(p & ~q)", "repeated": False}
    assert table.attempt(" bob ", "BOB: why(r)").json()["move"] == "bob: why(r)"


def test_an_illegal_move_gets_its_verdict_and_changes_nothing(server):
    table = server.start()
    table.play("white: question(p)")
    refused = table.attempt("black", "statement(q)")
    checked = table.send("POST", "black", "/check", json={"move": "statement(q)"})
    assert (refused.status_code, checked.status_code) == (422, 200)
    assert [each["rule"] for each in refused.json()["violations"]] == ["quest"]
    assert checked.json().items() <= refused.json().items()
    assert table.send("POST", "black", "/check", json={"move": "statement(p)"}).json()["legal"]
    assert table.get("black").json()["moves"] == ["white: question(p)"]


def test_a_move_that_the_game_punishes_is_played_and_said_to_be_illegal(server):
    table = server.start("cbz")
    table.play("white: question(p)")
    assert not table.send("POST", "black", "/check", json={"move": "why(p)"}).json()["legal"]
    assert table.attempt("white", "why(p)").status_code == 422
    for repeated in (False, True):
        answer = table.send("POST", "black", "/moves", json={"move": "why(p)", "position": 1}).json()
        assert (answer["legal"], answer["repeated"]) == (False, repeated)
        assert answer["foul"]["broken"] == ["dialogue_ii"]
    assert table.get("black").json()["winner"] == "white"


@pytest.mark.parametrize(
    "move", ["", "statement(", "statement(_)", "statement(p)\nblack: why(p)", "\ud800", "\0"]
)
def test_a_malformed_move_is_bad_input(server, move):
    table = server.start()
    headers = {"Authorization": f"Bearer {table.tokens['white']}", "Content-Type": "application/json"}
    response = server.http.post(
        f"/dialogues/{table.id}/moves", content=json.dumps({"move": move}), headers=headers
    )
    assert response.status_code == 400
    assert table.get("white").json()["moves"] == []


def test_legal_moves_are_the_tokens_own(server):
    table = server.start()
    assert "white: statement(_)" in table.get("white", "/moves").json()["moves"]
    assert "white: why(q)" in table.get("white", "/moves", vocabulary=["p", "q"]).json()["moves"]
    assert table.get("black", "/moves").json() == {"moves": [], "position": 0, "revision": 0}


def test_a_retry_plays_once(server):
    table = server.start("fatio", players=["a", "b"])
    first = table.attempt("a", "assert(p)", position=0).json()
    table.play("b: assert(q)")
    assert table.attempt("a", "a: assert( p )", position=0).json() == first | {"repeated": True}
    for who, move, position in [("b", "assert(p)", 0), ("a", "assert(r)", 1), ("a", "assert(r)", 3)]:
        stale = table.attempt(who, move, position=position)
        assert (stale.status_code, stale.json()["position"]) == (409, 2)
    assert len(table.get("a").json()["moves"]) == 2


def test_a_race_has_one_winner(server):
    players = [f"a{number}" for number in range(12)]
    table = server.start("fatio", players=players)
    with ThreadPoolExecutor(len(players)) as pool:
        answers = list(pool.map(lambda who: table.attempt(who, "assert(p)", position=0), players))
    assert sorted(each.status_code for each in answers) == [200] + [409] * 11
    assert table.get("a0").json()["moves"] == [each.json()["move"] for each in answers if each.is_success]


def test_events_follow_a_dialogue_and_resume(server):
    table = server.start("liberal")
    table.play(*CAR[:2])
    with table.events("O", Last_Event_ID="1") as events:
        assert next(events) == ("move", {"number": 2, "move": CAR[1]})
        assert next(events)[1]["winner"] == "O"
        table.play(CAR[2])
        assert next(events) == ("move", {"number": 3, "move": CAR[2]})
        assert next(events)[1]["winner"] == "P"
        assert table.send("DELETE", "owner").status_code == 204
        assert list(events) == [("deleted", {})]
    assert table.get("P").status_code == 404


def test_exports(server):
    table = server.start("liberal")
    table.play(*CAR)
    exported = {
        each: table.get("O", "/export", format=each) for each in ("transcript", "record", "tree", "graph")
    }
    assert exported["transcript"].text.splitlines()[1:] == ["%! player: P", "%! player: O", *CAR]
    assert restore_dialogue(exported["record"].json()).to_dict() == table.get("O").json()
    dialogue = restore_dialogue(exported["record"].json())
    assert table.get("O", "/export", format="aif").json() == to_aif(dialogue)
    assert table.get("O", "/export", format="xaif").json() == to_xaif(dialogue)
    for picture in (exported["tree"], exported["graph"]):
        assert picture.headers["content-type"] == "image/svg+xml"
        assert "airbag" in picture.text


def test_an_agent_answers_as_it_would_in_python(server):
    table = server.start(agents={"black": "random"}, seed=5, vocabulary=["a", "b"])
    assert "black" not in table.tokens
    table.play("white: statement(a)")
    assert table.when_agents_are_done("white")["position"] == 2
    dialogue = load_game("dc").start()
    dialogue.play("white: statement(a)")
    run_dialogue(dialogue, {"black": "random"}, seed=5, vocabulary=["a", "b"])
    assert table.get("white").json() == dialogue.to_dict()


def test_a_seat_can_be_handed_to_an_agent_and_taken_back(server):
    table = server.start()
    for unfit in ("nobody", "fatio"):
        assert table.send("PUT", "white", "/agent", json={"agent": unfit}).status_code == 400
    table.send("PUT", "white", "/agent", json={"agent": "random"})
    assert table.when_agents_are_done("black")["to_move"] == ["black"]
    table.send("PUT", "white", "/agent", json={"agent": None})
    table.play(table.get("black", "/moves", vocabulary="z").json()["moves"][0])
    assert table.when_agents_are_done("black")["to_move"] == ["white"]


def test_agents_left_to_themselves_stop(server):
    endless = 'game(g, "G"). players([a, b]). locution(go, "Go.").'
    table = server.start(None, game_text=endless, agents={"a": "random", "b": "random"})
    stopped = table.when_agents_are_done("owner")
    assert stopped["position"] == limits.AGENT_MOVES
    assert "limit" in stopped["agent_problem"]


def test_a_theory_options_and_parameters_are_used(server):
    table = server.start("liberal", theory=(EXAMPLES / "airbag.pl").read_text(), options=["r9"])
    table.play(*CAR)
    assert table.attempt("O", "argue(~safe since [rumour]) @3").status_code == 422
    assert table.get("O", "/scene").json()["options"] == ["r9"]
    table = server.start("cb+withdraw")
    table.play("white: quit")
    assert table.get("black").json()["ended"]
    table = server.start("cb", parameters={"move_limit": 1, "white_thesis": "q"})
    table.play("white: statement(r)")
    assert table.get("black").json()["ended"]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ({"game": "dcc"}, "Did you mean dc?"),
        ({}, "either game"),
        ({"game": "dc", "players": ["a"]}, "takes 2 players"),
        ({"game": "dc", "player": ["a", "b"]}, "player: Extra inputs"),
        ({"game": "dc", "agents": {"grey": "random"}}, "no player named grey"),
        ({"game": "dc", "agents": {"Black": "fatio"}}, "plays fatio and its variants"),
        ({"game": "liberal", "agents": {"O": "grounded"}}, "needs a theory"),
        ({"game": "dc", "vocabulary": ["p &"]}, ""),
        ({"game_text": 'game(g, "G").\nplayers(.'}, "game_text:2"),
    ],
)
def test_a_bad_start_names_its_cause(server, body, said):
    response = server.http.post("/dialogues", json=body)
    assert response.status_code == 400
    assert said in response.json()["error"]


def test_sentences_fill_templates(server):
    def filled(template, *contents):
        return server.http.post("/fill", json={"template": template, "contents": contents}).json()["move"]

    denied = {"sentence": ' It\'s  "safe", (or) & so ', "negated": True}
    assert filled("a: why(_)", denied) == 'a: why(~"It\'s \\"safe\\", (or) & so")'
    assert (
        filled("a: argue(p since _) @2", ["q -> p", {"sentence": "q"}]) == "a: argue(p since [q -> p, q]) @2"
    )
    assert filled("a: argue(_)", {"sentence": "a b", "since": ["c"]}) == 'a: argue("a b" since [c])'


def test_content_is_built_from_sentences(server):
    def filled(template, *contents):
        return server.http.post("/fill", json={"template": template, "contents": contents})

    a, b = {"sentence": "It is"}, {"sentence": "b", "negated": True}
    built = {"if": [{"any_of": [a, b]}], "then": {"not": {"relation": "is near", "of": [a, "c"]}}}
    assert filled("a: say(_, ...)", [built, a]).json()["move"] == (
        'a: say("It is" | ~b -> ~"is near"("It is", c), "It is")'
    )
    deep = a
    for _ in range(400):
        deep = {"not": deep}
    for bad in ({}, {"all_of": []}, {"not": 3}, {"sentence": " "}, {"sentence": "a", "but": 1}, [None], deep):
        assert filled("a: say(_)", bad).status_code in (400, 413)


def test_only_a_player_composes_and_picks_and_only_for_their_seat(server):
    table = server.start("dc")
    table.play("white: statement(safe)")
    parts = [{"template": "black: why(_)", "contents": [{"sentence": "Safe"}]}]
    assert table.send("POST", "black", "/compose", json={"parts": parts}).json() == {
        "move": "black: why(safe)"
    }
    for route, body in [("/compose", {"parts": parts}), ("/picks", {"template": "black: why(_)"})]:
        assert table.send("POST", "white", route, json=body).status_code in (400, 403)
        assert table.send("POST", "owner", route, json=body).status_code == 403
    for template in (
        "black: ...",
        "black: nonsense(_)",
        "black: why(_, _)",
        "black: why(_) @7",
        "black: why(p) + ...",
    ):
        assert table.send("POST", "black", "/picks", json={"template": template}).status_code in (200, 400)
        body = {"parts": [{"template": template, "contents": []}] * 2, "goes_on": True}
        assert table.send("POST", "black", "/compose", json=body).status_code in (200, 400)


def spoken(pieces):
    return "".join(each.get("text", each.get("statement", "_")) for each in pieces)


def test_a_scene_has_moves_in_words(server):
    table = server.start("liberal")
    table.play('P: claim("it rains" & ~(a | b) -> c)', 'O: why("it rains" & ~(a | b) -> c) @1')
    scene = table.get("P", "/scene").json()
    assert spoken(scene["moves"][1]["words"]) == "Why if (it rains and not (a or b)) then c?"
    assert [piece["takes"] for each in scene["choices"] for piece in each["words"] if "hole" in piece] == [
        "premises"
    ]
    assert table.get("P", "/scene", at=1).json()["choices"] == []


@pytest.mark.parametrize("name", game_names())
def test_every_game_is_described_and_its_play_is_worded(server, name):
    assert name in [each["name"] for each in server.http.get("/games").json()]
    table = server.start(name)
    assert table.get("owner", "/game").json() == server.http.get(f"/games/{name}").json()
    game = load_game(name)
    seats = {player: "random" for player in game.players if player not in game.clocks}
    dialogue = run_dialogue(game.start(game.players), seats, max_moves=5, keep_time=False).dialogue
    for number, move in enumerate(dialogue.moves):
        scene = table.get(move.speaker, "/scene").json()
        assert scene["choices"]
        assert [bool(spoken(each["words"])) for each in scene["moves"]] == [True] * number
        table.play(str(move))
    assert table.get("owner").json() == dialogue.view(None).to_dict()
