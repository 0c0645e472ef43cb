import gc
import signal
import subprocess
import sys
import threading
from itertools import combinations, islice
from pathlib import Path

import pytest

from disputatio.errors import InputError, OutOfTimeError
from disputatio.reasoning import Framework
from disputatio.solvers.clingo import Deadline, stoppable


def pigeons(holes=14):
    """No stable extension, since there is one pigeon too many, but no solver can show it quickly."""
    places = [(pigeon, hole) for pigeon in range(holes + 1) for hole in range(holes)]
    rivals = [(str(a), str(b)) for a, b in combinations(places, 2) if a[0] == b[0] or a[1] == b[1]]
    homeless = [f"homeless{pigeon}" for pigeon in range(holes + 1)]
    attacks = rivals + [(b, a) for a, b in rivals] + [(name, name) for name in homeless]
    attacks += [(str(place), homeless[place[0]]) for place in places]
    return Framework([*map(str, places), *homeless], attacks)


def choices(count):
    pairs = [(f"a{index}", f"b{index}") for index in range(count)]
    return Framework([name for pair in pairs for name in pair], pairs + [(b, a) for a, b in pairs])


@pytest.mark.parametrize(
    "question",
    [
        lambda limit: pigeons().extension("stable", time_limit=limit),
        lambda limit: pigeons().credulous("(0, 0)", "stable", time_limit=limit),
        lambda limit: pigeons().sceptical("(0, 0)", "stage", time_limit=limit),
        lambda limit: choices(60).count("complete", time_limit=limit),
        lambda limit: list(choices(60).extensions("preferred", time_limit=limit)),
    ],
)
def test_out_of_time_is_an_error_and_never_a_no(question):
    with pytest.raises(OutOfTimeError, match="time limit"):
        question(0.1)


@pytest.mark.parametrize("limit", [-1, float("nan")])
def test_a_senseless_limit_is_refused(limit):
    with pytest.raises(InputError):
        choices(1).grounded(time_limit=limit)


def test_ctrl_c_stops_a_search_and_the_framework_still_answers():
    framework = pigeons()
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        framework.extension("stable")
    assert framework.credulous("(0, 0)", "preferred")


def test_work_that_cannot_be_interrupted_is_not_waited_for():
    release = threading.Event()
    with pytest.raises(OutOfTimeError):
        stoppable(release.wait, Deadline(0.01))
    release.set()


def test_extensions_are_found_as_they_are_asked_for():
    framework = choices(60)
    first, second = framework.extensions("preferred"), framework.extensions("stable")
    assert len(set(islice(zip(first, second, strict=True), 5))) == 5


def test_a_question_ignores_what_cannot_reach_its_argument():
    hard = pigeons()
    framework = Framework(["x", "y", *hard], [("x", "y"), ("y", "x"), ("x", "(0, 0)"), *hard.attacks])
    assert framework.credulous("x", "preferred", time_limit=20)
    assert not framework.sceptical("x", "preferred", time_limit=20)


def test_the_command_line_exits_with_3(cli):
    result = cli("solve", "-p", "SE-ST", "-f", "-", "--time-limit", 0.1, stdin=str(pigeons()))
    assert (result.returncode, result.stdout) == (3, "")
    assert "time limit" in result.stderr


def test_a_paused_search_can_be_collected_as_garbage():
    threads = len(list(Path("/proc/self/task").iterdir()))
    for _ in range(10):
        cycle = [choices(20).extensions("preferred")]
        cycle.append(cycle)
        next(cycle[0])
    del cycle
    gc.collect()
    assert len(list(Path("/proc/self/task").iterdir())) < threads + 5


def test_a_process_can_exit_with_a_search_paused():
    script = """
from disputatio.reasoning import Framework
def keeps_the_globals_alive(): ...
paused = Framework("ab", ["ab", "ba"]).extensions("stable")
next(paused)
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
