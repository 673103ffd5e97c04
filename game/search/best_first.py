"""Exhaustive search through the rules alone. It serves any game that has no search of its own."""

from __future__ import annotations

import heapq
import itertools

from ..cards.position import Position
from .budget import UNWINNABLE, WINNABLE, Search, Solution

# A whole position takes about four times the memory of a specialised search's key.
WEIGHT = 4
PAUSE_EVERY = 300


def search(start: Position) -> Search:
    """Goes on from the position that shows the most progress, and among equals from the newest."""
    came_from: dict[object, tuple[object, str] | None] = {start.key(): None}
    age = itertools.count(0, -1)
    waiting = [(0, next(age), start)]
    for visited in itertools.count():
        if not waiting:
            break
        _, _, position = heapq.heappop(waiting)
        key = position.key()
        if position.won:
            return Solution(WINNABLE, _line_to(key, came_from))
        for move in reversed(position.legal()):
            after = position.after(move)
            if (following := after.key()) not in came_from:
                came_from[following] = key, move
                heapq.heappush(waiting, (-after.progress(), next(age), after))
        if visited % PAUSE_EVERY == 0:
            yield len(came_from) * WEIGHT
    return Solution(UNWINNABLE)


def _line_to(key: object, came_from: dict[object, tuple[object, str] | None]) -> list[str]:
    line = []
    while step := came_from[key]:
        key, move = step
        line.append(move)
    return line[::-1]
