"""Each condition, run in a rule, gives the values of X that the reference says, in its order."""

import re

import pytest

from tests.language.support import conditions, start
from tests.language.test_labels import CASES as THEORY_CASES

HEAD = """game(test, "Test"). players([a, b, c]). turns(liberal, multiple).
store(own, each, set, public). store(pile, each, stack, public). store(line, shared, queue, public).
store(found, shared, queue, public). role(chair, b). role(guest).
parameter(goal, f(g), "S"). option(on, "S"). option(off, "S").
locution(say(P), "{P}"). locution(drop(P), "{P}"). locution(yield, "Y"). locution(probe, "Probe").
effect(say, say(P), [add(speaker, P), add(speaker, pile, P), add(shared, line, P)], "S").
effect(drop, drop(P), [remove(speaker, P)], "S").
wins(wins, c, [holds(a, z)], "S"). outcome(outcome, done(z), [holds(a, z)], "S").
"""
PLAIN = ["a: say(z)", "a: say(p)", "b: say(p -> q)", "a: say(~r) + drop(p)", "b: say(p) + say(~q)"]
YES, NO = ["yes"], []

CASES = {
    # Stores
    "holds(a, X)": ["z", "~r"],
    "holds(X, p)": ["b"],
    "holds(b, own, p -> X)": ["q"],
    "holds(chair, ~X)": ["q"],
    "P = ~z, holds(a, ~P)": YES,
    "P = r, holds(speaker, ~P)": NO,
    "holds_all(b, [P, P -> X])": ["q"],
    "holds_all(a, own, [z, p])": NO,
    "holds_joined(b, [P, P -> _], X)": ["p & (p -> q)"],
    "holds_joined(a, own, [z, p], z & p)": NO,
    "holds_conjuncts(b, (p & ~q) & (p -> q))": YES,
    "holds_conjuncts(a, own, z & p)": NO,
    "top(a, pile, X)": ["~r"],
    "bottom(a, pile, X)": ["z"],
    "top(shared, line, X)": ["~q"],
    "top(c, pile, X)": NO,
    "size(shared, line, X)": ["6"],
    "size(a, own, X)": ["2"],
    "held(a, own, X, 2)": ["z", "p"],
    "held(a, own, X, 0)": NO,
    "ever_held(a, p)": YES,
    "ever_held(X, own, z)": ["a"],
    "older(a, pile, X, ~r)": ["z", "p"],
    "older(a, own, X, z)": NO,
    "older(a, own, z, p)": NO,
    "just_added(_, _)": NO,
    "just_removed(a, own, p)": NO,
    "consistent(a)": YES,
    "consistent(b, own)": NO,
    "entails(a, z & ~r)": YES,
    "entails(a, own, p)": NO,
    "consistent([p, p -> q, ~r])": YES,
    "Ps = [p, p -> q, ~q], consistent(Ps)": NO,
    "consistent(X)": ["a", "c"],
    "Ps = [p, p -> q], entails(Ps, q)": YES,
    "entails(X, z)": ["a", "b"],
    # Lists, numbers and choices
    "select(X, [p, q, p], [p, p])": ["q"],
    "select(p, [p, q, p], X)": ["[q, p]", "[p, q]"],
    "subset([q, X], [p, q])": ["p", "q"],
    "subset([q, r], [p, q])": NO,
    "subset(X, [p, q])": ["[p, q]", "[p]", "[q]", "[]"],
    "between(1, 7 / 2, X)": ["1", "2", "3"],
    "between(1, 3, 1.5)": NO,
    "number(1.5)": YES,
    "number(p)": NO,
    "1 =\\= 2": YES,
    "1 =\\= 1.0": NO,
    "P = p, 1 =\\= P": NO,
    "X is 7 / 2": ["3.5"],
    "X is 8 / 2": ["4"],
    "X is 0.1 + 0.2": ["0.3"],
    "X is 1 / 100000": ['"0.00001"'],
    "T is 1 / 3, T * 3 =:= 1": YES,
    "X is 1 / 0": NO,
    "X is -7 // 2": ["-3"],
    "X is -7 mod 2": ["1"],
    "( member(Y, [1, 2, 3]), Y > 1 -> X = Y ; X = none )": ["2"],
    "( holds(c, _) -> X = some ; member(X, [p, q]) )": ["p", "q"],
    "defeats(X, (p since [q]))": ["~p", "~q", "~follows(p, [q])"],
    # History and players
    "previous(say(X))": ["p", "~q"],
    "previous(X, _)": ["b"],
    "ago(2, a, drop(X))": ["p"],
    "ago(9, _, _)": NO,
    "said(say(p -> X))": ["q"],
    "said(X, say(p))": ["a", "b"],
    "said(_, say(p), X)": ["2", "5"],
    "played(4, a, X)": ["say(~r)", "drop(p)"],
    "says(X)": ["probe"],
    "move(X)": ["6"],
    "current(X)": ["6"],
    "speaker(X)": ["c"],
    "hearer(X)": ["a", "b"],
    "player(X)": ["a", "b", "c"],
    "same(X, chair)": ["b"],
    "same(speaker, a)": NO,
    "role(X, chair)": ["b"],
    "role(_, guest)": NO,
    "next_player(speaker, X)": ["a"],
    "player_count(X)": ["3"],
    # Formulas and arguments
    "f(X, b) = f(a, b)": ["a"],
    "Y = f(Y)": NO,
    "p \\= q": YES,
    "f(p) \\= f(_)": NO,
    "negation(p, X)": ["~p"],
    "negation(~p, p)": YES,
    "atomic(f(p))": YES,
    "atomic(~p)": NO,
    "formula(p & q)": YES,
    "formula(p since [q] by r)": NO,
    "conjunct(X, p & (q | r))": ["p & (q | r)", "p", "q | r"],
    "disjunct(X, (p | q))": ["p | q", "p", "q"],
    "conjuncts((p & q) & r, X)": ["[p, q, r]"],
    "disjuncts((p | q & r), X)": ["[p, q & r]"],
    "conjunction((p & q) & r, [p, q, r])": YES,
    "conjunction(p & q, [q, p])": NO,
    "disjunction((p | q), [p, X])": ["q"],
    "conjoined([p, q & r, s], X)": ["p & (q & r) & s"],
    "conjoined([p, q, r], (p & q) & r)": NO,
    "disjoined([p], X)": ["p"],
    "disjoined([p, q, r], X)": ["p | q | r"],
    "instance((a & b -> ~c | a & b), (p -> ~q | p))": YES,
    "instance((a -> b), (p -> p))": NO,
    "instance(a & a, (p | p))": NO,
    "occurs(g(X), f(g(a), ~g(b)))": ["a", "b"],
    "parts(f(a, b), f, X)": ["[a, b]"],
    "substitute(x, a, f(x, ~x), X)": ["f(a, ~a)"],
    "argument(p since [q] by r)": YES,
    "argument([p])": NO,
    "conclusion((p since [q] by r), X)": ["p"],
    "premise((p since [(q since [s] by t), u] by r), X)": ["s", "u"],
    "subargument((p since [q] by r), X)": ["p since [q] by r", "q"],
    "defeats((~q since [s] by t), (p since [q] by r))": YES,
    "defeats((~r since [s] by t), (p since [q] by r))": YES,
    "defeats((s since [t] by u), (p since [q] by r))": NO,
    "contrary(p, ~p)": YES,
    "contrary(p, q)": NO,
    "immediate_consequence([(p -> q), p], q)": YES,
    "immediate_consequence([(p -> q), q], p)": NO,
    "immediate_consequence([(p -> q), ~q], ~p)": YES,
    "immediate_consequence([(p -> q), ~p], ~q)": NO,
    "immediate_consequence([(p -> q), (q -> r)], (p -> r))": YES,
    "immediate_consequence([(p | q), ~p], q), immediate_consequence([(p | q), ~q], p)": YES,
    "immediate_consequence([(p | q), p], ~q)": NO,
    "immediate_consequence([p & q], p), immediate_consequence([p & q], q)": YES,
    "immediate_consequence([p], (p | q)), immediate_consequence([q], (p | q))": YES,
    "immediate_consequence([p, q], p & q), immediate_consequence([p], p)": YES,
    "immediately_inconsistent([p, ~p])": YES,
    "immediately_inconsistent([p, ~q])": NO,
    "follows([(p | q), ~p], q)": YES,
    "follows([(p | q)], q)": NO,
    # Lists, numbers, settings and results
    "member(X, [q, p, q])": ["q", "p"],
    "append([p], [q], X)": ["[p, q]"],
    "length([p, q], X)": ["2"],
    "permutation([p, q], X)": ["[p, q]", "[q, p]"],
    "permutation([p, q, r, s, t], [t, s, r, q, p])": YES,
    "permutation([p, p, q], [p, q, q])": NO,
    "integer(3)": YES,
    "integer(p)": NO,
    "X is max(7 // 2, abs(-1)) * 2 - 5 mod 3 + min(0, 1)": ["4"],
    "1 < 2, 2 =< 2, 3 > 2, 2 >= 2, 1 + 1 =:= 2": YES,
    "any([2 < 2, 3 =< 2, 2 > 2, 1 >= 2, 1 =:= 2])": NO,
    "parameter(goal, f(X))": ["g"],
    "option(on)": YES,
    "option(off)": NO,
    "ended": NO,
    "winner(X)": ["c"],
    "outcome(done(X))": ["z"],
    # Connectives
    "not(holds(a, p))": YES,
    "not([holds(a, z), holds(b, p)])": NO,
    "any([X = 1, [holds(a, p), X = 2], X = 3])": ["1", "3"],
    "any([])": NO,
    "forall(holds(a, P), said(a, say(P)))": YES,
    "forall(said(a, say(P)), holds(a, P))": NO,
    "all(P, said(say(P)), X)": ["[z, p, p -> q, ~r, ~q]"],
    "count(W, holds(W, _), X)": ["2"],
}

