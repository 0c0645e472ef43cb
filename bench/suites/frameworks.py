"""Abstract frameworks, beside their peers.

The PyPI peers, formal-argumentation and pygarg (with python-sat), run if they are installed here or in the
interpreter that BENCH_PEERS names. BENCH_FRAMEWORKS may name a folder of competition files to question.
"""

from __future__ import annotations

import os
import random
import subprocess
import sys
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice, pairwise
from pathlib import Path

from bench.measure import DISPUTATIO, Row, Settings, process, seconds
from disputatio.reasoning import SEMANTICS, Framework, load_framework, parse_framework
from disputatio.solvers.clingo import encoding

PEERS = os.environ.get("BENCH_PEERS", sys.executable)
QUESTION_SECONDS = 3

_SOLVES = """
import random, sys
from disputatio.reasoning import Framework
names = list(map(str, range(20)))
for _ in range(int(sys.argv[1])):
    Framework(names, [random.choices(names, k=2) for _ in range(40)]).grounded()
"""


def installed(module: str) -> bool:
    return subprocess.run([PEERS, "-c", f"import {module}"], capture_output=True).returncode == 0


def random_graph(rng: random.Random, size: int, attacks_each: float = 3) -> Framework:
    names = list(map(str, range(1, size + 1)))
    count = int(size * attacks_each)
    return Framework(names, zip(rng.choices(names, k=count), rng.choices(names, k=count), strict=True))


def chain(size: int) -> Framework:
    names = list(map(str, range(1, size + 1)))
    return Framework(names, pairwise(names))


def disputes(rng: random.Random, size: int) -> Framework:
    """Mostly mutual attacks, which the grounded extension does little to settle."""
    base = random_graph(rng, size, 1.5)
    return Framework(base, [*base.attacks, *((b, a) for a, b in base.attacks if rng.random() < 0.7)])


def grounded_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    iccma, facts = settings.folder / "framework.af", settings.folder / "framework.lp"
    for size in settings.sizes(20, 100_000):
        for shape, framework in (("random", random_graph(rng, size)), ("chain", chain(size))):
            work = f"grounded, {shape}"
            run = partial(process, work, size=size, repeats=3 if size <= 100_000 else 1)
            framework.save(iccma)
            yield run(door="CLI", command=[DISPUTATIO, "grounded", iccma])
            for solver in settings.solvers:
                # The main track has no GR tasks, but solvers answer SE-CO with the grounded extension.
                yield run(door=solver.name, command=[solver, "-p", "SE-CO", "-f", iccma])
            if size > 100_000:
                continue
            yield Row(work, "Python", size, seconds(lambda: load_framework(iccma).grounded()), "s")
            if installed("argumentation"):
                peer = [PEERS, "-m", "argumentation.solving.iccma_cli", "-p", "SE-GR", "-f", iccma]
                yield run(door="formal-argumentation", command=peer)
            facts.write_text(
                framework.to_text() + encoding("frameworks/grounded").replace("#show out/1.", "")
            )
            yield run(door="clingo on facts", command=[sys.executable, "-m", "clingo", facts], repeats=1)


def small_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    parts = [(each.arguments, each.attacks) for each in (random_graph(rng, 20, 2) for _ in range(500))]
    cpu = seconds(lambda: [Framework(*each).grounded() for each in parts])
    yield Row("build and label small frameworks", "Python", 20, len(parts) / cpu, "/s")
    for solves in [1000] if settings.quick else [1000, 100_000]:
        command = [sys.executable, "-c", _SOLVES, solves]
        yield process("many solves in one process", "Python", solves, command, timeout=200)


def file_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    for size in settings.sizes(20, 10_000):
        framework = random_graph(rng, size)
        for format in ("iccma", "aspartix", "tgf", "pyarg"):
            reading = partial(parse_framework, framework.to_text(format))
            yield Row(f"read a framework, {format}", "Python", size, seconds(reading), "s")
        framework.save(path := settings.folder / "convert.apx")
        yield process("convert a framework", "CLI", size, [DISPUTATIO, "convert", path, "--to", "iccma"])


