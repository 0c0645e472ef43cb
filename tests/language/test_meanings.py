"""A game says what its moves mean, and a tool that lacks a meaning says which."""

import pytest

from disputatio import InputError, game_names, load_game, parse_game
from disputatio.analysis import measure, review, verify
from disputatio.authoring import describe, lint, new_game
from disputatio.reasoning import parse_theory
from tests.language.support import COMMIT, HEAD, faults, start

MEANT = "commitments(c). means(say(P), asserts(P)). means(ask(P), challenges(P)). means(skip, nothing).\n"
DEFENCE = "means(say(Q), supports(Q, P), [previous(ask(P))]).\n"
CIRCLE = ["a: ask(p)", "b: say(q)", "a: ask(q)", "b: say(p)"]


def meant(dialogue, move):
    return list(map(str, dialogue.meanings(move)))


@pytest.mark.parametrize("game", game_names())
def test_every_shipped_game_has_all_its_meanings(game):
    assert load_game(game).undeclared == ()


def test_a_move_means_the_same_before_and_long_after_it_is_played():
    dialogue = start(MEANT + DEFENCE, "a: ask(p)")
    before = meant(dialogue, "b: say(q)")
    assert before == ["asserts q", "supports p by q"] and dialogue.length == 1
    dialogue.play_transcript("b: say(q)\na: skip\nb: say(q)")
    assert [meant(dialogue, number) for number in (2, 3, 4)] == [before, [], ["asserts q"]]
    assert meant(dialogue, "b: say(r)") == []


def test_a_list_gives_a_meaning_for_each_item_but_grounds_stay_together():
    dialogue = load_game("h").start()
    dialogue.play_transcript("white: why(p)\nblack: statements(q, q -> p)")
    assert meant(dialogue, 2) == ["asserts q", "asserts q -> p", "supports p by q, q -> p"]


def test_a_move_in_a_part_has_that_parts_meaning():
    dialogue = load_game("dc+withdraw").start()
    dialogue.play_transcript("white: why(p)\nblack: statement(q)\nwhite: quit")
    assert [meant(dialogue, number) for number in (2, 3)] == [["asserts q", "supports p by q"], []]


def test_a_view_asks_only_about_its_own_moves():
    with pytest.raises(InputError, match="only the moves of b"):
        start(MEANT).view("b").meanings("a: say(p)")


def test_a_variant_replaces_the_meanings_of_a_locution_and_drops_them_with_it():
    rules = 'game(v, "V"). extends(grounded). means(argue(A), proposes(A)).'
    assert meant(parse_game(rules).start(), "P: argue(p)") == ["proposes p"]
    assert parse_game('game(v, "V"). extends(fipa). drop(locution(cfp/1)).').undeclared == ()


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ("means(say(P), assert(P)).", "Did you mean asserts/1"),
        ("means(shout(P), asserts(P)).", "no locution named shout/1"),
        ("means(say(_), asserts(Q)).", "Q in asserts(Q) is unbound"),
        ("means(say(P), concedes(P), [holds(hearer, P)]).", "cannot depend on `holds`"),
        ("old(P) :- said(say(P)). means(say(P), concedes(P), [old(P)]).", "cannot depend on `said`"),
        (
            "store(d, each, set, hidden). means(say(P), concedes(P), [held(a, d, P, 0)]).",
            "cannot depend on `held`",
        ),
        ("commitments(cs).", "no store named cs"),
        ("store(s, shared, set, public). commitments(s).", "each player's own"),
        ("challenges_kept(cs, ask(_)).", "no store named cs"),
    ],
)
def test_a_faulty_meaning_is_refused(facts, cause):
    (error,) = faults(HEAD + facts)
    assert cause in error.cause


def warnings(facts):
    return [each.message for each in lint(parse_game(HEAD + facts)).problems if each.kind == "warning"]


def test_lint_warns_of_a_meaning_that_the_effects_contradict():
    assert warnings(COMMIT + MEANT) == []
    (warning,) = warnings(COMMIT + MEANT.replace("asserts", "retracts"))
    assert warning == "This says that the speaker retracts P, but rule commit commits them to it."
    assert "takes it out" in warnings(COMMIT.replace("add", "remove") + MEANT)[0]
    renewing = 'effect(commit, say(P), [remove(speaker, P), add(speaker, P)], "S").\n'
    assert warnings(renewing + MEANT) == []


def test_lint_wants_all_the_meanings_or_none():
    assert warnings(COMMIT) == []
    found = " ".join(warnings(COMMIT + "means(say(P), asserts(P))."))
    assert all(fact in found for fact in ("commitments(c)", "means(ask(P), Meaning)", "means(skip, Meaning)"))


