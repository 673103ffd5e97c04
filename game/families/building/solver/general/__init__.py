"""A search for any record of rules.

Tables wait in levels, by how far the game has gone for good. No table is dropped, so running out of them proves a
loss. Where there is an easier game, dives through it share the work once the deal has proved hard.
"""

from __future__ import annotations

from heapq import heappop

from .....search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from ...rules import Building
from . import deadlock, easier
from .diving import Diver
from .levels import Levels
from .line import steps_to, tidied
from .tables import DRAWING, Model, Table
from .weights import weights_for

PAUSE_EVERY = 400
# Tables, moves in waiting and columns, which are what takes memory. This keeps the worker under 150 MB.
MOST_STORED = 800_000
TABLE_SIZE, COLUMN_SIZE = 3, 3
# Most deals are decided within this many tables. Each further one then lets the dives visit so many states.
HEAD_START, DIVES_SHARE = 1200, 12
# The work of visiting a table, in states of the easier game.
TABLE_WORK = 2


def search(position: Building) -> Search:
    if not easier.applies_to(position):
        return (yield from sweep(position))
    sweeping, diver = sweep(position), Diver(position)
    while True:
        try:
            tables = next(sweeping)
        except StopIteration as finished:
            solution: Solution = finished.value
            return solution
        while not diver.is_over and diver.work < DIVES_SHARE * (tables - HEAD_START):
            diver.dive()
            if diver.steps is not None:
                return Solution(WINNABLE, tidied(position, diver.steps))
            if diver.is_lost:
                return Solution(UNWINNABLE)
            yield tables + diver.work // TABLE_WORK
        yield tables + diver.work // TABLE_WORK


def sweep(position: Building) -> Search:
    model, levels = Model(position, weights_for(position.rules)), Levels()
    rules, seen = position.rules, {model.key(model.start)}
    counts_draws = bool(rules.passes) or (not rules.draw and rules.stock > rules.width)
    may_deadlock = deadlock.applies_to(rules)

    def expand(table: Table) -> None:
        cost = model.cost(table)
        waiting = sum([column.loose for column in table.columns]) + len(table.reserve) + len(table.talon)
        level = table.drawn if counts_draws else -waiting
        for change, gain, move in model.card_moves(table):
            levels.add(level if counts_draws else level - gain, cost + change, table, move)
        if model.can_draw(table):
            levels.add(level + 1, model.cost(model.after(table, DRAWING)), table, DRAWING)

    expand(model.start)
    for _, queue in levels.sweeps():
        left = model.weights.per_level
        while queue and left:
            _, _, before, move = heappop(queue)
            table = model.after(before, move)
            if (key := model.key(table)) in seen:
                continue
            if table.is_won:
                return Solution(WINNABLE, tidied(position, steps_to(position, model, table)))
            seen.add(key)
            if not (may_deadlock and deadlock.is_deadlocked(table)):
                expand(table)
            left -= 1
            if len(seen) % PAUSE_EVERY == 0:
                waiting = sum(map(len, levels.values()))
                if TABLE_SIZE * len(seen) + waiting + COLUMN_SIZE * len(model.known) > MOST_STORED:
                    return Solution(UNKNOWN)
                yield len(seen)
    return Solution(UNWINNABLE)
