"""Solves deals with whichever release it is run in, on CPython or on Pyodide: `measure` takes and gives JSON."""

from __future__ import annotations

import json
import sys
import time

from game.cards.faces import cards_of
from game.cards.shuffle import shuffled
from game.families import load
from game.search.budget import drain, within
from game.solving import searches


def _solved(game: str, deal: int, seconds: float) -> tuple[str, int, float]:
    """The verdict, the length of the line after all the time, and the time until the verdict."""
    position, started = load(game).deal(cards_of(shuffled(deal, load(game).pack))), time.perf_counter()
    solution = drain(within(searches.search(position), seconds, time.perf_counter))
    spent, line = time.perf_counter() - started, solution.moves
    # The baseline has no such step.
    if hasattr(searches, "shorten"):
        line = drain(within(searches.shorten(position, line), seconds - spent, time.perf_counter)).moves
    return solution.verdict, len(line), spent


def _hinted(id: str, deal: int, seconds: float) -> int:
    """The moves that hints take to win, or 0 if they do not."""
    # The worker's bundle has no public functions.
    import game

    moves: list[str] = []
    while (found := game.hint(id, deal, ".".join(moves), seconds=seconds)).moves and found.verdict == "winnable":
        moves += found.moves
    return len(moves) if game.deal(id, deal, ".".join(moves)).won else 0


def measure(request: str) -> str:
    task, game, first, count, seconds = json.loads(request)
    return json.dumps(
        [(_hinted if task == "hints" else _solved)(game, deal, seconds) for deal in range(first, first + count)]
    )


if sys.argv[1:]:
    print(measure(sys.argv[1]))
