import importlib
import shutil
import sys
from argparse import Namespace
from contextlib import chdir
from functools import cache, partial
from pathlib import Path

import pytest

from disputatio import InputError, Theory, load_game, load_theory, parse_game
from disputatio.agents import KnowledgeAgent, run_dialogue
from disputatio.experiments import Experiment, load_results
from tests.experiments.clusters import local_cluster

PARENT = 'game(parent, "Parent"). players([a, b]). locution(skip, "Pass.").\n'
MORE = 'locution(wait, "Wait.").\n'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("parent.pl").write_text(PARENT)
    Path("child.txt").write_text('game(child, "Child"). extends(parent).\n')
    Path("theory.pl").write_text("premise(p).\n")


def edit():
    Path("parent.pl").write_text(PARENT + MORE)
    Path("theory.pl").write_text("premise(p). premise(q).\n")


def size(game):
    return {"size": len(game.locutions)}


def defined(source, **variables):
    """A trial as a plain prompt defines it, with no source to be found."""
    namespace = {"__name__": "__main__", "size": size, **variables}
    exec(source, namespace)
    return Experiment(namespace["trial"])


def cached():
    load = cache(load_game)
    load("child.txt")
    return Experiment(lambda run: size(load("child.txt")))


class Holder:
    def __init__(self):
        self.start = load_game("child.txt").start()

    def __call__(self, run):
        return size(self.start.game)


WAYS = {
    "loaded": lambda: Experiment(lambda run: size(load_game("child.txt"))),
    "parsed": lambda: Experiment(lambda run: size(parse_game(Path("parent.pl").read_text()))),
    "theory": lambda: Experiment(lambda run: {"size": len(load_game("dc").start(theory="theory.pl").theory)}),
    "path": lambda: Experiment(lambda run, game: size(load_game(game)), {"game": "child.txt"}),
    "setting": lambda: Experiment(lambda run, game: size(game), {"game": {"mine": load_game("child.txt")}}),
    "agent": lambda: Experiment(
        lambda run, agent: {"size": len(agent.theory)}, {"agent": {"a": KnowledgeAgent(theory="theory.pl")}}
    ),
    "global": lambda: defined("def trial(run): return size(GAME)", GAME=load_game("child.txt")),
    "helper": lambda: defined(
        "def count(): return len(ALL['t'][0])\ndef trial(run): return {'size': count()}",
        ALL={"t": [load_theory("theory.pl")]},
    ),
    "partial": lambda: Experiment(partial(lambda game, run: size(game), load_game("child.txt"))),
    "object": lambda: Experiment(Holder()),
    "cached": cached,
}


def check_an_edit_is_noticed(make, name="runs.csv", **where):
    assert list(make().run(2, csv=name, **where).values("size")) == [1, 1]
    assert list(make().run(3, csv=name, **where).values("size")) == [1, 1, 1]
    before = Path(name).read_bytes()
    edit()
    with pytest.raises(InputError, match=r"another revision.* has changed"):
        make().run(3, csv=name, **where)
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("way", WAYS)
def test_an_edited_game_or_theory_is_another_revision(way):
    check_an_edit_is_noticed(WAYS[way], workers=1)
    assert list(WAYS[way]().run(1, csv="new.csv").values("size")) == [2]


def every_way():
    return defined(
        "def trial(run): return size(GAME) | {'theory': len(load(PATH))}",
        size=lambda game: {"size": len(game.locutions)},
        GAME=load_game("child.txt"),
        load=load_theory,
        PATH=Path("theory.pl").absolute(),
    )


def test_workers_record_what_this_process_would():
    every_way().run(3, workers=1, csv="serial.csv")
    check_an_edit_is_noticed(every_way, workers=2)
    assert Path("runs.csv").read_bytes() == Path("serial.csv").read_bytes()


