import csv
import io
import os
import random
import signal
import subprocess
import sys
import time
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from contextlib import redirect_stdout
from xml.etree import ElementTree

import pytest
from hypothesis import given, strategies as st

from disputatio import DisputatioError, InputError
from disputatio.experiments import Estimate, Experiment, load_results
from tests.experiments.clusters import local_cluster


def dice(run, sides, note):
    roll = random.Random(run.seed).randint(1, sides)
    run.keep(f"rolled {roll}\n")
    return {"roll": roll, "even": roll % 2 == 0, "words": f'{note} "{roll}"\nagain'}


GRID = {"sides": [6, 20], "note": "=1+1"}
DICE = Experiment(dice, GRID)


def test_every_point_has_the_same_seeds_and_another_seed_has_others():
    results = DICE.run(5, seed=1, workers=1)
    seeds = [row["seed"] for row in results.rows(sides=6)]
    assert len(set(seeds)) == 5
    assert seeds == [row["seed"] for row in results.rows(sides=20)]
    assert not set(seeds) & {row["seed"] for row in DICE.run(5, seed=2, workers=1)}


def test_rows_keep_their_order_whichever_run_ends_first():
    def slow_start(run):
        time.sleep(0.05 * (run.number == 1))
        return {"number": run.number}

    with ThreadPoolExecutor(3) as pool:
        assert list(Experiment(slow_start).run(20, executor=pool).values("number")) == list(range(1, 21))


def test_a_file_cut_at_any_byte_of_its_rows_resumes_to_the_same_file(tmp_path):
    path = tmp_path / "dice.csv"
    DICE.run(2, workers=1, csv=path)
    whole = path.read_bytes()
    for length in [0, *range(whole.index(b"\n") + 1, len(whole))]:
        path.write_bytes(whole[:length])
        assert not length or len(list(load_results(path))) <= 4
        DICE.run(2, workers=1, csv=path)
        assert path.read_bytes() == whole


def test_a_file_saved_again_by_an_editor_reads_the_same(tmp_path):
    path = tmp_path / "dice.csv"
    rows = list(DICE.run(2, workers=1, csv=path))
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\r\n", b"\n\n").rstrip())
    assert list(load_results(path)) == rows


def test_resuming_does_only_the_missing_runs(tmp_path):
    calls = []
    experiment = Experiment(lambda run: calls.append(run.number) or {"x": 1})
    for runs in 2, 5, 3:
        assert experiment.run(runs, workers=1, csv=tmp_path / "x.csv").estimate("x").count == runs
    assert calls == [1, 2, 3, 4, 5]
    assert load_results(tmp_path / "x.csv").estimate("x").count == 5


@pytest.mark.parametrize(
    ("other", "settings", "cause"),
    [
        (DICE, {"seed": 1}, "not made with seed 1"),
        (DICE, {"transcripts": "kept"}, "without transcripts"),
        (Experiment(dice, GRID | {"sides": [6, 8]}), {}, "sides 20 where this experiment has 8"),
        (Experiment(dice, {"note": "=1+1", "sides": [6, 20]}), {}, "parameters are"),
        (Experiment(dice, GRID, name="coins"), {}, "experiment 'dice'"),
        (Experiment(lambda run, sides, note: {}, GRID, name="dice"), {}, "another revision"),
    ],
)
def test_a_file_from_other_settings_is_refused_and_left_alone(tmp_path, monkeypatch, other, settings, cause):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "dice.csv"
    DICE.run(2, workers=1, csv=path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=cause):
        other.run(3, workers=1, csv=path, **settings)
    assert path.read_bytes() == before


@pytest.mark.parametrize("content", [b"notes", b"a,b\n1,2\n", b'"open\n', b"\xff\xfe\n", b"\n"])
def test_a_file_of_something_else_is_left_alone(tmp_path, content):
    path = tmp_path / "other.csv"
    path.write_bytes(content)
    with pytest.raises(InputError, match=r"other\.csv"):
        DICE.run(1, workers=1, csv=path)
    assert path.read_bytes() == content


def test_two_experiments_cannot_write_one_file(tmp_path):
    def nested(run):
        return DICE.run(1, workers=1, csv=tmp_path / "x.csv")

    with pytest.raises(InputError, match="Another experiment"):
        Experiment(nested).run(1, csv=tmp_path / "x.csv")


AWKWARD = [
    "=1+1",
    "+1",
    "-1",
    "@a",
    "\t=1",
    "'a",
    "007",
    "1e5",
    "",
    "TRUE",
    "nan",
    "MARCH1",
    "a\r\nb",
    "a\rb",
]


