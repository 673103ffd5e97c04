"""Today's deal: whether it is done, and offering it when a new day comes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..records.results import LOST, OUTCOME
from ..records.saved import WON, daily_id
from ..words import Phrase
from .events import DEALT

if TYPE_CHECKING:
    from collections.abc import Callable

    from .dealer import Dealer
    from .events import Event
    from .notices import Notices

# The date is read this often, since a wait set for midnight would be misled by sleep or a change of zone.
CHECK_MS = 20_000


class Daily:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        self._world = dealer.library.world
        self._date = self._world.today()
        self._timer = self._world.timer(self.check_date)
        self._timer.start(CHECK_MS)
        self.is_done = False
        self.changed: Callable[[], None] = lambda: None
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind == DEALT or event.is_first_win:
            self.refresh()

    def refresh(self) -> None:
        row = self._dealer.library.counting.results.get(daily_id(self._dealer.game.id, self._world.today()))
        saved = self._dealer.attempt.saved
        is_won_here = saved.daily == self._world.today() and self._dealer.library.counting.is_won(saved)
        self.is_done = is_won_here or (row is not None and row[OUTCOME] != LOST)
        self.changed()

    def play(self, date: str = "", game: str = "") -> None:
        dealer, date, game = self._dealer, date or self._world.today(), game or self._dealer.game.id
        saved = dealer.attempt.saved
        is_on_table = (saved.game, saved.daily) == (game, date) and saved.is_open
        dealer.begin(dealer.attempt if is_on_table else dealer.library.daily(game, date))
        if WON not in dealer.attempt.saved.flags and dealer.library.counting.is_won(dealer.attempt.saved):
            self._notices.flash([Phrase("notice.daily_won")])

    def check_date(self) -> None:
        self._timer.start(CHECK_MS)
        if self._dealer.has_game and self._date != self._world.today():
            self._date = self._world.today()
            self.refresh()
            self.greet()

    def greet(self) -> None:
        """For a player who comes back. A win from an earlier day makes way; a game under way does not."""
        dealer, today = self._dealer, self._world.today()
        saved = dealer.attempt.saved
        first_day = saved.daily or self._world.date_at(saved.dealt_at)
        last_played = self._world.date_at(saved.updated) if saved.updated else first_day
        if self.is_done or saved.daily == today or last_played >= today:
            return
        if dealer.position.won:
            self.play()
        else:
            self._notices.post("offer", [Phrase("notice.new_day")], ("daily",))
