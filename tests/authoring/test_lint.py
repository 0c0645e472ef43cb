import json

import pytest

from disputatio import parse_game
from disputatio.authoring import lint
from tests.language.support import COMMIT, HEAD

FULL = (
    HEAD
    + COMMIT
    + """role(judge, a). parameter(n, 1, "S"). option(o, "S"). store(pile, shared, stack, public).
forbid(o, ask(_), [role(speaker, judge), parameter(n, 2)], "No asking.").
effect(pile, say(P), [add(shared, pile, P)], "S").
ends(over, [says(skip)], "S"). wins(won, a, [ended], "S"). outcome(result, P, [ended, holds(a, P)], "S").
"""
)


def problems(facts, kind, head=HEAD + COMMIT):
    return [each for each in lint(parse_game(head + facts, "test.pl")).problems if each.kind == kind]


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ('forbid(r, say(P), [holds(a, p)], "S").', "variable P is used only once"),
        ("store(d, each, set, public).", "store d"),
        ("role(judge).", "role judge"),
        ('parameter(n, 1, "S").', "parameter n"),
        ('option(o, "S").', "option o switches no rule on"),
        ("h(P) :- h(P).", "helper h/1"),
        ('root(r, say(_), "S"). attack(r, ask(_), _, "S").', None),
    ],
)
def test_warnings(facts, words):
    (warning,) = problems(facts, "warning")
    assert (words or "fits skip") in warning.message
    assert warning.line == (4 if words else 2)


def test_what_is_meant_draws_no_warning():
    facts = 'forbid(r, say(P), "{P}"). forbid(s, ask(_Any), "S"). helper(h/0, "For asking."). h :- ended.'
    assert not problems(facts, "warning", FULL)


def test_every_kind_of_check_can_pass():
    facts = """example("All", ["x: say(p)", "y: say(q)", "x: skip"],
      [players([x, y]), holds(x, p), holds(shared, pile, q), lacks(x, q), lacks(y, c, f(_)), role(x, judge),
       ended, winner(x), outcome(p), theory("arg(p)."),
       holds_only(x, [p]), holds_only(shared, pile, [p, q]), holders(judge, [x]), to_move([]), owes(y, [])]).
    example("Asking", ["a: ask(p)"], [option(o), set(n, 2), refused(o), no_winner, not_ended,
      no_outcome, allowed("a: skip"), refused("a: ask(q)", o), winners([])])."""
    report = lint(parse_game(FULL + facts))
    assert (report.problems, report.examples, bool(report)) == ((), 2, True)


@pytest.mark.parametrize(
    ("checks", "words"),
    [
        ("holds(a, q)", "but a's c has p"),
        ("lacks(a, _)", "but a's c has p"),
        ("holds_only(a, [])", "but a's c has p"),
        ("holds_only(a, p)", "the items are a list"),
        ('allowed("a: skip")', "but it is refused by"),
        ('refused("b: skip", o)', "but it is legal"),
        ("to_move([a])", "but the turn is with b"),
        ("to_move(b)", "A list is needed"),
        ("holders(judge, [])", "but that role is held by a"),
        ("owes(b, [o])", "but a reply is owed by no rule"),
        ("no_deadline(d)", "no deadline named d"),
        ("winners(a)", "A list is needed"),
        ("winners([a])", "but it is won by nobody"),
        ("payoff(a, much)", "A number is needed"),
        ("lacks(z, p)", "no player named z"),
        ("lacks(a, d, p)", "no store named d"),
        ("status(1, in)", "has no status"),
        ("status(x, in)", "a move's number"),
        ("winner(a)", "the winner is nobody"),
        ("outcome(p)", "the outcome is open"),
        ("ended", "goes on"),
        ("role(b, judge)", "held by a"),
        ("active(x)", "is being played"),
        ("refused(o)", "is legal"),
        ("option(z)", "no option named z"),
        ("players([b, a])", "Move 1, a: say(p), is refused. [turn]"),
        ("players([b, a]), refused(o)", "refused only by turn"),
        ("hold(a, p)", "Did you mean holds/2?"),
        ("X", "no check named X"),
    ],
)
def test_every_kind_of_check_can_fail(checks, words):
    (failure,) = problems(f'example("Title", ["a: say(p)"], [{checks}]).', "failure", FULL)
    assert failure.message.startswith('"Title": ')
    assert words in failure.message


