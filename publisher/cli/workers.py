"""Spreads a batch over processes, shows its progress, and leaves no process behind however it ends."""

import multiprocessing
import os
import signal
import sys
import threading
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import TypeVar

from publisher.errors import FieldpressError, FieldpressWarning
from publisher.interrupts import STOP_SIGNALS

Task = TypeVar("Task")
Result = TypeVar("Result")

_TASKS_A_WORKER = 3
"""With fewer than this to do, a process costs more to start than it saves."""
_QUEUED_A_WORKER = 8
_MOST_WORKERS = 61
"""Windows allows no more."""


def run_all(
    work: Callable[[Task], Result],
    tasks: Sequence[Task],
    jobs: int | None,
    doing: str,
    keep: Callable[[Result], Result] | None = None,
) -> list[Result]:
    """The results, in the order of the tasks. `keep` may make each smaller as it arrives."""
    with closing(stream_all(work, tasks, jobs, len(tasks))) as results:
        return _watched(map(keep, results) if keep else results, len(tasks), doing)


def stream_all(
    work: Callable[[Task], Result], tasks: Iterable[Task], jobs: int | None, ahead: int = 0
) -> Generator[Result, None, None]:
    """The results in order, reading only a few tasks, or `ahead` of them, before they are needed."""
    tasks, most = iter(tasks), min(jobs or _cores(), _cores(), _MOST_WORKERS)
    first = list(islice(tasks, max(ahead, most * _QUEUED_A_WORKER)))
    if (workers := min(most, len(first) // _TASKS_A_WORKER)) < 2:
        yield from map(work, chain(first, tasks))
        return
    pool = ProcessPoolExecutor(workers, initializer=_end_with_parent)
    try:
        with _signals_held():
            futures = deque(pool.submit(work, task) for task in first)
        while futures:
            yield futures.popleft().result()
            for task in islice(tasks, 1):
                with _signals_held():
                    futures.append(pool.submit(work, task))
    except BrokenExecutor as error:
        raise FieldpressError("A worker was stopped, perhaps for lack of memory. Try --jobs 1.") from error
    finally:
        with _signals_held():
            for worker in multiprocessing.active_children():
                worker.kill()
            pool.shutdown()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _watched(results: Iterable[Result], total: int, doing: str) -> list[Result]:
    if total < 2 or not sys.stderr.isatty():
        return list(results)
    # rich is slow to load, and only a terminal needs it.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as progress:
        return list(progress.track(results, total, description=doing))


@contextmanager
def _signals_held() -> Iterator[None]:
    """Workers inherit the hold, so Ctrl-C reaches only this process, which then stops them."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, STOP_SIGNALS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _end_with_parent() -> None:
    """Covers a parent that is killed outright, with no chance to stop its workers."""

    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The parent reads the same files, and shows their warnings once.
    warnings.simplefilter("ignore", FieldpressWarning)
    threading.Thread(target=wait, daemon=True).start()
