"""A rule does what it seems to say, or is refused when the game loads."""

import pytest

from disputatio import Framework, InputError
from tests.language.support import COMMIT, HEAD, broken, faults, listed, start

SHARED = "store(s, shared, set, public). "
LISTS = 'locution(many(Ps:formulas), "{Ps}"). '
BIDS = 'locution(bid(N), "{N}"). '


def test_speaker_and_hearer_in_content_are_those_players():
    rules = 'effect(e, say(_), [add(shared, s, told(speaker, hearer))], "S").'
    rules += ' forbid(once, say(_), [holds(shared, s, told(speaker, _))], "S").'
    dialogue = start(SHARED + rules, "Ann: say(p)", "Bob: say(p)", players=["Ann", "Bob"])
    assert list(dialogue.stores["shared"]["s"]) == ["told(Ann, Bob)", "told(Bob, Ann)"]
    assert broken(dialogue, "Ann: say(q)") == ["once"]


def test_a_player_can_be_removed_and_be_the_outcome():
    rules = 'effect(e, say(_), [add(shared, s, speaker)], "S"). outcome(o, last(speaker), [says(skip)], "S").'
    rules += ' effect(f, skip, [remove(shared, s, speaker)], "S").'
    dialogue = start(SHARED + rules, "a: say(p)", "b: say(p)", "a: skip")
    assert (list(dialogue.stores["shared"]["s"]), dialogue.outcome) == (["b"], "last(a)")


@pytest.mark.parametrize(
    "rule",
    [
        "forbid(r, pick(speaker), S).",
        "forbid(r, pick(a), S).",
        "forbid(r, pick(chair), S).",
        "forbid(r, pick(W), [W = speaker], S).",
        "forbid(r, pick(W), [W = a], S).",
        "forbid(r, pick(W), [member(W, [a])], S).",
        "require(r, pick(W), [W \\= speaker], S).",
        "require(r, pick(W), [W \\= a], S).",
        "forbid(r, pick(W), [own(W)], S). own(speaker).",
        "forbid(r, pick(W), [first(W)], S). first(a).",
        "forbid(r, pick(W), [X = a, same(W, X)], S).",
    ],
)
def test_a_player_is_recognised_under_any_name(rule):
    facts = 'role(chair, a). locution(pick(W:player), "{W}"). ' + rule.replace("S)", '"S")')
    dialogue = start(facts, players=["Ann", "Bob"])
    assert (broken(dialogue, "Ann: pick(Ann)"), broken(dialogue, "Ann: pick(Bob)")) == (["r"], [])
    assert [move for move in listed(dialogue) if "pick" in move] == ["Ann: pick(Bob)"]


def test_a_seat_that_a_move_names_can_win():
    rules = 'locution(verdict(S:one_of([a, b])), "{S}"). wins(w, S, [said(verdict(S))], "S").'
    assert start(rules, "Ann: verdict(b)", players=["Ann", "Bob"]).winner == "Bob"


def test_a_helper_finds_an_arguments_attackers():
    rules = 'locution(x(A:argument), "{A}"). attacker(B, A) :- defeats(B, A).'
    rules += ' forbid(r, x(A), [attacker(_, A)], "r").'
    dialogue = start(rules, theory=Framework(["m", "n"], [("n", "m")]))
    assert (broken(dialogue, "a: x(m)"), broken(dialogue, "a: x(n)")) == (["r"], [])
    assert broken(start(rules), "a: x(p since [q])") == ["r"]


