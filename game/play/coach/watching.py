"""Plays the solution out, with pause and step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.saved import UNCOUNTED
from ...words import Phrase
from ..events import NEW_POSITION
from ..knowledge import WINNABLE

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..dealer import Dealer
    from ..events import Event
    from ..notices import Notices
    from .coach import Coach

CARD_MS = 600
DRAW_MS = 380


class Watching:
    def __init__(self, dealer: Dealer, notices: Notices, coach: Coach) -> None:
        self._dealer = dealer
        self._notices = notices
        self._coach = coach
        self._timer = dealer.library.world.timer(self._advance)
        self._is_playing = False
        self._is_own_move = False
        dealer.listen(self._heard)

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION and not self._is_own_move:
            self.stop()

    def start(self) -> None:
        self._coach.with_verdict(lambda verdict: self.play() if verdict == WINNABLE else self._coach.tell(verdict))

    def _show(self, is_playing: bool) -> None:
        self._is_playing = is_playing
        self._notices.clear("flash")
        state, toggle = ("watch.playing", "pause") if is_playing else ("watch.paused", "play")
        self._notices.post("watch", [Phrase(state)], (toggle, "step", "stop"))

    def play(self) -> None:
        self._show(True)
        self._timer.start(DRAW_MS)

    def pause(self) -> None:
        if self._is_playing:
            self._timer.stop()
            self._show(False)

    def pause_for(self, question: Callable[[], None]) -> None:
        """The next move would drop the question, or its answer."""
        self.pause()
        question()

    def step(self) -> None:
        self.pause()
        self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self._is_playing = False
        self._notices.clear("watch")

    def _line(self) -> list[str]:
        return [] if self._dealer.position.won else self._dealer.knowledge.line_after(self._dealer.moves)

    def _advance(self) -> None:
        dealer = self._dealer
        if self._line():
            dealer.mark_helped(UNCOUNTED)
            self._is_own_move = True
            dealer.move(self._line()[0], guided=True)
            self._is_own_move = False
        if not self._line():
            self.stop()
        elif self._is_playing:
            self._timer.start(DRAW_MS if self._line()[0] == dealer.game.draw else CARD_MS)
