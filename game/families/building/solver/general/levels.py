"""Moves that wait to be tried, in levels.

A sweep takes the best few from each level in turn, so it dives towards a win, and the next sweep mends an early mistake
as soon as a late one.
"""

from __future__ import annotations

from collections.abc import Iterator
from heapq import heappush

from .tables import Move, Table

# The cost that a move leads to; its age, for the newest to go first among equals; and where it is made.
Waiting = tuple[int, int, Table, Move]


class Levels(dict[int, list[Waiting]]):
    _age = 0

    def add(self, level: int, cost: int, table: Table, move: Move) -> None:
        self._age -= 1
        heappush(self.setdefault(level, []), (cost, self._age, table, move))

    def sweeps(self) -> Iterator[tuple[int, list[Waiting]]]:
        """Each level with its heap, lowest first and then over again, until all are empty."""
        while any(self.values()):
            level = min(self)
            while level <= max(self):
                if self.get(level):
                    yield level, self[level]
                level += 1