TREE = """root(t, say(_), "S"). attack(t, drop(_), _, "S"). surrender(t, yield, _, "S").
partial_surrender(t, probe, _, "S")."""
REPLIES = ["a: say(p)", "b: drop(q) @1", "a: drop(r) @2", "b: drop(s) @1", "a: yield @4", "c: drop(t) @3"]
REPLY_CASES = {
    "target(X)": ["3"],
    "target(X, drop(r))": ["a"],
    "hearer(X)": ["a"],
    "answered(X)": ["drop(t)"],
    "answered(a, _)": NO,
    "in_line(b, X)": ["drop(q)"],
    "in_line(drop(s))": NO,
    "reply(1, b, _, X)": ["2", "4"],
    "replies_to(5, X)": ["4"],
    "status(first, X)": ["out"],
    "member(X, [1, 2, 3, 4, 5, 6]), status(X, in)": ["2", "4", "6"],
    "member(X, [1, 2, 3, 4]), surrendered(X)": ["4"],
    "relevant(6)": NO,
    "weakly_relevant(6)": YES,
}


def found(condition, facts, moves, probe):
    item = "X" if re.search(r"\bX\b", condition) else "yes"
    rule = f'effect(probe, probe, [{condition}], [add(shared, found, {item})], "S").'
    dialogue = start(f"{facts}\n{rule}", *moves, probe, head=HEAD, options=["on"])
    return list(map(str, dialogue.stores["shared"]["found"]))


