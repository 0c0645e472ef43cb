import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import disputatio
from disputatio import IllegalMoveError, InputError, View
from disputatio.agents import RandomAgent, agent_names, make_agent, run_dialogue

EXAMPLES = Path(__file__).parents[2] / "examples"


def start(game, **settings):
    return disputatio.load_game(game).start(**settings)


def states(turn):
    return f"statement(s{turn.view.length})"


def asserts(turn):
    return f"assert(s{turn.view.length})"


def silent(turn):
    return None


def speakers(run):
    return "".join(move.speaker for move in run.dialogue.moves)


@pytest.mark.parametrize("game", disputatio.game_names())
def test_random_agents_play_every_game(game):
    dialogue = start(game)
    run = run_dialogue(dialogue, ["random"] * len(dialogue.players), seed=3, max_moves=8)
    assert dialogue.length
    assert run.reason in ("ended", "limit") or not dialogue.legal_moves(["p", "q", "~p"])


def test_a_seed_fixes_a_run_even_when_it_is_resumed():
    whole = run_dialogue(start("dc"), ["random"] * 2, seed=5, max_moves=20).dialogue
    halves = start("dc")
    for _ in range(2):
        run_dialogue(halves, ["random"] * 2, seed=5, max_moves=10)
    assert halves.moves == whole.moves
    assert run_dialogue(start("dc"), ["random"] * 2, seed=6, max_moves=20).dialogue.moves != whole.moves