def test_a_list_can_be_consistent():
    dialogue = start(LISTS + 'require(r, many(Ps), [consistent(Ps)], "r").')
    assert (broken(dialogue, "a: many(p, q)"), broken(dialogue, "a: many(p, ~p)")) == ([], ["r"])
    assert "a: many(p, q)" in listed(dialogue, "p", "~p", "q")
    assert "a: many(p, ~p)" not in listed(dialogue, "p", "~p", "q")


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        (
            "part_of(X, F) :- conjunct(X, F). forbid(r, say(P), [part_of(P, _)], S).",
            "F would be unbound in conjunct",
        ),
        ("f(X) :- g(X). g(Y) :- Y > 1. forbid(r, skip, [f(_)], S).", "Y would be unbound in Y>1"),
        ("new(X) :- \\+ holds(a, X). forbid(r, skip, [new(_)], S).", "X would be unbound in a negation"),
        ("anything(_). forbid(r, skip, [anything(X), atomic(X)], S).", "X in atomic(X) is unbound"),
        ("forbid(r, skip, [any([holds(a, X), move(1)]), atomic(X)], S).", "X in atomic(X) is unbound"),
        ("effect(r, skip, [any([X = p, true])], [add(a, X)], S).", "X in add(a, X) is unbound"),
        ("forbid(r, skip, [not(holds(b, X)), holds(a, X)], S).", "X is still unbound in a negation"),
        ("forbid(r, say(P), [P \\= X, holds(a, X)], S).", "X is still unbound in a negation"),
        ("forbid(r, say(P), [member(_, P)], S).", "P must be a list"),
        ("forbid(r, say(P), [follows(p & q, P)], S).", "p&q must be a list"),
        (LISTS + "forbid(r, many(Ps), [holds(Ps, p)], S).", "Ps must be a player"),
        (LISTS + "forbid(r, many(~_), S).", "Put them in square brackets"),
        ("forbid(r, say([_, _]), S).", "never a list"),
        ("role(chair). forbid(r, skip, [speaker(W), W = chair], S).", "Write role(W, chair)"),
        ("role(chair). forbid(r, skip, [speaker = chair], S).", "Write role(speaker, chair)"),
        (LISTS + "forbid(r, many(Ps), [Ps = p], S).", "Ps is a list"),
        ("forbid(r, skip, [all(P, holds(a, P), Ps), Ps > 0], S).", "Ps is a list"),
        ("forbid(r, say(P), [holds(a, \\+ P)], S).", "is not a formula"),
        ("forbid(r, say(not(_)), S).", "is not a formula"),
        ('locution(vote(V:one_of([aye, no])), "V"). forbid(r, vote(yes), S).', "not among the choices"),
        ("forbid(r, say(N), [N > limit], S).", "limit is not arithmetic"),
        ("forbid(r, say(N), [N > random(9)], S).", "random(9) is not arithmetic"),
        ("forbid(r, say(N), [N ** 2 > 9], S).", "N**2 is not arithmetic"),
        ("effect(r, say(N), [add(a, score(N + 1))], S).", "N+1 would not be worked out"),
        ("forbid(r, say(N), [move(M), N = M - 1], S).", "M-1 would not be worked out"),
        ("forbid(r, say(P), [(holds(a, P) -> holds(b, P))], S).", "An arrow alone is no condition"),
    ],
)
def test_a_rule_that_could_only_misbehave_is_refused(facts, cause):
    (error,) = faults(HEAD + facts.replace("S)", '"S")'))
    assert cause in error.cause and error.line == 3


@pytest.mark.parametrize(
    "search",
    [
        "held_by_a(P)",
        "said_by_a(P)",
        "[Q = P, holds(a, Q)]",
        "[any([P = absent, true]), holds(a, P)]",
        "[wrapped(P, Locution), said(a, Locution)]",
    ],
)
def test_a_variable_that_is_mentioned_before_it_is_bound_is_found_oldest_first(search):
    words = [f"w{number * 7 % 10}" for number in range(10)]
    facts = COMMIT + "turns(liberal, single). held_by_a(P) :- holds(a, P). wrapped(P, L) :- L = say(P)."
    facts += f' said_by_a(P) :- L = say(P), said(a, L). outcome(o, Ps, [all(P, {search}, Ps)], "S").'
    assert start(facts, *(f"a: say({word})" for word in words)).outcome.parts == tuple(words)


def test_a_helper_is_followed_only_into_the_clauses_that_fit():
    facts = 'f(test, X) :- atomic(X). f(find, X) :- holds(a, X). forbid(r, skip, [f(find, _)], "S").'
    assert start(facts).check("a: skip")


def test_a_question_that_a_helper_cannot_answer_is_refused():
    dialogue = start('helper(big/1, "S"). big(N) :- N > 3.')
    assert dialogue.ask("big", "4") == [("4",)]
    with pytest.raises(InputError, match="N would be unbound"):
        dialogue.ask("big", "_")


def test_a_game_may_keep_its_own_between():
    assert broken(start('between(_, x, _). forbid(r, say(P), [between(1, P, 2)], "S").'), "a: say(x)") == [
        "r"
    ]


POSITIVE = ["9.50", "9.5", "007", "0.00001", '"9.50"', "9" * 299, "12345678901234567.5"]
OTHERS = ["cheap", "0", "-0.50", "~1", '"+"(1, 2)', "max(1, 2)", '"."', '"-"', "9" * 5_000]


@pytest.mark.parametrize("bid", POSITIVE + OTHERS, ids=lambda bid: bid[:12])
def test_nothing_that_a_player_says_stops_the_arithmetic(bid):
    legal = bid in POSITIVE
    rules = 'require(r, bid(N), [N > 0], "r"). wins(w, a, [said(bid(N)), 1 / N + N * N > 0], "S").'
    dialogue = start(BIDS + rules)
    assert bool(dialogue.check(f"a: bid({bid})")) == legal
    if legal:
        dialogue.play(f"a: bid({bid})")
        assert dialogue.winner == "a"


def test_what_is_no_number_is_neither_more_nor_less():
    rules = 'require(r, bid(N), [any([N > 0, N = pass])], "r"). wins(w, a, [said(bid(N)), 1 / N > 0], "S").'
    assert start(BIDS + rules, "a: bid(pass)").winner is None


def test_a_price_is_the_same_with_a_closing_zero():
    assert broken(start(BIDS + 'forbid(r, bid(9.50), "r").'), "a: bid(9.50)") == ["r"]
    assert str(start(BIDS, "a: bid(9.50)").move(1)) == "a: bid(9.5)"
    assert broken(start(BIDS + 'forbid(r, bid(10.0), "r").'), "a: bid(10.00)") == ["r"]
    assert str(start(BIDS, "a: bid(10.00)").move(1)) == "a: bid(10)"
