"""Looks for a shorter win than one that is known. It proves nothing, so it takes no card back from a foundation.

A table's level is the number of moves that it has taken besides sending cards up, so that every win at a lower level
is a shorter one.
"""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress
from functools import reduce
from heapq import heappop
from itertools import islice

from .....search.budget import BudgetSpentError
from ...moves import FOUNDATION, WASTE
from ...rules import Building
from ...talon import reach_of
from .levels import Levels
from .line import real_moves
from .tables import DRAWING, Model, Table
from .weights import shortening_weights

PAUSE_EVERY = 200
# The tables that one attempt visits.
TABLES, QUICK_TABLES = 4000, 1600
# A hard deal is hardest early on. If an attempt finds nothing, the next keeps more of the known line.
TENTHS_KEPT = (0, 3, 6)


def _wins(position: Building, bound: int) -> Generator[list[str] | None, None, None]:
    """Ever shorter lines of fewer than `bound` moves, with None for each table that it visits."""
    rules = position.rules.but(comes_back=False)
    model, levels, seen = Model(position.under(rules), shortening_weights(rules)), Levels(), dict[object, int]()
    draw, per_level = 0 if rules.passes else rules.draw, model.weights.per_level
    bound -= len(rules.pack) - sum(position.heights)

    def expand(table: Table, level: int) -> None:
        cost, clicks = model.cost(table), reach_of(len(table.talon), table.turned, draw or 1).clicks
        for change, _, move in model.card_moves(table):
            source, _, target, index = move
            following = level + (target != FOUNDATION) + (clicks[index] if draw and source == WASTE else 0)
            if following < bound:
                levels.add(following, cost + change, table, move)
        if model.can_draw(table):
            levels.add(level + 1, model.cost(model.after(table, DRAWING)), table, DRAWING)

    expand(model.start, 0)
    for level, queue in levels.sweeps():
        left = per_level
        while queue and left and level < bound:
            _, _, before, move = heappop(queue)
            table = model.after(before, move)
            if seen.get(key := (model.key(table), table.turned), bound) <= level:
                continue
            seen[key], left = level, left - 1
            if table.is_won:
                bound = level
                yield list(real_moves(position, model, table))
            else:
                expand(table, level)
                yield None
        if level >= bound:
            queue.clear()


def shortened(position: Building, line: list[str], is_quick: bool) -> Generator[int, None, list[str]]:
    """If its budget ends, the best line so far stands."""
    best, work = line, 0
    # Where runs leave, it seldom finds a win at all.
    attempts = () if position.rules.runs_leave else TENTHS_KEPT[:1] if is_quick else TENTHS_KEPT
    with suppress(BudgetSpentError):
        for tenths in attempts:
            kept = line[: len(line) * tenths // 10]
            wins = _wins(reduce(Building.after, kept, position), len(line) - len(kept))
            for rest in islice(wins, QUICK_TABLES if is_quick else TABLES):
                best, work = kept + rest if rest else best, work + 1
                if work % PAUSE_EVERY == 0:
                    yield work
            if best is not line:
                break
    return best
