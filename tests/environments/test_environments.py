"""Every game as a PettingZoo environment."""

import copy
import pickle
import random
import re
import runpy
from pathlib import Path

import numpy as np
import pytest
from pettingzoo import test as pettingzoo
from pettingzoo.utils import TerminateIllegalWrapper

from disputatio import Framework, InputError, LimitError, Move, parse_game
from disputatio.dialogue import game_names
from disputatio.environments import make_env
from tests.language.support import HEAD
from tests.language.test_duties import due

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
WORDS = ["p", "~p"]


def started(game, vocabulary=WORDS, **start):
    env = make_env(game, vocabulary, **start)
    env.reset()
    return env


def play(env, *moves):
    for move in map(Move.parse, moves):
        while move not in env.moves().values():
            env.step(env.wait)
        env.step(next(action for action, each in env.moves().items() if each == move))
    return env


def allowed(env):
    return env.observe(env.agent_selection)["action_mask"].nonzero()[0].tolist()


@pytest.mark.parametrize("name", [*game_names(), "dc+withdraw"])
def test_each_game_passes_pettingzoos_tests(name):
    pettingzoo.api_test(make_env(name, WORDS, max_moves=3, width=1), num_cycles=3)
    pettingzoo.seed_test(lambda: make_env(name, WORDS, max_moves=3, width=1), num_cycles=1)


@pytest.mark.parametrize("name", ["dc", "debate", "contract_net"])
def test_the_text_mode_passes_pettingzoos_tests(name):
    pettingzoo.api_test(make_env(name, text=True), num_cycles=3)
    pettingzoo.seed_test(lambda: make_env(name, text=True), num_cycles=2)


@pytest.mark.parametrize("name", ["dc", "cb", "liberal", "fatio", "pp0", "alibi", "contract_net"])
def test_the_mask_is_the_legal_moves_and_an_action_keeps_its_meaning(name):
    env, chance = started(name, max_moves=8, width=2), random.Random(0)
    while not (env.terminations[env.agent_selection] or env.truncations[env.agent_selection]):
        moves, legal = env.moves(), env.dialogue.legal_moves(WORDS, player=env.agent_selection, width=2)
        assert sorted(map(str, moves.values())) == sorted(map(str, legal))
        assert set(allowed(env)) - {env.wait} == set(moves)
        for action, move in moves.items():
            target, place = divmod(action, len(env.acts))
            assert move.locutions not in env.acts or (target, env.acts[place]) == (
                move.target or 0,
                move.locutions,
            )
        env.step(action := chance.choice(list(moves)))
        assert moves[action] in env.dialogue.moves[-2:]


def test_moves_outside_the_universe_come_a_page_at_a_time():
    env = started("alibi", clues=[f"clue{n}" for n in range(300)])
    first = set(env.moves().values())
    env.step(env.more)
    assert env.more not in allowed(env)
    assert first | set(env.moves().values()) == set(env.dialogue.legal_moves(WORDS))
    spares = env.unpack(env.observe("detective")["observation"])["spares"]
    assert [code for code, _ in spares if code] == [env.code(move.said) for move in env.moves().values()]


def test_a_long_turn_is_drafted_a_locution_at_a_time():
    env = started("ppd0", ["p", "q", "r"], width=1)
    for said in ("assert(p)", "concede(q)", "concede(r)"):
        env.step([" + ".join(map(str, act)) for act in env.acts].index(said))
    assert env.dialogue.length == 0
    env.step(env.done)
    assert sorted(map(str, env.dialogue.move(1).locutions)) == ["assert(p)", "concede(q)", "concede(r)"]


def test_over_a_theory_every_move_has_an_action_of_its_own():
    env = started("liberal", None, theory=Path(__file__).parents[2] / "examples/airbag.pl")
    for _ in range(4):
        assert all(move.locutions in env.acts for move in env.moves().values())
        env.step(max(env.moves(), key=lambda action: env.moves()[action].name == "argue"))
        if env.terminations["P"]:
            break


def test_a_player_may_wait_where_another_may_speak_and_all_waiting_ends_it():
    env = started("liberal")
    assert env.wait not in allowed(env)
    play(env, "P: claim(p)", "O: why(p) @1")
    for agent in "PO":
        assert env.agent_selection == agent
        env.step(env.wait)
    assert (env.terminations, env.rewards) == ({"P": True, "O": True}, {"P": -1, "O": 1})


