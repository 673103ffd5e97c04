"""Exhaustive search through the rules alone. It serves any game that has no search of its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .budget import UNWINNABLE, WINNABLE, Search, Solution

if TYPE_CHECKING:
    from ..rules.position import Position

# A whole position takes about ten times the memory of a specialised search's key.
WEIGHT = 10


def search(start: Position) -> Search:
    """Breadth first, so that the line is a shortest one."""
    came_from: dict[object, tuple[object, str] | None] = {start.key(): None}
    frontier = [start]
    while frontier:
        current, frontier = frontier, []
        for index, position in enumerate(current):
            key = position.key()
            if position.won:
                line = []
                while step := came_from[key]:
                    key, move = step
                    line.append(move)
                return Solution(WINNABLE, line[::-1])
            for move in position.legal():
                after = position.play(move)
                if after.key() not in came_from:
                    came_from[after.key()] = key, move
                    frontier.append(after)
            if index % 500 == 0:
                yield len(came_from) * WEIGHT
    return Solution(UNWINNABLE)
