import pytest

from disputatio import load_game, parse_game
from disputatio.analysis import review


def found(game, moves):
    dialogue = (parse_game(game) if "(" in game else load_game(game)).start()
    dialogue.play_transcript(moves.replace("; ", "\n"))
    before = dialogue.to_dict()
    findings = [(each.kind, each.player, each.moves) for each in review(dialogue)]
    assert dialogue.to_dict() == before
    return findings


CASES = [
    ("dc", "", []),
    ("dc", "white: statement(p); black: why(p); white: statement(q); black: why(q); white: withdraw(q)", []),
    (
        "h",
        "white: why(p); black: statements(q, q -> p); white: why(q); black: statements(p, p -> q)",
        [("circular_support", "black", (2, 4))],
    ),
    (
        "liberal",
        "P: argue(p since [q]); O: why(q) @1; P: argue(q since [r since [p]]) @2",
        [("circular_support", "P", (1, 3))],
    ),
    # A defence that has been given up is no part of a circle.
    (
        "h",
        "white: why(p); black: statements(q, q -> p); white: why(q); black: withdraw(q); "
        "white: why(q); black: statements(p, p -> q)",
        [],
    ),
    (
        "cb",
        "white: statement(p); black: statement(p -> q); white: statement(p -> q); black: statement(q); "
        "white: statement(~q)",
        [("self_contradiction", "white", (1, 3, 5))],
    ),
    # Tacitly accepting a conditional defends nothing.
    ("h", "white: statement(p -> q); black: statement(p); white: statement(q -> p); black: question(q)", []),
    # A statement commits its hearer too, but does not count as the hearer's own assertion.
    ("dc", "white: statement(p); black: statement(~p)", []),
    (
        "dc",
        "white: statement(p); black: question(p); white: withdraw(p); "
        "black: question(p); white: statement(~p)",
        [],
    ),
    ("dc", "white: statement(p); black: why(p)", [("unanswered_challenge", "black", (2,))]),
    (
        "liberal",
        "P: argue(p since [q, r]); O: why(q) @1; O: why(r) @1; P: argue(q since [s]) @2",
        [("irrelevant", "O", (3,)), ("unanswered_challenge", "O", (3,)), ("irrelevant", "P", (4,))],
    ),
    ("fatio", "agent1: assert(p); agent2: question(agent1, p); agent1: justify(p since [q])", []),
    (
        "dc",
        "white: statement(p); black: statement(r); white: statement(r -> s)",
        [("irrelevant", "black", (2,))],
    ),
]


@pytest.mark.parametrize(("game", "moves", "expected"), CASES)
def test_review(game, moves, expected):
    assert found(game, moves) == expected


FORUM = """game(forum, "Forum"). players([a, b]). turns(liberal, single). store(c, each, set, public).
locution(urge(A:argument), "{A}."). locution(grant(A:argument), "Granted: {A}.").
locution(doubt(A:argument), "{A}?"). locution(drop(P), "Not {P}."). locution(renew(P), "Again, {P}.").
effect(urge, urge(A), [premise(A, P)], [add(speaker, P)], "S").
effect(drop, drop(P), [remove(speaker, P)], "S").
effect(renew, renew(P), [remove(speaker, P), add(speaker, P)], "S").
commitments(c). means(urge(A), asserts(A)). means(grant(A), concedes(A)). means(doubt(A), challenges(A)).
means(drop(P), retracts(P)). means(renew(_), nothing).
"""


@pytest.mark.parametrize(
    ("moves", "circles"),
    [
        ("a: urge(q since [p])", [(1, 2)]),
        ("a: grant(q since [p])", [(1, 2)]),
        ("a: doubt(q since [p])", []),
        ("b: urge(q since [p])", []),
        ("a: drop(q); a: urge(q since [p])", []),
        ("a: urge(p); a: drop(p); a: urge(q since [p])", []),
        ("a: renew(q); a: urge(q since [p])", [(1, 3)]),
    ],
)
def test_a_circle_is_of_ones_own_defences_that_still_stand(moves, circles):
    findings = found(FORUM, f"a: urge(p since [q]); {moves}")
    assert [numbers for kind, _, numbers in findings if kind == "circular_support"] == circles


@pytest.mark.parametrize(("speaker", "unanswered"), [("a", False), ("b", True)])
def test_nobody_answers_their_own_challenge(speaker, unanswered):
    rules = FORUM + 'root(start, urge(_), "S"). attack(any, _, _, "S").'
    findings = found(rules, f"a: urge(p); b: doubt(p) @1; {speaker}: urge(q) @2")
    assert (("unanswered_challenge", "b", (2,)) in findings) == unanswered
