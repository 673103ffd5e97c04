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
    # A line that the player has stepped along was shortened where it began.
    is_short = known and analysis.session.cursor

    def tell(after: list[str], solution: Solution) -> None:
        learned({"after": after, "found": {"verdict": solution.verdict, "moves": solution.moves}})

    if not known:
        solution = yield from analysis.natural_line(analysis.session.cursor)
        tell([], solution)
        if solution.verdict == UNWINNABLE:
            return {}
        known = solution.moves
    if known and not is_short:
        # The first move stays, since it is on show.
        rest = (yield from shorten(position.after(known[0]), known[1:])).moves
        if len(rest) + 1 < len(known):
            tell([], Solution(WINNABLE, known[:1] + rest))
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
