"""The agents that play any game go by its meanings and sorts, and never by its names."""

import json
import re
from itertools import product

import pytest

import disputatio
from disputatio import InputError, Theory
from disputatio.agents import agent_purpose, agents_for, make_agent, run_dialogue
from disputatio.experiments.deliberation import generate_scenario
from tests.games.renaming import renamed

THEORY = Theory(premises=["q", "r"], defeasible=[("r1", ["q"], "p"), ("r2", ["r"], "~r1")])
REPLY_GAMES = ["grounded", "liberal", "relevant", "weakly_relevant"]


def assert_same_play(name, agents, moves, **start):
    other, played = renamed(name), []
    for game in (disputatio.load_game(name), other.game):
        dialogue = game.start(**start)
        seats = [*(make_agent(kind, **settings) for kind, settings in agents), "random", "random"]
        played.append(
            str(run_dialogue(dialogue, seats[: len(dialogue.players)], seed=2, max_moves=moves).dialogue)
        )
    assert played[0] and played[0] == other.restore(played[1])


@pytest.mark.parametrize("name", disputatio.game_names())
def test_play_is_the_same_under_other_names(name):
    assert_same_play(name, [("random", {})] * 2, 6)
    agents = [("knowledge", {"claim": "p", "facts": "q, q -> p"}), ("credulous", {"facts": "~p"})]
    assert_same_play(name, agents, 5)
    assert_same_play(name, [("strategist", {"within": 2, "effort": 4, "vocabulary": "p"})] * 2, 3)


@pytest.mark.parametrize("name", REPLY_GAMES)
def test_the_grounded_player_plays_the_same_under_other_names(name):
    assert_same_play(name, [("grounded", {"claim": "p"})] * 2, 10, theory=THEORY)


@pytest.mark.parametrize("name", ["fatio", "fipa_fatio"])
def test_the_fatio_agent_plays_the_same_under_other_names(name):
    agents = [("fatio", {"claim": "p", "facts": "q, q -> p"}), ("fatio", {"facts": "r, r -> ~p"})]
    assert_same_play(name, agents, 12, options=["membership"])


@pytest.mark.parametrize("agent", ["arguing", "non_arguing", "backing"])
def test_the_deliberation_agents_play_the_same_under_other_names(agent):
    agents = [(agent, {"outlook": each}) for each in generate_scenario(1).outlooks[:2]]
    assert_same_play("deliberation", agents, 40, goal="gd")


GENERAL = {
    "knowledge": {"claim": "p", "facts": "q, q -> p"},
    "credulous": {},
    "strategist": {"within": 1, "effort": 1},
    "random": {},
}


@pytest.mark.parametrize("name", disputatio.game_names())
def test_no_general_agent_leaves_a_random_player_waiting(name):
    game = disputatio.load_game(name)
    players = [each for each in game.players if each not in game.clocks]
    for seed, (agent, seat) in enumerate(product(GENERAL, players)):
        seats = dict.fromkeys(players, "random") | {seat: make_agent(agent, **GENERAL[agent])}
        run = run_dialogue(game.start(), seats, seed=seed, max_moves=4, vocabulary=["p", "q"])
        # Where both may always speak, a winner need not go on when the other has no move.
        assert run.reason != "silence" or (run.player, run.winner) == (None, seat), str(run.dialogue)


@pytest.mark.parametrize("agent", GENERAL)
def test_a_turn_is_found_that_listing_leaves_out(agent):
    dialogue = disputatio.load_game("ppd0").start()
    dialogue.play_transcript("""white: assert(p)
        black: assert(r)
        white: why(r)
        black: argue(r since [s, ~r]) + why(p)
        white: withdraw(p) + concede(r) + concede(s) + concede(~r) + concede(s & ~r -> r)
        black: resolve(r, ~r)""")
    assert run_dialogue(dialogue, {"white": agent}, max_moves=1).reason == "limit"


@pytest.mark.parametrize(("first", "second"), [(10, 45), (45, 5), (0, 70)])
def test_strategists_reach_a_deal_that_beats_their_private_values(first, second):
    game = disputatio.load_game("alternating_offers")
    dialogue = game.start(options=["private_values"], first_value=first, second_value=second)
    payoffs = run_dialogue(dialogue, ["strategist"] * 2).payoffs
    assert payoffs["first"] > first and payoffs["second"] > second


