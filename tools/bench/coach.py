"""How long a player waits for the first hint, and for a review."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count, islice, product
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser

from game.cards.position import View
from game.families.session import Session
from game.solving.searches import decide

from ..rig import Host
from . import pages, print_table
from .fair import FIRST_DEAL
from .start import new_profile

VISITS = 3
INTO_VISIT_MS = 10_000
HINTED = {"escalator": 10, "klondike-3": 13}
# The gaps between frames from when the deal has landed until `until`.
FRAMES = """async (until) => {
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  const times = [];
  while (performance.now() < until) times.push(await new Promise(requestAnimationFrame));
  return times.slice(1).map((time, index) => time - times[index]);
}"""
HINT = """() => new Promise((done) => {
  const started = performance.now();
  new MutationObserver(() => board.dataset.hint && done(performance.now() - started))
    .observe(board, { attributeFilter: ["data-hint"] });
  document.querySelector('[data-action="hint"]').click();
})"""
REVIEWS = 9
GRAPHED = ("golf", "vegas-3", "canfield", "yukon", "spiderette", "spider-2", "forty-thieves")
REVIEWED_MOVES = 150
REVIEW = """(request) => new Promise((done, failed) => {
  let found = null;
  const started = performance.now();
  window.heard = ({ id, partial, ...answer }) => {
    if (answer.losing_move || answer.chances?.every((chance) => chance !== null)) found ??= performance.now() - started;
    if (id !== undefined && !partial) done([found, performance.now() - started, answer]);
  };
  window.worker ??= paciencia.startWorker((text) => heard(JSON.parse(text)), failed);
  worker.postMessage(request);
})"""


def hints(browser: Browser) -> None:
    """The later hint is for the same position, asked afresh, so that only the solver's warmth differs."""
    host = Host(pages.site(), like_pages=True)
    rows = [["game", "first hint", "a later one", "ratio", "frames over 25 ms while warming up"]]
    with browser.new_context(viewport={"width": 360, "height": 640}) as profile:
        profile.set_default_timeout(120_000)
        with profile.new_page() as page:
            page.goto(host.address)
            page.wait_for_selector("html[data-offline]")
            page.evaluate("dispatchEvent(new Event('appinstalled'))")
            page.wait_for_selector('html[data-offline="ready"]')
        for game, deal in HINTED.items():
            first, later, gaps = [], [], []
            for _ in range(VISITS):
                with profile.new_page() as page:
                    page.goto(f"{host.address}#game={game}&deal={deal}")
                    page.wait_for_selector("#effects", state="attached")
                    gaps += page.evaluate(FRAMES, INTO_VISIT_MS)
                    first.append(page.evaluate(HINT))
                    for number in (deal + 1, deal):
                        page.goto(f"{host.address}#game={game}&deal={number}")
                        page.wait_for_selector(f'#board[data-deal="{number}"]')
                    page.wait_for_timeout(1000)
                    later.append(page.evaluate(HINT))
            times = [f"{median(each):.0f} ms" for each in (first, later)]
            rows.append([game, *times, f"{median(first) / median(later):.1f}", pages.frames(gaps)])
    print_table(f"Hints ten seconds into a visit, with the solver stored: median of {VISITS}", rows)
    host.stop()


def _played(game: str, deal: int) -> Session:
    """By a player who takes any sensible move."""
    chance, session = random.Random(deal), Session(game, deal)
    while session.cursor < REVIEWED_MOVES and session.position.legal():
        sensible = session.game.sensible_moves(View(session.position))
        if not sensible and game != "klondike-3":
            break
        session.play(chance.choice([move for _, move in sensible] or session.position.legal()))
    return session


def _lost_games() -> Iterator[Session]:
    """Of deals that could be won."""
    for session in map(partial(_played, "klondike-3"), count(1)):
        verdicts = (decide(position, 1).verdict for position in (session.positions[0], session.position))
        if next(verdicts) == "winnable" and next(verdicts) == "unwinnable":
            yield session


@contextmanager
def _worker(browser: Browser) -> Iterator[Callable[..., list[Any]]]:
    """A new one, which remembers nothing. It tells when the first thing of use came, when the last, and that answer."""
    host = Host(pages.site())
    with new_profile(browser) as profile:
        page = pages.settled(profile, host.address + "#deal=10")

        def ask(task: str, session: Session, **more: object) -> list[Any]:
            deal = {"game": session.game.id, "deal": session.stored, "moves": session.moves}
            timed: list[Any] = page.evaluate(REVIEW, json.dumps(deal | {"id": 1, "question": {"task": task} | more}))
            return timed

        ask("warm", Session("klondike-3", 13))
        yield ask
    host.stop()


def reviews(browser: Browser) -> None:
    lost, followed, hinted = list(islice(_lost_games(), REVIEWS)), [], []
    with _worker(browser) as ask:
        # The lost games stall early, which makes the rest of them cheap. These have a real choice at most moves.
        for deal in range(FIRST_DEAL, FIRST_DEAL + REVIEWS):
            followed.append(session := Session("klondike-3", deal))
            while session.cursor < REVIEWED_MOVES and not session.position.won:
                _, spent, answer = ask("hint", session, fair=True, known=[])
                hinted.append(spent)
                if not answer["tip"]["step"]:
                    break
                session.play_while_legal(answer["tip"]["step"])
    times = {f"a fair hint (99% of {len(hinted)} within {quantiles(hinted, n=100)[-1] / 1000:.2f} s)": hinted}
    for how in ("opened from a link", "just played"):
        with _worker(browser) as ask:
            for name, session in [*product(["lost"], lost), *product(["by fair hints"], followed)]:
                if how == "just played":
                    ask("ahead", session.copy(session.cursor - 1), hint=False)
                found, whole, answer = ask("review", session)
                times.setdefault(f"whole graph: {name}, {how}", []).append(
                    whole + ask("graph", session, review=answer)[1]
                )
                if name == "lost" and how != "just played":
                    times.setdefault("losing move found", []).append(found or whole)
    rows = [[name, f"{median(spent) / 1000:.2f} s", f"{max(spent) / 1000:.2f} s"] for name, spent in times.items()]
    print_table(f"Draw-3 games of up to {REVIEWED_MOVES} moves, in the worker", [["", "median", "slowest"], *rows])


def graphs(browser: Browser) -> None:
    rows = [["game", "moves", "verdicts", "then a line with no gap", "then refined", "positions still rough"]]
    with _worker(browser) as ask:
        for game in GRAPHED:
            _, whole, answer = ask("review", session := _played(game, FIRST_DEAL))
            drawn, refined, graph = ask("graph", session, review=answer)
            times = [f"{each / 1000:.1f} s" if each else "never" for each in (whole, drawn, refined)]
            rows.append([game, str(session.cursor), *times, str(len(graph["rough"]))])
    print_table("One game of each, opened from a link, in the worker", rows)
