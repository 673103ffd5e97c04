"""The games whose targets need more than a second a deal, or a baseline of their own: FreeCell and Spider."""

from __future__ import annotations

import re
import shutil
import subprocess
import time
from statistics import median

from playwright.sync_api import Browser

from game.cards.shuffle import shuffled

from . import print_table
from .solver import PYTHONS, measuring

FREECELL_DEALS = 1000
# The only lost deals of the first million.
LOST = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)
LOST_SECONDS = 30
# Some four-suit deals use all of their time.
SPIDER_DEALS = {"spider-1": 100, "spider-2": 100, "spider-4": 40}
SPIDER_SECONDS = 10


def _fc_solve(deal: int) -> tuple[int, float]:
    """The length of its line, or 0, and its time, which includes starting the program."""
    deck = shuffled(deal)
    board = "".join(" ".join(deck[column::8]) + "\n" for column in range(8))
    started = time.perf_counter()
    answer = subprocess.run(["fc-solve", "-l", "lg", "-m"], input=board, capture_output=True, text=True).stdout
    return len(re.findall("^Move ", answer, re.MULTILINE)), time.perf_counter() - started


def _wins(lines: list[int], seconds: list[float]) -> list[str]:
    won = [line for line in lines if line]
    return [f"{len(won) / len(lines):.1%}", f"{median(seconds) * 1000:.0f} ms", f"{median(won):.0f}" if won else ""]


def freecell(browser: Browser) -> None:
    rows = [["", "won in 1 s", "median time", "median line", "lost deals proved", "slowest proof"]]
    with measuring(browser) as measured:
        for python in PYTHONS:
            _, lines, seconds, _ = zip(*measured(python, "deals", "freecell", 1, FREECELL_DEALS, 1)[0])
            lost = [measured(python, "deals", "freecell", deal, deal, LOST_SECONDS)[0][0] for deal in LOST]
            proofs = [spent for verdict, _, spent, _ in lost if verdict == "unwinnable"]
            rows.append([python, *_wins(list(lines), list(seconds)), str(len(proofs)), f"{max(proofs):.1f} s"])
    if shutil.which("fc-solve"):
        lines, seconds = zip(*map(_fc_solve, range(1, FREECELL_DEALS + 1)))
        proofs = [spent for line, spent in map(_fc_solve, LOST) if not line]
        in_time = [line if spent <= 1 else 0 for line, spent in zip(lines, seconds)]
        rows.append(["fc-solve -l lg", *_wins(in_time, list(seconds)), str(len(proofs)), f"{max(proofs):.1f} s"])
    print_table(f"FreeCell: deals 1-{FREECELL_DEALS}, and the {len(LOST)} lost ones", rows)


def spider(browser: Browser) -> None:
    rows = [["game", "on", "deals", "won", "median time", "median line"]]
    with measuring(browser) as measured:
        for game, last in SPIDER_DEALS.items():
            for python in PYTHONS:
                _, lines, seconds, _ = zip(*measured(python, "deals", game, 1, last, SPIDER_SECONDS)[0])
                rows.append([game, python, f"1-{last}", *_wins(list(lines), list(seconds))])
    print_table(f"Spider, with {SPIDER_SECONDS} seconds a deal", rows)
