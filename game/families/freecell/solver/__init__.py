"""FreeCell's search."""

from __future__ import annotations

from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ..rules import FreeCell
from .explore import Explorer
from .line import line_for, without_detours


def search(position: FreeCell) -> Search:
    explorer = Explorer(position)
    steps = yield from explorer.run()
    if steps is None:
        return Solution(UNWINNABLE)
    steps = yield from without_detours(position, steps, explorer.visited)
    return Solution(WINNABLE, line_for(position, steps))
