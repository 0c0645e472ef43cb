"""Hints in games with payoffs, against oracles that know nothing of the kernel."""

from fractions import Fraction
from itertools import product
from math import ceil
from random import Random

import pytest

from disputatio import load_game, parse_game
from disputatio.agents import run_dialogue
from disputatio.analysis import hint
from tests.language.test_payoffs import AUCTION

OFFERS = load_game("alternating_offers")


def first_share(rounds, discounts):
    """Each proposer leaves the other just what waiting for the next round is worth."""
    kept = 100
    for number in range(rounds - 1, 0, -1):
        kept = 100 - ceil(kept * Fraction(discounts[number % 2]))
    return kept


@pytest.mark.parametrize(
    ("rounds", "discounts"), [(1, ("0.9", "0.9")), (2, ("0.9", "0.35")), (4, ("0.55", "0.8"))]
)
def test_it_finds_the_split_of_backward_induction(rounds, discounts):
    dialogue = OFFERS.start(rounds=rounds, first_discount=discounts[0], second_discount=discounts[1])
    found, share = hint(dialogue, within=2 * rounds, time_limit=None), first_share(rounds, discounts)
    assert list(map(str, found.line)) == [f"first: offer({share})", "second: accept"]
    assert (found.forced, found.payoffs) == (True, {"first": share, "second": 100 - share})


def test_strategists_agree_on_that_split():
    share = first_share(3, ("0.9", "0.9"))
    assert run_dialogue(OFFERS.start(), ["strategist"] * 2).payoffs == {"first": share, "second": 100 - share}


def test_a_horizon_a_stop_or_a_secret_leaves_the_answer_unknown():
    near = hint(OFFERS.start(), within=2)
    assert (near.forced, near.stopped) == (None, False)
    assert "stops after 2 moves" in near.reason
    stopped = hint(OFFERS.start(), effort=5)
    assert (stopped.forced, stopped.stopped) == (None, True)
    secret = [OFFERS.start(options=["private_values"], rounds=1, second_value=value) for value in (0, 40)]
    assert hint(secret[0]) == hint(secret[1])
    assert hint(secret[0]).forced is None
    assert hint(secret[1], "second").payoffs == {"first": 60, "second": 40}


def equilibrium_payoffs(leaves):
    """Try every choice at every point of a game of three moves, and keep those that nobody regrets."""
    points = [path for length in range(3) for path in product("lr", repeat=length)]

    def reached(choice, path):
        return leaves[path] if len(path) == 3 else reached(choice, (*path, choice[path]))

    for picks in product("lr", repeat=len(points)):
        choice = dict(zip(points, picks, strict=True))
        if all(
            reached(choice, path)[len(path) % 2] >= reached(choice, (*path, other))[len(path) % 2]
            for path in points
            for other in "lr"
        ):
            yield reached(choice, ())


@pytest.mark.parametrize("seed", range(12))
def test_the_range_covers_just_the_equilibria(seed):
    chance = Random(seed)
    leaves = {path: (chance.randrange(4), chance.randrange(3)) for path in product("lr", repeat=3)}
    game = parse_game(
        """game(tree, "Tree"). players([a, b]). locution(go(X:one_of([l, r])), "{X}.").
        ends(over, [move(3)], "S").
        payoff(one, a, N, [ago(2, _, go(X)), previous(go(Y)), says(go(Z)), leaf(X, Y, Z, N, _)], "S").
        payoff(two, b, N, [ago(2, _, go(X)), previous(go(Y)), says(go(Z)), leaf(X, Y, Z, _, N)], "S").
        """
        + "".join(f"leaf({', '.join(path)}, {a}, {b}).\n" for path, (a, b) in leaves.items())
    )
    possible, found = set(equilibrium_payoffs(leaves)), hint(game.start())
    assert found.forced
    assert tuple(found.payoffs.values()) in possible
    assert found.payoff_range == (min(possible)[0], max(possible)[0])


def test_a_player_may_wait_for_the_clock():
    losing = parse_game(AUCTION.replace("3 - N", "0 - N")).start()
    losing.play("seller: call")
    found = hint(losing, "agent1")
    assert (found.forced, found.move, list(map(str, found.line))) == (True, None, ["clock: timeout"])
    assert run_dialogue(losing, ["strategist"] * 2).dialogue.length == 2


def test_a_player_who_gains_nothing_by_waiting_speaks():
    dialogue = parse_game(AUCTION.replace("3 - N", "0 * N")).start()
    dialogue.play("seller: call")
    assert hint(dialogue, "agent1").move


def test_the_clock_is_no_opponent_in_a_forced_win():
    facts = AUCTION.partition("payoff(")[0] + 'wins(w, P, [ended, said(P, bid(2))], "S").'
    dialogue = parse_game(facts).start()
    dialogue.play("seller: call")
    assert list(map(str, hint(dialogue, "agent1").line)) == ["agent1: bid(2)", "clock: timeout"]


def test_a_search_that_is_short_of_effort_stops_at_the_horizon():
    hints = [hint(OFFERS.start(), within=2, effort=int(1.4**power)) for power in range(8, 24)]
    assert {(each.stopped, "stops after 2 moves" in each.reason) for each in hints} == {
        (True, False),
        (False, True),
    }
