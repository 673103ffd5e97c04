"""When a game counts, and as what. Every result is written here.

A played game is lost when it is given up, or left by any route at a dead end. A daily is lost when
it is left for another day's. Winning it later turns the loss into a win.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.typed import dotted
from ..records.results import LOST, OUTCOME, WON_ASSISTED, Result, help_ledger, keep_recent, results_ledger
from ..records.results import WON as WON_UNAIDED
from ..records.saved import ASSISTED, DEAD_END, JOINED, REPEATED, TOUCHED, UNCOUNTED, WON, Saved
from ..records.store import id_for

if TYPE_CHECKING:
    from ..records.games import SavedGames
    from ..records.store import Records
    from .attempt import Attempt
    from .world import World


def _deal_id(attempt: Attempt) -> str:
    """The same whether the deal came by its number or as a deck."""
    return id_for(attempt.saved.game + " " + dotted(attempt.session.deck))


class Counting:
    def __init__(self, records: Records, games: SavedGames, world: World) -> None:
        self._records = records
        self._games = games
        self._world = world
        self.results = results_ledger(records)
        self.helped = help_ledger(records)

    def result_of(self, saved: Saved) -> Result | None:
        row = self.results.get(saved.result_id)
        return Result(saved.result_id, row) if row else None

    def is_won(self, saved: Saved) -> bool:
        row = self.results.get(saved.result_id)
        return row is not None and row[OUTCOME] != LOST

    def is_unfinished(self, saved: Saved) -> bool:
        """Another tab or device may have won it."""
        return saved.is_open and not self.is_won(saved)

    def mark_helped(self, attempt: Attempt, flag: str = ASSISTED) -> bool:
        """Help stays with the deal. Returns whether the flag is new to this attempt."""
        if flag in attempt.saved.flags:
            return False
        attempt.saved.flags.add(flag)
        self.helped.add(_deal_id(attempt), [])
        return True

    def carry_help_over(self, attempt: Attempt) -> None:
        """The first release kept help only in the saved game."""
        if ASSISTED in attempt.saved.flags or (UNCOUNTED in attempt.saved.flags and TOUCHED in attempt.saved.flags):
            self.helped.add(_deal_id(attempt), [])

    def was_helped(self, attempt: Attempt) -> bool:
        return ASSISTED in attempt.saved.flags or self.helped.get(_deal_id(attempt)) is not None

    def count_win(self, attempt: Attempt, timed_score: int | None) -> bool:
        """Returns whether the player has just won this game for the first time."""
        saved = attempt.saved
        if WON in saved.flags:
            return False
        saved.flags.add(WON)
        if saved.daily and self.is_won(saved):
            saved.flags.add(REPEATED)
        self._add(saved, WON_ASSISTED if self.was_helped(attempt) else WON_UNAIDED, timed_score)
        return UNCOUNTED not in saved.flags

    def count_leaving(self, left: Saved, following: Saved, giving_up: bool) -> bool:
        """Returns whether that added a loss."""
        if not left.is_open or self._games.is_stale(left):
            return False
        for_another_day = bool(left.daily and following.daily) and left.daily != following.daily
        is_lost = (giving_up or for_another_day or DEAD_END in left.flags) and self._add(left, LOST)
        if giving_up or for_another_day:
            self._games.abandon(left)
        return is_lost

    def take_back_loss(self, saved: Saved) -> None:
        if not self.is_won(saved):
            self.results.remove(saved.result_id)

    def _add(self, saved: Saved, outcome: int, timed_score: int | None = None) -> bool:
        if UNCOUNTED in saved.flags:
            return False
        seconds = None if JOINED in saved.flags else saved.milliseconds // 1000
        row = [saved.game, int(self._world.now()), outcome, seconds, saved.cursor, saved.achievement, saved.daily]
        row += [saved.deal, saved.level[:1]]
        is_late = saved.daily not in ("", self._world.today())
        # Most rows do without the last two fields, which matters with 40,000 of them.
        row += [int(is_late), timed_score] if timed_score is not None else [1] * is_late
        is_news = self.results.add(saved.result_id, row)
        if is_news:
            keep_recent(self._records, saved.result_id, dotted(saved.moves.split(".")[: saved.cursor]))
        return is_news
