"""`lint --mutate`: the changes that it makes, what it says of them, and the notes that excuse them."""

import json
from pathlib import Path

import pytest

from disputatio import limits, load_game, parse_game
from disputatio.authoring import lint, new_game
from disputatio.authoring.examples import examples, run_example
from disputatio.authoring.mutation import _notes, changes
from tests.language.support import COMMIT, HEAD, lowered

BASE = HEAD + COMMIT + 'example("Said", ["a: say(p)"], [holds(a, p), lacks(b, p)]).\n'
BOTH = 'forbid(r, ask(P), [holds(speaker, P), holds(hearer, P)], "S").\n'
REFUSED = 'example("Both", ["a: say(p)", "b: say(p)", "a: ask(p)"], [refused(r)]).\n'
TWICE = 'forbid(r, skip, [move(1), move(1)], "S"). example("First", ["a: skip"], [refused(r)]).\n'
TWICE += 'example("Later", ["a: say(p)", "b: skip"]).\n'


def mutated(text, **bounds):
    return lint(parse_game(text, "test.pl"), mutate=True, **bounds)


def messages(report, kind):
    return [each.message for each in report.problems if each.kind == kind]


def written(facts):
    return [each.written for each in changes(parse_game(HEAD + facts))]


def test_the_changes_to_a_rule():
    assert written('effect(r, say(P), [move(N), N > 1], [add(speaker, P)], "S").') == [
        *["drop_fact", "drop(move(N))", "negate(move(N))", "drop(N > 1)", "negate(N > 1)"],
        *["replace(N > 1, N >= 1)", "replace(N > 1, N > 2)", "replace(N > 1, N > 0)"],
        *["drop(add(speaker, P))", "replace(add(speaker, P), add(hearer, P))"],
    ]


@pytest.mark.parametrize(
    "condition",
    [
        "not([ended, said(skip)])",
        "any([ended, said(skip)])",
        "forall([ended, said(skip)], ended)",
        "([ended, said(skip)] -> ended ; ended)",
        "count(X, [player(X), said(skip)], _)",
        "all(X, [player(X), not(any([ended, [said(skip), ended]]))], _)",
    ],
)
def test_nested_conditions_are_changed_in_rules_helpers_and_replies(condition):
    for facts in (
        f'forbid(r, skip, [{condition}], "S").',
        f'forbid(r, skip, [h], "S"). h :- {condition}.',
        f'demand(r, skip, [skip if [{condition}]], "S").',
    ):
        assert {"drop(said(skip))", "negate(said(skip))"} <= set(written(facts))


def test_properties_and_the_helpers_that_only_they_call_are_left_alone():
    assert written('never(n, [h], "S"). h :- ended.') == []


def test_an_unnoticed_change_is_reported_with_its_line_and_an_example_that_notices_it():
    report = mutated(BASE + BOTH + REFUSED)
    assert not report
    assert [(each.kind, each.line) for each in report.problems] == [("unnoticed", 5)] * 4
    assert report.problems[0].message.startswith(
        "In rule r, no example notices if `holds(speaker, P)` is dropped."
    )
    assert str(report).endswith("test.pl: 2 examples. 10 changes: 6 noticed, 4 unnoticed.")
    suggested = [each.partition(" add: ")[2] for each in messages(report, "unnoticed")]
    assert mutated(BASE + BOTH + REFUSED + "\n".join(suggested)).problems == ()


def test_a_fact_that_nothing_notices_is_reported_once():
    (message,) = messages(mutated(BASE + BOTH), "unnoticed")
    assert "this fact is dropped" in message


def test_the_sentence_does_not_save_a_condition_from_being_dropped():
    rule = 'forbid(r, ask(_), [holds(hearer, P)], "{P}"). '
    rule += 'example("E", ["a: say(p)", "b: ask(q)"], [refused(r)]).'
    assert "`holds(hearer, P)` is dropped" in messages(mutated(BASE + rule), "unnoticed")[0]


