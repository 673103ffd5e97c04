import errno
import multiprocessing.connection
import os
import signal
import subprocess
import sys
from itertools import islice

import pytest

from game.cli import pool, solving
from game.cli.commands import main
from game.cli.pool import in_order

from .reference import ROOT


def work(job):
    if job == "endless":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        signal.pause()
    if job == "fatal":
        os.kill(os.getpid(), signal.SIGKILL)
    return job


@pytest.mark.parametrize(("count", "ahead"), [(1, 512), (3, 512), (3, 1), (3, 4)])
def test_results_come_in_order(monkeypatch, count, ahead):
    monkeypatch.setattr(pool, "CORES", count)
    monkeypatch.setattr(pool, "AHEAD", ahead)
    assert list(in_order(work, range(600))) == list(range(600))


def test_stopping_early_ends_workers_whatever_they_are_doing():
    for rest in (["endless"] * 3, range(5000)):
        results = in_order(work, ["first", *rest])
        assert next(results) == "first"
        results.close()
        assert multiprocessing.active_children() == []


def test_a_huge_range_is_not_handed_out_at_once():
    assert list(islice(in_order(work, range(10**15)), 3)) == [0, 1, 2]


def test_a_killed_worker_is_an_error_and_not_a_wait(monkeypatch):
    monkeypatch.setattr(pool, "CORES", 2)
    with pytest.raises(pool.WorkerError, match="ended without an answer"):
        list(in_order(work, ["endless", "fatal"]))
    assert multiprocessing.active_children() == []


def killed(*_, **__):
    work("fatal")


def broken(*_, **__):
    raise ValueError("no such card")


def out_of_files(*_, **__):
    raise OSError(errno.EMFILE, "Too many open files")


@pytest.mark.parametrize(
    ("owner", "name", "fault", "told"),
    [
        (solving, "answer", killed, "a worker process ended without an answer"),
        (solving, "answer", broken, "a worker process failed: ValueError('no such card')"),
        (
            multiprocessing.connection,
            "Pipe",
            out_of_files,
            "a worker process failed: OSError(24, 'Too many open files')",
        ),
    ],
)
def test_the_command_tells_what_befell_a_worker(monkeypatch, capsys, owner, name, fault, told):
    monkeypatch.setattr(owner, name, fault)
    assert main(["solve", "golf", "1-3"]) == 2
    assert capsys.readouterr().err.startswith("paciencia: " + told)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_busy_worker_ends_with_a_killed_parent(method):
    program = f"""
import multiprocessing, time
from game.cli.pool import in_order
multiprocessing.set_start_method("{method}")
for result in in_order(time.sleep, [0, 3600, 3600]):
    print("begun", flush=True)
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE, cwd=ROOT) as running:
        assert running.stdout.readline() == b"begun\n"
        running.kill()
        # The workers hold the output open too, so it ends only when they all have.
        assert running.stdout.read() == b""


@pytest.mark.parametrize(
    ("send", "sent", "status"), [(os.kill, signal.SIGKILL, -signal.SIGKILL), (os.killpg, signal.SIGINT, 130)]
)
def test_no_worker_outlives_the_command(send, sent, status):
    # A test run in the background inherits an ignored Ctrl+C.
    def hear_ctrl_c():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    command = [sys.executable, "-m", "game", "solve", "escalator", "1-1000000"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, cwd=ROOT, start_new_session=True, preexec_fn=hear_ctrl_c
    ) as running:
        running.stdout.readline()
        send(running.pid, sent)
        # The workers hold the output open too, so it ends only when they all have.
        running.communicate()
    assert running.returncode == status