def test_files_are_checked_on_the_cluster():
    with local_cluster() as cluster:
        experiment = defined("def trial(run): return {'size': len(load('theory.pl'))}", load=load_theory)
        results = Path("runs.csv").absolute()
        Path("elsewhere").mkdir()
        with chdir("elsewhere"):
            experiment.run(2, executor=cluster.scheduler_address, csv=results)
            assert (
                experiment.run(3, executor=cluster.scheduler_address, csv=results).estimate("size").mean == 1
            )
        edit()
        with pytest.raises(InputError, match=r"file theory\.pl has changed"):
            experiment.run(3, executor=cluster.scheduler_address, csv=results)


def test_a_worker_that_imports_another_version_of_a_game_is_refused(tmp_path, monkeypatch):
    Path("study.py").write_text(
        "from disputatio import load_game\nGAME = load_game('child.txt')\n"
        "def trial(run): return {'size': len(GAME.locutions)}\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    experiment = Experiment(importlib.import_module("study").trial)
    edit()
    with pytest.raises(InputError, match=r"another version of study\.GAME"):
        experiment.run(2, workers=2)
    del sys.modules["study"]


def test_an_edit_during_the_experiment_stops_it():
    def trial(run):
        if run.number == 2:
            edit()
        return {} if run.number == 2 else size(load_game("child.txt"))

    with pytest.raises(InputError, match=r"parent\.pl: The file changed"):
        Experiment(trial).run(3, workers=1)


@pytest.mark.parametrize(
    ("old", "new"), [("return 1", "return 2"), ("LIMIT = 5", "LIMIT = 6"), ("+ LIMIT", "- LIMIT")]
)
def test_helpers_and_constants_are_in_the_revision(old, new):
    source = "LIMIT = 5\ndef helper(): return 1\ndef trial(run): return {'x': helper() + LIMIT}"
    defined(source).run(1, csv="runs.csv")
    with pytest.raises(InputError, match="another revision"):
        defined(source.replace(old, new)).run(1, csv="runs.csv")


def test_what_does_not_change_the_numbers_does_not_stop_a_resume():
    arguments, agent, kept = Namespace(game="child.txt", runs=0), KnowledgeAgent("p", facts=["p"]), []

    def trial(run):
        Theory(premises=[f"p{run.number}"]).save("scratch.pl")
        kept.append(run_dialogue(load_game("dc").start(theory="scratch.pl"), [agent, "random"], max_moves=2))
        return size(load_game(arguments.game))

    for arguments.runs in 2, 3, 4:
        Experiment(trial).run(arguments.runs, workers=1, csv="runs.csv")
        Path("parent.pl").write_bytes(PARENT.replace("\n", "\r\n").encode())
    assert len(kept) == 4


def test_a_revision_of_ones_own_decides_alone():
    first = WAYS["loaded"]()
    first.run(1, csv="runs.csv")
    edit()
    resumed = Experiment(first.trial, revision=first.revision).run(2, workers=1, csv="runs.csv")
    assert list(resumed.values("size")) == [1, 2]


def test_a_file_from_the_first_release_opens_whole():
    path = Path(shutil.copy(Path(__file__).with_name("results_format_1.csv"), "runs.csv"))
    texts = [" 12", "1,234", "dc\u00a0", "dc", "\uff11", "=1", "true"]
    rows = list(load_results(path))
    assert [(row["text"], row["half"], row["odd"], row["nothing"]) for row in rows] == [
        (text, number / 2, number == 1, None) for number in (1, 2) for text in texts
    ]
    same = Experiment(lambda run, text: {}, {"text": texts}, name="old", revision=rows[0]["revision"])
    assert list(same.run(3, workers=1, csv=path))[:14] == rows


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [("x,x", "2", "Two columns are named 'x'"), ("x,y", "2-", "Write the number")],
)
def test_an_edit_that_could_be_misread_is_refused(tmp_path, header, cell, cause):
    path = tmp_path / "edited.csv"
    path.write_text(f"run,seed,{header},experiment,revision,format\n1,1,1,{cell},e,r,1\n")
    with pytest.raises(InputError, match=cause):
        list(load_results(path))
