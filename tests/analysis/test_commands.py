import json
from pathlib import Path

BROKEN = Path(__file__).with_name("broken")


def test_a_counterexample_is_a_transcript_that_check_accepts(cli):
    result = cli("verify", BROKEN / "clash.pl", "--property", "rule_consistent", "--depth", 4, "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["holds"], answer["vocabulary"]) == (1, False, ["p", "q"])
    assert cli("check", BROKEN / "clash.pl", "-", stdin="\n".join(answer["counterexample"])).returncode == 0


def test_exit_statuses(cli):
    assert (
        cli(
            "verify", "dc", "--property", "no_dead_end", "--depth", 2, "--vocabulary", "a, f(b, c)"
        ).returncode
        == 0
    )
    stopped = cli(
        "verify", "dc", "--property", "no_dead_end", "--depth", 30, "--statements", 4, "--time-limit", 0.01
    )
    assert stopped.returncode == 3 and "unknown" in stopped.stdout and not stopped.stderr
    assert cli("verify", "dc", "--property", "nonsense").returncode == 2


def test_compare_gives_an_option_to_one_side(cli):
    result = cli("compare", "h", "h", "--b-option", "a6", "--json")
    assert result.returncode == 1 and json.loads(result.stdout)["allowed_by"] == "the first h"


def test_measure_gives_an_option_to_the_games_that_have_it(cli):
    assert [
        each["game"] for each in json.loads(cli("measure", "dc", "h", "--option", "a6", "--json").stdout)
    ] == [
        "dc",
        "h",
    ]


def test_review_and_hint(cli):
    moves = "P: argue(p since [p])\n"
    result = cli("review", "relevant", "-", "--json", stdin=moves)
    assert result.returncode == 1 and json.loads(result.stdout)["findings"][0]["moves"] == [1]
    illegal = cli("review", "relevant", "-", stdin=moves * 2)
    assert illegal.returncode == 2 and ":2:" in illegal.stderr
    assert cli("hint", "relevant", "-", "--within", 2, stdin=moves).returncode in (0, 1)
