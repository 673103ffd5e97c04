"""How a building game is scored. The rules say what happened, and a scoring says what that is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING

if TYPE_CHECKING:
    from typing import Any

# Timed scoring.
TICK_SECONDS, TICK_COST = 10, 2
BONUS, SHORTEST_FOR_BONUS = 700_000, 30


def timed(score: int, seconds: int, is_won: bool) -> int:
    bonus = BONUS // seconds if is_won and seconds >= SHORTEST_FOR_BONUS else 0
    return max(0, score - seconds // TICK_SECONDS * TICK_COST) + bonus


class Scoring:
    """Points for each thing that a move can do. With a `floor`, the score never falls below that."""

    start = move = waste_to_column = turned_up = to_foundation = off_foundation = run = turnover = free_turnovers = 0
    floor: int | None = 0
    # Whether a setting may count time too, or add up the scores of several games.
    is_timed = has_total = False

    def __init__(self, **given: Any) -> None:
        self._given = given
        for name, value in given.items():
            setattr(self, name, value)

    def but(self, **changes: Any) -> Scoring:
        return Scoring(**dict(self._given, **changes))

    def added(self, score: int, points: int) -> int:
        return score + points if self.floor is None else max(self.floor, score + points)

    def of_cards_up(self, count: int) -> int:
        """The score of a game that starts from a board: 0, unless only the cards that are up count."""
        return 0 if self.move or self.turned_up else self.start + self.to_foundation * count

    def after_turnover(self, score: int, turnovers: int) -> int:
        """`turnovers` includes this one."""
        return self.added(score, self.turnover) if turnovers > self.free_turnovers else score


CARDS_UP = Scoring(to_foundation=1, off_foundation=-1, run=KING)
VEGAS = Scoring(start=-52, floor=None, to_foundation=5, off_foundation=-5, has_total=True)
