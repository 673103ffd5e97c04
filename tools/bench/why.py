"""How long the worker takes to say why a move lost."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import count, islice
from statistics import median, quantiles

from playwright.sync_api import Browser

from game.families.session import Session
from game.solving.searches import decide

from ..rig import Host
from . import pages, print_table
from .coach import REVIEW
from .start import new_profile

LOSING_MOVES = {"escalator": 200, "golf": 50, "tripeaks": 50, "pyramid": 50}
FROM_A_DEAL = 5


def _losses(game: str, deal: int) -> Iterator[list[str]]:
    """The ways to lose in one move from a winning line. The earliest come first, and take longest to explain."""
    position = Session(game, deal).position
    line = decide(position, 1).moves
    for made, winning in enumerate(line):
        for move in position.legal():
            if move != winning and decide(position.after(move), 1).verdict == "unwinnable":
                yield [*line[:made], move]
        position = position.after(winning)


def run(browser: Browser) -> None:
    host = Host(pages.site())
    rows = [["game", "losing moves", "with a proved reason", "median", "95% within", "slowest"]]
    with new_profile(browser) as profile:
        page = pages.settled(profile, host.address + "#deal=10")

        def ask(task: str, session: Session) -> tuple[float, str]:
            deal = {"game": session.game.id, "deal": session.stored, "moves": session.moves}
            _, spent, answer = page.evaluate(REVIEW, json.dumps(deal | {"id": 1, "question": {"task": task}}))
            return spent, answer.get("reason", "")

        for game, wanted in LOSING_MOVES.items():
            ask("warm", Session(game, 10))
            lost = (
                Session(game, deal, moves) for deal in count(1) for moves in islice(_losses(game, deal), FROM_A_DEAL)
            )
            times, reasons = zip(*(ask("why", session) for session in islice(lost, wanted)))
            proved = sum(reason in ("stranded", "rivals") for reason in reasons)
            figures = (median(times), quantiles(times, n=20)[-1], max(times))
            rows.append([game, str(wanted), str(proved), *(f"{each:.0f} ms" for each in figures)])
    print_table("Why a move lost, with the line that gets furthest, in the worker", rows)
    host.stop()
