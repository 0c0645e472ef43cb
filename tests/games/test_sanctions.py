"""An illegal move that is played, in a game that punishes it."""

import json

import pytest

import disputatio
from disputatio import IllegalMoveError, InputError
from disputatio.agents import run_dialogue
from disputatio.agents.sessions import Session
from disputatio.analysis import review
from disputatio.authoring.tracing import trace_transcript
from disputatio.dialogue import restore_dialogue
from disputatio.interchange import to_aif
from tests.language.support import COMMIT, start

FOUL = "white: question(q)\nblack: statement(r)\n"


def asked(game="cbz"):
    dialogue = disputatio.load_game(game).start()
    dialogue.play("white: question(q)")
    return dialogue


@pytest.mark.parametrize("game", ["cbz", "cbz+withdraw"])
def test_playing_it_loses_and_asking_does_not(game):
    dialogue = asked(game)
    assert not dialogue.check("black: statement(r)") and not dialogue.trace("black: statement(r)")[0]
    assert (dialogue.ended, dialogue.fouls) == (False, {})
    assert dialogue.play("black: statement(r)") == 2
    assert (dialogue.ended, dialogue.winner, dialogue.outcome) == (True, "white", "foul")
    assert dialogue.view("white").fouls[2].broken == ("dialogue_ii",)
    assert not dialogue.holds("black", "r") and not dialogue.meanings(2)


@pytest.mark.parametrize(
    "move",
    [
        "white: why(q)",
        "eve: why(q)",
        "black: wy(q)",
        "black: why(q, r)",
        "black: why(q) @1",
        "black: why(",
        "black: why(_)",
    ],
)
def test_nobody_loses_by_a_slip(move):
    dialogue = asked()
    with pytest.raises((IllegalMoveError, InputError)):
        dialogue.play(move)
    assert (dialogue.length, dialogue.ended, dialogue.players) == (1, False, ("white", "black"))


def test_the_record_has_the_foul_and_undo_takes_it_back():
    dialogue = asked()
    before = dialogue.to_dict()
    dialogue.play("black: statement(r)")
    assert dialogue.transcript() == FOUL and dialogue.to_dict()["legal"] is False
    assert restore_dialogue(dialogue.record()).to_dict() == dialogue.to_dict()
    assert "black : " in str(to_aif(dialogue)) and ">r.<" in dialogue.svg()
    assert review(dialogue) is not None and dialogue.graph() is not None
    Session(dialogue).undo()
    assert dialogue.to_dict() == before


def test_a_trace_shows_the_foul_and_its_result():
    traces = list(trace_transcript(disputatio.load_game("cbz").start(), "Ann: question(q)\nBob: why(q)"))
    assert [bool(each.verdict) for each in traces] == [True, False]
    assert "the winner is Ann" in str(traces[1].to_dict())


def test_an_agent_that_fouls_loses_by_the_rules():
    run = run_dialogue(asked(), {"white": "random", "black": lambda turn: "why(q)"})
    assert (run.reason, run.winner, [each.kind for each in run.incidents]) == ("ended", "white", ["illegal"])


def test_the_command_still_answers_that_it_is_illegal(call, tmp_path):
    (file := tmp_path / "moves.txt").write_text(f"% A comment\n{FOUL}white: why(r)\n")
    result = call("check", "cbz", file, "--json")
    answer = json.loads(result.stdout)
    assert (result.returncode, answer["legal"], answer["line"], answer["winner"]) == (1, False, 3, "white")
    assert "move 2 is illegal" in call("check", "cbz", file).stdout


def test_a_foul_that_does_not_end_the_game_changes_neither_the_turn_nor_what_is_owed():
    rules = """role(warned). demand(answer, ask(P), [say(P)], "S"). forbid(never, say(x), "S").
    sanction(warning, [answer], [assign(speaker, warned)], "{speaker} is warned.").
    sanction(out, [answer], [role(speaker, warned)], [end], "S")."""
    dialogue = start(COMMIT + rules, "a: ask(p)", "b: say(q)")
    assert str(dialogue.fouls[2]) == "Move 2 broke rule answer. b is warned."
    assert (dialogue.to_move, dialogue.owed("b")[0].replies, dialogue.ended) == (("b",), ("say(p)",), False)
    fork = dialogue.fork()
    fork.play("b: say(p)")
    with pytest.raises(IllegalMoveError):
        fork.play("a: say(x)")
    dialogue.play("b: skip")
    assert dialogue.ended


def test_a_sanction_sees_what_the_foul_says_and_later_rules_do_not():
    rules = """forbid(never, say(x), "S"). forbid(never, say(y), "S").
    forbid(echo, skip, [said(_, say(x))], "S").
    sanction(stuck_with_it, [never], [says(say(P)), P \\= y], [add(hearer, P)], "{hearer} now holds {P}.")."""
    dialogue = start(COMMIT + rules, "a: say(x)")
    assert str(dialogue.fouls[1]) == "Move 1 broke rule never. b now holds x."
    assert (dialogue.holds("a", "x"), dialogue.holds("b", "x")) == (False, True)
    assert dialogue.check("a: skip")
    with pytest.raises(IllegalMoveError):
        dialogue.play("a: say(y)")


def test_a_guess_at_the_speaker_is_not_punished():
    dialogue = start('turns(liberal, single). forbid(no, skip, "S"). sanction(out, [no], [end], "S").')
    with pytest.raises(IllegalMoveError):
        Session(dialogue).meant("skip")
    Session(dialogue).play(Session(dialogue).meant("a: skip"))
    assert dialogue.ended


def test_speaking_against_a_turn_rule_is_refused_and_not_punished():
    rules = 'turn(floor, a, [], "S"). forbid(hush, skip, "S"). sanction(out, [hush], [end], "S").'
    dialogue = start(rules)
    with pytest.raises(IllegalMoveError):
        dialogue.play("b: skip")
    assert dialogue.play("a: skip") == 1 and dialogue.ended
