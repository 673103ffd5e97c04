"""How long a player waits for the first hint, and for a review."""

from __future__ import annotations

import json
import random
from collections.abc import Iterator
from itertools import count, islice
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
REVIEWED_MOVES = 150
REVIEW = """(request) => new Promise((done, failed) => {
  let found = null;
  const started = performance.now();
  window.heard = ({ id, partial, ...answer }) => {
    if (answer.losing_move) found ??= performance.now() - started;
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


def _lost_games() -> Iterator[Session]:
    """Winnable deals, which a player who takes any sensible move has lost within 150 moves."""
    for deal in count(1):
        chance, session = random.Random(deal), Session("klondike-3", deal)
        while session.cursor < REVIEWED_MOVES and session.position.legal():
            sensible = session.game.sensible_moves(View(session.position))
            session.play(chance.choice([move for _, move in sensible] or session.position.legal()))
        verdicts = (decide(position, 1).verdict for position in (session.positions[0], session.position))
        if next(verdicts) == "winnable" and next(verdicts) == "unwinnable":
            yield session


def reviews(browser: Browser) -> None:
    host = Host(pages.site())
    with new_profile(browser) as profile:
        page = pages.settled(profile, host.address + "#deal=10")

        def ask(task: str, session: Session, **more: object) -> list[Any]:
            """When the losing move was found, when the answer was whole, and that answer."""
            deal = {"game": session.game.id, "deal": session.stored, "moves": session.moves}
            request = deal | {"id": 1, "question": {"task": task} | more}
            timed: list[Any] = page.evaluate(REVIEW, json.dumps(request))
            return timed

        ask("warm", Session("klondike-3", 13))
        found, blamed, graphed, hinted, followed = [], [], [], [], []
        for session in islice(_lost_games(), REVIEWS):
            first, whole, answer = ask("review", session)
            found += [] if first is None else [first]
            blamed.append(whole)
            graphed.append(whole + ask("graph", session, review=answer)[1])
        # Those games stall early, which makes the rest of them cheap. These have a real choice at most moves.
        for deal in range(FIRST_DEAL, FIRST_DEAL + REVIEWS):
            session = Session("klondike-3", deal)
            while session.cursor < REVIEWED_MOVES and not session.position.won:
                _, spent, answer = ask("hint", session, fair=True, known=[])
                hinted.append(spent)
                if not answer["tip"]["step"]:
                    break
                for move in answer["tip"]["step"]:
                    session.play(move)
            _, whole, answer = ask("review", session)
            followed.append(whole + ask("graph", session, review=answer)[1])
    rows = [["", "median", "slowest"]]
    for name, spent in (
        (f"losing move found ({len(found)} of {REVIEWS})", found),
        ("told as a mistake or bad luck", blamed),
        ("with the whole graph", graphed),
        ("the whole graph of a game played by fair hints", followed),
        (f"a fair hint (99% of {len(hinted)} within {quantiles(hinted, n=100)[-1] / 1000:.2f} s)", hinted),
    ):
        rows.append([name, f"{median(spent) / 1000:.2f} s", f"{max(spent) / 1000:.2f} s"])
    print_table(f"Draw-3 games of up to {REVIEWED_MOVES} moves, in the worker", rows)
    host.stop()