def test_a_seed_fixes_a_run_across_processes():
    script = f"""
import disputatio
from disputatio.agents import *
theory = {str(EXAMPLES / "airbag.pl")!r}
for game, name in [("dc", "knowledge"), ("relevant", "grounded"), ("fatio", "fatio"), ("h", "credulous")]:
    seats = [make_agent(name, theory=theory), "random"]
    print(run_dialogue(disputatio.load_game(game).start(), seats, max_moves=12, order="random").dialogue)
"""
    outputs = {
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(outputs) == 1


def test_legal_moves_are_listed_only_when_read(monkeypatch):
    calls = []
    listing = View.legal_moves
    monkeypatch.setattr(View, "legal_moves", lambda *given: calls.append(1) or listing(*given))
    run_dialogue(start("dc"), [states, states], max_moves=5)
    assert not calls
    run_dialogue(
        start("dc"), [lambda t: t.legal_moves and t.legal_moves[0]] * 2, max_moves=1, vocabulary=["p"]
    )
    assert len(calls) == 1


def test_the_floor_goes_round_and_passes_on_at_silence():
    assert speakers(run_dialogue(start("fatio", players=list("abc")), [asserts] * 3, max_moves=5)) == "abcab"
    run = run_dialogue(start("fatio", players=list("abc")), [asserts, silent, asserts], max_moves=4)
    assert (speakers(run), run.reason) == ("acac", "limit")
    shuffled = run_dialogue(start("fatio", players=list("abc")), [asserts] * 3, max_moves=30, order="random")
    assert set(speakers(shuffled)) == set("abc")
    assert speakers(shuffled) != "abc" * 10


@pytest.mark.parametrize(
    ("policy", "reason", "winner"),
    [("pass", "limit", None), ("stop", "silence", None), ("forfeit", "forfeit", "a")],
)
def test_policies_on_silence(policy, reason, winner):
    run = run_dialogue(start("fatio", players=["a", "b"]), [asserts, silent], max_moves=3, on_silence=policy)
    assert (run.reason, run.winner) == (reason, winner)


def test_a_player_with_no_legal_move_does_not_forfeit_by_silence():
    dialogue = start("liberal")
    dialogue.play_transcript("P: claim(p)\nO: concede(p) @1")
    assert run_dialogue(dialogue, [silent, silent], on_silence="forfeit").reason == "ended"


@pytest.mark.parametrize(
    ("agent", "kind", "error"),
    [
        (lambda turn: "resolve(p)", "illegal", IllegalMoveError),
        (lambda turn: "white: statement(q)", "illegal", IllegalMoveError),
        (lambda turn: "statement(", "malformed", InputError),
        (lambda turn: 7, "malformed", InputError),
        (lambda turn: 1 / 0, "error", ZeroDivisionError),
    ],
)
def test_policies_on_faults(agent, kind, error):
    def run(policy):
        return run_dialogue(start("dc"), [states, agent], on_illegal=policy, on_error=policy)

    with pytest.raises(error):
        run("raise")
    for policy, reason, attempts in [
        ("pass", "silence", 1),
        ("retry", "silence", 3),
        ("forfeit", "forfeit", 1),
    ]:
        result = run(policy)
        assert (result.reason, result.player, result.dialogue.length) == (reason, "black", 1)
        assert [(each.number, each.kind) for each in result.incidents] == [(2, kind)] * attempts
    assert result.winner == "white"


def test_no_agent_speaks_for_another_even_where_that_one_may_speak():
    with pytest.raises(IllegalMoveError, match="a cannot speak for b"):
        run_dialogue(start("fatio", players=["a", "b"]), [lambda turn: "b: assert(p)", silent])


def test_a_retry_is_told_why():
    def learner(turn):
        return "withdraw(p)" if any("[resolve]" in each for each in turn.refusals) else "resolve(p)"

    run = run_dialogue(start("dc"), [learner, silent], on_illegal="retry")
    assert run.dialogue.transcript() == "white: withdraw(p)\n"


def test_it_waits_for_a_player_without_an_agent():
    dialogue, seen = start("dc"), []
    assert run_dialogue(dialogue, {"black": states}).reason == "waiting"
    dialogue.play("white: statement(p)")
    run = run_dialogue(dialogue, {"black": states}, on_move=seen.append)
    assert (run.reason, run.player, seen) == ("waiting", "white", [dialogue.move(2)])


@pytest.mark.parametrize(
    ("agents", "settings", "words"),
    [
        (["random"], {}, "one agent for each"),
        ("random", {}, "as a list"),
        ({"whit": "random"}, {}, "Did you mean white"),
        (["random", "randm"], {}, "Did you mean random"),
        (["random", 3], {}, "not a function"),
        (["random"] * 2, {"on_illegal": "ignore"}, "no policy named ignore"),
        (["random"] * 2, {"max_moves": -1}, "negative"),
    ],
)
def test_misuse_is_named(agents, settings, words):
    with pytest.raises(InputError, match=words):
        run_dialogue(start("dc"), agents, **settings)


def test_agents_are_made_by_name_with_settings_as_text():
    assert all(callable(make_agent(name)) for name in agent_names())
    assert make_agent("Random", vocabulary="a, f(b, c)").vocabulary == ("a", "f(b, c)")
    assert isinstance(make_agent("random"), RandomAgent)
    assert make_agent("credulous", learning="False").learning is False
    for settings, words in [
        ({"clam": "p"}, "Did you mean claim"),
        ({"learning": "x"}, "true or false"),
        ({"templates": "x"}, "as text"),
    ]:
        with pytest.raises(InputError, match=words):
            make_agent("knowledge", **settings)


def test_run_prints_a_transcript_that_checks(cli):
    theory = ["--theory", EXAMPLES / "airbag.pl"]
    played = cli("run", "relevant", "--agents", "grounded", "--claim", "safe", *theory)
    assert played.stdout.endswith("% The dialogue ended after 6 moves. P wins.\n")
    assert cli("check", "relevant", "-", *theory, stdin=played.stdout).returncode == 0


def test_run_goes_on_from_a_transcript_and_counts_results(cli):
    one = json.loads(
        cli("run", "dc", "--from", "-", "--max-moves", 3, "--json", stdin="ann: statement(z)").stdout
    )
    assert (one["moves"][0], len(one["moves"]), one["reason"]) == ("ann: statement(z)", 4, "limit")
    many = json.loads(
        cli("run", "relevant", "--theory", EXAMPLES / "airbag.pl", "--runs", 9, "--json").stdout
    )
    assert sum(many["winners"].values()) == many["runs"] == 9


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--agents", "random,random,random"], "give one agent, or 2"),
        (["--with", "claim=p"], "PLAYER.SETTING=VALUE"),
        (["--claim", "p"], "agent random"),
    ],
)
def test_run_refuses_bad_input(cli, arguments, words):
    result = cli("run", "dc", *arguments)
    assert result.returncode == 2
    assert words in result.stderr


@pytest.mark.parametrize("name", ["grounded", "fatio", "arguing", "non_arguing", "backing"])
def test_an_agent_that_cannot_play_the_game_says_so_before_any_move(name):
    dialogue = start("dc")
    with pytest.raises(InputError, match="not dc"):
        run_dialogue(dialogue, [states, name], on_error="forfeit")
    assert dialogue.length == 0