def test_time_passes_when_everyone_waits_and_payoffs_are_the_rewards():
    env = play(
        started("contract_net", ["job", "7"], players=["m", "t", "a", "b"]), "m: cfp(job)", "a: propose(7)"
    )
    assert env.possible_agents == ["m", "a", "b"]
    play(env, "m: accept_proposal(a)", "a: inform(job)")
    assert Move.parse("t: timeout") in env.dialogue.moves
    totals = {}
    for agent in env.agent_iter():
        totals[agent] = env.last()[1]
        env.step(None)
    assert totals == {"m": 93, "a": 7, "b": 0}


def test_the_move_limit_truncates_with_the_payoffs_as_they_stand():
    env = play(started("liberal", max_moves=2), "P: claim(p)", "O: why(p) @1")
    assert (env.truncations["P"], env.terminations["P"], env.rewards["O"]) == (True, False, 1)


def test_a_game_that_ends_with_its_last_allowed_move_is_not_truncated():
    env = play(started("liberal", max_moves=2), "P: claim(p)", "O: concede(p) @1")
    assert (env.truncations["P"], env.terminations["P"]) == (False, True)


def test_a_player_who_owes_a_reply_may_not_wait():
    env = play(started(parse_game(HEAD + "turns(liberal, single). " + due("next"))), "a: ask(p)")
    assert env.agent_selection == "b" and env.wait not in allowed(env)


def is_same(one, other, agent):
    seen, also = one.observe(agent), other.observe(agent)
    return all(np.array_equal(seen[key], also[key]) for key in seen)


def test_hidden_moves_do_not_change_an_observation():
    for game, move, start in (
        ("debate", "pro: speech({})", {}),
        ("vote", "agent1: vote({})", {"options": ["secret"]}),
    ):
        one, other = (play(started(game, ["p", "q"], **start), move.format(word)) for word in "pq")
        speaker, *others = one.possible_agents
        assert [is_same(one, other, each) for each in one.possible_agents] == [False] + [True] * len(others)
        texts = [started(game, text=True, **start) for _ in WORDS]
        for env, word in zip(texts, "pq", strict=True):
            env.step(move.format(word))
        assert not is_same(*texts, speaker)
        assert is_same(*texts, others[0])


@pytest.mark.parametrize("text", [False, True])
def test_secret_stores_and_parameters_do_not_change_an_observation(text):
    one, other = started("alibi", text=text), started("alibi", text=text)
    other.reset(options={"parameters": {"clues": ["p", "knife"]}})
    assert (is_same(one, other, "suspect"), is_same(one, other, "detective")) == (True, False)
    one, other = (started("cbv", text=text, black_dark=[word]) for word in WORDS)
    assert is_same(one, other, "white")
    assert is_same(one, other, "black")


def test_text_is_read_as_a_move_and_the_third_bad_reply_forfeits():
    env = started("dc", text=True)
    env.step('My move is:\nstatement("Il pleut à Zürich")')
    assert "Il pleut à Zürich" in env.last()[0]["prompt"]
    env.step("Hello!")
    env.step("no move")
    assert (env.agent_selection, env.infos["black"]) == ("black", {"malformed": 1, "illegal": 1})
    assert "you must make a move" in env.last()[0]["prompt"]
    env.step("resolve(q)")
    assert (env.rewards, env.terminations["black"]) == ({"white": 1, "black": -1}, True)


def test_an_action_outside_the_mask_is_refused_or_loses_under_pettingzoos_wrapper():
    env = started("dc")
    for action in (env.wait, -1, None, 0.5):
        with pytest.raises(InputError, match="not in the mask of white"):
            env.step(action)
    wrapped = TerminateIllegalWrapper(env, illegal_reward=-1)
    wrapped.reset()
    wrapped.last()
    wrapped.step(env.wait)
    assert wrapped.rewards["white"] == -1


def test_an_environment_can_be_copied_and_sent_to_a_worker():
    env = play(started("grounded", None, theory=Framework("ab", [("b", "a")])), "P: argue(a)")
    for other in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert play(other, "O: argue(b) @1").rewards == {"P": -1, "O": 1}
    assert env.dialogue.length == 1


def test_too_many_actions_are_refused():
    with pytest.raises(LimitError, match="more actions"):
        make_env("liberal", max_moves=400_000)


def test_the_example_learns_the_grounded_game(capsys):
    runpy.run_path(Path(__file__).parents[2] / "examples/self_play.py")
    assert re.match(r"Perfect after [1-9]\d* episodes. It wins with a, d, g, and", capsys.readouterr().out)


def test_only_its_speaker_is_shown_a_refused_reply():
    (env := make_env("dc", text=True)).reset()
    env.step("resolve(xyzzy)")
    assert ["xyzzy" in env.observe(each)["prompt"] for each in ("white", "black")] == [True, False]
