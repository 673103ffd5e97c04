"""The cost of a move and of a drag, and whether a long history adds to either."""

from __future__ import annotations

import random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from game.records.results import record_name
from game.records.vault import encoded
from game.rules.cards import shuffled
from game.session import Session
from game.site import assemble, publish
from game.solver import solve

from ..rig import Host
from . import print_table
from .start import new_profile, opened

GAMES = {"escalator": 10, "klondike-3": 13}
STARTS = 9
POINTER = """
const middle = (name) => {
  const element = document.querySelector(`[data-card="${name}"], [data-pile="${name}"]`);
  const { x, y, width } = element.getBoundingClientRect();
  return [x + width / 2, y + 7];
};
const send = (type, [clientX, clientY]) =>
  board.dispatchEvent(new PointerEvent("pointer" + type, { clientX, clientY, pointerId: 1, pointerType: "mouse" }));
const frame = () => new Promise(requestAnimationFrame);
const still = () => Promise.allSettled(document.getAnimations().map((each) => each.finished));
"""
MOVES = f"""async (line) => {{ {POINTER}
  const times = [];
  for (const move of line) {{
    await still();
    const from = middle(move === "d" ? "stock" : move.slice(0, 2));
    const to = move.length < 3 ? from : middle(move[2] === "f" ? "foundation-C" : "column-" + move[2]);
    send("down", from);
    send("move", to);
    await frame();
    const started = performance.now();
    send("up", to);
    times.push(performance.now() - started);
    if (board.dataset.status === "won") return times;
  }}
  throw new Error("the line did not win");
}}"""
DRAG = f"""async (card) => {{ {POINTER}
  await still();
  const [x, y] = middle(card || "stock"), times = [];
  if (card) send("down", [x, y]);
  for (let step = 0; step <= 300; step++) {{
    if (card) send("move", [x - 140 + 140 * Math.cos(step / 15), y + 60 * Math.sin(step / 15)]);
    times.push(await frame());
  }}
  return times.slice(1).map((time, index) => time - times[index]);
}}"""
TALL_COLUMN = (
    "#game=klondike-1&deck=AC.AD.AH.2C.2D.2S.3C.3D.3H.4C.4D.4S.5C.5D.5H.6C.6D.6S.7C.7D.7H.8C.8D.8S.9C.9D.9H.KS."
    "QH.JS.TH.9S.8H.7S.6H.5S.4H.3S.2H.AS.TC.TD.TS.JC.JD.JH.QC.QD.QS.KC.KD.KH"
    "&moves=d.QH7.d.JS7.d.TH7.d.9S7.d.8H7.d.7S7.d.6H7.d.5S7.d.4H7.d.3S7.d.2H7.d.AS7"
)
# The solver spends all its time on this deal.
UNDECIDED = "#game=klondike-1&deal=611"
DRAGS = (
    ("no drag", TALL_COLUMN, ""),
    ("one card", TALL_COLUMN, "AS"),
    ("a run of 13", TALL_COLUMN, "KS"),
    ("one card, while the solver thinks", UNDECIDED, shuffled(611)[27]),
)


def _history(games: int, folder: str) -> dict[str, str]:
    chance = random.Random(1)
    records: dict[str, dict[str, list[object]]] = {}
    for number in range(games):
        id = f"{chance.getrandbits(48):012x}"
        row: list[object] = ["klondike-3", 1_800_000_000_000 + number, chance.randrange(3), 300, 140, 600, ""]
        records.setdefault(record_name(id), {})[id] = row
    return {f"paciencia:{folder}:{name}": encoded({"rows": rows}) for name, rows in records.items()}


def _settled(page: Page) -> Page:
    page.wait_for_selector("#effects", state="attached")
    page.wait_for_load_state("networkidle")
    return page


def run(browser: Browser) -> None:
    host, on_pyodide = (Host(publish.finished(assemble.assemble(each)), like_pages=True) for each in (False, True))
    cases = {"10 games stored": (host, 10), "10,000 games stored": (host, 10_000), "on Pyodide": (on_pyodide, 10)}
    profiles = {name: new_profile(browser) for name in cases}
    for name, (server, games) in cases.items():
        page, _ = opened(profiles[name], server.address)
        page.evaluate("(items) => Object.assign(localStorage, items).length", _history(games, server.folder))
        page.close()
    starts: dict[str, list[float]] = {name: [] for name in cases}
    for turn in range(STARTS):
        for name, (server, _) in cases.items():
            if server is host or turn < 3:
                page, time = opened(profiles[name], server.address)
                starts[name].append(time)
                page.close()
    rows = [["", "warm start", *(f"{game} move (90th percentile)" for game in GAMES)]]
    for name, (server, _) in cases.items():
        rows.append([name, f"{median(starts[name]):.0f} ms"])
        for game, deal in GAMES.items():
            page, _ = opened(profiles[name], f"{server.address}#game={game}&deal={deal}")
            times = _settled(page).evaluate(MOVES, solve(Session(game, deal).position).moves)
            rows[-1].append(f"{median(times):.1f} ms ({quantiles(times, n=10)[-1]:.1f})")
            page.close()
    print_table("Medians. A move runs from the pointer's release until it is drawn, announced and saved", rows)

    rows = [["", "frames a second", "frames over 25 ms"]]
    for name, link, card in DRAGS:
        page = _settled(opened(profiles["10 games stored"], host.address + link, throttled=True)[0])
        if link == UNDECIDED:
            page.click('[data-action="hint"]')
            page.get_by_text("Pensando").wait_for()
        gaps = page.evaluate(DRAG, card)
        rows.append([name, f"{1000 * len(gaps) / sum(gaps):.1f}", f"{sum(gap > 25 for gap in gaps)} of {len(gaps)}"])
        page.close()
    print_table("Dragging, with the CPU throttled 4x", rows)
    for profile in profiles.values():
        profile.close()
    host.stop()
    on_pyodide.stop()
