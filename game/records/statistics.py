"""One game's statistics, worked out from its results."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.dates import day_number
from .results import GAME, LOST, WON, WON_ASSISTED, Result

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .ledger import Ledger


def gather(results: Ledger, game: str, found: list[Result]) -> Iterator[float]:
    """Adds a game's results to `found`, and yields the share that has been read."""
    for _, rows, share in results.parts():
        found.extend([Result(id, row) for id, row in rows.items() if row[GAME] == game])
        yield share


class Statistics:
    """Best time and fewest moves count unaided wins only. A game joined part-way sets no record and no streak.

    None means that there is no such record yet.
    """

    def __init__(self, results: list[Result]) -> None:
        in_order = [each for _, _, each in sorted([(each.ended, each.id, each) for each in results])]
        # The first release could count a day's deal several times.
        self.days: dict[str, Result] = {}
        for each in in_order:
            known = self.days.get(each.daily)
            if each.daily and (known is None or (known.outcome == LOST and each.outcome != LOST)):
                self.days[each.daily] = each
        self.results = [each for each in in_order if not each.daily or self.days[each.daily] is each]
        outcomes = [each.outcome for each in self.results]
        self.played = len(outcomes)
        self.won = self.played - outcomes.count(LOST)
        self.assisted = outcomes.count(WON_ASSISTED)

        whole = [each for each in self.results if each.seconds is not None]
        self.streak = self.best_streak = 0
        for each in whole:
            self.streak = 0 if each.outcome == LOST else self.streak + 1
            self.best_streak = max(self.best_streak, self.streak)
        self._unaided = [each for each in whole if each.outcome == WON]
        self._whole = whole
        self.best_time = min([each.seconds or 0 for each in self._unaided], default=None)
        self.fewest_moves = min([each.moves for each in self._unaided], default=None)
        self.best_achievement = max([each.achievement for each in whole], default=None)
        self.best_timed_score = max([each.timed_score for each in whole if each.timed_score is not None], default=None)

    def at_level(self, level: str) -> tuple[int, int]:
        """How many games were played and won."""
        outcomes = [each.outcome for each in self.results if each.level == level[0]]
        return len(outcomes), len(outcomes) - outcomes.count(LOST)

    def day_streak(self, today: str) -> int:
        """Days running on which that day's deal was won, up to today or, while today's is open, yesterday."""
        won = {day_number(date) for date, each in self.days.items() if each.outcome != LOST and not each.late}
        last = day_number(today) - (day_number(today) not in won)
        count = 0
        while last - count in won:
            count += 1
        return count

    def records_set_by(self, result: Result) -> list[str]:
        """Which of `time`, `moves`, `achievement` and `timed_score` it did better than every other game."""
        rivals = [each for each in self._unaided if each.id != result.id]
        others = [each.achievement for each in self._whole if each.id != result.id]
        timed = [each.timed_score for each in self._whole if each.id != result.id and each.timed_score is not None]
        if result.seconds is None or result.outcome != WON or not rivals:
            return []
        beaten = (
            ("time", all(result.seconds < (each.seconds or 0) for each in rivals)),
            ("moves", all(result.moves < each.moves for each in rivals)),
            ("achievement", result.achievement > max(others)),
            ("timed_score", bool(timed) and (result.timed_score or 0) > max(timed or [0])),
        )
        return [name for name, is_best in beaten if is_best]
