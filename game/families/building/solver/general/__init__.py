"""A search for any record of rules.

Tables wait in levels, by how far the game has gone for good. A sweep takes the best few from each level in turn, so it
dives towards a win, and the next sweep mends an early mistake as soon as a late one. No table is dropped, so running
out of them proves a loss.
"""

from __future__ import annotations

from heapq import heappop, heappush

from .....search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from ...rules import Building
from . import deadlock
from .line import line_for
from .tables import DRAWING, Model, Move, Table
from .weights import Weights, weights_for

PAUSE_EVERY = 400
# Tables, moves in waiting and columns, which are what takes memory.
MOST_STORED = 1_100_000
TABLE_SIZE, COLUMN_SIZE = 3, 3

# The cost that a move leads to; its age, for the newest to go first among equals; and where it is made.
Waiting = tuple[int, int, Table, Move]


def search(position: Building, weights: Weights | None = None) -> Search:
    model = Model(position, weights or weights_for(position.rules))
    rules, per_level, seen, age = position.rules, model.weights.per_level, {model.key(model.start)}, 0
    counts_draws = bool(rules.passes) or (not rules.draw and rules.stock > rules.width)
    may_deadlock = deadlock.applies_to(rules)
    levels: dict[int, list[Waiting]] = {}

    def expand(table: Table) -> None:
        nonlocal age
        cost = model.cost(table)
        waiting = sum([column.loose for column in table.columns]) + len(table.reserve) + len(table.talon)
        level = table.drawn if counts_draws else -waiting
        for change, gain, move in model.card_moves(table):
            age -= 1
            heappush(levels.setdefault(level if counts_draws else level - gain, []), (cost + change, age, table, move))
        if model.can_draw(table):
            age -= 1
            heappush(levels.setdefault(level + 1, []), (model.cost(model.after(table, DRAWING)), age, table, DRAWING))

    expand(model.start)
    while any(levels.values()):
        level = min(levels)
        while level <= max(levels):
            queue, left = levels.get(level), per_level
            level += 1
            while queue and left:
                _, _, before, move = heappop(queue)
                table = model.after(before, move)
                if (key := model.key(table)) in seen:
                    continue
                if table.is_won:
                    return Solution(WINNABLE, line_for(position, model, table))
                seen.add(key)
                if not (may_deadlock and deadlock.is_deadlocked(table)):
                    expand(table)
                left -= 1
                if len(seen) % PAUSE_EVERY == 0:
                    if (
                        TABLE_SIZE * len(seen) + sum(map(len, levels.values())) + COLUMN_SIZE * len(model.known)
                        > MOST_STORED
                    ):
                        return Solution(UNKNOWN)
                    yield len(seen)
    return Solution(UNWINNABLE)