@given(
    st.lists(
        st.one_of(st.text(), st.sampled_from(AWKWARD), st.integers(), st.floats(), st.booleans(), st.none())
    )
)
def test_values_read_back_exactly(values):
    experiment = Experiment(lambda run: {"x": [0, *values][run.number - 1]}, revision="1")
    results = experiment.run(len(values) + 1, workers=1)
    assert [repr(row["x"]) for row in results][1:] == list(map(repr, values))


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    path = tmp_path / "x.csv"
    Experiment(lambda run, text: {"=name": text}, {"text": [*AWKWARD, "plain"]}).run(1, workers=1, csv=path)
    with path.open(newline="") as file:
        cells = [row["'=name"] for row in csv.DictReader(file)]
    assert cells == [text if text in ("a\r\nb", "a\rb") else f"'{text}" for text in AWKWARD] + ["plain"]


def test_transcripts_are_kept_and_named_in_their_rows(tmp_path):
    for row in DICE.run(2, workers=1, transcripts=tmp_path):
        assert (tmp_path / row["transcripts"]).read_text() == f"rolled {row['roll']}\n"


def test_a_transcripts_name_cannot_leave_the_folder_or_replace_another(tmp_path):
    def trial(run):
        for text in "ab":
            run.keep(text, "../x")
        return {}

    Experiment(trial).run(1, transcripts=tmp_path / "kept")
    assert sorted(path.read_text() for path in (tmp_path / "kept").iterdir()) == ["a", "b"]


def test_experiments_that_share_a_folder_keep_each_others_transcripts(tmp_path):
    rows = [row for seed in (1, 2, 1) for row in DICE.run(3, seed, workers=1, transcripts=tmp_path)]
    for row in rows:
        assert (tmp_path / row["transcripts"]).read_text() == f"rolled {row['roll']}\n"
    assert rows[:6] == rows[12:]


def test_labels_stand_for_objects():
    results = Experiment(lambda run, f: {"x": f(2, 3)}, {"f": {"low": min, "high": max}}).run(2, workers=1)
    assert str(results).splitlines() == ["f     x", "low   2.00 ± 0.00", "high  3.00 ± 0.00"]


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.7062), (10, 2.2622), (11, 2.2281), (31, 2.0423), (1001, 1.9623)]
)
def test_intervals_are_students(count, t):
    # The numbers below n have variance n(n + 1) / 12.
    estimate = Estimate.of(range(count))
    assert estimate.mean == pytest.approx((count - 1) / 2)
    assert estimate.margin == pytest.approx(t * ((count + 1) / 12) ** 0.5, rel=1e-4)


def test_an_estimate_prints_where_the_output_is_ascii():
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "ascii")) as output:
        print(Estimate(1, 0.5, 9), flush=True)
    assert output.buffer.getvalue() == b"1.00 +/- 0.50\n"


def test_one_value_has_no_interval():
    assert Estimate.of([3]).to_dict() == {"mean": 3, "ci95": None}


def test_a_difference_is_paired():
    results = Experiment(lambda run: {"a": run.number + 1, "b": run.number}).run(9, workers=1)
    assert results.difference("a", "b") == Estimate(1, 0, 9)


@pytest.mark.parametrize(
    ("misuse", "cause"),
    [
        (lambda: Experiment(dice, {"sides": 6}), "note"),
        (lambda: Experiment(dice, GRID | {"sides": []}), "at least one value"),
        (lambda: Experiment(dice, GRID | {"sides": [min]}), "dict from labels"),
        (lambda: Experiment(dice, {"seed": 1}), "cannot be named seed"),
        (lambda: DICE.run(0), "number of runs"),
        (lambda: DICE.run(1, workers=0), "number of workers"),
        (lambda: Experiment(lambda run: 3).run(1), "dict of measures"),
        (lambda: Experiment(lambda run: {"run": 1}).run(1), "cannot be named"),
        (lambda: Experiment(lambda run: {f"x{run.number}": 1}).run(2, workers=1), "Run 2 measures x2"),
        (lambda: DICE.run(1, workers=1).estimate("roll"), "give sides"),
        (lambda: DICE.run(1, workers=1).estimate("rol", sides=6), "Did you mean roll"),
    ],
)
def test_misuse_is_explained(misuse, cause):
    with pytest.raises(InputError, match=cause):
        misuse()