@pytest.mark.parametrize(("agent", "parent"), [("knowledge", "dc"), ("grounded", "relevant")])
def test_a_missing_meaning_is_named(agent, parent):
    game = disputatio.parse_game(f'game(mine, "Mine"). extends({parent}). locution(hum(P), "{{P}}?").')
    with pytest.raises(InputError, match=re.escape("Add means(hum(P), Meaning).")):
        run_dialogue(game.start(theory=THEORY), [agent, "random"])


def auction(sort, rule=""):
    return disputatio.parse_game(
        f'game(sale, "A sale"). players([a, b]). locution(bid(Lot, X:{sort}), "{{X}} for {{Lot}}."). {rule}'
    ).start()


@pytest.mark.parametrize(
    "sort", ["integer(0, 10)", "integer(0, 100000)", "number", "one_of([aye, no])", "text(3)"]
)
def test_the_random_agent_fills_any_sort_with_no_vocabulary(sort):
    moves = run_dialogue(auction(sort), ["random"] * 2, max_moves=12).dialogue.moves
    assert len(moves) == 12 and len({move.contents[1] for move in moves}) > (1 if "one_of" in sort else 2)
    assert {move.contents[0].lstrip("~") for move in moves} <= set("pqr")


def test_the_random_agent_can_always_outbid():
    dialogue = auction("number", 'require(up, bid(_, X), [previous(bid(_, Y))], [X > Y], "Bid more.").')
    dialogue.play("a: bid(p, 9.50)")
    assert run_dialogue(dialogue, ["random"] * 2, max_moves=8).reason == "limit"


@pytest.mark.parametrize("agent", ["random", "knowledge"])
@pytest.mark.parametrize(
    ("sort", "rule"),
    [
        ("integer", 'require(up, bid(_, X), [previous(bid(_, Y))], [X > Y + 500], "Bid far more.").'),
        (
            "integer",
            'forbid(up, bid(_, X), [said(bid(_, Y)), X =< Y], "More."). payoff(p, a, 1, [], "One.").',
        ),
        ("one_of([aye])", 'forbid(new, bid(Lot, _), [any([said(bid(Lot, _)), not(atomic(Lot))])], "New.").'),
    ],
)
def test_an_agent_with_the_floor_goes_beyond_its_usual_words_and_numbers(agent, sort, rule):
    dialogue = auction(sort, f"means(bid(Lot, _), proposes(Lot)). {rule}")
    dialogue.play("a: bid(p, 100)" if sort == "integer" else "a: bid(p, aye)")
    assert run_dialogue(dialogue, [agent, "random"], max_moves=6).reason == "limit"


def test_the_games_that_an_agent_can_play_go_by_meanings():
    def games(agent):
        return [name for name in disputatio.game_names() if agent in agents_for(disputatio.load_game(name))]

    assert games("knowledge") == games("random") == disputatio.game_names()
    assert games("grounded") == sorted([*REPLY_GAMES, "preferred"])
    assert games("fatio") == ["fatio", "fipa_fatio"]
    assert games("arguing") == ["deliberation", "deliberation_backing"]
    for name in ("relevant", "fatio", "deliberation"):
        assert agents_for(renamed(name).game) == agents_for(disputatio.load_game(name))
    assert "knowledge" not in agents_for(auction("number").game)
    assert agent_purpose(" Random").startswith("Plays any legal move")


def test_the_command_lists_the_agents_for_a_game(call):
    assert "mechanisms. Only in: fatio, fipa_fatio.\n" in call("agents").stdout
    listed = json.loads(call("agents", "relevant", "--json").stdout)
    assert [each["name"] for each in listed] == agents_for(disputatio.load_game("relevant"))
    assert call("agents", "relevent").returncode == 2


@pytest.mark.parametrize("seed", range(4))
def test_a_strategist_that_cannot_win_avoids_a_forced_loss(seed):
    dialogue = disputatio.parse_game("""
        game(trap, "Trap"). players([a, b]). locution(pick(N:integer(1, 6)), "{N}").
        ends(over, [move(2)], "S"). wins(caught, b, [ended, says(pick(N)), previous(pick(N)), N \\= 4], "S").
    """).start()
    run_dialogue(dialogue, {"a": "strategist"}, seed=seed)
    assert str(dialogue.move(1)) == "a: pick(4)"
