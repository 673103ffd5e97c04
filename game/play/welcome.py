"""A first visit's few coached moves. They are rules of thumb, so they need no solver and do not count as help."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import View
from ..words import Phrase
from .events import GUIDE, MOVED, NEW_POSITION, Pointer
from .steps import guessed_step, reason_phrase, step_phrase

if TYPE_CHECKING:
    from .dealer import Dealer
    from .events import Event
    from .notices import Notices

COACHED_MOVES = 3


class Welcome:
    def __init__(self, dealer: Dealer, notices: Notices) -> None:
        self._dealer = dealer
        self._notices = notices
        self._left = 0
        dealer.listen(self._heard)

    def start(self) -> None:
        self._left = COACHED_MOVES
        self._coach([Phrase("gist." + self._dealer.game.kind)])

    def skip(self) -> None:
        self._left = 0
        self._dealer.point(None)
        self._notices.clear("flash")

    def _heard(self, event: Event) -> None:
        if self._left and event.kind in NEW_POSITION:
            self._left = self._left - 1 if event.kind == MOVED else 0
            if self._left:
                self._coach([])
            elif event.kind == MOVED and not self._dealer.is_at_dead_end:
                self._notices.flash([Phrase("welcome.done")], seconds=8)

    def _coach(self, opening: list[Phrase]) -> None:
        dealer = self._dealer
        if dealer.position.won or dealer.is_at_dead_end:
            self._left = 0
            return
        seen, step = View(dealer.position).position, guessed_step(dealer.session)
        advice = Phrase("welcome.try", move=step_phrase(dealer.game, seen, step[:1]))
        dealer.point(Pointer(step[:1], GUIDE))
        # The line is short, so the first message leaves out the reason.
        self._notices.flash(
            opening + [advice] if opening else [advice, reason_phrase(dealer.game, seen, step, [])], ("skip",)
        )
