"""The solver, on CPython and on the worker's own Pyodide."""

from __future__ import annotations

import csv
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean, median
from typing import Any

from playwright.sync_api import Browser

from game.families import GAME_IDS, KIND_OF
from game.site import CHECKOUT, Files

from ..rig import Host
from . import pages, print_table, searches

WORKER = """
import { loadPyodide } from "./%s";
const started = (async () => {
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(await (await fetch("%s")).arrayBuffer(), "zip");
  pyodide.runPython(await (await fetch("searches.py")).text());
  return pyodide;
})();
onmessage = async ({ data }) => {
  const pyodide = await started;
  postMessage([pyodide.globals.get("measure")(data), pyodide._module.HEAPU8.length]);
};
"""
ASK = """(request) => new Promise((done, failed) => {
  window.worker ??= new Worker("bench.js", { type: "module" });
  Object.assign(worker, { onmessage: ({ data }) => done(data), onerror: failed }).postMessage(request);
})"""
# The hungriest searches that are known: some are still undecided at the memory bound.
HUNGRY = (
    ("klondike-3", 611),
    ("vegas-3", 611),
    ("spider-4", 5),
    ("forty-thieves", 1),
    ("spiderette", 19),
    ("canfield", 38),
    ("yukon", 152),
)
HUNGRY_SECONDS = 60
PYTHONS = ("CPython", "Pyodide")
# Each game is solved from deal 1 until its share of SOLVER_SECONDS is spent, or this deal is reached.
LAST_DEAL = 1000
SECONDS = float(os.environ.get("SOLVER_SECONDS", "560"))
# The others are in `hard_games` and `general`.
GAMES = [game for game in GAME_IDS if KIND_OF[game].family != "building" or game.startswith(("klondike", "vegas"))]
PLAIN_DEALS = 100


@contextmanager
def on_pyodide(browser: Browser, site: Files, script: Path) -> Iterator[Callable[..., tuple[Any, int]]]:
    """Gives a way to call a script's `measure` beside a site's solver, which also tells the worker's heap."""
    loader = next(name for name in site if name.endswith("/pyodide.mjs"))
    archive = next(name for name in site if name.startswith("app/solver") and name.endswith(".zip"))
    worker = (WORKER % (loader, archive)).encode()
    host = Host(site | {"index.html": b"", "bench.js": worker, "searches.py": script.read_bytes()})

    def measured(*request: object) -> tuple[Any, int]:
        answer, heap = page.evaluate(ASK, json.dumps(request))
        return json.loads(answer), heap

    with browser.new_page() as page:
        page.goto(host.address)
        yield measured
    host.stop()


@contextmanager
def measuring(browser: Browser) -> Iterator[Callable[..., tuple[Any, int]]]:
    """Gives a way to run a function of `searches` on either Python."""
    with on_pyodide(browser, pages.site(), Path(searches.__file__)) as in_worker:

        def measured(python: str, *request: object) -> tuple[Any, int]:
            return (
                in_worker(*request) if python == "Pyodide" else (json.loads(searches.measure(json.dumps(request))), 0)
            )

        yield measured


def wrong(game: str, results: list[Any]) -> str:
    own = CHECKOUT / f"tests/data/{game}.tsv"
    with open(own if own.exists() else own.with_stem("building")) as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row.get("game", game) == game]
    if not rows:
        return "no reference"
    known = {int(row["deal"]): row["verdict"] for row in rows}
    pairs = [{known.get(deal), result[0]} for deal, result in enumerate(results, 1)]
    return str(pairs.count({"winnable", "unwinnable"}))


def _figures(game: str, results: list[Any]) -> list[str]:
    wins, times = [result for result in results if result[1]], [result[2] * 1000 for result in results]
    return [
        f"1-{len(results)}",
        f"{mean(result[0] != 'unknown' for result in results):.1%}",
        wrong(game, results),
        f"{median(times):.0f} ms",
        f"{max(times):.0f} ms",
        f"{median(win[1] for win in wins):.0f}" if wins else "",
        f"{mean(win[3] > 0 for win in wins):.1%}" if wins and wins[0][3] is not None else "",
    ]


def every_game(browser: Browser) -> None:
    rows = [["game", "on", "deals", "decided", "wrong", "median time", "slowest", "median line", "with a step back"]]
    share = SECONDS / len(GAMES) / len(PYTHONS)
    with measuring(browser) as measured:
        for game in GAMES:
            for python in PYTHONS:
                rows.append([game, python, *_figures(game, measured(python, "deals", game, 1, LAST_DEAL, 1, share)[0])])
    print_table("The solver, with one second a deal", rows)


def against_plain_search(browser: Browser) -> None:
    rows = [["game", "on", "ours", "plain search", "faster by"]]
    with measuring(browser) as measured:
        for game in ("escalator", "escalator-wrap"):
            for python in PYTHONS:
                ours, plain = map(measured(python, "escalator", game, 1, PLAIN_DEALS)[0].get, ("ours", "plain"))
                rows.append([game, python, f"{ours * 1000:.1f} ms", f"{plain * 1000:.1f} ms", f"{plain / ours:.0f}x"])
    print_table(f"Escalator, mean of deals 1-{PLAIN_DEALS}", rows)


def memory(browser: Browser) -> None:
    rows = [["deal", "verdict", "seconds", "worker's heap"]]
    for game, deal in HUNGRY:
        with measuring(browser) as measured:
            [(verdict, _, seconds, _)], heap = measured("Pyodide", "deals", game, deal, deal, HUNGRY_SECONDS)
        rows.append([f"{game} {deal}", verdict, f"{seconds:.0f}", f"{heap / 1e6:.0f} MB"])
    print_table("Memory after one long search, each in a new worker", rows)