@pytest.mark.parametrize("condition", CASES)
def test_condition(condition):
    assert found(condition, "", PLAIN, "c: probe") == CASES[condition]


@pytest.mark.parametrize("condition", REPLY_CASES)
def test_condition_on_replies(condition):
    assert found(condition, TREE, REPLIES, "b: probe @3") == REPLY_CASES[condition]


@pytest.mark.parametrize("condition", CASES)
def test_checking_and_listing_agree_with_the_effect(condition):
    dialogue = start(f'require(r, probe, [{condition}], "S").', *PLAIN, head=HEAD, options=["on"])
    assert bool(dialogue.check("c: probe")) == bool(CASES[condition])
    assert ("c: probe" in map(str, dialogue.legal_moves(player="c"))) == bool(CASES[condition])


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("just_added(a, X)", ["s", "t"]),
        ("just_removed(a, X)", ["z"]),
        ("just_added(a, own, ~r)", NO),
        ("just_added(X, pile, t)", ["a"]),
    ],
)
def test_what_a_move_has_changed_is_its_net_effect(condition, expected):
    move = "a: say(s) + drop(z) + say(u) + drop(u) + drop(~r) + say(~r) + say(t) + probe"
    assert found(condition, "", PLAIN, move) == expected


def test_results_see_what_the_last_move_changed():
    dialogue = start('wins(w, X, [just_added(X, q)], "S").', "b: say(q)", head=HEAD)
    assert dialogue.winner == "b"
    dialogue.play("b: say(q)")
    assert dialogue.winner is None


def test_conditions_on_parts():
    facts = """game(host, "Host"). part(talk, dc). store(found, shared, queue, public).
    after(r, [active(talk), in(talk, [holds(black, X)])], [add(shared, found, X)], "S")."""
    assert list(start(facts, "white: statement(p)", head="").stores["shared"]["found"]) == ["p"]


def test_who_owes_a_reply():
    facts = """demand_later(due, ask(_), hearer, ever, [skip], "S").
    after(r, [owes(Who, due)], [add(Who, debt)], "S")."""
    assert [list(each["c"]) for each in start(facts, "a: ask(p)").stores.values()] == [[], ["debt"]]


# These need a game of their own, here or in the tests of combining and of goals.
ELSEWHERE = ["active(talk)", "owes(Who, due)", "payoff(P, 3)"]


def test_every_condition_is_tried():
    tried = " ".join([*CASES, *REPLY_CASES, *THEORY_CASES, *ELSEWHERE])
    assert not [name for name, _ in conditions() if not re.search(rf"(?<!\w){re.escape(name)}[( ]", tried)]


def test_ago_reaches_the_first_move_past_another_parts_move():
    rules = 'part(side, dc). alongside(s, main, side, [], "S"). forbid(r, skip, [ago(2, a, say(p))], "S").'
    dialogue = start(rules, "a: say(p)", "b: say(q)", "a: statement(r)")
    assert [each.rule for each in dialogue.check("a: skip").violations] == ["r"]
