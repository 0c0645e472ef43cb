"""A search claims only what it searched."""

import random
from itertools import product

import pytest

from disputatio import parse_game
from disputatio.analysis import compare, hint, verify

HEAD = 'game(g, "G"). players([a, b]). '
SAY = HEAD + 'locution(say(P), "{P}"). '
LISTS = HEAD + 'locution(say(Ps:formulas), "{Ps}"). '
ARGUE = HEAD + 'locution(argue(A:argument), "{A}"). '
BIDS = HEAD + 'locution(bid(N), "{N}"). require(r, bid(N), [integer(N)], "r"). '


def outcome(rules, conditions, **bounds):
    game = parse_game(f'{rules} never(n, [{conditions}], "n").')
    return verify(game, "n", **{"effort": 4_000} | bounds)["n"]


def refutes(rules, conditions, moves):
    """Whether the moves are a real counterexample: they end a game that ends when the conditions hold."""
    dialogue = parse_game(f'{rules} ends(n, [{conditions}], "n").').start()
    dialogue.play_transcript("\n".join(map(str, moves)))
    return dialogue.ended


@pytest.mark.parametrize(
    ("rules", "conditions"),
    [
        ('game(g, "G"). extends(dc).', "says(statement(~_))"),
        ('game(g, "G"). extends(dc).', "says(resolve(_ & _))"),
        ('game(g, "G"). extends(liberal).', "says(argue(~_ since _))"),
        (LISTS, "says(say([_, _]))"),
        (LISTS, "says(say([A, B, C])), A \\= B, B \\= C, A \\= C"),
        (LISTS, "says(say(Ps)), length(Ps, N), N > 6"),
        (LISTS, "says(say(Ps)), member(~_, Ps), length(Ps, 2)"),
        (ARGUE, "says(argue(A)), count(P, premise(A, P), 2)"),
        (ARGUE, "says(argue(A)), not(premise(A, _))"),
        (ARGUE, "says(argue(A)), subargument(A, B), A \\= B, B = (_ since _)"),
        (BIDS, "says(bid(_))"),
        (BIDS, "says(bid(N)), N > 1000"),
        (BIDS, "says(bid(N)), N * 2 =:= 100"),
        (SAY, "says(say(N)), N > 3, N < 4"),
        (SAY, "says(say(P)), not(atomic(P))"),
        (SAY, "says(say(rain)), previous(say(~rain))"),
        (SAY, "says(say(P)), P = (A & B), A = ~_, B = f(_, _)"),
        (SAY, "says(say(speaker))"),
        (SAY, "says(say(P)), player(P)"),
        (SAY, "says(say(P)), not(consistent([P]))"),
        (SAY, "says(say(P)), conjuncts(P, Ps), length(Ps, 3)"),
        (
            SAY + "".join(f"w(k{n}, {'bad' if n == 99 else 'ok'}). " for n in range(100)),
            "says(say(P)), w(P, bad)",
        ),
        (SAY + "turns(strict, 2). ", "says(say(P)), says(say(Q)), P \\= Q"),
        (HEAD + 'locution(bid(N:integer(0, 9999)), "{N}").', "says(bid(N)), N > 500, N < 600"),
        (SAY + 'example("Long", ["x: say(f(g(h)))"]).', "says(say(P)), parts(P, _, [Q]), parts(Q, _, [_])"),
    ],
)
def test_the_default_search_finds_it(rules, conditions):
    found = outcome(rules, conditions)
    assert found.holds is False and refutes(rules, conditions, found.counterexample)


def test_a_newcomer_is_searched_for():
    rules = 'game(g, "G"). players(at_least(2)). turns(liberal, single). locution(x, "X").'
    rules += ' forbid(once, x, [said(speaker, x)], "S").'
    found = outcome(rules, "move(3)")
    assert found.holds is False and refutes(rules, "move(3)", found.counterexample)
    assert not outcome(rules, "move(4)").exhaustive


def test_a_denial_is_followed():
    found = outcome('game(g, "G"). extends(dc).', "says(statement(~_))")
    assert [move.said for move in found.counterexample] == ["question(p)", "statement(~p)"]


def test_an_example_is_followed_past_the_depth_and_under_its_own_settings():
    moves = ", ".join(f'"{"abc"[index % 3]}: go"' for index in range(9))
    rules = 'game(g, "G"). players(at_least(1)). locution(go, "Go.").'
    rules += f' example("E", [{moves}], [players([a, b, c])]).'
    found = outcome(rules, "player_count(3), move(9)", depth=2)
    assert found.holds is False and "players([a, b, c])" in found.reason and len(found.counterexample) == 9


