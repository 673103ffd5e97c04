"""Verdicts and winning lines. It sees face-down cards."""

from __future__ import annotations

import time
from functools import reduce
from typing import TYPE_CHECKING

from ..rules.escalator import Escalator
from ..rules.klondike import Klondike
from . import escalator, general, klondike
from .budget import WINNABLE, Search, Solution, finish, within

if TYPE_CHECKING:
    from ..rules.position import Position


def search(position: Position) -> Search:
    """The best search for this game. A win is replayed through the rules before it is believed."""
    if position.won:
        return Solution(WINNABLE)
    if isinstance(position, Escalator):
        solution = yield from escalator.search(position)
    elif isinstance(position, Klondike):
        solution = yield from klondike.search(position)
    else:
        solution = yield from general.search(position)
    if solution.verdict == WINNABLE and not reduce(lambda at, move: at.play(move), solution.moves, position).won:
        raise AssertionError("the solver's line does not win")
    return solution


def solve(position: Position, seconds: float = 10) -> Solution:
    """Search for about `seconds` of CPU time at most."""
    return finish(within(search(position), seconds, time.process_time))
