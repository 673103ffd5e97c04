"""Plays the solution out, with pause and step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..records.play import UNCOUNTED
from ..rules.cards import DRAW
from .browser import Timer, find, focus, has_focus

if TYPE_CHECKING:
    from .app import App
    from .hints import Hints

CARD_MS = 600
DRAW_MS = 380


class Watch:
    def __init__(self, app: App, hints: Hints) -> None:
        self._app = app
        self._hints = hints
        self._timer = Timer(self._advance)
        self._playing = False
        self._own_move = False

    def start(self) -> None:
        self._hints.with_verdict(self._solved)

    def _solved(self, verdict: str) -> None:
        if verdict != "winnable":
            self._hints.tell(verdict)
        elif self._hints.knowledge.next_move():
            self.play()

    def _show(self, playing: bool) -> None:
        had_focus = has_focus(find("#notice"))
        changed, self._playing = playing != self._playing, playing
        buttons = (("pause" if playing else "play", ""), ("step", ""), ("stop", ""))
        self._app.notices.clear("flash")
        self._app.notices.post("watch", lambda words: words("watch.playing" if playing else "watch.paused"), buttons)
        if had_focus and changed:
            focus(find("#notice button"))

    def play(self) -> None:
        self._show(True)
        self._timer.start(DRAW_MS)

    def pause(self) -> None:
        if self._playing:
            self._timer.stop()
            self._show(False)

    def step(self) -> None:
        self.pause()
        self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self._playing = False
        self._app.notices.clear("watch")

    def position_changed(self) -> None:
        if not self._own_move:
            self.stop()

    def _advance(self) -> None:
        self._app.dealer.mark(UNCOUNTED)
        self._own_move = True
        self._app.move(self._hints.knowledge.next_move(), guided=True)
        self._own_move = False
        following = self._hints.knowledge.next_move()
        if not following:
            self.stop()
        elif self._playing:
            self._timer.start(DRAW_MS if following == DRAW else CARD_MS)
