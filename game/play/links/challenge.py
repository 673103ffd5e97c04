"""A friend's link that claims a win, and how the player's own win of that deal compares with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.results import DEAL, Result
from ...words import Phrase, duration
from ..events import DEALT, NEW_POSITION

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..events import Event
    from ..modes.game import Dealer
    from ..notices import Notices


def comparison(to_beat: list[int], own_moves: int) -> Phrase:
    seconds, moves, _ = to_beat
    key = "win.level" if moves == own_moves else "win.ahead" if own_moves < moves else "win.behind"
    return Phrase(key, count=abs(moves - own_moves), moves=moves, time=duration(seconds))


class Challenge:
    """Tells a player who has won the deal already. The history is searched a record at a time, until the first move."""

    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        self._timer = dealer.library.world.timer(self._go_on)
        dealer.listen(self._heard)
        if dealer.has_game:
            self._start()

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION:
            self._timer.stop()
        if event.kind == DEALT:
            self._start()

    def _start(self) -> None:
        if self._dealer.attempt.saved.to_beat and not self._dealer.session.history:
            self._work = self._search()
            self._timer.start(0)

    def _go_on(self) -> None:
        for _ in self._work:
            self._timer.start(0)
            return

    def _search(self) -> Iterator[None]:
        saved = self._dealer.attempt.saved
        wins: list[int] = []
        for _, rows, _ in self._dealer.library.counting.results.parts([saved.game]):
            results = [Result(id, row) for id, row in rows.items() if row[DEAL : DEAL + 1] == [saved.deal]]
            wins += [each.moves for each in results if each.is_won and each.seconds is not None]
            yield None
        if wins:
            won_before = Phrase("notice.won_before", count=min(wins))
            self._notices.post("offer", [won_before, comparison(saved.to_beat, min(wins))])
