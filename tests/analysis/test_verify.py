import random
from pathlib import Path

import pytest

import disputatio
from disputatio import InputError, LimitError, parse_game
from disputatio.analysis import verify
from disputatio.analysis.cycles import shortest_lasso
from disputatio.analysis.searching import Bounds

BROKEN = Path(__file__).with_name("broken")


def replayed(game, moves):
    dialogue = disputatio.load_game(game).start()
    dialogue.play_transcript("\n".join(map(str, moves)))
    return dialogue


def refuted(name, prop):
    outcome = verify(BROKEN / f"{name}.pl", prop, depth=8)[prop]
    assert outcome.holds is False and not outcome
    return outcome, replayed(BROKEN / f"{name}.pl", outcome.counterexample)


def test_h_argues_in_a_circle_and_dc_does_not():
    circle = verify("h", "no_circular_support", depth=12)["no_circular_support"]
    assert list(map(str, circle.counterexample)) == ["white: why(p)", "black: statements(p, p -> p)"]
    none = verify("dc", "no_circular_support", depth=7, effort=5_000)["no_circular_support"]
    assert (none.holds, none.applies, none.depth, none.counterexample) == (True, True, 7, None)


def test_dc_has_a_dead_end():
    outcome = verify("dc", "no_dead_end", depth=4, effort=30_000)["no_dead_end"]
    dialogue = replayed("dc", outcome.counterexample)
    assert (outcome.holds, dialogue.length, dialogue.legal_moves()) == (False, 4, [])


def test_dead_end():
    _, dialogue = refuted("dead_end", "no_dead_end")
    assert dialogue.length == 3 and not dialogue.ended and not dialogue.legal_moves()


def test_the_loop_can_be_played_again():
    outcome, dialogue = refuted("endless", "terminates")
    assert outcome.reason.startswith("Moves 1 to 4")
    for move in outcome.counterexample * 3:
        dialogue.play(move)
    assert not dialogue.ended


def test_demanded_and_forbidden():
    outcome, dialogue = refuted("clash", "rule_consistent")
    assert dialogue.length == 2 and dialogue.owed("white") and not dialogue.legal_moves()
    assert "quest" in outcome.reason and "repstat" in outcome.reason


def test_forced_contradiction():
    _, dialogue = refuted("forced", "no_forced_contradiction")
    (only,) = dialogue.legal_moves()
    dialogue.play(only)
    assert {"p", "~p"} <= set(dialogue.stores[only.speaker]["commitments"])


def test_circle_of_two():
    _, dialogue = refuted("circular", "no_circular_support")
    assert dialogue.length == 4 and {"p -> q", "q -> p"} <= set(dialogue.stores["black"]["commitments"])


def test_cumulative_has_two_parts():
    _, dialogue = refuted("forgetful", "cumulative_challenges")
    assert "why(p)" in dialogue.stores_after(2)["white"]["commitments"] and not dialogue.holds(
        "white", "why(p)"
    )
    parts = verify("dc", "cumulative", depth=5, effort=2_000)["cumulative"].parts
    assert (parts["statements"].holds, parts["challenges"].holds) == (False, True)


def test_a_rule_that_a_bounded_search_finds_no_use_for_is_unknown():
    outcome = verify(BROKEN / "idle.pl", "all_rules_used", depth=3, effort=3_000)["all_rules_used"]
    assert outcome.holds is None
    assert "examples, object is never played; rule idle refuses nothing." in outcome.reason


def test_a_rule_that_an_exhaustive_search_finds_no_use_for_fails():
    game = parse_game(
        'game(g, "G"). players([a, b]). locution(go, "Go."). forbid(idle, go, [move(0)], "No.").'
    )
    outcome = verify(game, "all_rules_used")["all_rules_used"]
    assert (outcome.holds, outcome.exhaustive) == (False, True) and "idle refuses nothing" in outcome.reason


def test_a_distant_move_limit_is_not_called_unused():
    game = parse_game(
        'game(g, "G"). players([a, b]). locution(go, "Go."). ends(limit, [move(30)], "Enough.").'
    )
    assert verify(game, "all_rules_used", depth=2)
    assert verify(game, "terminates", depth=29).holds is None
    assert verify(game, "terminates", depth=30)["terminates"].exhaustive


def test_the_authors_properties():
    outcome, dialogue = refuted("own", "no_doubt_of_own")
    assert dialogue.holds("white", "p") and dialogue.holds("white", "why(p)")
    assert outcome.reason == "white holds p while challenging it."
    assert verify(BROKEN / "own.pl", depth=3, effort=2_000)["alternation"].holds


