"""How Klondike is scored. The rules say what happened, and a scoring says what that is worth."""

from __future__ import annotations

# Timed scoring.
TICK_SECONDS, TICK_COST = 10, 2
BONUS, SHORTEST_FOR_BONUS = 700_000, 30


def timed(score: int, seconds: int, is_won: bool) -> int:
    bonus = BONUS // seconds if is_won and seconds >= SHORTEST_FOR_BONUS else 0
    return max(0, score - seconds // TICK_SECONDS * TICK_COST) + bonus


class Scoring:
    """Points for each thing that a move can do. With a `floor`, the score never falls below that."""

    def __init__(
        self,
        *,
        start: int = 0,
        floor: int | None = 0,
        waste_to_column: int = 5,
        turned_up: int = 5,
        to_foundation: int = 10,
        off_foundation: int = -15,
        turnover: int = 0,
        free_turnovers: int = 0,
    ) -> None:
        self.start = start
        self.floor = floor
        self.waste_to_column = waste_to_column
        self.turned_up = turned_up
        self.to_foundation = to_foundation
        self.off_foundation = off_foundation
        self.turnover = turnover
        self.free_turnovers = free_turnovers

    def added(self, score: int, points: int) -> int:
        return score + points if self.floor is None else max(self.floor, score + points)

    def after_turnover(self, score: int, turnovers: int) -> int:
        """`turnovers` includes this one."""
        return self.added(score, self.turnover) if turnovers > self.free_turnovers else score


VEGAS = Scoring(start=-52, floor=None, waste_to_column=0, turned_up=0, to_foundation=5, off_foundation=-5)
