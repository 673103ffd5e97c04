"""Finding where a lost game was lost."""

from __future__ import annotations

from collections.abc import Callable, Generator

from ..rules.position import Position
from .budget import UNWINNABLE, WINNABLE, Search, Solution


def last_winnable(
    positions: list[Position], search: Callable[[Position], Search]
) -> Generator[int, None, tuple[int, Solution, bool]]:
    """The index of the last position proved winnable, its solution, and whether the next is proved lost.

    The last position must be lost. Any position before a winnable one is winnable, so bisection
    finds the edge. If none is winnable the index is -1, and the solution is the deal's own verdict.
    """
    won, lost = -1, len(positions) - 1
    best = edge = Solution(UNWINNABLE)
    while lost - won > 1:
        middle = (won + lost) // 2
        solution = yield from search(positions[middle])
        if solution.verdict == WINNABLE:
            won, best = middle, solution
        else:
            lost, edge = middle, solution
    return won, best if won >= 0 else edge, edge.verdict == UNWINNABLE