@pytest.mark.parametrize(
    ("rules", "bounds"),
    [
        (BIDS, {"vocabulary": ["p"]}),
        (BIDS + 'require(s, bid(N), [N * N * N - N =:= 912576], "s").', {}),
        (BIDS + 'require(s, bid(N), [move(2)], [N * N * N - N =:= 912576], "s").', {}),
    ],
)
def test_a_template_that_nothing_fills_leaves_the_answer_unknown(rules, bounds):
    assert parse_game(rules).start().check("a: bid(97)")
    found = outcome(rules, "says(bid(_)), move(2)", **bounds)
    assert (found.holds, found.exhaustive) == (None, False) and "bid" in found.reason


@pytest.mark.parametrize(
    ("rules", "exhaustive"),
    [(SAY, True), (LISTS, False), (ARGUE, False), (HEAD + 'locution(bid(N:number), "{N}").', False)],
)
def test_every_position_is_claimed_only_where_nothing_was_left_out(rules, exhaustive):
    found = outcome(rules, "move(0), ended")
    assert (found.holds, found.exhaustive, "every position" in str(found)) == (True, exhaustive, exhaustive)


def test_the_bounds_of_each_search_are_printed():
    result = verify(parse_game(LISTS + 'never(n, [move(N), N < 0], "n").'), "n", depth=3)
    assert str(result).splitlines()[:2] == [
        "g, over p, q",
        "n: holds in dialogues of up to 3 moves, with lists of one item.",
    ]
    assert "long to 3 moves" in str(result) and "long: p, q, r, with lists of up to 3 items" in str(result)
    assert [each["width"] for each in result.to_dict()["searches"][:3]] == [1, 2, 3]


def test_a_rising_auction_is_not_said_to_end():
    rules = BIDS + 'forbid(higher, bid(N), [previous(bid(M)), N =< M], "h"). locution(pass, "Pass").'
    game = parse_game(rules + ' effect(out, pass, [end], "S").')
    assert verify(game, "terminates", vocabulary=["1", "2"]).holds is None


def test_two_auctions_are_told_apart():
    found = compare(*(parse_game(BIDS + f'require(s, bid(N), [N > {least}], "s").') for least in (10, 20)))
    assert found.equivalent is False and 10 < int(found.dialogue[0].contents[0]) <= 20


@pytest.mark.parametrize(
    "rules",
    [
        'locution(x(N:integer), "S"). require(r, x(N), [N * 2 > {}0], "S").',
        'locution(x(T:text({})), "S").',
        'locution(x, "S"). outcome(o, {}, [says(x)], "S").',
    ],
)
def test_a_small_difference_is_found(rules):
    assert compare(*(parse_game(HEAD + rules.format(number)) for number in (4, 5))).equivalent is False


def test_the_text_that_passes_a_limit_on_words_is_not_printed():
    result = str(verify(parse_game(HEAD + 'locution(x(T:text(500)), "S").'), "no_dead_end", depth=1))
    assert "patterns: p, a text of 501 words" in result and "word word" not in result


def test_a_limit_on_words_is_a_difference():
    games = (parse_game(HEAD + f'locution(x(T:{sort}), "S").') for sort in ("text(3)", "text"))
    assert compare(*games).equivalent is False


@pytest.mark.parametrize("sort", [":integer", ""])
def test_a_hint_does_not_speak_for_numbers_that_it_did_not_try(sort):
    rules = f'locution(bid(N{sort}), "S"). ends(e, [move(2)], "S").'
    rules += ' wins(w, b, [ended, says(bid(N)), previous(bid(M)), N > M], "S"). wins(v, a, [ended], "S").'
    dialogue = parse_game(HEAD + rules).start()
    assert hint(dialogue).forced is None
    dialogue.play("a: bid(50)")
    assert hint(dialogue).forced and str(hint(dialogue).move) == "b: bid(51)"


@pytest.mark.parametrize("vocabulary", [None, ["p"]])
def test_a_hint_does_not_deny_a_win_by_a_number_that_it_did_not_try(vocabulary):
    rules = 'locution(bid(N), "S"). ends(e, [move(1)], "S"). wins(w, a, [says(bid(N)), N * N =:= 1369], "S").'
    dialogue = parse_game(HEAD + rules).start()
    assert hint(dialogue, vocabulary=vocabulary).forced is None
    dialogue.play("a: bid(37)")
    assert (dialogue.ended, dialogue.winner) == (True, "a")


