"""One game's statistics, worked out from its results."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING

from ..cards.dates import day_number, days_in
from .results import WON_ASSISTED, WON_UNAIDED, Result

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from .ledger import Ledger

# About this share of the work is reading, and the rest is counting.
READING = 0.7
# Results counted between reports of progress.
STEP = 200


def _better(choose: Callable[[int, int], int], best: int | None, other: int | None) -> int | None:
    return other if best is None else best if other is None else choose(best, other)


class Statistics:
    """A win with help, or a game joined part-way, sets no best, and neither lengthens nor ends a streak of wins.

    None means that there is no such record yet. The figures are incomplete until `read`, called once, has ended.
    """

    def __init__(self) -> None:
        self.days: dict[str, Result] = {}
        # Oldest first.
        self.results: list[Result] = []
        self.played = self.won = self.assisted = self.streak = self.best_streak = 0
        self.best_time: int | None = None
        self.fewest_moves: int | None = None
        self.best_achievement: int | None = None
        self.best_timed_score: int | None = None
        self._played_at: dict[str, int] = {}
        self._won_at: dict[str, int] = {}
        self._whole: list[Result] = []
        self._unaided: list[Result] = []

    def read(self, ledger: Ledger, game: str) -> Iterator[float]:
        """Yields the share that is done. A heap, unlike a sort, orders a long history without holding up the page."""
        by_time: list[tuple[int, str, Result]] = []
        for _, rows, share in ledger.parts([game]):
            for id, row in rows.items():
                result = Result(id, row)
                heappush(by_time, (result.ended, id, result))
                # A day counts once, whichever `result_ids` it has.
                if result.daily and (result.daily not in self.days or result.rank() > self.days[result.daily].rank()):
                    self.days[result.daily] = result
            yield READING * share
        total = len(by_time)
        while by_time:
            result = heappop(by_time)[2]
            if not result.daily or self.days[result.daily] is result:
                self._count(result)
            if len(by_time) % STEP == 0:
                yield 1 - (1 - READING) * len(by_time) / total

    def _count(self, result: Result) -> None:
        is_won = result.is_won
        self.results.append(result)
        self.played += 1
        self.won += is_won
        self.assisted += result.outcome == WON_ASSISTED
        self._played_at[result.level] = self._played_at.get(result.level, 0) + 1
        self._won_at[result.level] = self._won_at.get(result.level, 0) + is_won
        if result.seconds is None:
            return
        self._whole.append(result)
        if result.outcome == WON_ASSISTED:
            return
        self.streak = self.streak + 1 if is_won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.best_achievement = _better(max, self.best_achievement, result.achievement)
        self.best_timed_score = _better(max, self.best_timed_score, result.timed_score)
        if result.outcome == WON_UNAIDED:
            self._unaided.append(result)
            self.best_time = _better(min, self.best_time, result.seconds)
            self.fewest_moves = _better(min, self.fewest_moves, result.moves)

    def at_level(self, level: str) -> tuple[int, int]:
        """How many games were played and won."""
        return self._played_at.get(level[0], 0), self._won_at.get(level[0], 0)

    def day_streak(self, today: str) -> int:
        """Days running on which that day's deal was won, up to today or, while today's is open, yesterday."""
        won = {day_number(each.daily) for each in self._whole if each.daily and each.is_won and not each.late}
        last = day_number(today) - (day_number(today) not in won)
        count = 0
        while last - count in won:
            count += 1
        return count

    def has_whole_month(self, month: str) -> bool:
        """Whether every day's deal of a month such as `2027-01` has been won, on its day or later."""
        won = [date for date, result in self.days.items() if date.startswith(month) and result.is_won]
        return len(won) == days_in(int(month[:4]), int(month[5:]))

    def records_set_by(self, result: Result) -> list[str]:
        """Which of `time`, `moves`, `achievement` and `timed_score` it did better than every other game."""
        if result.seconds is None or result.outcome != WON_UNAIDED:
            return []
        rivals = [each for each in self._unaided if each.id != result.id]
        if not rivals:
            return []
        others = [each.achievement for each in self._whole if each.id != result.id and each.outcome != WON_ASSISTED]
        timed = [each.timed_score for each in rivals if each.timed_score is not None]
        beaten = (
            ("time", all(result.seconds < (each.seconds or 0) for each in rivals)),
            ("moves", all(result.moves < each.moves for each in rivals)),
            ("achievement", result.achievement > max(others)),
            ("timed_score", bool(timed) and (result.timed_score or 0) > max(timed or [0])),
        )
        return [name for name, is_best in beaten if is_best]
