"""The cost of a move and of a drag, beside the last release's."""

from __future__ import annotations

from statistics import median, quantiles

from playwright.sync_api import Browser, CDPSession

from game.cards.shuffle import shuffled
from game.families.session import Session
from game.solving.searches import decide
from game.table.scene import Room

from ..rig import Host
from . import histories, pages, print_table, released
from .start import new_profile

# Those of the last release.
GAMES = {"escalator": 10, "klondike-3": 13, "freecell": 1, "spider-2": 3}
ROUNDS = 4
# Of each game's winning line.
MOVES_TIMED = 50
POINTER = """
const middle = (name) => {
  const element = document.querySelector(`[id="card-${name}"], [data-pile="${name}"]`);
  const { x, y, width } = element.getBoundingClientRect();
  return [x + width / 2, y + 7];
};
const send = (type, [clientX, clientY]) =>
  board.dispatchEvent(new PointerEvent("pointer" + type, { clientX, clientY, pointerId: 1, pointerType: "mouse" }));
const frame = () => new Promise(requestAnimationFrame);
// Waiting for each card to land would take minutes, and is no part of what is timed.
const still = async () => {
  for (const each of document.getAnimations())
    if ("card" in each.effect.target.dataset && !each.effect.pseudoElement) each.finish();
  await frame();
  await frame();
};
"""
MOVES = f"""async (line) => {{ {POINTER}
  const times = [];
  for (const ends of line) {{
    await still();
    const [from, to] = ends.map(middle);
    send("down", from);
    send("move", to);
    await frame();
    const started = performance.now();
    send("up", to);
    times.push(performance.now() - started);
  }}
  if (board.dataset.moves.split(".").length < line.length) throw new Error("a move was not made");
  return times;
}}"""
DRAG = f"""async (card) => {{ {POINTER}
  await still();
  const [x, y] = middle(card || "stock"), times = [];
  if (card) send("down", [x, y]);
  for (let step = 0; step <= 240; step++) {{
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


def _ends_of_moves(game: str, deal: int) -> list[tuple[str, str]]:
    """Where the pointer goes down and up in the first moves of a win. Cards with one place are tapped."""
    session = Session(game, deal, decide(Session(game, deal).position).moves)
    scenes = (session.game.arrange(position, Room(360, 500)) for position in session.positions)
    ends = [scene.ends_of(move) for scene, move in zip(scenes, session.history[:MOVES_TIMED])]
    return [(source, source) for source, _ in ends] if session.game.fewest_draws else ends


def _script_ms(devtools: CDPSession) -> float:
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ScriptDuration"))


def moves(browser: Browser) -> None:
    ours, first = Host(pages.site()), Host(released.site())
    cases = {"now": (ours, 0), "now, with 10,000 results": (ours, 10_000), "last release": (first, 0)}
    lines = {game: _ends_of_moves(game, deal) for game, deal in GAMES.items()}
    times: dict[tuple[str, str], list[float]] = {(name, game): [] for name in cases for game in GAMES}
    cpu = dict.fromkeys(times, 0.0)
    for _ in range(ROUNDS):
        for name, (host, stored) in cases.items():
            with new_profile(browser) as profile:
                page = pages.settled(profile, host.address + "#deal=1")
                page.evaluate(pages.STORE, histories.stored(histories.results(stored), host.folder))
                devtools = profile.new_cdp_session(page)
                devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
                for game, deal in GAMES.items():
                    page.goto(f"{host.address}#game={game}&deal={deal}")
                    page.wait_for_selector(f'#board[data-deal="{deal}"]')
                    before = _script_ms(devtools)
                    times[name, game] += page.evaluate(MOVES, lines[game])
                    cpu[name, game] += _script_ms(devtools) - before
    rows = [["", *GAMES]]
    for name in cases:
        spent = [times[name, game] for game in GAMES]
        rows.append([name, *(f"{median(each):.1f} ms ({quantiles(each, n=10)[-1]:.1f})" for each in spent)])
    print_table(
        "A move, from the pointer's release until it is drawn, announced and saved: median (90th percentile)", rows
    )
    rows = [[name, *(f"{cpu[name, game] / len(times[name, game]):.1f} ms" for game in GAMES)] for name in cases]
    print_table(
        "Mean CPU time of all the script in a move, from press to release",
        [["", *GAMES], *rows],
    )
    ours.stop()
    first.stop()


def drags(browser: Browser) -> None:
    hosts = {"now": Host(pages.site()), "last release": Host(released.site())}
    rows = [["", *hosts]]
    for name, link, card in DRAGS:
        rows.append([name])
        for host in hosts.values():
            with new_profile(browser) as profile:
                page = pages.settled(profile, host.address + link)
                if link == UNDECIDED:
                    page.click('[data-action="hint"]')
                    page.get_by_text("Pensando").wait_for()
                profile.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
                gaps = page.evaluate(DRAG, card)
                rows[-1].append(f"{1000 * len(gaps) / sum(gaps):.1f} ({pages.frames(gaps)})")
    print_table("Dragging, with the CPU throttled 4x: frames a second (frames over 25 ms)", rows)
    for host in hosts.values():
        host.stop()
