"""A position's verdict, and then that of every move from it."""

from __future__ import annotations

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Solution
from .analysis import Analysis, quick_search
from .searches import shorten

if TYPE_CHECKING:
    from ..advice.protocol import EveryMove

# Of the time that the position itself gets.
MOVE_SHARE = 0.25


def explore(
    analysis: Analysis, known: list[str], learned: Callable[[EveryMove], None]
) -> Generator[int, None, EveryMove]:
    """`known` is a winning line, if the caller has one. Each move gets a glance before any gets a long look."""
    position = analysis.session.position

    def tell(after: list[str], solution: Solution) -> None:
        learned({"after": after, "found": {"verdict": solution.verdict, "moves": solution.moves}})

    if not known:
        solution = yield from analysis.natural_line(analysis.session.cursor)
        tell([], solution)
        if solution.verdict == UNWINNABLE:
            return {}
        known = solution.moves
    if known and analysis.memory.short_line[-len(known) :] != known:
        # The first move stays, since it is on show.
        line = known[:1] + (yield from shorten(position.after(known[0]), known[1:])).moves
        analysis.memory.short_line = line
        if len(line) < len(known):
            tell([], Solution(WINNABLE, line))
    undecided = []
    for move in sorted(set(position.legal()) - set(known[:1])):
        solution = yield from quick_search(position.after(move))
        if solution.verdict == UNKNOWN:
            undecided.append(move)
        else:
            tell([move], solution)
        yield 0
    for move in undecided:
        tell([move], (yield from analysis.solve(position.after(move), MOVE_SHARE)))
    return {}
