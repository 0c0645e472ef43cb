"""Timing, in CPU seconds, and the row that every suite reports."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

DISPUTATIO = str(Path(sys.executable).with_name("disputatio"))


@dataclass(frozen=True)
class Settings:
    seed: int
    folder: Path
    quick: bool = False
    solvers: tuple[Path, ...] = ()
    baseline: str | None = None

    def sizes(self, small: int, usual: int) -> list[int]:
        """The small size, the usual one and ten times that. A quick run has the first alone."""
        return [small] if self.quick else [small, usual, 10 * usual]


@dataclass(frozen=True)
class Row:
    work: str
    door: str  # "Python", "CLI", "HTTP", "MCP", "play", or a peer's name
    size: int
    value: float | None  # None where the time limit passed
    unit: str  # such as "s", "/s" or "MB"
    megabytes: float | None = None


def children_seconds(parent: int | str = "self") -> float:
    """The CPU time so far of the running processes that descend from this one. It needs Linux."""
    lists = Path(f"/proc/{parent}/task").glob("*/children")
    children = [int(child) for each in lists for child in each.read_text().split()]
    # `~pid << 3 | 2` is the id of that process's CPU clock, as clock_getcpuclockid(3) gives it.
    return sum(time.clock_gettime(~child << 3 | 2) + children_seconds(child) for child in children)


def seconds(
    work: Callable[[], object], repeats: int = 3, clock: Callable[[], float] = time.process_time
) -> float:
    """The least CPU time of several runs."""
    best = float("inf")
    for _ in range(repeats):
        start = clock()
        work()
        best = min(best, clock() - start)
    return best


# A child inherits its parent's peak memory, so a small go-between starts the command and reads its usage.
_GO_BETWEEN = """
import resource, subprocess, sys
try:
    status = subprocess.run(sys.argv[2:], stdout=subprocess.DEVNULL, timeout=float(sys.argv[1])).returncode
except subprocess.TimeoutExpired:
    sys.exit()
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
"""


def process(
    work: str, door: str, size: int, command: Sequence[object], timeout: float = 60, repeats: int = 1
) -> Row:
    """The least whole-process CPU time of a command, with its peak memory."""
    runs = []
    for _ in range(repeats):
        with tempfile.TemporaryFile("w+") as errors:
            words = [sys.executable, "-S", "-c", _GO_BETWEEN, str(timeout), *map(str, command)]
            report = subprocess.run(words, stdout=subprocess.PIPE, stderr=errors, check=True).stdout.split()
            if not report:
                return Row(work, door, size, None, "s")
            errors.seek(0)
            if int(report[0]) not in (0, 1) or "Traceback" in errors.read():
                errors.seek(0)
                raise RuntimeError(f"{work} failed through {door}: {errors.read()}")
        runs.append((float(report[1]), float(report[2])))
    cpu, megabytes = min(runs)
    return Row(work, door, size, cpu, "s", megabytes)
