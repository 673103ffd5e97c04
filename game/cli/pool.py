"""`map` on every core, through the standard library's process pool, so that `solve` needs only Python."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Jobs handed out ahead of the one that is awaited. The pool's own `map` would hand out a whole range at once.
AHEAD = 512
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else None


class WorkerError(Exception):
    """A worker could not start, failed or was killed."""


def _tie_to_parent() -> None:
    """Ctrl+C is the parent's to deal with. A parent that is killed stops nobody, so each worker watches for that."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def in_order(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """The workers stop at once when the iterator is closed."""
    if len(jobs) == 1:
        yield work(jobs[0])
        return
    try:
        with ProcessPoolExecutor(CORES and min(CORES, len(jobs)), initializer=_tie_to_parent) as pool:
            try:
                waiting = deque(pool.submit(work, job) for job in jobs[:AHEAD])
                for job in jobs[AHEAD:]:
                    yield waiting.popleft().result()
                    waiting.append(pool.submit(work, job))
                yield from (each.result() for each in waiting)
            finally:
                # The pool would wait for the jobs that have begun.
                for worker in multiprocessing.active_children():
                    worker.kill()
    except BrokenExecutor:
        raise WorkerError("a worker process ended without an answer; it may have run out of memory") from None
    except Exception as error:
        raise WorkerError(f"a worker process failed: {error!r}") from None
