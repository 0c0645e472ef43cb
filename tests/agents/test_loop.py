import asyncio
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import disputatio
from disputatio import IllegalMoveError, InputError, View
from disputatio.agents import RandomAgent, Silence, agent_names, make_agent, run_dialogue, run_dialogue_async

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


def test_a_run_has_the_reason_of_each_silence():
    agents = [lambda turn: Silence("It knows nothing."), silent, lambda turn: "retract(secret)"]
    run = run_dialogue(start("fatio", players=list("abc")), agents, on_illegal="pass")
    assert run.silences == {
        "a": "It knows nothing.",
        "b": "It has nothing to say.",
        "c": "Its move was illegal.",
    }
    assert run_dialogue(start("fatio"), [silent, asserts], max_moves=1).silences == {}


def in_a_notebook(*arguments, **rules):
    async def cell():
        return run_dialogue(*arguments, **rules)

    return asyncio.run(cell())


def awaiting(*arguments, **rules):
    return asyncio.run(run_dialogue_async(*arguments, **rules))


@pytest.mark.parametrize("run", [run_dialogue, in_a_notebook, awaiting])
@pytest.mark.parametrize("quicker", ["pro", "con"])
def test_a_simultaneous_round_is_asked_together_and_played_in_order(run, quicker):
    both, answered = asyncio.Barrier(2), []

    async def debater(turn):
        await asyncio.wait_for(both.wait(), 20)
        for _ in range(0 if turn.player == quicker else 5):
            await asyncio.sleep(0)
        answered.append(turn.player)
        return f"speech(after{turn.view.length})"

    dialogue = run(start("debate", rounds=2), {"pro": debater, "con": debater}).dialogue
    assert answered[::2] == [quicker] * 2
    said = ["pro: speech(after0)", "con: speech(after0)", "pro: speech(after2)", "con: speech(after2)"]
    assert list(map(str, dialogue.moves)) == said


@pytest.mark.parametrize(("options", "seen"), [(["secret"], [0, 0, 0]), ([], [0, 1, 2])])
def test_agents_who_would_see_each_other_are_asked_in_turn(options, seen):
    lengths = []

    async def voter(turn):
        lengths.append(turn.view.length)
        return "vote(p)"

    assert run_dialogue(start("vote", players=list("abc"), options=options), [voter] * 3).reason == "ended"
    assert lengths == seen


def test_an_early_answer_is_dropped_once_its_player_has_seen_another_move():
    game = disputatio.parse_game("""game(g, "G"). players([a, b]). turns(liberal, single).
        locution(tell(To:player, _), "Psst."). hide(private, tell(To, _), [To], "It is private.").""")

    async def teller(turn):
        return f"tell(b, after{turn.view.length})"

    moves = run_dialogue(game.start(), [teller] * 2, max_moves=2).dialogue.moves
    assert [move.contents[1] for move in moves] == ["after0", "after1"]


def test_an_async_agent_may_fail_be_retried_and_run_a_dialogue_of_its_own():
    async def echo(turn):
        return states(turn)

    async def unsteady(turn):
        if not turn.refusals:
            raise TimeoutError("slow")
        return f"speech(s{run_dialogue(start('dc'), [echo, echo], max_moves=2).dialogue.length})"

    run = run_dialogue(start("debate"), {"pro": unsteady, "con": unsteady}, on_error="retry", max_moves=2)
    assert [(each.player, each.kind) for each in run.incidents] == [("pro", "error"), ("con", "error")]
    assert [move.said for move in run.dialogue.moves] == ["speech(s2)"] * 2


def test_an_async_agent_that_exits_leaves_later_runs_working():
    async def leaving(turn):
        return sys.exit() if turn.view.length else states(turn)

    for _ in range(2):
        with pytest.raises(SystemExit):
            run_dialogue(start("dc"), [leaving] * 2, on_error="pass")


def test_cancelling_an_awaited_run_cancels_its_agent():
    async def main():
        asked, cancelled = asyncio.Event(), asyncio.Event()

        async def stuck(turn):
            asked.set()
            try:
                await asyncio.Event().wait()
            finally:
                cancelled.set()

        task = asyncio.create_task(run_dialogue_async(start("dc"), [stuck, stuck]))
        await asked.wait()
        task.cancel()
        return await asyncio.wait_for(cancelled.wait(), 20)

    assert asyncio.run(main())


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


def test_run_prints_a_transcript_that_checks(call):
    theory = ["--theory", EXAMPLES / "airbag.pl"]
    played = call("run", "relevant", "--agents", "grounded", "--claim", "safe", *theory)
    assert played.stdout.endswith("% The dialogue ended after 6 moves. P wins.\n")
    assert call("check", "relevant", "-", *theory, stdin=played.stdout).returncode == 0


def test_run_goes_on_from_a_transcript_and_counts_results(call):
    one = json.loads(
        call("run", "dc", "--from", "-", "--max-moves", 3, "--json", stdin="ann: statement(z)").stdout
    )
    assert (one["moves"][0], len(one["moves"]), one["reason"]) == ("ann: statement(z)", 4, "limit")
    many = json.loads(
        call("run", "relevant", "--theory", EXAMPLES / "airbag.pl", "--runs", 9, "--json").stdout
    )
    assert sum(many["winners"].values()) == many["runs"] == 9


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--agents", "random,random,random"], "give one agent, or 2"),
        (["--with", "claim"], "SETTING=VALUE"),
        (["--claim", "p"], "agent random"),
    ],
)
def test_run_refuses_bad_input(call, arguments, words):
    result = call("run", "dc", *arguments)
    assert result.returncode == 2
    assert words in result.stderr


@pytest.mark.parametrize("name", ["grounded", "fatio", "arguing", "non_arguing", "backing"])
def test_an_agent_that_cannot_play_the_game_says_so_before_any_move(name):
    dialogue = start("dc")
    with pytest.raises(InputError, match="not dc"):
        run_dialogue(dialogue, [states, name], on_error="forfeit")
    assert dialogue.length == 0


@pytest.mark.parametrize(("rule", "reason"), [("", "forfeit"), ('forbid(mute, go, "No.").', "silence")])
def test_silence_is_a_forfeit_only_for_a_player_who_has_a_move(rule, reason):
    game = disputatio.parse_game(f'game(g, "G"). players([a, b]). locution(go, "Go."). {rule}')
    assert run_dialogue(game.start(), [silent, silent], on_silence="forfeit").reason == reason
