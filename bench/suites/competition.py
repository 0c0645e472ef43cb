"""The tasks of ICCMA 2023's main track on fresh frameworks, beside each `--solver`.

Every family meets every task once, at a random scale. Each solver has one core and a limit on CPU time.
The answers are compared, and each witness is checked as far as that needs no search.
"""

from __future__ import annotations

import os
import resource
import signal
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from random import Random
from typing import NamedTuple

from bench.families import FAMILIES, Attacks, iccma_text, shuffled
from bench.measure import DISPUTATIO, Row, Settings, seconds
from disputatio.reasoning import Framework

TASKS = "DC-CO DC-ST DC-SST DC-STG DS-PR DS-ST DS-SST DS-STG SE-PR SE-ST SE-SST SE-STG SE-ID".split()  # noqa: SIM905
LIMIT = 10


class Answer(NamedTuple):
    cpu: float
    verdict: str  # "YES", "NO", or "w" where an extension is all that is asked
    witness: frozenset[int] | None


def answer(command: Sequence[object], grace: int = 1) -> Answer | None:
    """The solver's answer, or None if it passed the time limit. It is killed `grace` seconds later."""

    def confine() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (LIMIT + grace, LIMIT + grace))

    with tempfile.TemporaryFile("w+") as output:
        child = subprocess.Popen(list(map(str, command)), stdout=output, preexec_fn=confine)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        cpu, words = usage.ru_utime + usage.ru_stime, output.read().split()
    if cpu > LIMIT:
        return None
    # On a busy machine the kernel's count for the limit can run ahead of the time really used.
    if child.returncode == -signal.SIGKILL and grace < LIMIT:
        return answer(command, LIMIT)
    if child.returncode:
        raise RuntimeError(f"{command} ended with the status {child.returncode} after {cpu:.1f} s.")
    witness = frozenset(map(int, words[words.index("w") + 1 :])) if "w" in words else None
    return Answer(cpu, words[0], witness)


def faults(task: str, query: int, size: int, attacks: Attacks, answers: dict[str, Answer]) -> Iterator[str]:
    question, semantics = task.split("-")
    if len({each.verdict for each in answers.values()}) > 1:
        yield "the answers differ"
    gains = []
    for solver, (_, verdict, members) in answers.items():
        if members is None:
            if (question, verdict) in {("DC", "YES"), ("DS", "NO")}:
                yield f"{solver} gives no witness"
            continue
        beaten = {target for source, target in attacks if source in members}
        threatened = {target for source, target in attacks if source not in beaten}
        if (
            members & beaten
            or (question != "SE" and (query in members) != (question == "DC"))
            or (semantics == "ST" and len(members | beaten) < size)
            or (semantics != "STG" and members != set(range(1, size + 1)) - threatened)
        ):
            yield f"{solver}'s witness is wrong"
        gains.append(members | beaten if semantics in ("SST", "STG") else members)
    for first, second in combinations(gains, 2):
        if first != second and (
            semantics == "ID" or (semantics != "CO" and (first < second or second < first))
        ):
            yield "one witness refutes another"


def task_rows(settings: Settings, rng: Random) -> Iterator[Row]:
    solvers = {"CLI": [DISPUTATIO, "solve"], **{solver.name: [solver] for solver in settings.solvers}}
    path, wrong = settings.folder / "task.af", 0
    times: dict[tuple[str, str], list[float | None]] = defaultdict(list)
    tasks = list(product(FAMILIES, TASKS))
    for family, task in rng.sample(tasks, 5 if settings.quick else len(tasks)):
        size, attacks = shuffled(rng, family(rng, 0 if settings.quick else rng.random()))
        path.write_text(iccma_text(size, attacks))
        query = rng.randint(1, size)
        options = ["-p", task, "-f", path, *([] if task.startswith("SE") else ["-a", query])]
        answers = {name: found for name, command in solvers.items() if (found := answer(command + options))}
        for name in solvers:
            cpu = answers[name].cpu if name in answers else None
            times[family.__name__, name].append(cpu)
            times["all families", name].append(cpu)
            yield Row(f"{task}, {family.__name__}", name, size, cpu, "s")
        for fault in faults(task, query, size, attacks, answers):
            wrong += 1
            print(f"{task} on {family.__name__} of {size} arguments: {fault}.", file=sys.stderr)
    for (group, name), cpus in sorted(times.items()):
        solved = [cpu for cpu in cpus if cpu is not None]
        score = (sum(solved) + 2 * LIMIT * (len(cpus) - len(solved))) / len(cpus)
        yield Row(f"PAR-2, {group}: {len(solved)} solved", name, len(cpus), score, "s")
    yield Row("answers that differ, and wrong witnesses", "all", len(tasks), wrong, "")


def ideal_rows(settings: Settings) -> Iterator[Row]:
    for size in settings.sizes(50, 500):
        attacks = [(str(each), str(each ^ 1)) for each in range(size)]
        pairs = Framework(map(str, range(size)), attacks)
        cpu = seconds(lambda pairs=pairs: pairs.extension("ideal"))
        yield Row("ideal extension, independent pairs", "Python", size, cpu, "s")


def rows(settings: Settings) -> Iterator[Row]:
    yield from ideal_rows(settings)
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    try:
        yield from task_rows(settings, Random(settings.seed))
    finally:
        os.sched_setaffinity(0, cores)
