import random
from itertools import permutations, product

import pytest

from disputatio import Framework, InputError, parse_game
from disputatio.analysis import adequacy, verify
from disputatio.analysis.acceptance import marked_frameworks

NO_REPEATS = """extends(grounded). game(no_repeats, "Nobody repeats").
forbid(no_repetition, argue(A), [in_line(speaker, argue(A))], "{speaker} has already used {A}.")."""

# A game without replies, in which the second seat defends the claim, and circles go on for ever.
DUEL = """
game(duel, "Duel"). players([a, b]). turns(liberal, single). store(last, shared, set, public).
locution(hit(A:argument), "{A}.").
turn(turns, b, [not(holds(shared, last, by(b, _)))], "B opens and answers.").
turn(turns, a, [holds(shared, last, by(b, _))], "A answers.").
require(defeat, hit(A), [holds(shared, last, by(_, B))], [defeats(A, B)], "It must defeat {B}.").
effect(keep, hit(A), [remove(shared, last, _), add(shared, last, by(speaker, A))], "It is the last.").
ends(no_move, [stuck], "No move is left.").
wins(winner, P, [holds(shared, last, by(P, _))], "The last speaker wins.").
"""
MEANS = "means(hit(A), asserts(A)).\n"


def test_each_marked_framework_comes_once_up_to_renaming():
    def shape(names, attacks, claim):
        orders = [dict(zip(order, range(3), strict=False)) for order in permutations(names)]
        return len(names), min((n[claim], sorted((n[a], n[b]) for a, b in attacks)) for n in orders)

    every = set()
    for names in ("a", "ab", "abc"):
        pairs = list(product(names, repeat=2))
        for bits, claim in product(product([0, 1], repeat=len(pairs)), names):
            every.add(str(shape(names, [pair for pair, bit in zip(pairs, bits, strict=True) if bit], claim)))
    listed = [(each, claim) for each, claims in marked_frameworks("abc") for claim in claims]
    assert sorted(str(shape(each.arguments, each.attacks, claim)) for each, claim in listed) == sorted(every)
    sizes = [(len(each), len(each.attacks)) for each, _ in listed]
    assert sizes == sorted(sizes)


@pytest.mark.parametrize(
    ("game", "semantics"),
    [("grounded", "grounded"), ("preferred", "preferred"), ("grounded_discussion", "GR")],
)
def test_the_shipped_games_are_adequate(game, semantics):
    found = adequacy(game, semantics, 3)
    assert (found.holds, found.cases, found.proponent) == (True, 290, "P")


def test_an_opponent_who_may_not_repeat_loses_to_an_argument_that_is_not_grounded():
    game = parse_game(NO_REPEATS)
    found = adequacy(game, "grounded", 4)
    assert (found.holds, found.accepted, len(found.framework)) == (False, False, 2)
    assert not found.framework.credulous(found.claim, "grounded")
    dialogue = game.start(theory=found.framework)
    dialogue.play_transcript("\n".join(map(str, found.line)))
    assert dialogue.ended and dialogue.winner == "P" and found.line[0].contents == (found.claim,)


def test_a_game_is_inadequate_for_another_semantics():
    strict = adequacy("grounded", "preferred")
    assert (strict.holds, strict.accepted) == (False, True)
    assert set(strict.framework.attacks) == {("a", "b"), ("b", "a")}
    assert [str(move) for move in strict.line] == ["P: argue(a)", "O: argue(b) @1"]
    assert adequacy("preferred", "preferred", sceptical=True).framework == strict.framework


def test_the_proponent_is_found_by_meanings_and_a_loop_is_no_win():
    found = adequacy(parse_game(DUEL + MEANS), "grounded", 2)
    assert (found.holds, found.proponent) == (True, "b")
    looping = adequacy(parse_game(DUEL + MEANS), "preferred", 2)
    assert looping.holds is False and "again and again" in looping.reason
    with pytest.raises(InputError, match=r"means\(argue"):
        adequacy(parse_game(DUEL), "grounded")


def test_the_claim_may_be_a_parameter_and_entry_rules_narrow_the_frameworks():
    text = """parameter(thesis, "The claim."). store(held, each, set, public). commitments(held).
    initially(begin, [parameter(thesis, T)], [add(b, held, T), add(shared, last, by(b, T))], "B holds it.").
    entry(sane, [not([theory_argument(A), defeats(A, A)])], "No argument attacks itself.")."""
    found = adequacy(parse_game(DUEL + text), "grounded", 2)
    assert (found.holds, found.proponent, found.cases, found.skipped) == (True, "b", 5, 13)


def test_endless_play_and_a_stopped_search_leave_it_unknown():
    counting = parse_game(DUEL + MEANS + 'ends(late, [move(N), N > 5000], "It is late.").')
    found = adequacy(counting, "grounded", 1, effort=100)
    assert (found.holds, found.cases, len(found.framework.attacks)) == (None, 1, 1)
    stopped = adequacy("grounded", "grounded", cancelled=lambda: True)
    assert (stopped.holds, stopped.stopped) == (None, "interrupted")


@pytest.mark.parametrize("seed", range(4))
def test_a_line_replays_although_positions_merge_under_other_numbers(seed):
    chance = random.Random(seed)
    framework = Framework("abcd", [pair for pair in product("abcd", repeat=2) if chance.random() < 0.35])
    game = parse_game(
        'extends(grounded). game(g, "G"). can_force(win, "P", [ended, winner("P")], "P can win.").'
    )
    for claim in framework:
        dialogue = game.start(theory=framework)
        dialogue.play(f"P: argue({claim})")
        outcome = verify(dialogue, "win")["win"]
        assert outcome.holds is bool(framework.credulous(claim, "grounded"))
        dialogue.play_transcript("\n".join(map(str, (outcome.witness or outcome.counterexample)[1:])))
        assert dialogue.ended and dialogue.winner == ("P" if outcome.holds else "O")
