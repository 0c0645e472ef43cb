"""Tournaments swap sides, count what happened, and give intervals that hold."""

import json
import math
from pathlib import Path

import pytest
from typer.testing import CliRunner

from disputatio import Framework, InputError
from disputatio.agents import RandomAgent, TextAgent
from disputatio.cli import build_app
from disputatio.experiments import Rate, Standings, Tournament, load_results
from tests.experiments.clusters import local_cluster

TOPICS = Path(__file__).parents[2] / "examples/topics.toml"
CHAIN = Framework("abc", [("b", "a"), ("c", "b")])


def saying(*replies):
    """A text agent that gives these replies in each dialogue, and then the last again."""

    def make():
        left = list(replies)
        return TextAgent(lambda prompt: left.pop(0) if left[1:] else left[0])

    return make


def debate(judge, agents=None):
    agents = agents or {"long": saying('speech("Yes, indeed.")'), "short": saying("speech(no)")}
    topics = {"pets": {"motion": "Cats are better than dogs, all told."}}
    return Tournament("debate", agents, topics, others={"judge": judge}, rounds=1).run(3, workers=1)


def test_equal_players_win_on_the_side_that_the_topic_favours(tmp_path):
    tournament = Tournament("grounded", {"x": "grounded", "y": "grounded"}, ["a", "b"], theory=CHAIN)
    standings = tournament.run(10, workers=1, transcripts=tmp_path)
    record = standings["x"]
    assert (record.wins, record.draws, record.losses, record.win_rate.mean) == (20, 0, 20, 0.5)
    assert {(row["first_wins"], row["second_wins"]) for row in standings.results} == {(1, 1)}
    # Forty unpaired games would leave 35% to 65%.
    assert 0.38 < record.win_rate.low < 0.5 < record.win_rate.high < 0.62
    assert (tmp_path / "run-1-point-2-x_as_O.txt").read_text().startswith("% x as O, y as P\n")
    assert standings.record("x", against="y", topic="b").wins == 10


def test_a_judge_decides_between_the_sides():
    def longer():
        return lambda turn: f"decide({max(turn.view.moves, key=lambda move: len(move.said)).speaker})"

    standings = debate(longer)
    assert [(name, each.wins, each.moves) for name, each in standings.items()] == [
        ("long", 6, 6),
        ("short", 0, 6),
    ]
    assert standings["long"].win_rate.low < 0.5


def test_bad_replies_are_counted_and_the_last_attempt_forfeits():
    agents = {"slow": saying("Hm.", "decide(pro)", "speech(yes)"), "lost": saying("Hm.")}
    slow, lost = debate("random", agents).values()
    # As con, the slow agent is never asked, since the other has forfeited by then.
    assert (slow.wins, slow.malformed, slow.illegal, slow.forfeits, slow.payoff.mean) == (6, 3, 3, 0, 1)
    assert (lost.losses, lost.malformed, lost.illegal, lost.forfeits, lost.payoff.mean) == (6, 18, 0, 6, -1)


def test_a_judges_failure_is_nobodys_loss():
    standings = debate(saying("Hm."))
    record = standings["long"]
    assert (record.void, record.wins, record.draws, record.losses) == (6, 0, 0, 0)
    assert json.loads(json.dumps(standings.to_dict(), allow_nan=False))["long"]["win_rate"]["mean"] is None


def test_draws_count_half_and_stalling_is_a_forfeit():
    agents = {"x": RandomAgent, "y": ("random", {"vocabulary": "p"}), "mute": lambda: lambda turn: None}
    standings = Tournament("dc", agents, max_moves=4).run(2, workers=1)
    drawn = standings.record("x", against="y")
    assert (drawn.draws, drawn.unfinished, drawn.score.mean, drawn.win_rate.mean) == (4, 4, 0.5, 0)
    assert (standings["mute"].forfeits, standings["x"].score.mean) == (8, 0.75)
    assert "score against" in str(standings)


@pytest.mark.parametrize("pairs", [1, 5, 20])
def test_intervals_hold_the_true_rate_about_95_times_in_100(pairs):
    cases = [
        (none, half, pairs - none - half) for none in range(pairs + 1) for half in range(pairs - none + 1)
    ]
    rates = [Rate.of(dict(zip((0, 0.5, 1), case, strict=True))) for case in cases]
    for chances in [(0.25, 0.5, 0.25), (0.5, 0, 0.5), (0.02, 0.08, 0.9), (0, 0.9, 0.1), (0.3, 0.1, 0.6)]:
        truth = chances[1] / 2 + chances[2]
        covered = sum(
            math.comb(pairs, case[0])
            * math.comb(pairs - case[0], case[1])
            * math.prod(map(pow, chances, case))
            for case, rate in zip(cases, rates, strict=True)
            if rate.low <= truth <= rate.high
        )
        assert covered >= 0.94


def test_a_cluster_and_a_resumed_file_give_the_same_standings(tmp_path):
    def tournament(claim="a"):
        return Tournament("relevant", {"x": "grounded", "y": lambda: RandomAgent()}, [claim], theory=CHAIN)

    here = tournament().run(4, workers=1)
    with local_cluster(processes=False) as cluster:
        tournament().run(2, executor=cluster.scheduler_address, csv=tmp_path / "t.csv")
    assert tournament().run(4, workers=1, csv=tmp_path / "t.csv") == here
    assert Standings(load_results(tmp_path / "t.csv")) == here
    with pytest.raises(InputError, match="The file has topic"):
        tournament("b").run(4, workers=1, csv=tmp_path / "t.csv")


@pytest.mark.parametrize(
    ("game", "agents", "topics", "message"),
    [
        ("dc", ["random"], None, "at least two agents"),
        ("dc", ["random", "randon"], None, "randon"),
        ("dc", {"x": "random", "y": 3}, None, "a function that makes an agent"),
        ("debate", ["random", "knowledge"], None, "the free seats are: pro, con, judge"),
        ("vote", ["random", "knowledge"], ["p"], "In the topic p: No legal move asserts p"),
        ("dc", ["random", "knowledge"], {"t": {"opening": "black: why(p)"}}, "In the topic t"),
        ("dc", ["random", "knowledge"], {"t": {"opening": 4}}, "the opening"),
    ],
)
def test_a_mistake_is_refused_before_any_play(game, agents, topics, message):
    with pytest.raises(InputError, match=message):
        Tournament(game, agents, topics)


def test_the_command_reads_topics_and_settings():
    words = ["tournament", "relevant", "--agents", "grounded,dice=random", "--with", "dice.vocabulary=safe"]
    words += ["--topics", str(TOPICS), "--runs", "2", "--workers", "1", "--json"]
    answer = json.loads(CliRunner().invoke(build_app(), words).stdout)
    assert list(answer) == ["grounded", "dice"]
    assert answer["grounded"]["wins"] + answer["grounded"]["against"]["dice"]["losses"] == 12
