"""Deals decided and lengths of line, beside the last release."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from game.site import CHECKOUT

from . import pages, print_table, released
from .fair import FIRST_DEAL
from .solver import on_pyodide

GAMES = ("klondike-3", "klondike-1", "freecell", "canfield", "yukon", "spiderette", "forty-thieves")
DEALS = int(os.environ.get("DEALS", "200"))
HINTED_DEALS = 50
TIMER = Path(__file__).with_name("line_timer.py")


def _started(folder: Path, request: list[Any]) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-c", TIMER.read_text(), json.dumps(request)]
    return subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE)


def _figures(results: list[Any]) -> list[str]:
    decided = [result for result in results if result[0] != "unknown"]
    return [
        f"{len(decided) / len(results):.0%}",
        f"{median(result[2] for result in results) * 1000:.0f} ms",
        f"{median([result[1] for result in decided if result[1]] or [0]):.0f}",
    ]


def run(browser: Browser) -> None:
    rows = [["game", "code", "on", "decided", "median time to a verdict", "median line"]]
    with released.checkout() as old:
        for game in GAMES:
            request, verdicts = ["solve", game, FIRST_DEAL, DEALS, 1], []
            for name, folder, site in ((released.COMMIT, old, released.site()), ("now", CHECKOUT, pages.site())):
                # Each Python has a core to itself.
                with (
                    _started(folder, request) as native,
                    on_pyodide(browser, site, TIMER) as measured,
                ):
                    found = {"Pyodide": measured(*request)[0], "CPython": json.loads(native.communicate()[0])}
                rows += [[game, name, python, *_figures(found[python])] for python in sorted(found)]
                verdicts += [[result[0] for result in results] for results in found.values()]
            if any({"winnable", "unwinnable"} <= set(deal) for deal in zip(*verdicts)):
                raise RuntimeError(f"{game}: two verdicts differ")
    print_table(f"{DEALS} deals from {FIRST_DEAL} on, with one second each", rows)


def by_hints(_: Browser) -> None:
    request = ["hints", "klondike-3", FIRST_DEAL, HINTED_DEALS, 1]
    with released.checkout() as old, _started(old, request) as before, _started(CHECKOUT, request) as now:
        lengths = [[each for each in json.loads(run.communicate()[0]) if each] for run in (before, now)]
    rows = [[name, str(len(won)), f"{median(won):.0f}"] for name, won in zip((released.COMMIT, "now"), lengths)]
    print_table(f"Draw 3 played by hints, {HINTED_DEALS} deals", [["code", "won", "median moves"], *rows])
