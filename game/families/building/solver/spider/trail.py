"""What the searches keep: how each table was reached, and how much work has been done."""

from __future__ import annotations

from .board import DRAWING, Columns, Move

PAUSE_EVERY = 300


class Step:
    """A table, and the move that made it from the one `before`."""

    __slots__ = ("before", "columns", "cost", "move")

    def __init__(self, columns: Columns, cost: int, before: Step | None = None, move: Move = DRAWING) -> None:
        self.columns = columns
        self.cost = cost
        self.before = before
        self.move = move

    def moves(self) -> list[Move]:
        step, moves = self, []
        while step.before:
            moves.append(step.move)
            step = step.before
        return moves[::-1]


class Tally:
    """Counts the tables that are visited."""

    def __init__(self) -> None:
        self.count = 0

    def add(self) -> bool:
        """Whether it is time to yield."""
        self.count += 1
        return self.count % PAUSE_EVERY == 0
