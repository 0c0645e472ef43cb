import json
from pathlib import Path

import disputatio

BROKEN = Path(__file__).with_name("broken")


def test_a_counterexample_is_a_transcript_that_check_accepts(call):
    result = call("verify", BROKEN / "clash.pl", "--property", "rule_consistent", "--depth", 4, "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["holds"], answer["vocabulary"]) == (1, False, ["p", "q"])
    assert call("check", BROKEN / "clash.pl", "-", stdin="\n".join(answer["counterexample"])).returncode == 0


def test_exit_statuses(call):
    assert (
        call(
            "verify", "dc", "--property", "no_dead_end", "--depth", 2, "--vocabulary", "a, f(b, c)"
        ).returncode
        == 0
    )
    stopped = call(
        "verify", "dc", "--property", "no_dead_end", "--depth", 30, "--statements", 4, "--time-limit", 0.01
    )
    assert stopped.returncode == 3 and "unknown" in stopped.stdout and not stopped.stderr
    assert call("verify", "dc", "--property", "nonsense").returncode == 2


def test_compare_gives_an_option_to_one_side(call):
    result = call("compare", "h", "h", "--b-option", "a6", "--json")
    assert result.returncode == 1 and json.loads(result.stdout)["allowed_by"] == "the first h"


def test_measure_gives_an_option_to_the_games_that_have_it(call):
    assert [
        each["game"] for each in json.loads(call("measure", "dc", "h", "--option", "a6", "--json").stdout)
    ] == [
        "dc",
        "h",
    ]


def test_review_and_hint(call):
    moves = "P: argue(p since [p])\n"
    result = call("review", "relevant", "-", "--json", stdin=moves)
    assert result.returncode == 1 and json.loads(result.stdout)["findings"][0]["moves"] == [1]
    illegal = call("review", "relevant", "-", stdin=moves * 2)
    assert illegal.returncode == 2 and ":2:" in illegal.stderr
    assert call("hint", "relevant", "-", "--within", 2, stdin=moves).returncode in (0, 1)


def test_verify_and_compare_go_on_from_a_transcript_or_a_saved_dialogue(call, tmp_path):
    (tmp_path / "aim.pl").write_text(
        'extends(dc). game(aim, "Aim"). possibly(wet, [holds(black, ~rain)], "Black may deny it.").'
    )
    dialogue = disputatio.load_game("dc").start()
    dialogue.play("white: question(rain)")
    dialogue.save(tmp_path / "saved.json")
    for source, given in [("saved.json", ""), ("-", "white: question(rain)")]:
        result = call("verify", "aim.pl", source, "--property", "wet", "--json", stdin=given)
        answer = json.loads(result.stdout)
        assert (result.returncode, answer["start"]) == (0, 1)
        assert answer["witness"] == ["white: question(rain)", "black: statement(~rain)"]
    result = call("compare", "dc", "dd", "-", stdin="white: why(rain)")
    assert result.returncode == 1 and "after the transcript's 1 move" in result.stdout
    illegal = call("verify", "dc", "-", stdin="black: why(p)\nblack: why(p)")
    assert illegal.returncode == 2 and "illegal" in illegal.stderr


def test_adequacy_gives_its_framework_as_data(call):
    result = call("adequacy", "preferred", "preferred", "--sceptical", "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["claim"], answer["accepted"]) == (1, "a", False)
    assert answer["framework"] == {"arguments": ["a", "b"], "attacks": [["a", "b"], ["b", "a"]]}
    assert call("adequacy", "grounded", "grounded", "--arguments", 1).returncode == 0
    assert call("adequacy", "grounded", "grounded", "--time-limit", 1e-6).returncode == 3
    assert call("adequacy", "grounded", "grounded", "--arguments", 6).returncode == 2
