"""One game's statistics, worked out from its results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .results import DAILY, ENDED, FEAT, GAME, LOST, MOVES, OUTCOME, SECONDS, WON, WON_ASSISTED

if TYPE_CHECKING:
    from .results import Row


class Statistics:
    """Best time and fewest moves count unassisted wins only; None means that there is none yet."""

    def __init__(self, results: list[Row], game: str) -> None:
        self.rows = sorted([row for row in results if row[GAME] == game], key=lambda row: row[ENDED])
        outcomes = [row[OUTCOME] for row in self.rows]
        self.played = len(outcomes)
        self.won = self.played - outcomes.count(LOST)
        self.assisted = outcomes.count(WON_ASSISTED)
        self.streak = self.best_streak = 0
        for outcome in outcomes:
            self.streak = 0 if outcome == LOST else self.streak + 1
            self.best_streak = max(self.best_streak, self.streak)
        own_wins = [row for row in self.rows if row[OUTCOME] == WON]
        self.best_time = min([row[SECONDS] for row in own_wins if row[SECONDS] is not None], default=None)
        self.fewest_moves = min([row[MOVES] for row in own_wins], default=None)
        self.best_feat = max([row[FEAT] for row in self.rows], default=None)
        self.days: dict[str, int] = {}
        for row in self.rows:
            if row[DAILY]:
                self.days[row[DAILY]] = max(row[OUTCOME], self.days.get(row[DAILY], LOST))
