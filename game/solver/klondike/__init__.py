"""Klondike with every card known."""

from __future__ import annotations

from itertools import pairwise

from ...rules.cards import DRAW
from ...rules.klondike import FOUNDATION, Klondike
from ..budget import UNWINNABLE, WINNABLE, Search, Solution
from .explore import Explorer
from .lines import real_line
from .moves import Move, Table

# Most deals are decided within this many states, before a second search would pay.
HEAD_START = 2000
TIDY_TRIES = 4
TIDY_STATES = 6000


def search(position: Klondike) -> Search:
    table = Table(position, position.draw)
    main = Explorer(table)
    # Draw 1 reaches every card that draw 3 does, so a loss there is a loss here, and it is far
    # quicker to prove. It gets a third of the work until it finds a win, which proves nothing.
    easier = Explorer(Table(position, 1)) if position.draw > 1 else None
    spent_aside = 0
    while main.plan is None:
        if main.exhausted or (easier and easier.exhausted):
            return Solution(UNWINNABLE)
        yield main.visited + spent_aside
        if easier and easier.plan is None and main.visited > HEAD_START + 2 * easier.visited:
            easier.attempt()
            spent_aside = easier.visited
        else:
            main.attempt()

    return Solution(WINNABLE, _tidiest_line(table, position, main.plan))


def _blemishes(line: list[str]) -> int:
    """Cards that come back from a foundation, or that move twice running."""
    moves = [move for move in line if move != DRAW]
    sent_up = [move for move in moves if move[2] == FOUNDATION]
    return len(sent_up) - len(set(sent_up)) + sum(first[:2] == second[:2] for first, second in pairwise(moves))


def _tidiest_line(table: Table, position: Klondike, plan: list[Move]) -> list[str]:
    """Even a needed step back looks silly, so a little is spent on looking for a win without one."""
    line = real_line(table, position, plan)
    for seed in range(1, TIDY_TRIES + 1):
        if not _blemishes(line):
            break
        other = Explorer(Table(position, position.draw, cards_come_down=False), seed)
        while other.plan is None and not other.exhausted and other.visited < TIDY_STATES:
            other.attempt()
        if other.plan is None:
            break
        line = min(line, real_line(table, position, other.plan), key=_blemishes)
    return line
