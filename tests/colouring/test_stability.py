"""Locales, the rebutting template, and the kinds of conflict."""

import json
import re
from itertools import combinations, islice, product

import pytest

from disputatio import InputError, load_game
from disputatio.experiments import Experiment, load_results
from disputatio.experiments.colouring import GAMES, Conventions, Graph, Society, colour, random_graph, tables
from disputatio.experiments.colouring.vertices import Vertex, statements_in

GROWING = Conventions(locales="growing")
BOTH = Conventions(locales="growing", rebuttals=True, move_limit=40)


def clashes(graph, colouring):
    return [(a, b) for a, b in graph.edges if colouring[a] == colouring[b]]


def conflicts_within(graph, colouring, vertex, radius):
    near = {vertex}
    for _ in range(radius):
        near = {end for edge in graph.edges if near.intersection(edge) for end in edge}
    return sum(bool(near.intersection(edge)) for edge in clashes(graph, colouring))


def test_a_locale_grows_until_it_tells_the_two_apart():
    graph, radii = Graph(30, [(v, v + 1) for v in range(1, 30)]), set()
    for seed in range(4):
        society = Society(graph, 3, seed=seed, conventions=GROWING)
        before = society.colouring
        for step in society:
            pair = step.initiator, step.respondent
            counts = [[conflicts_within(graph, before, each, r) for each in pair] for r in range(1, 31)]
            differing = next((r for r, (a, b) in enumerate(counts, 1) if a != b), None)
            for said in re.findall(r"stability\(v(\d+), (\d+), (\d+)\)", step.transcript):
                vertex, radius, count = map(int, said)
                assert count == counts[radius - 1][pair.index(vertex)] and differing in (radius, None)
                radii.add(radius)
            before = society.colouring
    assert {1, 2, 3} < radii


def test_the_rebuttal_needs_greater_stability_and_outranks_the_argument_from_conflict():
    def levels(rebuts, theirs):
        vertex = Vertex("a", ["b"], 3, rebuts)
        vertex.hear(statements_in([f"stability(b, 1, {theirs})"]))
        return {each.conclusion: each.level for each in vertex.arguments("b", vertex.situation())}

    found = levels(True, 5)
    assert found["not_change_state", "a"] == found["change_state", "b"] > found["change_state", "a"]
    assert ("not_change_state", "a") not in levels(True, 1) | levels(False, 5)


@pytest.mark.parametrize("game", [*GAMES, "tdg", "relevant", "amp", "fatio", "pp0"])
def test_a_vertex_that_rebuts_keeps_its_colour(game):
    graph = Graph(16, [(v, v + 1) for v in range(1, 16)])
    plain, rebutting = (
        colour(graph, 3, game, conventions=each, keep_steps=True, max_dialogues=12)
        for each in (GROWING, BOTH)
    )
    assert [step.vertex for step in plain.steps] == [step.vertex for step in rebutting.steps]
    rebutted = [step for step in rebutting.steps if "not_change_state" in step.transcript]
    assert rebutted or game not in ("cb", "dc", "dl3", "h")
    for step in rebutted:
        assert f"not_change_state(v{step.vertex})" not in step.transcript and "more_stable" in step.transcript
        load_game(game).start([f"v{step.initiator}", f"v{step.respondent}"]).play_transcript(step.transcript)


def test_random_agents_draw_the_rebuttal_too():
    society = Society(tables.uncolourable_graph(7, 14, 1), 4, "cb", 0, "random", BOTH)
    assert any("not_change_state" in step.transcript for step in islice(society, 40))


@pytest.mark.parametrize("seed", range(8))
def test_the_residual_conflicts_are_those_of_the_best_colouring(seed):
    graph, colours = random_graph(7, 8 + seed, seed, colours=None), 1 + seed % 3
    result = colour(graph, colours, max_dialogues=2)
    every = (dict(enumerate(each, 1)) for each in product(range(colours), repeat=7))
    fewest, kinds = min(len(clashes(graph, each)) for each in every), result.conflict_kinds()
    assert (kinds.residual, kinds.resolvable) == (fewest, len(result.conflicts) - fewest)
    freed = {
        vertex
        for vertex, new in product(range(1, 8), range(1, colours + 1))
        if all(vertex not in edge for edge in clashes(graph, {**result.colouring, vertex: new}))
    }
    assert kinds.immediate == [edge for edge in result.conflicts if freed.intersection(edge)]


def test_running_out_of_time_counts_nothing(call):
    graph = Graph(5, combinations(range(1, 6), 2))
    result = colour(graph, max_dialogues=20)
    assert result.conflict_kinds(0).residual is None and "may still exist" in result.verdict(
        result.conflict_kinds(0)
    )
    done = call("colour", "-", "--residual", "--max-dialogues", 20, "--json", stdin=graph.to_text())
    assert json.loads(done.stdout)["residual"] == 1 and "There is no colouring" in done.stderr
    with pytest.raises(InputError):
        Conventions(locales="wide")


def test_a_step_has_its_measures():
    graph = tables.uncolourable_graph(7, 14, 1)
    society = Society(graph, game="ppd0")
    for step in islice(society, 12):
        said = [line.partition(": ")[2] for line in step.transcript.splitlines() if line[0] != "%"]
        said += ["withdraw"] * (step.messages - len(said))
        assert (step.bytes, step.locutions) == (len("".join(said)), len(" + ".join(said).split(" + ")))
        assert step.propagated == any(step.vertex in edge for edge in clashes(graph, society.colouring))


def test_times_stay_out_of_results_files(call, tmp_path):
    options = ["experiment", "colouring", "--runs=2", "--games=dc", "--sizes=10:10", "--workers=1"]
    timed = call(*options, "--cpu-time", "--full").stdout
    assert all(title in timed for title in tables.FURTHER.values())
    assert call(*options, "--cpu-time", "--csv", "r.csv").returncode == 2
    for name in "ab":
        tables.colouring_experiment(["dc"], sizes=["10:10"]).run(2, workers=1, csv=tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_results_without_the_further_measures_are_still_reported(tmp_path):
    def trial(run, agents, game, size):
        return {"messages": 7, "changes": 4, "coloured": True, "cut_short": 0}

    grid = {"agents": "random", "game": "dc", "size": "10:10"}
    Experiment(trial, grid).run(2, workers=1, csv=tmp_path / "old.csv")
    results = load_results(tmp_path / "old.csv")
    assert tables.summary(results)["changes"]["random"]["dc"]["10:10"]["mean"] == 4
    assert "4.0 ± 0.0" in tables.report(results)
