"""When a game counts, and as what. Every result is written here.

A played game is lost when it is given up by New or Restart, or left at a dead end. Going anywhere
else counts nothing. A result is written once: only a win replaces it, or Undo straight after New or Restart.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.typed import dotted
from ...families import WITH_TOTAL, kind_of
from ...records import migrations
from ...records.results import LOST, WON_ASSISTED, WON_UNAIDED, Result, help_ledger, keep_recent, results_ledger
from ...records.saved import ASSISTED, DEAD_END, EVER_WON, JOINED, PRACTICE, REPEATED, TIMED, UNCOUNTED, Saved, daily_id
from ...records.store import id_for
from ...records.totals import Totals

if TYPE_CHECKING:
    from ...records.games import SavedGames
    from ...records.store import Records
    from ..attempt import Attempt
    from ..world import World

# A daily that was begun on its day is on time for this long after midnight.
GRACE_MS = 2 * 3600_000


def _deal_id(attempt: Attempt) -> str:
    """The same whether the deal came by its number or as a deck."""
    return id_for(attempt.saved.game + " " + (dotted(attempt.session.deck) or attempt.session.board))


def is_in_total(saved: Saved) -> bool:
    """By the game's id, since a game may be left on a page that never fetched its rules."""
    return saved.is_counted and JOINED not in saved.flags and kind_of(saved.game).name in WITH_TOTAL


class Counting:
    def __init__(self, records: Records, games: SavedGames, world: World) -> None:
        self._records = records
        self._games = games
        self._world = world
        self.results = results_ledger(records)
        self.helped = help_ledger(records)
        self.totals = Totals(records)

    def result_of(self, saved: Saved) -> Result | None:
        ids = migrations.result_ids(saved)
        found = [Result(id, row) for id, row in [(id, self.results.get(id)) for id in ids] if row]
        return max(found, key=Result.rank) if found else None

    def is_won(self, saved: Saved) -> bool:
        """For a daily, by any attempt."""
        result = self.result_of(saved)
        return result is not None and result.is_won

    def is_today_won(self, game: str) -> bool:
        row = self.results.get(daily_id(game, self._world.today()))
        return row is not None and Result("", row).is_won

    def counted_win(self, saved: Saved) -> Result | None:
        """The result, if it is of this very win: not of another attempt, or of a line that was undone."""
        result = None if REPEATED in saved.flags else self.result_of(saved)
        if not (result and result.is_won and (result.moves, result.achievement) == (saved.cursor, saved.achievement)):
            return None
        return result if migrations.clock_agrees(saved, result) else None

    def later_win(self, saved: Saved) -> Result | None:
        """If this is just an old copy of a game that another tab or device went on to win."""
        result = None if EVER_WON in saved.flags else self.result_of(saved)
        return (
            result
            if result and result.is_won and result.game_id == saved.id and saved.updated <= result.ended
            else None
        )

    def is_unfinished(self, saved: Saved) -> bool:
        return saved.is_under_way and not self.later_win(saved)

    def note_play(self, saved: Saved) -> None:
        if saved.daily and saved.daily == self._world.today():
            saved.played_on_day = int(self._world.now())

    def mark_helped(self, attempt: Attempt) -> bool:
        """Help stays with the deal. Returns whether it is new to this attempt."""
        if ASSISTED in attempt.saved.flags:
            return False
        attempt.saved.flags.add(ASSISTED)
        self.helped.add(_deal_id(attempt), [])
        return True

    def take_in(self, attempt: Attempt) -> None:
        """For a game that comes from the store or from a file."""
        win = self.counted_win(attempt.saved) if EVER_WON in attempt.saved.flags else None
        migrations.upgrade_game(attempt.saved, win, lambda: self.helped.add(_deal_id(attempt), []))

    def was_helped(self, attempt: Attempt) -> bool:
        return ASSISTED in attempt.saved.flags or self.helped.get(_deal_id(attempt)) is not None

    def count_win(self, attempt: Attempt, timed_score: int | None) -> bool:
        """Returns whether the player has just won this game for the first time."""
        saved = attempt.saved
        if EVER_WON in saved.flags:
            return False
        saved.flags.add(EVER_WON)
        if timed_score is not None:
            saved.flags.add(TIMED)
        if not saved.is_counted:
            return UNCOUNTED not in saved.flags and PRACTICE not in saved.flags
        if not self._add(saved, WON_ASSISTED if self.was_helped(attempt) else WON_UNAIDED, timed_score):
            saved.flags.add(REPEATED)
        return True

    def count_leaving(self, left: Saved, giving_up: bool) -> bool:
        """Returns whether that gave it its first result."""
        if not (giving_up or DEAD_END in left.flags) or not self.is_unfinished(left) or self._games.is_stale(left):
            return False
        is_lost = left.is_counted and self._add(left, LOST)
        if giving_up:
            self._games.abandon(left)
        return is_lost

    def take_back_loss(self, saved: Saved) -> None:
        result = self.result_of(saved)
        if result and not result.is_won and result.game_id in (saved.id, saved.result_id):
            self.results.remove(result.id)
            if is_in_total(saved):
                self.totals.take_back(saved)

    def _is_late(self, saved: Saved) -> bool:
        """Any attempt at the day's deal will do to show that it was begun on its day."""
        if not saved.daily or saved.daily >= self._world.today():
            return False
        attempts = [saved] + [each for each in self._games.all() if each.result_id == saved.result_id]
        was_begun = any(each.played_on_day for each in attempts)
        return not was_begun or self._world.date_at(self._world.now() - GRACE_MS) > saved.daily

    def _add(self, saved: Saved, outcome: int, timed_score: int | None = None) -> bool:
        """Returns whether this result stands."""
        old, ended = self.result_of(saved), int(self._world.now())
        # A clock that has been set back must not put it before the result that it follows.
        ended = max(ended, old.ended + 1) if old else ended
        result = Result.of(saved, outcome, ended, outcome != LOST and self._is_late(saved), timed_score)
        if old and old.merit >= result.merit:
            return False
        self.results.add(result.id, result.row)
        if is_in_total(saved):
            self.totals.bank(saved, result)
        keep_recent(self._records, saved.result_id, dotted(saved.line))
        return True
