"""Each position's own search: the `solver` module beside its rules, or else the general one."""

from __future__ import annotations

import importlib
import importlib.util
import time
from functools import cache, reduce
from types import ModuleType

from .. import families
from ..boards.partial import Partial
from ..cards.errors import InputError
from ..cards.position import Position
from ..search import best_first
from ..search.budget import WINNABLE, Search, Solution, drain, within


@cache
def _solver_beside(rules_module: str) -> ModuleType:
    family = rules_module.removeprefix(f"{families.__name__}.").partition(".")[0]
    name = f"{families.__name__}.{family}.solver"
    return importlib.import_module(name) if importlib.util.find_spec(name) else best_first


def solver_of(position: Position) -> ModuleType:
    return _solver_beside(type(position).__module__)


def need_every_card(position: Position) -> None:
    if isinstance(position, Partial):
        raise InputError("needs_every_card", count=len(position.unknown))


def search(position: Position) -> Search:
    """It sees every card. A win is replayed through the rules before it is believed."""
    need_every_card(position)
    if position.won:
        return Solution(WINNABLE)
    solution: Solution = yield from solver_of(position).search(position)
    if solution.verdict == WINNABLE and not reduce(lambda at, move: at.play(move), solution.moves, position).won:
        raise AssertionError("the solver's line does not win")
    return solution


def solve(position: Position, seconds: float = 10) -> Solution:
    """Search for about `seconds` of CPU time at most."""
    return drain(within(search(position), seconds, time.process_time))