def semantics_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    def first_hundred(framework: Framework, semantics: str) -> None:
        deque(islice(framework.extensions(semantics, time_limit=QUESTION_SECONDS), 100), maxlen=0)

    for size in settings.sizes(20, 100):
        framework = disputes(rng, size)
        for semantics in SEMANTICS[1:]:
            try:
                cpu = seconds(partial(first_hundred, framework, semantics), repeats=1)
            except TimeoutError:
                cpu = None
            yield Row(f"up to 100 extensions, {semantics}", "Python", size, cpu, "s")
        framework.save(path := settings.folder / "disputes.af")
        yield process("one extension, preferred", "CLI", size, [DISPUTATIO, "extensions", path, "--one"])


def explanation_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    path = settings.folder / "explain.af"
    for size in settings.sizes(20, 10_000):
        chain(size).save(path)
        cpu = seconds(lambda size=size: str(load_framework(path).explain(str(size))), repeats=1)
        yield Row("explain the end of a chain", "Python", size, cpu, "s")
        yield process("explain the end of a chain", "CLI", size, [DISPUTATIO, "explain", path, size])
        # An attack back on the first argument leaves the whole chain undecided.
        path.write_text(f"{path.read_text()}\n2 1\n")
        work, last = "explain a credulous answer in a chain", str(size - 1 + size % 2)
        cpu = seconds(lambda last=last: load_framework(path).explain_credulous(last, "preferred"), repeats=1)
        yield Row(work, "Python", size, cpu, "s")
        yield process(work, "CLI", size, [DISPUTATIO, "explain", path, last, "--credulous"])
    for size in settings.sizes(10, 100):
        yield Row("draw a framework", "Python", size, seconds(random_graph(rng, size, 1.5).svg, 1), "s")
        dense = random_graph(rng, size, 4)
        yield Row("draw a dense framework", "Python", size, seconds(dense.svg, 1), "s")
        dense.save(path)
        command = [DISPUTATIO, "grounded", path, "--svg", settings.folder / "dense.svg"]
        yield process("draw a dense framework", "CLI", size, command)


def acceptance_rows(settings: Settings, rng: random.Random) -> Iterator[Row]:
    """The total time of three questions. One that runs out of time counts as the whole limit."""
    frameworks = {"disputes": disputes(rng, 20 if settings.quick else 1000)}
    if folder := os.environ.get("BENCH_FRAMEWORKS"):
        frameworks |= {path.stem: load_framework(path) for path in sorted(Path(folder).iterdir())}
    doors = {"CLI": [DISPUTATIO, "solve"], **{solver.name: [solver] for solver in settings.solvers}}
    if installed("pygarg.dung.solver"):
        doors["pygarg"] = [PEERS, "-m", "pygarg"]
    path = settings.folder / "question.af"
    for name, framework in frameworks.items():
        framework.save(path)
        questions = [
            ["-p", task, "-f", path, "-a", rng.randint(1, len(framework))]
            for task in ("DC-CO", "DC-ST", "DS-PR")
        ]
        for door, command in doors.items():
            runs = [
                process(name, door, len(framework), command + each, QUESTION_SECONDS) for each in questions
            ]
            answered = [run.value for run in runs if run.value is not None]
            cpu = sum(answered) + QUESTION_SECONDS * (len(runs) - len(answered))
            work = f"acceptance, {name}: {len(answered)} of {len(runs)} answered"
            yield replace(runs[0], work=work, value=cpu, megabytes=None)


def rows(settings: Settings) -> Iterator[Row]:
    rng = random.Random(settings.seed)
    for group in (grounded_rows, small_rows, file_rows, semantics_rows, explanation_rows, acceptance_rows):
        yield from group(settings, rng)
