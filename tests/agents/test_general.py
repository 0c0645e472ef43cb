"""The agents that play any game go by its meanings and sorts, and never by its names."""

import re

import pytest

import disputatio
from disputatio import InputError, Theory
from disputatio.agents import agent_purpose, agents_for, make_agent, run_dialogue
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
    # These have no opening move in which to make a claim.
    if name not in ("alternating_offers",):
        agents = [("knowledge", {"claim": "p", "facts": "q, q -> p"}), ("credulous", {"facts": "~p"})]
        assert_same_play(name, agents, 5)
    assert_same_play(name, [("strategist", {"within": 2, "effort": 20, "vocabulary": "p"})] * 2, 3)


@pytest.mark.parametrize("name", REPLY_GAMES)
def test_the_grounded_player_plays_the_same_under_other_names(name):
    assert_same_play(name, [("grounded", {"claim": "p"})] * 2, 10, theory=THEORY)


@pytest.mark.parametrize("name", ["fatio", "fipa_fatio"])
def test_the_fatio_agent_plays_the_same_under_other_names(name):
    agents = [("fatio", {"claim": "p", "facts": "q, q -> p"}), ("fatio", {"facts": "r, r -> ~p"})]
    assert_same_play(name, agents, 12, options=["membership"])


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
