"""Measures how often each game can be won, for its page: `python -m tools.win_rates [GAME...]`."""

from __future__ import annotations

import json
import sys
import time
from collections import Counter

from game.families import GAME_IDS
from game.play.session import Session
from game.search.budget import UNWINNABLE, WINNABLE
from game.site.pages.guide import win_rates_path
from game.solving.searches import solve

MOST_DEALS = 1000
LEAST_DEALS = 200
# A game's measurement ends at the first hundred of deals after this much CPU time.
SECONDS_A_GAME = 25
SECONDS_A_DEAL = 1


def measured(game: str) -> dict[str, int]:
    """From deal 1 upwards. A deal that is not decided in time counts as neither."""
    deadline, verdicts = time.process_time() + SECONDS_A_GAME, Counter[str]()
    for deal in range(1, MOST_DEALS + 1):
        verdicts[solve(Session(game, deal).position, SECONDS_A_DEAL).verdict] += 1
        if deal >= LEAST_DEALS and deal % 100 == 0 and time.process_time() > deadline:
            break
    return {"deals": verdicts.total(), "winnable": verdicts[WINNABLE], "unwinnable": verdicts[UNWINNABLE]}


def main(games: list[str]) -> None:
    if unknown := [game for game in games if game not in GAME_IDS]:
        sys.exit(f"There is no game {unknown[0]!r}. They are: {', '.join(GAME_IDS)}.")
    for game in games or GAME_IDS:
        path, counts = win_rates_path(game), measured(game)
        rates = json.loads(path.read_bytes()) if path.exists() else {}
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(dict(sorted((rates | {game: counts}).items())), indent=2) + "\n")
        print(game, counts, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