def test_describe_prints_them_and_new_writes_them(tmp_path):
    text = " ".join(describe("dc").text().split())
    assert "It holds commitments. It keeps challenges as why(_)." in text
    assert "statement(Q): gives Q as a reason for P if someone said why(P) in the last move" in text
    assert load_game(new_game(tmp_path / "mine")).undeclared == ()


def test_the_order_of_the_stores_does_not_matter():
    rules = 'effect(e, ask(P), [remove(speaker, c, P)], "S"). effect(f, say(P), [add(speaker, c, P)], "S").'
    first = "store(notes, each, set, public). " + HEAD
    game = parse_game(first + MEANT + rules)
    assert verify(game, "cumulative_statements", depth=3).holds is False
    assert measure(game).cumulative == ()


def test_without_meanings_the_answers_are_unknown():
    game = parse_game(HEAD + COMMIT)
    names = [
        "no_forced_contradiction",
        "no_circular_support",
        "cumulative_statements",
        "cumulative_challenges",
    ]
    for outcome in verify(game, names, depth=2).values():
        assert outcome.holds is None and " Add " in outcome.reason
    assert measure(game).cumulative is None and "commitments(c)" in measure(game).notes[0]
    findings = [each for each in review(start(COMMIT, *CIRCLE)) if each.kind != "irrelevant"]
    assert {each.kind for each in findings} == {"unknown"} and "means(ask(P), Meaning)" in str(findings[1])


def test_a_circle_is_found_with_the_meanings_that_there_are():
    some = COMMIT + DEFENCE + "commitments(c)."
    assert verify(parse_game(HEAD + some), "no_circular_support", depth=2).holds is False
    assert "circular_support" in {each.kind for each in review(start(some, *CIRCLE))}


def test_a_retraction_ends_a_defence_where_no_store_keeps_commitments():
    facts = (
        'locution(drop(P), "{P}"). means(drop(P), retracts(P)).\n' + MEANT.replace("(c)", "([])") + DEFENCE
    )
    moves = [*CIRCLE[:2], "a: skip", "b: drop(q)", *CIRCLE[2:]]
    assert "circular_support" in {each.kind for each in review(start(facts, *CIRCLE))}
    assert "circular_support" not in {each.kind for each in review(start(facts, *moves))}


def test_an_unknown_review_has_its_own_exit_status(call, tmp_path):
    (tmp_path / "g.pl").write_text(HEAD + COMMIT)
    assert call("review", tmp_path / "g.pl", "-", stdin="a: say(p)").returncode == 3


def test_a_stored_challenge_must_be_declared():
    rules = (
        MEANT + 'effect(e, ask(P), [add(speaker, ask(P))], "S"). effect(f, skip, [remove(speaker, _)], "S").'
    )
    answers = [
        verify(parse_game(HEAD + rules + fact), "cumulative_challenges", depth=3).holds
        for fact in ("", " challenges_kept(c, ask(_)).", " challenges_kept([]).")
    ]
    assert answers == [None, False, True]


def test_lint_warns_of_an_assertion_that_commits_to_the_opposite():
    assert "its negation" in warnings(COMMIT.replace("speaker, P", "speaker, ~P") + MEANT)[0]


def test_a_denial_does_not_cancel_in_an_intuitionistic_game():
    dialogue = start("logic(intuitionistic). " + MEANT.replace("asserts", "denies"), "a: say(~p)")
    assert [each.argument for each in dialogue.graph().arguments] == ["~~p"]


def test_an_undercutter_and_a_reason_are_relevant():
    dialogue = load_game("dc").start()
    dialogue.play_transcript("white: why(p)\nblack: statement(q)\nwhite: statement(~follows(p, [q]))")
    assert review(dialogue) == []
    assert review(start(MEANT + DEFENCE, *CIRCLE[:2])) == []


def test_the_order_of_premises_does_not_hide_a_conflict_about_a_step():
    rules = "premise(a). premise(b). premise(x). defeasible(r, [a, b], c). ordering(last_link). prefer(v, u)."
    rules += " defeasible(u, [x], ~follows(c, [b, a])). defeasible(v, [x], follows(c, [a, b]))."
    assert parse_theory(rules).grounded()["c"] == "in"
    dialogue = load_game("liberal").start()
    dialogue.play_transcript("P: argue(c since [a, b])\nO: argue(~follows(c, [b, a]) since [x]) @1")
    assert dialogue.check("P: argue(follows(c, [a, b]) since [y]) @2")
