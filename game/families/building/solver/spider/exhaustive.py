"""Best-first search of every legal move. It can finish only where few tables are within reach."""

from __future__ import annotations

import heapq
from collections.abc import Generator, Iterator
from typing import NamedTuple

from .board import DRAWING, Columns, Move, can_draw, card_moves, drawn, moved
from .disorder import Disorder, Weights
from .trail import Step, Tally

# Past this many tables it gives up, and frees its memory.
MOST_TABLES = 100_000


class _Waiting(NamedTuple):
    cost: int
    # Among equals the earliest goes first, which keeps lines short.
    number: int
    draws: int
    step: Step


class Exhaustive:
    def __init__(self, columns: Columns, rows: list[bytes], tally: Tally, deals_to_spaces: bool) -> None:
        self._deals_to_spaces = deals_to_spaces
        self._rows = rows
        self._tally = tally
        self._disorder = Disorder(Weights())
        self._seen = {self._key(columns, 0)}
        self._waiting = [_Waiting(0, 0, 0, Step(columns, 0))]
        self.is_complete = False

    def _key(self, columns: Columns, draws: int) -> tuple[object, ...]:
        """With no draw to come, the order of the columns does not matter."""
        return (draws, *(columns if draws < len(self._rows) else sorted(columns)))

    def _successors(self, columns: Columns, draws: int) -> Iterator[tuple[Move, Columns]]:
        for move in card_moves(columns):
            yield move, moved(columns, *move)
        if draws < len(self._rows) and (self._deals_to_spaces or can_draw(columns)):
            yield DRAWING, drawn(columns, self._rows[draws])

    def go_on(self, tables: int) -> Generator[int, None, Step | None]:
        """Visits about this many more. Returns the won table if it is one of them."""
        enough = self._tally.count + tables
        while self._waiting and self._tally.count < enough:
            _, _, draws, step = heapq.heappop(self._waiting)
            for move, columns in self._successors(step.columns, draws):
                made = draws + (move is DRAWING)
                if (key := self._key(columns, made)) not in self._seen:
                    self._seen.add(key)
                    after = Step(columns, self._disorder.of(columns), step, move)
                    if made == len(self._rows) and not any(columns):
                        return after
                    heapq.heappush(self._waiting, _Waiting(after.cost, len(self._seen), made, after))
            if self._tally.add():
                yield self._tally.count
            self.is_complete = not self._waiting
            if len(self._seen) > MOST_TABLES:
                self._waiting, self._seen = [], set()
                self._disorder.clear()
        return None
