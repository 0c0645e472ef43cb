"""Hints and reviews as a served player gets them: in words, and without anybody's secrets."""

import re

import pytest

from disputatio import load_game
from disputatio.analysis import hint, review
from disputatio.dialogue import parse_game
from disputatio.dialogue.words import prose
from disputatio.http import advice
from disputatio.http.routes.advice import Hint, Review

CIRCLE = [
    'P: argue("It is safe" since [~"It rusts"])',
    'O: why(~"It rusts") @1',
    'P: argue(~"It rusts" since ["It is safe"]) @2',
]
SECRETIVE = """game(secretive, "Secretive"). players([a, b]). turns(liberal, single).
store(said, each, set, public). commitments(said). parameter(password, none, "Nobody sees it."). announce([]).
locution(say(P), "{P}."). locution(whisper(P), "{P}.").
locution(ask(P), "Why {P}?"). locution(guess(P), "{P}?").
means(say(P), asserts(P)). means(whisper(P), asserts(P)).
means(ask(P), challenges(P)). means(guess(P), asks(P)).
effect(commit, say(P), [add(speaker, P)], "It commits.").
effect(lucky, guess(P), [parameter(password, P)], [add(speaker, lucky)], "A right guess shows.").
hide(quiet, whisper(_), [], "Only its speaker hears a whisper.").
"""


def played(game, moves, **parameters):
    dialogue = game.start(game.players, **parameters)
    dialogue.play_transcript("\n".join(moves))
    return dialogue


def test_a_review_is_in_words_and_can_look_back(server):
    table = server.start("liberal", moves=CIRCLE, public=True)
    (finding,) = Review(**table.get(None, "/review").json()).findings
    assert (finding.kind, finding.moves) == ("circular_support", [1, 3])
    assert "“It rusts”" in prose(finding.words)
    assert not re.search(r"[~\"\[]", prose(finding.words))
    assert table.get("O", "/review", at=2).json()["findings"] == []
    assert table.get("O", "/review", at=4).status_code == 400


def test_a_challenge_is_unanswered_only_once_the_dialogue_has_gone_on():
    record = played(
        load_game("liberal"), ["P: argue(p since [q, r])", "O: why(q) @1", "O: why(r) @1"]
    ).record()
    findings = advice.review(record, "O", None)["findings"]
    assert [each["moves"] for each in findings if each["kind"] == "unanswered_challenge"] == [(2,)]


def test_a_hint_is_a_players_own_and_can_be_played(server):
    table = server.start("grounded", theory="arg(a). arg(b). arg(c). att(b, a). att(c, b).", public=True)
    table.play("P: argue(a)", "O: argue(b) @1")
    assert [table.get(who, "/hint").status_code for who in (None, "owner")] == [401, 403]
    found = Hint(**table.get("P", "/hint").json())
    assert (found.forced, found.move, found.holes) == (True, "P: argue(c) @2", 0)
    assert table.attempt("P", found.move, position=found.position).status_code == 200
    assert table.get("P").json()["winner"] == "P"


def test_a_hint_leaves_a_new_statement_to_the_player():
    record = played(load_game("dc"), ["white: statement(p)", "black: why(p)"]).record()
    found = advice.hint(record, "white", None, 3, 60)
    assert (found["move"], found["holes"]) == ("white: statement(_)", 1)
    assert "something new" in prose(found["line"][0]["words"])
    assert not re.search(r"[~`]|\bp\b|new\w", found["reason"])


def test_a_win_that_needs_the_leader_to_talk_themselves_out_of_it_is_not_forced():
    found = hint(load_game("weakly_relevant").start(), "P", 3)
    assert not found.forced and not found.line


def test_a_hint_that_runs_out_of_time_is_unknown():
    found = advice.hint(load_game("cb").start().record(), "white", None, 30, 0.001)
    assert (found["forced"], found["move"]) == (None, None)


@pytest.mark.parametrize("viewer", ["b", None])
def test_advice_is_the_same_whatever_the_secrets_are(viewer):
    def told(password, whispered):
        moves = ["a: say(p)", "a: say(q)", "b: ask(p)", "a: say(~p)", "b: ask(q)", f"a: whisper({whispered})"]
        record = played(parse_game(SECRETIVE), moves, password=password).record()
        return advice.review(record, viewer, None), viewer and advice.hint(record, viewer, None, 2, 60)

    first, second = told("q", "~q"), told("sesame", "sesame")
    assert first == second
    kinds = [(each["kind"], each["moves"]) for each in first[0]["findings"]]
    assert kinds == [("irrelevant", (2,)), ("self_contradiction", (1, 4)), ("unknown", (6,))]


def test_hints_do_not_depend_on_the_others_dark_side():
    def told(dark):
        return advice.hint(load_game("cbv").start(black_dark=dark).record(), "white", None, 2, 60)

    assert told(["p"]) == told(['"He took the cake"'])


def test_a_view_is_reviewed_until_a_secret_changes_what_it_sees():
    def reviewed(password):
        dialogue = played(
            parse_game(SECRETIVE), ["a: guess(p)", "b: say(p)", "b: say(~p)"], password=password
        )
        return [(each.kind, each.moves) for each in review(dialogue.view("b"))]

    assert reviewed("q") == [("self_contradiction", (2, 3))]
    assert reviewed("p") == [("unknown", (1,))]


def test_players_are_not_told_which_facts_to_add_to_the_game():
    game = parse_game(
        'game(bare, "Bare"). players([a, b]). store(s, each, set, public). locution(say(P), "{P}.").'
    )
    findings = advice.review(played(game, ["a: say(p)"]).record(), "a", None)["findings"]
    assert {each["kind"] for each in findings} == {"unknown"}
    assert not any("(" in prose(each["words"]) for each in findings)