def test_a_legal_move_outside_the_vocabulary_is_no_dead_end():
    rules = 'game(g, "G"). players([a, b]). locution(say(P), "{P}.").'
    rules += ' forbid(new, say(P), [said(say(P))], "Old.").'
    assert verify(parse_game(rules), "no_dead_end", depth=5, effort=2_000)["no_dead_end"].holds


def test_content_that_cannot_be_ruled_out_leaves_the_answer_open():
    rules = 'game(g, "G"). players([a, b]). locution(say(P), "{P}.").'
    rules += ' ensure(odd, [says(say(P)), parts(P, _, [_, _, _])], "No.").'
    assert verify(parse_game(rules), "no_dead_end", depth=2).holds is None


def test_a_property_with_nothing_to_apply_to_says_so():
    outcome = verify("grounded", "no_forced_contradiction")["no_forced_contradiction"]
    assert outcome.holds and not outcome.applies


def test_a_dialogue_lends_its_settings():
    dialogue = disputatio.load_game("h").start(players=["Ann", "Bob"], options=["a6", "a7"])
    dialogue.play("Ann: statement(r)")
    moves = verify(dialogue, "cumulative_statements", depth=4)["cumulative_statements"].counterexample
    assert moves[0].speaker == "Ann" and dialogue.length == 1


def test_a_finite_theory_makes_the_grounded_game_end():
    theory = disputatio.Framework(["a", "b"], [("a", "b"), ("b", "a")])
    outcome = verify(disputatio.load_game("grounded").start(theory=theory), "terminates")["terminates"]
    assert outcome.holds and outcome.exhaustive


@pytest.mark.parametrize(
    ("cause", "bound"),
    [
        ("time", {"time_limit": 1e-9}),
        ("memory", {"memory_limit": 1}),
        ("interrupted", {"cancelled": lambda: True}),
    ],
)
def test_a_search_that_is_cut_short_says_neither_yes_nor_no(cause, bound):
    seen = []
    result = verify("dc", "no_dead_end", depth=30, statements=4, progress=seen.append, **bound)
    outcome = result["no_dead_end"]
    assert (outcome.holds, outcome.exhaustive, outcome.stopped) == (None, False, cause)
    assert seen[-1].moves == outcome.moves_explored > 0


def test_the_time_limit_stops_a_search_in_the_middle_of_one_position(monkeypatch):
    game = parse_game('game(wide, "Wide"). players([a, b]). locution(say(P, Q), "{P} and {Q}.").')
    # The search rounds its deadline up to a whole second, so the time must have run out a second ago.
    monkeypatch.setattr(Bounds, "seconds_left", lambda _: -1)
    seen = []
    found = verify(
        game, "no_dead_end", vocabulary=[f"p{n}" for n in range(40)], merge=False, progress=seen.append
    )
    assert (found["no_dead_end"].holds, found["no_dead_end"].stopped) == (None, "time")
    assert seen[-1].positions < 400


def test_the_process_carries_on_after_an_interrupt():
    def interrupt(progress):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        verify("dc", progress=interrupt)
    assert verify("dc", "no_dead_end", depth=2)


def test_the_vocabulary_is_named():
    assert verify("dc", "no_dead_end", depth=0, statements=1, negations=True, compounds=True).vocabulary == (
        ("p", "~p", "p & p", "p | p", "p -> p")
    )


@pytest.mark.parametrize(
    ("error", "words", "settings"),
    [
        (InputError, "Did you mean terminates", {"properties": "terminate"}),
        (InputError, "depth", {"depth": -1}),
        (InputError, "statements", {"statements": 0}),
        (InputError, "template", {"vocabulary": ["p & _"]}),
        (LimitError, "limit", {"statements": 100, "compounds": True}),
    ],
)
def test_bad_settings(error, words, settings):
    with pytest.raises(error, match=words):
        verify("dc", **settings)


def test_a_search_for_a_rules_use_that_runs_out_of_time_says_so():
    outcome = verify(BROKEN / "idle.pl", "all_rules_used", depth=30, time_limit=1e-9)["all_rules_used"]
    assert outcome.holds is None and "time" in outcome.reason


def test_the_loop_that_is_found_is_the_shortest_within_the_bound():
    for chance in map(random.Random, range(300)):
        graph = {node: chance.sample(range(7), chance.randint(0, 2)) for node in range(7)}
        most, paths = chance.randint(1, 5), [[0]]
        while paths and len(paths[0]) <= most and all(path[-1] not in path[:-1] for path in paths):
            paths = [[*path, node] for path in paths for node in graph[path[-1]]]
        assert shortest_lasso(graph, most) in ([path for path in paths if path[-1] in path[:-1]] or [None])
