"""A client's seats beside agents, and the names by which they are known."""

import io
import os
import pickle
import subprocess
import sys

import pytest

from disputatio import IllegalMoveError, InputError, load_game, parse_game
from disputatio.agents.sessions import Session
from disputatio.cli.keyboard import Keyboard
from disputatio.cli.seats import settings_by_player
from tests.service.opponents import FUSSY, STOPPED

STUCK = """game(g, "G"). players([a, b]). store(own, each, set, private).
initially(deal, [], [add(b, own, quince)], "S"). locution(go, "Go.").
always_loops(X) :- always_loops(X).
forbid(r, go, [holds(speaker, X), always_loops(X)], "S")."""


@pytest.mark.parametrize(("name", "typed"), [("Οδυσσεας", "ΟΔΥΣΣΕΑΣ"), ("Zoë", "ZOE\u0308"), ("Ann", " ann")])
def test_the_kernel_views_and_sessions_match_a_name_alike(name, typed):
    dialogue = load_game("dc").start([name, "bob"])
    move = f"{typed}: statement(p)"
    assert dialogue.check(move) and dialogue.view(typed).check(move)
    assert Session(dialogue).own_move(move).speaker == name
    assert Session.start(dialogue, {typed: "Random"}).agents == {name: "random"}


def test_the_locale_does_not_change_who_is_named():
    command = [sys.executable, "-m", "disputatio", "check", "dc", "-"]
    moves = "Zoë: statement(p)\nbob: why(p)\nZOË: withdraw(p)".encode()
    result = subprocess.run(command, input=moves, capture_output=True, env=os.environ | {"LC_ALL": "C"})
    assert result.returncode == 0, result.stdout


def test_a_client_has_only_its_own_seats():
    dialogue = load_game("dc").start()
    for session in (Session.start(dialogue, {"black": "random"}), Session(dialogue, held=("white",))):
        assert str(session.own_move("why(p)")) == "white: why(p)"
        with pytest.raises(IllegalMoveError, match="white cannot speak for BLACK"):
            session.check("BLACK: why(p)")
        with pytest.raises(InputError, match="see as, white"):
            session.view("black")


def test_agents_reply_alike_here_and_in_another_process():
    session = Session.start(load_game("dc").start(["a", "b"]), {"b": "random"}, seed=3)
    assert session.agents_due() == []
    session.play("question(p)")
    elsewhere, here = [pickle.loads(pickle.dumps(session.questions(["b"])["b"]))()], []
    session.let_agents_move(here.append)
    assert here == elsewhere == [session.dialogue.move(2)]
    assert len(session.undo()) == 2


def test_at_the_keyboard_a_stopped_dialogue_goes_on_once_its_seat_changes(monkeypatch, capsys):
    typed = ["say(p)", "/seat b me", "say(q)", "say(r)", "/seat", '/seat B random "vocabulary=[z]"']
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(typed)))
    dialogue = parse_game(FUSSY).start(["a", "b"])
    Keyboard(Session.start(dialogue, {"b": "strategist"}, settings={"b": {"within": "-1"}}), False).run()
    output = capsys.readouterr().out
    assert output.count(STOPPED) == 1 and "The agent strategist plays b. Looks ahead" in output
    assert [move.said for move in dialogue.moves] == ["say(p)", "say(q)", "say(r)", "say(z)"]


def test_at_the_keyboard_no_change_of_seat_shows_an_agents_secrets(monkeypatch, capsys):
    deal = 'store(own, each, set, private). initially(deal, [], [add(a, own, plum), add(b, own, fig)], "S").'
    refused = ["/seat b me", "/seat b random", "say(p)", "/seat b me", "/show"]
    allowed = ["/seat b random", "/seat a strategist within=-1", "/seat a me", "/show"]
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join([*refused, *allowed])))
    dialogue = parse_game(f"{FUSSY} {deal}").start(["a", "b"])
    Keyboard(Session.start(dialogue, {"b": "strategist"}, settings={"b": {"within": "-1"}}), False).run()
    output = capsys.readouterr().out
    assert output.count("cannot take the seat of b") == 3 and "To go on, type /seat PLAYER AGENT." in output
    assert [move.speaker for move in dialogue.moves] == ["a", "b"]
    assert output.count("plum") == 2 and "fig" not in output


def test_a_players_own_setting_prevails_over_one_for_all():
    agents = {"a": "knowledge", "b": "random", "c": "fatio"}
    given = settings_by_player(agents, ["C.claim=q", "claim=x=1.5"], list("abcd"))
    assert given == {"a": {"claim": "x=1.5"}, "b": {}, "c": {"claim": "q"}}
    for text, words in [("d.claim=p", "d has none"), ("clam=p", "Did you mean claim"), ("claim", "=VALUE")]:
        with pytest.raises(InputError, match=words):
            settings_by_player(agents, [text], list("abcd"))


def test_an_agents_failure_gives_away_no_secret():
    session = Session(parse_game(STUCK).start(), {"b": "random"})
    session.play("go")
    told = (
        "The dialogue has stopped. b, the agent random, makes no move. A rule of the game could not be run."
    )
    assert session.account(session.let_agents_move(print))[1] == told