@pytest.mark.parametrize(
    ("checks", "failure"),
    [
        ("deadline(d, 1209601), no_deadline(e), payoff(a, 10000000000), payoff(b, 0.3333333333)", None),
        ("deadline(d, 1209600)", "but it allows 1209601 seconds"),
        ("no_deadline(d)", "but it allows 1209601 seconds"),
        ("deadline(e, 5)", "but it is not running"),
        ("payoff(a, 10000000001)", "but a gets 10000000000"),
    ],
)
def test_checks_of_long_numbers(checks, failure):
    game = f"""game(t, "T"). players([a, b, clock]). turns(liberal, single). locution(late, "Late").
    deadline(d, clock, late, 1209601, [], "S"). deadline(e, clock, late, 5, [move(9)], "S").
    payoff(p, a, 10000000000, [], "S"). payoff(p, b, 1 / 3, [], "S"). example("E", [], [{checks}])."""
    report = lint(parse_game(game))
    assert report.unexercised == ("e",)
    assert failure in str(report) if failure else report


def test_a_refusing_rule_is_exercised_only_by_a_refusal():
    facts = """demand(d, ask(P), [say(P)], "S"). initially(i, [add(a, z)], "S"). option(o, [], "S").
    initially(j, [option(o), move(9)], [add(a, z)], "S"). entry(e, [not(option(o))], "S").
    never(n, [ended], "S").
    example("Met", ["a: ask(p)", "b: say(p)"])."""
    assert lint(parse_game(HEAD + COMMIT + facts)).unexercised == ("d", "j", "e")
    facts += """ example("Unmet", ["a: ask(p)", "b: skip"], [refused(d)]).
    example("Barred", [], [option(o), refused(e)])."""
    assert lint(parse_game(HEAD + COMMIT + facts)).unexercised == ("j",)


def test_a_variant_answers_only_for_its_own_rules():
    report = lint(parse_game('game(v, "V"). extends(dc). forbid(mine, question(_), "S").'))
    assert (report.examples, report.unexercised) == (0, ("mine",))


def test_exit_statuses(call, tmp_path):
    (tmp_path / "broken.pl").write_text(HEAD + 'forbid(r, sya(_), "S").\nturns(x, y).')
    (tmp_path / "failing.pl").write_text(HEAD + COMMIT + 'example("E", ["a: say(p)"], [ended]).')
    (tmp_path / "idle.pl").write_text(HEAD + COMMIT)
    result = call("lint", "broken.pl", "missing.pl", "dc")
    assert result.returncode == 2
    assert "broken.pl:3: error: There is no locution named sya/1. Did you mean say/1?" in result.stdout
    assert "broken.pl:4: error: " in result.stdout
    assert "missing.pl: error: Cannot read the file" in result.stdout
    assert result.stdout.endswith("no problems.\n")
    result = call("lint", "failing.pl", "--json")
    assert (result.returncode, json.loads(result.stdout)["problems"][0]["line"]) == (1, 4)
    assert (call("lint", "idle.pl").returncode, call("lint", "idle.pl", "--strict").returncode) == (0, 1)


@pytest.mark.parametrize("check", ["winner(a)", "winner(b)", "no_winner"])
def test_an_example_that_expects_the_wrong_winner_fails(check):
    assert bool(lint(parse_game(f'{FULL}example("Won", ["a: skip"], [{check}]).'))) == (check == "winner(a)")


def test_a_missing_full_stop_is_one_error(tmp_path):
    (tmp_path / "g.pl").write_text("""game(g, "G"). players([a, b]). turns(strict, single)
        store(said, each, set, public).
        locution(say(P), "{P}."). effect(r, say(P), [add(speaker, P), add(hearer, said, P)], "S").""")
    (problem,) = lint(tmp_path / "g.pl").problems
    assert "Syntax error" in problem.message
