"""Measures how often each game can be won, for its page: `python -m tools.win_rates [--seconds S] [GAME...]`.

It goes on from the deals that are already counted. To start a game afresh, delete its entry.
"""

from __future__ import annotations

import argparse
import json
import time

from game.families import GAME_IDS
from game.families.session import Session
from game.search.budget import UNWINNABLE, WINNABLE
from game.site.pages.guide import win_rates_path
from game.solving.searches import decide

SECONDS_A_GAME = 600
SECONDS_A_DEAL = 1
# With this many, the margin is under a third of a point.
MOST_DEALS = 100_000

Counts = dict[str, int]


def _stored(game: str) -> dict[str, Counts]:
    path = win_rates_path(game)
    return json.loads(path.read_bytes()) if path.exists() else {}


def measured(game: str, seconds: float) -> Counts:
    """From deal 1 upwards, to the first hundred after `seconds` of CPU time in all. An undecided deal is neither."""
    counts = {"deals": 0, WINNABLE: 0, UNWINNABLE: 0, "seconds": 0} | _stored(game).get(game, {})
    start = time.process_time() - counts["seconds"]
    while counts["deals"] % 100 or (counts["deals"] < MOST_DEALS and time.process_time() - start < seconds):
        counts["deals"] += 1
        verdict = decide(Session(game, counts["deals"]).position, SECONDS_A_DEAL).verdict
        if verdict in counts:
            counts[verdict] += 1
    return counts | {"seconds": round(time.process_time() - start)}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("games", nargs="*", metavar="GAME")
    parser.add_argument("--seconds", type=float, default=SECONDS_A_GAME)
    arguments = parser.parse_args()
    if unknown := [game for game in arguments.games if game not in GAME_IDS]:
        parser.error(f"there is no game {unknown[0]!r}. They are: {', '.join(GAME_IDS)}")
    for game in arguments.games or GAME_IDS:
        path, counts = win_rates_path(game), measured(game, arguments.seconds)
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(dict(sorted((_stored(game) | {game: counts}).items())), indent=2) + "\n")
        print(game, counts, flush=True)


if __name__ == "__main__":
    main()