def test_the_suggested_note_excuses_its_own_change_only():
    first, second = messages(mutated(BASE + TWICE), "unnoticed")
    assert second.endswith('no_difference(r, nth(2, drop(move(1))), "...").')
    notes = [each.partition("none: ")[2] for each in (first, second)]
    assert messages(mutated(BASE + TWICE + notes[0]), "unnoticed") == [second]
    report = mutated(BASE + TWICE + " ".join(notes))
    assert (bool(report), report.problems, report.mutations.noted) == (True, (), 2)


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("commit, drop(add(speaker, P))", 'the example "Said" notices it'),
        ("commit, drop(add(speaker, Q))", "commit has no change drop(add(speaker, Q))"),
        ("gone/1, [drop_fact]", "gone/1 has no change drop_fact"),
    ],
)
def test_a_stale_note_fails(note, words):
    report = mutated(BASE + f'no_difference({note}, "Why").')
    ((kind, line, message),) = [(each.kind, each.line, each.message) for each in report.problems]
    assert (bool(report), kind, line) == (False, "stale", 5)
    assert words in message


def test_a_search_finds_out_a_note_that_is_wrong():
    text = HEAD + COMMIT + 'example("E", ["a: say(p)"]). no_difference(commit, drop_fact, "Why").'
    assert not any("this fact" in each for each in messages(mutated(text), "unnoticed"))
    assert "The note on line 4 is wrong." in messages(mutated(text, search=10), "unnoticed")[0]


@pytest.mark.parametrize("name", ["ppd0", "inquiry", "dc"])
def test_every_change_can_be_pasted_into_a_note(name):
    found = [[each.name, each.written] for each in changes(load_game(name))]
    game = parse_game(HEAD + "\n".join(f'no_difference({where}, {how}, "Why").' for where, how in found))
    assert [note[1:] for note in _notes(game._key)] == found


ENDLESS = """forbid(r, skip, [ended, loop], "S"). loop :- loop. example("E", ["a: skip"]).
no_difference(r, drop_fact, "Why")."""


def test_a_rule_that_runs_into_its_limit_is_counted_apart():
    with lowered(RULE_INFERENCES=10_000):
        report = mutated(HEAD + ENDLESS, search=0)
    assert report.mutations.undecided == len(messages(report, "undecided")) == 2
    assert 'the example "E" is stopped. Move 1' in messages(report, "undecided")[0]


def test_an_authors_words_are_not_taken_for_a_limit():
    text = """forbid(r, skip, [early], "That is past the limit of politeness."). early :- move(1).
    example("E", ["a: say(p)", "b: skip"]). no_difference(early/0, drop(move(1)), "Why")."""
    assert 'the example "E" notices it' in str(mutated(HEAD + text, search=0))


def test_a_change_that_takes_too_long_is_interrupted_and_is_no_pass():
    with lowered(RULE_INFERENCES=10**12):
        report = mutated(HEAD + ENDLESS, time_limit=0.3)
    assert (bool(report), report.mutations.finished, report.mutations.undecided) == (False, False, 0)


def test_slow_examples_are_still_played(monkeypatch):
    monkeypatch.setattr(limits, "CHANGE_SECONDS", 0)
    report = mutated(BASE + BOTH)
    assert (bool(report), report.mutations.unnoticed, report.mutations.undecided) == (False, 1, 0)


@pytest.mark.parametrize(
    ("said", "kept", "untried"), [("p", "old", "X = new"), ("q", "new", "holds(a, p) -> X = old")]
)
def test_a_branch_that_no_example_takes_is_reported(said, kept, untried):
    text = f"""effect(r, skip, [(holds(a, p) -> X = old ; X = new)], [add(b, X)], "S").
    example("E", ["a: say({said})", "b: skip"], [holds(b, {kept})])."""
    assert any(f"`{untried}` is dropped" in each for each in messages(mutated(BASE + text), "unnoticed"))


def test_running_out_of_time_is_no_pass():
    report = mutated(BASE, time_limit=1e-9)
    assert (bool(report), report.mutations.finished) == (False, False)
    assert "before the time ran out" in str(report)