def test_a_failure_in_a_worker_names_its_run():
    with pytest.raises(ZeroDivisionError) as raised:
        Experiment(lambda run: {"x": 1 / (3 - run.number)}).run(4, workers=2)
    assert "In run 3" in raised.value.__notes__[0]


def test_a_dead_worker_is_reported():
    with pytest.raises(DisputatioError, match="worker process died"):
        Experiment(lambda run: os._exit(1)).run(2, workers=2)


def test_memory_does_not_grow_with_the_runs():
    def peak(runs):
        tracemalloc.start()
        str(DICE.run(runs, workers=1))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(100) + 50_000 > peak(1500)


@pytest.mark.parametrize("kind", ["means", "box"])
def test_plots_treat_labels_as_text(tmp_path, kind):
    pytest.importorskip("matplotlib")
    results = Experiment(dice, {"sides": [6, 20], "note": ["$\\bad{$", "<b>\x1b"]}).run(9, workers=1)
    results.plot("roll", tmp_path / "roll.svg", kind=kind)
    picture = (tmp_path / "roll.svg").read_text()
    assert "$\\bad{$" in picture
    assert "<b>\ufffd" in "".join(ElementTree.fromstring(picture).itertext())


def test_the_file_is_the_same_on_one_worker_two_dask_and_after_a_kill(tmp_path, call):
    words = ["experiment", "deliberation", "--runs", "10", "--seed", "7", "--json", "--csv"]
    answers = [call(*words, f"{n}.csv", "--workers", n).stdout for n in (1, 2)]

    with local_cluster() as cluster:
        answers.append(call(*words, "dask.csv", "--dask", cluster.scheduler_address).stdout)

    path = tmp_path / "killed.csv"
    endless = [sys.executable, "-m", "disputatio", *words, str(path), "--runs", "9999", "--workers", "2"]
    with subprocess.Popen(endless, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        while process.poll() is None and not (path.exists() and path.read_bytes().count(b"\n") > 3):
            time.sleep(0.005)
        process.send_signal(signal.SIGKILL)
        # The pipes close only once the workers have gone too.
        process.communicate(timeout=30)
    answers.append(call(*words, "killed.csv", "--workers", 1).stdout)

    assert '"backing"' in answers[0]
    assert answers == [answers[0]] * 4
    whole = (tmp_path / "1.csv").read_bytes()
    for name in "2", "dask", "killed":
        assert (tmp_path / f"{name}.csv").read_bytes()[: len(whole)] == whole


def test_empty_rows_that_a_spreadsheet_leaves_are_passed_over(tmp_path):
    path = tmp_path / "runs.csv"
    rows = list(Experiment(lambda run: {"n": run.number}).run(3, workers=1, csv=path).rows())
    header, first, *others = path.read_text().splitlines()
    path.write_text("\n".join([header, first, "  ", ",,,,,", *others, ""]))
    assert list(load_results(path).rows()) == rows
    path.write_text(path.read_text().replace(",", ";"))
    with pytest.raises(InputError, match=r"runs\.csv:1"):
        load_results(path)


def edited(tmp_path, game="dc", moves="12"):
    path = tmp_path / "runs.csv"
    rows = [
        "game,run,seed,moves,experiment,revision,format",
        "dc,1,5,2,x,r,1",
        f'"{game}",2,6,"{moves}",x,r,1',
    ]
    path.write_text("\n".join(rows), encoding="utf-8")
    return load_results(path)


@pytest.mark.parametrize("cell", ["12\u00a0", " 12 ", "\uff11\uff12", "+12", "\uff11\uff12\uff0e0", ".12E2"])
def test_a_number_is_read_however_it_was_typed(tmp_path, cell):
    assert edited(tmp_path, moves=cell).estimate("moves").mean == 7


@pytest.mark.parametrize(
    "edit",
    [
        *({"moves": cell} for cell in ["1,234", "1\u00a0234", "0,5", "50%"]),
        *({"game": cell} for cell in ["dc\u00a0", "DC", "\uff44\uff43"]),
    ],
)
def test_an_edit_with_two_readings_is_refused(tmp_path, edit):
    with pytest.raises(InputError, match=r"runs\.csv:3"):
        list(edited(tmp_path, **edit))


def test_parameters_that_look_alike_on_purpose_stay_apart():
    results = Experiment(lambda run, word: {"n": len(word)}, {"word": ["a", "a "]}).run(2, workers=1)
    assert list(results.values("n", word="a ")) == [2, 2]