def test_auctions_that_were_never_played_are_not_called_alike():
    games = (parse_game(BIDS + f'require(s, bid(N), [N > {least}], "s").') for least in (10, 20))
    assert compare(*games, vocabulary=["p"]).equivalent is None


@pytest.mark.parametrize(
    ("rules", "win"), [(LISTS, "say([_, _])"), (ARGUE, "argue(_ since [_, _])"), (BIDS, "bid(N)), N > (41")]
)
def test_a_hint_finds_the_winning_content(rules, win):
    game = parse_game(rules + f'ends(e, [says({win})], "S"). wins(w, speaker, [ended], "S").')
    assert hint(game.start(), within=1).forced


def test_a_hint_does_not_say_no_for_want_of_content():
    game = parse_game(BIDS + 'ends(e, [says(bid(_))], "S"). wins(w, speaker, [ended], "S").')
    assert hint(game.start(), within=1, vocabulary=["p"]).forced is None


# Random games, against a breadth-first search that knows nothing of listing.

WORDS = ["p", "~p", "2"]
LISTS_OF_WORDS = [items for size in (1, 2, 3) for items in product(WORDS, repeat=size)]
LOCUTIONS = {
    "one(P)": [f"one({word})" for word in WORDS],
    "many(P:formulas)": [f"many({', '.join(items)})" for items in LISTS_OF_WORDS],
    "argue(P:argument)": [
        f"argue({top} since [{', '.join(rest)}])" if rest else f"argue({top})"
        for top, *rest in LISTS_OF_WORDS
    ],
    "bid(P:integer(1, 3))": [f"bid({number})" for number in range(5)],
}
# Each binds P, and X to a formula in it.
SHAPES = {
    "one": ["one(X)", "one(~X)", "one(X) / X > 1"],
    "many": ["many([X])", "many([_, X])", "many([X, _, X])", "many(P) / member(X, P), not(consistent(P))"],
    "argue": ["argue(X since [_])", "argue(_ since [X, _])", "argue(P) / premise(P, X), conclusion(P, ~X)"],
    "bid": ["bid(X)", "bid(X) / X mod 2 =:= 0"],
}
TESTS = [
    "holds(speaker, X)",
    "holds(hearer, X)",
    "not(holds(hearer, X))",
    "holds(hearer, ~X)",
    "move(2)",
]


def random_game(chance):
    declared = chance.sample(sorted(LOCUTIONS), 2)
    names = [each.partition("(")[0] for each in declared]

    def shape():
        pattern, _, conditions = chance.choice(SHAPES[chance.choice(names)]).partition(" / ")
        return pattern, conditions or "true"

    rules = HEAD + "store(c, each, set, public). " + "".join(f'locution({each}, "S"). ' for each in declared)
    for index in range(2):
        pattern, conditions = shape()
        action = chance.choice(["add(speaker, X)", "add(hearer, ~X)", "add(everyone, X)"])
        rules += f'effect(e{index}, {pattern}, [{conditions}], [{action}], "S"). '
        pattern, conditions = shape()
        rules += f'forbid(f{index}, {pattern}, [{conditions}, {chance.choice([*TESTS, "true"])}], "S"). '
    pattern, conditions = shape()
    claim = f"says({pattern}), {conditions}, {', '.join(chance.sample(TESTS, 2))}"
    return rules, claim, [move for each in declared for move in LOCUTIONS[each]]


def shortest(rules, claim, moves, depth):
    dialogue = parse_game(f'{rules} ends(n, [{claim}], "n").').start()

    def reaches(left):
        speaker = dialogue.to_move[0]
        for move in (f"{speaker}: {said}" for said in moves):
            if dialogue.check(move):
                dialogue.play(move)
                found = dialogue.ended or (left > 1 and reaches(left - 1))
                dialogue.undo()
                if found:
                    return True
        return False

    return next((length for length in range(1, depth + 1) if reaches(length)), None)


@pytest.mark.parametrize("seed", range(40))
def test_verify_agrees_with_a_plain_search(seed):
    rules, claim, moves = random_game(random.Random(seed))
    found = outcome(rules, claim, vocabulary=WORDS, depth=2, effort=100_000)
    length = len(found.counterexample) if found.holds is False else None
    assert length == shortest(rules, claim, moves, 2)
    assert found.holds is not False or refutes(rules, claim, found.counterexample)


def test_one_failure_decides_the_whole_although_another_property_is_unknown():
    game = parse_game(SAY + 'never(n, [move(1)], "n"). possibly(late, [move(9)], "n").')
    found = verify(game, ["n", "late"], depth=2)
    assert (found["n"].holds, found["late"].holds, found.holds) == (False, None, False)