def test_nothing_is_changed_while_an_example_fails():
    assert mutated(BASE + 'example("E", [], [ended]).').mutations is None


def test_a_rule_is_answered_for_where_it_is_written(tmp_path):
    (tmp_path / "inner.pl").write_text(BASE + BOTH)
    (tmp_path / "host.pl").write_text(
        'game(host, "H"). players([a, b]). locution(go, "Go"). part(inner, inner).\n'
        'shift(on, main, inner, [previous(go)], "S"). forbid(idle, go, [move(9)], "S").'
    )
    (tmp_path / "child.pl").write_text(
        'game(child, "C"). extends(host). option(once, "S"). forbid(once, go, [said(go)], "S").\n'
        'example("E", ["a: go"], [option(once), refused("b: go", once)]).'
    )
    report = lint(tmp_path / "child.pl", mutate=True)
    assert (report.problems, report.mutations.noticed) == ((), 3), str(report)


def test_a_new_game_passes(tmp_path):
    assert lint(new_game(tmp_path / "fresh"), mutate=True).problems == ()


def test_the_command(call, tmp_path):
    (tmp_path / "weak.pl").write_text(BASE + BOTH + REFUSED)
    assert call("lint", "weak.pl").returncode == 0
    result = call("lint", "--mutate", "weak.pl", "--json")
    assert (result.returncode, json.loads(result.stdout)["mutations"]["unnoticed"]) == (1, 4)


@pytest.mark.parametrize("name", ["alibi", "np0"])
def test_a_shipped_game_passes(name):
    """This is a sample. `make mutate` tries every shipped game."""
    report = lint(name, mutate=True)
    assert report, str(report)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("ppd0", "Own > Others", "Own >= Others"),
        ("deliberation", "Goal), premise(A, O)]", "Goal)]"),
        ("np0", "offer(R, S) if offer(R, S) \\= offer(P, Q)", "offer(R, S)"),
    ],
)
def test_a_slip_in_a_shipped_games_text_fails_an_example(name, old, new):
    text = Path(__file__).parents[2].joinpath(f"games/{name}.pl").read_text(encoding="utf-8")
    game = parse_game(text.replace(old, new, 1))
    assert any(run_example(game, each).failures for each in examples(game))


ROLL = """game(roll, "Roll"). players(["Ann", "Bob"]). store(here, shared, set, public). locution(hi, "Hi.").
effect(sign, hi, [add(shared, here, speaker)], "Sign in.").\n"""
BIDS = """game(bids, "Bids"). players([a, b]). locution(bid(N:integer), "{N}.").
forbid(high, bid(N), [N >= 100], "Too high.").
example("Low", ["a: bid(5)"]). example("High", ["a: bid(200)"], [refused(high)]).\n"""
TIMED = """game(timed, "Timed"). players([a, b, clock]). turns(liberal, single).
locution(hi, "Hi.").
locution(bell, "Bell."). deadline(closing, clock, bell, 5, [move(K), K > 1], "It closes.").
example("Runs", ["a: hi", "b: hi"], [deadline(closing, 5)]).\n"""


@pytest.mark.parametrize("text", [ROLL, BIDS, TIMED], ids=["capitals", "a boundary", "no deadline yet"])
def test_the_suggested_examples_pass_and_leave_nothing_unnoticed(text):
    for _ in range(3):
        found = [each.partition("add: ")[2] for each in messages(mutated(text), "unnoticed")]
        text += "\n".join(dict.fromkeys(found))
    report = mutated(text)
    assert not messages(report, "unnoticed") and report.mutations.noticed


@pytest.mark.parametrize(("item", "passes"), [("Ann", True), ("Bob", False), ("_", True), ("_Who", True)])
def test_a_capitalised_word_in_a_check_is_a_name(item, passes):
    game = parse_game(ROLL + f'example("E", ["Ann: hi"], [holds(shared, here, {item})]).')
    assert (not run_example(game, examples(game)[0]).failures) == passes
