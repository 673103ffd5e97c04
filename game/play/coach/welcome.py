"""A first visit's few coached moves. They were proved when the site was built, and do not count as help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import reason_phrases, said, step_phrase
from ...cards.position import View
from ...words import Phrase
from ..events import GUIDE, MOVED, NEW_POSITION, Highlight

if TYPE_CHECKING:
    from ..dealer import Dealer
    from ..events import Event
    from ..notices import Notices


class Welcome:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        self._lesson: list[str] = []
        dealer.listen(self._heard)

    def start(self, lesson: list[str]) -> None:
        self._lesson = lesson
        if lesson:
            self._coach([Phrase("gist." + self._dealer.game.kind)])

    def skip(self) -> None:
        self._lesson = []
        self._dealer.set_highlight(None)
        self._notices.clear("flash")

    def _heard(self, event: Event) -> None:
        if self._lesson and event.kind in NEW_POSITION:
            is_followed = event.kind == MOVED and [move for _, move in event.steps] == self._lesson[:1]
            self._lesson = self._lesson[1:] if is_followed else []
            if self._lesson:
                self._coach([])
            elif event.kind == MOVED and not self._dealer.is_at_dead_end:
                self._notices.flash([Phrase("welcome.done" if is_followed else "welcome.own_way")], seconds=8)

    def _coach(self, opening: list[Phrase]) -> None:
        game, seen, step = self._dealer.game, View(self._dealer.position).position, self._lesson[:1]
        advice = Phrase("welcome.try", move=step_phrase(game, seen, step))
        self._dealer.set_highlight(Highlight(step, GUIDE))
        # The line is short, so the first message leaves out the reason.
        reasons = [] if opening else said(reason_phrases(game, seen, step, []))
        self._notices.flash(opening + [advice] + reasons, ("skip",))
