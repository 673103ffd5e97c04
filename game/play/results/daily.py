"""Today's deal: whether it is done, and offering it when a new day comes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import parent_of
from ...records.saved import EVER_WON
from ...words import Phrase
from ..events import DEALT, Signal
from ..picking import has_daily
from .counting import GRACE_MS

if TYPE_CHECKING:
    from ..events import Event
    from ..modes.game import Dealer
    from ..notices import Notices

# The date is read this often, since a wait set for midnight would be misled by sleep or a change of zone.
CHECK_MS = 20_000


class Daily:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        self._world = dealer.library.world
        self._seen = self._now()
        self._timer = self._world.timer(self.check_date)
        self._timer.start(CHECK_MS)
        self.changed = Signal()
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind == DEALT or event.is_first_win:
            self.changed.tell()

    @property
    def is_done(self) -> bool:
        counting, saved = self._dealer.library.counting, self._dealer.attempt.saved
        return (
            counting.is_won(saved)
            if saved.daily == self._world.today()
            else counting.is_today_won(parent_of(saved.game))
        )

    def play(self, date: str = "", game: str = "") -> None:
        dealer, date, game = self._dealer, date or self._world.today(), game or self._dealer.game.id
        if not has_daily(game):
            self._notices.flash([Phrase("error.no_daily")])
            return
        saved = dealer.attempt.saved
        is_on_table = (saved.game, saved.daily) == (game, date) and saved.is_under_way
        dealer.begin(dealer.attempt if is_on_table else dealer.library.daily(game, date))
        if EVER_WON not in dealer.attempt.saved.flags and dealer.library.counting.is_won(dealer.attempt.saved):
            self._notices.flash([Phrase("notice.daily_won")])

    def check_date(self) -> None:
        """An earlier day's game may be won after midnight, so its win brings the offer again."""
        self._timer.start(CHECK_MS)
        if self._dealer.has_game and self._seen != self._now():
            self._seen = self._now()
            self.changed.tell()
            self._offer()

    def _now(self) -> tuple[str, bool]:
        return self._world.today(), self._dealer.has_game and self._dealer.position.won

    def greet(self) -> None:
        """For a player who comes back. A win that is hours old makes way for a new day's deal."""
        is_old = self._world.now() - self._dealer.attempt.saved.updated > GRACE_MS
        if self._dealer.position.won and is_old and self._is_new_day():
            self.play()
        else:
            self._offer()

    def _is_new_day(self) -> bool:
        saved, today = self._dealer.attempt.saved, self._world.today()
        its_day = saved.daily or self._world.date_at(saved.updated or saved.dealt_at)
        return has_daily(saved.game) and its_day < today and not self.is_done

    def _offer(self) -> None:
        if self._is_new_day():
            self._notices.post("offer", [Phrase("notice.new_day")], ("daily",))
