"""Each position's own search: the `solver` module beside its rules, or else the general one."""

from __future__ import annotations

import time
from functools import reduce
from typing import Any

from .. import families
from ..boards.partial import Partial
from ..cards.errors import InputError
from ..cards.position import Position
from ..search.budget import WINNABLE, Search, Solution, drain, within

_solvers: dict[type, Any] = {}


def solver_of(position: Position) -> Any:
    kind = type(position)
    if kind not in _solvers:
        name = families.__name__ + "." + kind.__module__[len(families.__name__) :].split(".")[1] + ".solver"
        try:
            _solvers[kind] = __import__(name, None, None, ["search"])
        except ImportError as error:
            if name not in str(error):
                raise
            from ..search import best_first

            _solvers[kind] = best_first
    return _solvers[kind]


def need_every_card(position: Position) -> None:
    if isinstance(position, Partial):
        raise InputError("needs_every_card", count=len(position.unknown))


def search(position: Position) -> Search:
    """It sees every card. A win is replayed through the rules before it is believed."""
    need_every_card(position)
    if position.won:
        return Solution(WINNABLE)
    solution: Solution = yield from solver_of(position).search(position)
    return _replayed(position, solution.moves) if solution.verdict == WINNABLE else solution


def _replayed(position: Position, line: list[str]) -> Solution:
    if not reduce(lambda at, move: at.play(move), line, position).won:
        raise AssertionError("the solver's line does not win")
    return Solution(WINNABLE, line)


def shorten(position: Position, line: list[str], is_quick: bool = False) -> Search:
    """A win that is no longer than `line`. Its work is bounded, and it may be stopped sooner."""
    solver = solver_of(position)
    if not line or not hasattr(solver, "shortened"):
        return Solution(WINNABLE, line)
    return _replayed(position, (yield from solver.shortened(position, line, is_quick)))


def decide(position: Position, seconds: float = 10) -> Solution:
    """The verdict, with the first line that is found, in about `seconds` of CPU time at most."""
    return drain(within(search(position), seconds, time.process_time))
