import json
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_check_gives_the_whole_position(call, tmp_path):
    result = call(
        "check", "relevant", EXAMPLES / "paul_and_olga.txt", "--json", "--svg", "t.svg", "--graph", "g.svg"
    )
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["legal"], answer["winner"], answer["ended"]) == (0, True, "Olga", False)
    assert (answer["moves"][1], answer["status"]["1"], answer["violations"]) == (
        "Olga: why(safe) @1",
        "out",
        [],
    )
    assert answer["stores"]["Olga"] == {"commitments": ["airbag", "~safe", "reports", "fast"]}
    assert "unreliable" in (tmp_path / "t.svg").read_text()
    assert "unreliable" in (tmp_path / "g.svg").read_text()


def test_dc_refuses_a_circular_defence(call):
    result = call("check", "dc", EXAMPLES / "circle.txt")
    assert result.returncode == 1
    assert "circle.txt:6: move 5 is illegal" in result.stdout
    assert "\x1b" not in result.stdout
    answer = json.loads(call("check", "dc", EXAMPLES / "circle.txt", "--json").stdout)
    assert (answer["legal"], len(answer["moves"]), answer["violations"][0]["rule"]) == (False, 4, "chall")


def test_a_transcript_is_read_as_people_save_it(call, tmp_path):
    (tmp_path / "t.txt").write_bytes(
        "\ufeff% a: b\r\n\r\n 1. Zoe\u0308 : CLAIM( p ) \r\n\tO:why(p)@1 % c".encode()
    )
    answer = json.loads(call("check", "liberal", "t.txt", "--json").stdout)
    assert answer["moves"] == ["Zoë: claim(p)", "O: why(p) @1"]


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["dc", "-"], "white: why(p)\n\nblack: withdraw(p", "<stdin>:3: Expected a comma"),
        (["dc", "-"], "black: why(p)\nwhite withdraw(p)", "<stdin>:2: A move starts with its speaker"),
        (["dc", "missing.txt"], "", "missing.txt: Cannot read"),
        (["cd", "-"], "", "no game named cd"),
        (["dc", "-", "--set", "x"], "", "NAME=VALUE"),
        (["liberal", "-", "--option", "r99"], "", "no option named r99"),
    ],
)
def test_bad_input_is_status_2(call, arguments, stdin, message):
    result = call("check", *arguments, stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_games_and_moves(call):
    purposes = {game["name"]: game["purpose"] for game in json.loads(call("games", "--json").stdout)}
    assert (purposes["relevant"], purposes["fipa"]) == ("persuasion", "agent_protocol")
    assert all(purposes.values()), "Each shipped game has a purpose fact of its own."
    assert "\nSemantics\n  grounded " in call("games").stdout
    assert json.loads(call("moves", "liberal", "--json").stdout) == {"moves": ["P: claim(_)", "P: argue(_)"]}
    after = call("moves", "dc", "-", "--players", "a,b", stdin="a: question(p)").stdout
    assert after.splitlines() == ["b: statement(p)", "b: statement(~p)", "b: withdraw(p)"]


def test_play_explains_undoes_saves_and_resumes(call):
    typed = "claim(p)\nwhy(q)\nwhy(p)\n/moves\nretract(p)\nundo\nnonsense(\n/save s.json\n/quit\nretract(p)"
    output = call("play", "relevant", stdin=typed).stdout
    for expected in [
        "[r2]",
        "2. O: why(p) @1",
        "P: argue(p since _) @2",
        "Took back P: retract(p) @2",
        "Expected",
    ]:
        assert expected in output
    assert "1. P: claim(p)  [out]" in call("play", "--resume", "s.json", stdin="/show").stdout


def test_say_picks_moves_in_words(call):
    typed = [
        "/say 4 It is wet + 4 It is cold",
        "/say",
        "/say 4 + 1",
        "/say",
        "/say 1 It rained; ~#2",
        "/say 99",
        "/say 1 one too many",
    ]
    output = call("play", "ppd0", stdin="\n".join(typed)).stdout
    for expected in [
        "4. Why “It is wet”?",
        "#2 “It is cold”",
        '2. white: concede("It is cold") + why("It is wet")',
        '3. black: argue("It is wet" since ["It rained", ~"It is cold"])',
        "There is no move 99 on offer.",
        "That takes 0 content(s)",
    ]:
        assert expected in output


def test_play_against_an_agent(call):
    output = call("play", "dc", "--against", "random", stdin="question(p)\nblack: why(p)\n/undo").stdout
    assert "2. black: " in output
    assert "An agent plays black." in output
    assert "Took back white: question(p)" in output


@pytest.mark.parametrize(
    "command", [["play"], ["check", "-"], ["describe"], ["trace", "-"], ["verify", "--depth=1"]]
)
def test_a_games_text_cannot_steer_the_terminal(call, tmp_path, command):
    (tmp_path / "g.pl").write_text(
        'game(g, "\u202eG"). players([a, b]). locution(go, "Go."). forbid(r, go, "\u202eNo.").'
    )
    result = call(command[0], "g.pl", *command[1:], stdin="a: go")
    assert result.stdout and "\u202e" not in result.stdout + result.stderr


def test_a_missing_argument_is_named(call):
    result = call("check")
    assert (result.returncode, "Missing argument 'GAME'" in result.stderr) == (2, True)
