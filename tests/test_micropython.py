"""The engine as the page gets it, on the page's interpreter."""

import json
import subprocess

from game.families import GAME_IDS
from game.families.session import Session
from game.site.bundles import packing
from game.solving.searches import decide

from .engine_report import answers
from .reference import DATA, FOREIGN, POSITIONS, ROOT, table
from .test_board_ways import COLUMN_WAYS, LOSSY_WAYS, texts_of

TYPED = [
    *FOREIGN.values(),
    *texts_of("klondike-3", Session("klondike-3", 1, ["AHf", "d"]).position.board, COLUMN_WAYS | LOSSY_WAYS).values(),
    "Paciência 1\n" + FOREIGN["pysol"], "Redeals: 2\n" + FOREIGN["pysol"], FOREIGN["pysol"].replace(">", "", 1),
    "\ufeff#42\r\n", "1.000.000", "0", "2147483648", "٤٢", "4²", "",
    "d, 10♥3; a♠\ufe0fF", "AC AC", "ñ", "{", '{"stock":[1]}',
    "Talon:", "1" * 155, "d " * 10_001, "é" * 60_000, "7Hx", "<b>", "a\u00a0b", "1\n2", "# x\n7",
]  # fmt: skip
LINKS = [
    "game=Klondike-3&deal=%2342&moves=d%20d",
    "deal=1&moves=7%E2%99%A5",
    "deal=%zz",
    "deal=%ff",
    "game=é",
    "moves=d",
    "dael=1",
    "deal%3D4%26moves%3Dd",
    "day=2027-01-31",
]


def unpacked(bundle):
    """Its files as text, with bytecode in hexadecimal."""
    files = packing.unpacked(bundle)
    return {name: content.hex() if name.endswith(".mpy") else content.decode() for name, content in files.items()}


def losses(game, *deals):
    """Every fourth way to lose in one move from the winning line."""
    found = []
    for deal in deals:
        line = decide(Session(game, deal).position).moves
        for made, position in enumerate(Session(game, deal, line).positions[:-1]):
            lost = [move for move in position.legal() if decide(position.after(move)).verdict == "unwinnable"]
            found += [[game, deal, [*line[:made], move]] for move in lost]
    return found[::4]


def test_micropython_agrees_with_the_reference_data_and_with_cpython(site):
    bundled = {}
    for path, content in site.items():
        if path.startswith("app/") and path.endswith(".txt"):
            bundled |= {name: text for name, text in unpacked(content).items() if name.startswith("game/")}
    sources = {
        f"tests/{name}.py": (ROOT / f"tests/{name}.py").read_text() for name in ("__init__", "fakes", "engine_report")
    }
    given = {
        "perft": [row for row in table("perft") if int(row["sequences"]) < 2000],
        "lines": [*POSITIONS.values(), *table("wins"), *table("dead-ends")[:30]],
        "losses": [*losses("escalator", 10, 52, 25658), *losses("escalator-wrap", 1, 2, 3, 4, 5, 6)],
        "typed": TYPED,
        "links": LINKS,
        "games": GAME_IDS,
        "exports": [(DATA / "saves-v1.json").read_text()],
    }
    done = subprocess.run(
        ["node", "tests/micropython.mjs"],
        input=json.dumps({"bundled": bundled, "sources": sources, "given": given}),
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
    )
    assert done.returncode == 0, done.stderr[-1500:]
    given_back = [json.loads(line) for line in done.stdout.splitlines()[:-1]]
    perfts, ends = ([answer for name, answer in given_back if name == wanted] for wanted in ("perft", "replayed"))
    assert perfts == [int(row["sequences"]) for row in given["perft"]]
    assert {status for status, _, _ in ends[len(POSITIONS) : -30]} == {"won"}
    assert given_back == list(answers(given))
