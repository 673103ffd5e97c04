"""The solver, on CPython and on the worker's own Pyodide."""

from __future__ import annotations

import csv
import json
from pathlib import Path
from statistics import mean, median
from typing import Any

from playwright.sync_api import Browser

from game.site import CHECKOUT, assemble

from ..rig import Host
from . import print_table, searches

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
# Still undecided at the memory bound.
BOTTOMLESS = ("klondike-3", 611)


def _klondike_row(game: str, first: int, results: list[Any]) -> list[str]:
    with open(CHECKOUT / f"tests/data/{game}.tsv") as file:
        known = {int(row["deal"]): row["verdict"] for row in csv.DictReader(file, delimiter="\t")}
    verdicts = {first + index: result[0] for index, result in enumerate(results) if result[0] != "unknown"}
    wrong = sum(known[deal] != verdict for deal, verdict in verdicts.items() if deal in known)
    return [
        f"{len(verdicts) / len(results):.1%}",
        str(wrong) if first in known else "no reference",
        f"{median(result[2] for result in results) * 1000:.0f} ms",
        f"{median(result[1] for result in results if result[1]):.0f}",
        f"{mean(result[3] > 0 for result in results if result[1]):.1%}",
    ]


def run(browser: Browser) -> None:
    files = assemble.assemble()
    loader = next(name for name in files if name.endswith("/pyodide.mjs"))
    archive = next(name for name in files if name.startswith("app/solver") and name.endswith(".zip"))
    source = Path(searches.__file__).read_bytes()
    host = Host(files | {"index.html": b"", "bench.js": (WORKER % (loader, archive)).encode(), "searches.py": source})
    page = browser.new_page()
    page.goto(host.address)

    def measured(python: str, *request: object) -> Any:
        text = json.dumps(request)
        return json.loads(searches.measure(text) if python == "CPython" else page.evaluate(ASK, text)[0])

    rows = [["game", "on", "ours", "plain search", "faster by"]]
    for game in ("escalator", "escalator-wrap"):
        for python in ("CPython", "Pyodide"):
            ours, plain = map(measured(python, "escalator", game, 1, 300).get, ("ours", "plain"))
            rows.append([game, python, f"{ours * 1000:.1f} ms", f"{plain * 1000:.1f} ms", f"{plain / ours:.0f}x"])
    print_table("Escalator, mean of deals 1-300", rows)

    rows = [["game", "on", "deals", "decided", "wrong", "median time", "median line", "with a step back"]]
    for game in ("klondike-3", "klondike-1"):
        for python, first in (("CPython", 1), ("CPython", 1_000_001), ("Pyodide", 1)):
            results = measured(python, "klondike", game, first, first + 999)
            rows.append([game, python, f"{first}-{first + 999}", *_klondike_row(game, first, results)])
    print_table("Klondike, one second a deal", rows)

    rows = [["deal", "verdict", "seconds", "worker's heap"]]
    game, deal = BOTTOMLESS
    text, heap = page.evaluate(ASK, json.dumps(["klondike", game, deal, deal, 1000]))
    verdict, _, seconds, _ = json.loads(text)[0]
    rows.append([f"{game} {deal}", verdict, f"{seconds:.0f}", f"{heap / 1e6:.0f} MB"])
    print_table("Memory at the bound, after all of the above in one worker", rows)
    page.close()
    host.stop()
