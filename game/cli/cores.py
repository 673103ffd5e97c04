"""Work shared between the cores, with its results in order.

Each worker has a pipe of its own and shares no lock, so any of them can be stopped at any moment.
`multiprocessing.Pool` hangs if a worker ends while it holds a task or a queue's lock, and
`ProcessPoolExecutor` cannot stop work that has begun.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Jobs handed out ahead of the one that is awaited, so that a long job idles no core.
AHEAD = 512


class WorkerError(Exception):
    """A worker could not start, failed or was killed."""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    """A parent that is killed stops nobody, so each worker watches for that, even in the middle of a job."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)


def _serve(work: Callable[[Job], Result], pipe: Connection) -> None:
    # Ctrl+C reaches every process, and the parent deals with it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            try:
                pipe.send(work(job))
            except Exception as error:
                pipe.send(WorkerError(f"a worker process failed on {job}: {error!r}"))


def _start(work: Callable[[Job], Result]) -> tuple[Connection, multiprocessing.Process]:
    try:
        ours, theirs = multiprocessing.Pipe()
        with theirs:
            worker = multiprocessing.Process(target=_serve, args=(work, theirs), daemon=True)
            worker.start()
    except OSError as error:
        raise WorkerError(f"cannot start a worker process: {error.strerror}") from None
    return ours, worker


@contextmanager
def _workers(work: Callable[[Job], Result], count: int) -> Iterator[list[Connection]]:
    started: dict[Connection, multiprocessing.Process] = {}
    try:
        for _ in range(count):
            pipe, worker = _start(work)
            started[pipe] = worker
        yield list(started)
    except (EOFError, ConnectionError):
        raise WorkerError("a worker process ended without an answer; it may have run out of memory") from None
    finally:
        for pipe, worker in started.items():
            worker.kill()
            worker.join()
            pipe.close()


def in_order(work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    """Like `map`. The workers stop at once when the iterator is closed."""
    if len(jobs) == 1:
        yield work(jobs[0])
        return
    with _workers(work, min(_cores(), len(jobs))) as idle:
        busy: dict[Connection, int] = {}
        done: dict[int, Result | WorkerError] = {}
        handed = awaited = 0
        while awaited < len(jobs):
            while idle and handed < min(len(jobs), awaited + AHEAD):
                pipe = idle.pop()
                pipe.send(jobs[handed])
                busy[pipe] = handed
                handed += 1
            if awaited in done:
                result = done.pop(awaited)
                if isinstance(result, WorkerError):
                    raise result
                yield result
                awaited += 1
                continue
            ready = wait(list(busy))
            for pipe in [each for each in busy if each in ready]:
                done[busy.pop(pipe)] = pipe.recv()
                idle.append(pipe)
