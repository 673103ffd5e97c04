"""The other building games and some house rules, with fc-solve beside those that it can play."""

from __future__ import annotations

import shutil
import subprocess
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from game.families.building.rules import Building
from game.families.session import Session

from . import print_table, searches
from .solver import measuring, wrong

DEALS = 200
GAMES = (
    "bakers-game", "eight-off", "seahaven", "russian", "freecell.cells-2", "klondike-3.draw-2", "scorpion",
    "klondike-3.space-any", "easthaven",
)  # fmt: skip
# Most of its deals use all of their time.
LONG_GAME, LONG_SECONDS, LONG_DEALS = "forty-thieves", 10, 25
FC_SOLVE = {
    "bakers-game": ["--game", "bakers_game"],
    "eight-off": ["--game", "eight_off"],
    "seahaven": ["--game", "seahaven"],
    "freecell.cells-2": ["--freecells-num", "2"],
}


def _fc_solve(game: str, deal: int) -> tuple[str, int, float]:
    start = Session(game, deal).position
    assert isinstance(start, Building)
    board = "\n".join(["Freecells: " + " ".join(start.cells), *map(" ".join, start.columns), ""])
    command, started = ["fc-solve", *FC_SOLVE[game], "-m"], time.perf_counter()
    try:
        answer = subprocess.run(command, input=board, capture_output=True, text=True, timeout=1).stdout
    except subprocess.TimeoutExpired:
        answer = ""
    verdict = "winnable" if "is solveable" in answer else "unwinnable" if "could not solve" in answer else "unknown"
    return verdict, answer.count("\nMove "), time.perf_counter() - started


def _figures(game: str, results: list[Any]) -> list[str]:
    verdicts, lines = [result[0] for result in results], [result[1] for result in results if result[1]]
    return [
        f"{1 - verdicts.count('unknown') / len(results):.1%}",
        f"{len(lines)} / {verdicts.count('unwinnable')}",
        wrong(game, results),
        f"{median(result[2] for result in results) * 1000:.0f} ms",
        f"{median(lines):.0f}" if lines else "",
    ]


def run(browser: Browser) -> None:
    rows = [["game", "on", "decided", "won / lost", "wrong", "median time", "median line"]]
    with measuring(browser) as measured, ProcessPoolExecutor(1, get_context("spawn")) as beside:
        for game in GAMES:
            # Each Python has a core to itself.
            native = beside.submit(searches.deals, game, 1, DEALS, 1)
            on_pyodide = measured("Pyodide", "deals", game, 1, DEALS, 1)[0]
            rows += [
                [game, "CPython", *_figures(game, native.result())],
                [game, "Pyodide", *_figures(game, on_pyodide)],
            ]
            if game in FC_SOLVE and shutil.which("fc-solve"):
                rows.append([game, "fc-solve", *_figures(game, [_fc_solve(game, n + 1) for n in range(DEALS)])])
        results = measured("CPython", "deals", LONG_GAME, 1, LONG_DEALS, LONG_SECONDS)[0]
        rows.append([f"{LONG_GAME}, {LONG_SECONDS} s, deals 1-{LONG_DEALS}", "CPython", *_figures(LONG_GAME, results)])
    print_table(f"Other building games: deals 1-{DEALS}, with one second a deal", rows)
