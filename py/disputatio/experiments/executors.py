"""Where runs are done, and how they are handed out."""

from __future__ import annotations

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import partial
from itertools import islice
from typing import Any

from disputatio.errors import DisputatioError, InputError
from disputatio.experiments.reads import file_digests
from disputatio.experiments.trials import Finished, Job, Trial, perform, perform_elsewhere

# A batch is long enough to hide the cost of sending it, and short enough that a kill loses little.
_BATCH_SECONDS = 0.1
_BATCH_RUNS = 500
_BATCHES_A_WORKER = 4
_CONNECTION_SECONDS = 10


def finished_runs(
    trial: Trial,
    imported: Mapping[tuple[str, str], str],
    jobs: Iterator[Job],
    count: int,
    workers: int | None,
    executor: Executor | str | None,
) -> Generator[Finished, None, None]:
    """Do `count` jobs, and give their results in the jobs' order whichever ends first."""
    work = partial(perform_elsewhere, trial, imported)
    if count == 0 or (executor is None and min(workers or _cores(), count) == 1):
        yield from (perform(trial, *job) for job in jobs)
    elif executor is None:
        workers = min(workers or _cores(), count)
        with _processes(workers) as pool:
            yield from _in_order(work, jobs, pool, workers)
    elif isinstance(executor, str):
        with _cluster(executor) as (pool, threads):
            yield from _in_order(work, jobs, pool, workers or threads)
    else:
        yield from _in_order(work, jobs, executor, workers or _cores())


def digests_at(executor: Executor | str | None, paths: list[str]) -> dict[str, str | None]:
    """The files' digests where the runs are done, since a cluster has files of its own."""
    if isinstance(executor, str):
        with _cluster(executor) as (pool, _):
            return digests_at(pool, paths)
    return file_digests(paths) if executor is None else executor.submit(file_digests, paths).result()


def _in_order(
    work: Callable[[list[Job]], list[Finished]], jobs: Iterator[Job], executor: Executor, workers: int
) -> Iterator[Finished]:
    pending: deque[Future[list[Finished]]] = deque()
    size = 1
    try:
        while True:
            while len(pending) < _BATCHES_A_WORKER * workers and (batch := list(islice(jobs, size))):
                pending.append(executor.submit(work, batch))
            if not pending:
                return
            finished = pending.popleft().result()
            each = sum(run.seconds for run in finished) / len(finished)
            size = max(1, min(2 * size, _BATCH_RUNS, int(_BATCH_SECONDS / max(each, 1e-9))))
            yield from finished
    except BrokenExecutor as error:
        raise DisputatioError("A worker process died. A CSV file keeps the finished runs.") from error
    finally:
        for future in pending:
            future.cancel()


def _cores() -> int:
    from loky import cpu_count

    return int(cpu_count())


@contextmanager
def _processes(workers: int) -> Iterator[Executor]:
    # loky starts fresh interpreters, as Prolog needs, and can send them a function typed in a notebook.
    from loky import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_serve, initargs=(os.getpid(),))
    try:
        yield pool
    finally:
        pool.shutdown(kill_workers=True)


def _serve(parent: int) -> None:
    """Leave Ctrl-C to the parent, and do not outlive it if it is killed."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("A cluster needs Dask. In a clone, run: pip install '.[dask]'") from None
    connect: Any = Client
    if not address.strip():
        raise InputError("Give the address of a Dask scheduler, such as tcp://HOST:8786.")
    try:
        client = connect(address, timeout=_CONNECTION_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        yield client.get_executor(pure=False), max(1, sum(client.nthreads().values()))
