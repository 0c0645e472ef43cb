import json
from itertools import combinations
from pathlib import Path

from disputatio.experiments.colouring import Graph, colour, load_graph, tables

PETERSEN = Path(__file__).parents[2] / "examples" / "petersen.col"


def test_a_seed_gives_the_same_run_in_another_process(cli, tmp_path):
    options = "--colours 3 --game CB --seed 5 --agents random --json --svg g.svg --record run.json"
    done = cli("colour", PETERSEN, *options.split())
    here = colour(load_graph(PETERSEN), 3, "cb", 5, "random", keep_steps=True)
    assert done.returncode == 0 and json.loads(done.stdout) == here.to_dict()
    assert json.loads((tmp_path / "run.json").read_text()) == here.record()
    assert (tmp_path / "g.svg").read_text().startswith("<svg")


def test_an_explanation_is_a_transcript_that_check_accepts(call):
    explanation = call("colour", PETERSEN, "--colours", 3, "--game", "h", "--why", "v2").stdout
    assert "change_state(v2)" in explanation
    assert call("check", "h", "-", stdin=explanation).returncode == 0


def test_exit_statuses(call):
    failed = call("colour", "-", "--colours", 2, stdin="p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n")
    assert (
        failed.returncode == 1
        and failed.stdout.count("\nconflict v") == 1
        and "may still exist" in failed.stdout
    )
    bad = call("colour", "-", stdin="p edge 3 1\ne 1 9\n")
    assert bad.returncode == 2 and "<stdin>:2" in bad.stderr


def test_the_experiment_gives_both_tables(call, tmp_path):
    options = "--runs 2 --games dc --sizes 20:75,10:20 --dialogues 5 --workers 1 --csv r.csv"
    answer = json.loads(call("experiment", "colouring", *options.split(), "--json").stdout)
    assert answer["messages"]["random"]["dc"]["20:75"]["wells"] == 143
    assert answer["changes"]["purposeful"]["dc"]["10:20"]["coloured"] == 1
    resumed = call("experiment", "colouring", *options.split(), "--plots", "plots")
    assert f"{answer['changes']['random']['dc']['10:20']['mean']:.1f} ±" in resumed.stdout
    assert len(list((tmp_path / "plots").glob("*.svg"))) == 4


def test_purposeful_agents_need_a_tenth_of_the_messages_and_a_fifth_of_the_changes():
    experiment = tables.colouring_experiment(agents=["purposeful"], dialogues=30)
    summary = tables.summary(experiment.run(2, seed=11, workers=1))
    for measure, share in ("messages", 10), ("changes", 5):
        cells = [cell for game in summary[measure]["purposeful"].values() for cell in game.values()]
        assert len(cells) == 5 * len(tables.SIZES[measure])
        for cell in cells:
            assert cell["mean"] * share <= cell["wells"] and cell["coloured"] == (measure == "changes")


def test_the_endless_graphs_have_five_vertices_that_are_all_neighbours():
    edges = set(tables.uncolourable_graph(20, 75, seed=4).edges)
    assert len(edges) == 75
    assert any(edges.issuperset(combinations(five, 2)) for five in combinations(range(1, 21), 5))


def test_names_ignore_letter_case():
    graph = Graph(2, [(1, 2)])
    assert colour(graph, game="DC", agents="Random").to_dict() == colour(graph, agents="random").to_dict()
