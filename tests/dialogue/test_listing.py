"""A listing skips rules and caches results for speed, yet has exactly the moves that the referee accepts."""

import random
from itertools import product

import pytest

from disputatio import load_game, parse_game
from disputatio.reasoning import parse_theory

WORDS = ["p", "q", "~p"]
HEAD = """
game(trial, "Trial"). players(at_least(2)). turns(liberal, single).
store(held, each, set, public). store(dark, each, set, hidden).
locution(say(P), "{P}."). locution(drop(P), "Drop {P}."). locution(tell(Who:player, P), "{Who}: {P}.").
effect(e, say(P), [add(speaker, P), add(hearer, dark, P)], "It is held.").
effect(e, drop(P), [remove(speaker, P)], "It is dropped.").
"""
RULES = [
    'forbid(r, say(_), [holds(hearer, p)], "No.").',
    'forbid(r, say(P), [holds(Who, P), not(speaker(Who))], "No.").',
    'forbid(r, _, [holds(speaker, q), holds(speaker, p)], "No.").',
    'forbid(r, _, [says(say(q))], "No.").',
    'forbid(r, drop(P), [holds(speaker, dark, X), negation(X, P)], "No.").',
    'forbid(r, say(P), [previous(speaker, drop(P))], "No.").',
    'forbid(r, tell(speaker, ~_), "No.").',
    'forbid(r, say(P), [follows([p], P)], "No.").',
    'require(r, drop(P), [holds(hearer, X)], [any([P = X, negation(P, X)])], "No.").',
    'require(r, tell(Who, P), [holds(Who, P)], "No.").',
    'option(r, "An option."). forbid(r, say(p), "No.").',
    'turn(r, Who, [says(say(p)), previous(Who, _)], "Theirs.").',
    'demand(r, say(P), [drop(P), say(X) if not(holds(speaker, X))], "Answer.").',
    'demand(r, _, [holds(speaker, dark, X)], [say(X), drop(_)], "Answer.").',
    'ensure(r, [consistent(speaker)], "No.").',
    'compound(r, [drop(_), say(_)], "Both."). forbid(s, say(P), [holds(speaker, P)], "No.").',
    'compound(r, [say(P), drop(P)], "Both."). require(s, drop(P), [holds(speaker, P)], "No.").',
    'compound(r, [say(_), drop(_)], "Both."). forbid(s, say(P), [says(drop(P))], "No.").',
]
SINGLE = [f"{name}({word})" for name in ("say", "drop") for word in WORDS]


def accepted(dialogue, turns):
    moves = (f"{player}: {turn}" for player in dialogue.players for turn in turns)
    return {move for move in moves if dialogue.check(move)}


@pytest.mark.parametrize("rule", RULES)
def test_a_listing_has_just_the_moves_that_the_referee_accepts(rule):
    game, chance = parse_game(HEAD + rule), random.Random(rule)
    for players, options in ((["a", "b"], ()), (["a", "c", "d"], game.options), (["a", "b"], ())):
        dialogue = game.start(players=players, options=options)
        turns = [*SINGLE, *(f"tell({who}, {word})" for who in players for word in WORDS)]
        if "compound" in rule:
            turns += map(" + ".join, product(SINGLE, repeat=2))
        for _ in range(6):
            legal = accepted(dialogue, turns)
            listed = {str(move) for move in dialogue.legal_moves(WORDS)}
            assert {move for move in listed if "~~" not in move and "~q" not in move} == legal, dialogue
            if legal:
                dialogue.play(chance.choice(sorted(legal)))


def test_a_game_that_takes_the_place_of_another_lists_its_own_moves():
    for word in WORDS:
        dialogue = parse_game(f'{HEAD} forbid(r, say({word}), "No.").').start()
        said = {move.contents[0] for move in dialogue.legal_moves(WORDS) if move.name == "say"}
        assert said == set(WORDS) - {word}
        del dialogue


def test_each_theory_has_its_own_replies():
    for premise in ("q", "r"):
        theory = parse_theory(f"premise({premise}). defeasible(d, [{premise}], p).")
        dialogue = load_game("liberal").start(theory=theory)
        dialogue.play_transcript("P: claim(p)\nO: why(p) @1")
        argued = [move.said for move in dialogue.legal_moves(["p"]) if move.name == "argue"]
        assert argued == [f"argue(p since [{premise}] by d)"]


def test_a_listing_too_long_to_remember_is_whole():
    words = [f"w{number}" for number in range(101)]
    game = parse_game(
        'game(g, "G"). players([a, b]). locution(both(P, Q), "{P}, {Q}."). forbid(r, both(P, P), "No.").'
    )
    assert len(game.start().legal_moves(words)) == 101 * 100


def test_any_inconsistency_can_be_resolved_however_it_is_held():
    for statements in (["p", "p -> q", "~q"], ["p & (p -> q)", "~q"]):
        dialogue = load_game("dc").start()
        for statement in statements:
            dialogue.play(f"{dialogue.to_move[0]}: statement({statement})")
        assert "resolve(~q & p & (p -> q))" in [move.said for move in dialogue.legal_moves()]


@pytest.mark.parametrize(
    ("name", "transcript"),
    [
        ("cb", "white: statement(p)"),
        ("liberal", "P: argue(p since [q])\nO: why(q) @1\nP: argue(q since [p]) @2"),
        ("ppd0", "black: assert(p)"),
        ("amp_negotiation", ""),
    ],
)
def test_a_random_move_can_be_any_legal_move_and_no_other(name, transcript):
    dialogue = load_game(name).start()
    dialogue.play_transcript(transcript)
    view, chance = dialogue.view(dialogue.to_move[-1]), random.Random(1)
    legal = set(view.legal_moves(["p"], width=1))
    assert {view.random_move(chance, ["p"], width=1) for _ in range(250)} == legal
    assert dialogue.view(None).random_move(chance) is None


@pytest.mark.parametrize(
    "rule",
    [
        'demand(r, drop(_), [say(_ & _)], "No.").',
        'require(r, say(P), [P = (_ & q)], "No.").',
        'root(r, drop(_), "Opens."). attack(s, say(_ & _), drop(_), "Attacks.").',
    ],
)
def test_a_word_that_fits_a_pattern_is_listed_although_its_parts_are_no_words(rule):
    dialogue = parse_game(HEAD + rule).start()
    dialogue.play("agent1: drop(p)")
    for words in (["p & q"], ["p & q", "p", "q"]):
        said = [move.said for move in dialogue.legal_moves(words, player="agent2")]
        assert sum(each.startswith("say(p & q)") for each in said) == 1
