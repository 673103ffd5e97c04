"""A break: the clock stops and the cards are hidden."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.events import NEW_POSITION
from ..browser import find, focus, has_focus
from ..markup import button, text

if TYPE_CHECKING:
    from ..page import Page

# Other actions, such as the menu's, leave the cards hidden.
NEED_THE_CARDS = ("hint", "show_move", "follow", "verdict", "rescue", "watch", "finish")


class Pause:
    def __init__(self, page: Page) -> None:
        self._dealer, self._look, self._view = page.dealer, page.look, page.view
        self._panel = find("#paused")
        self._is_on = False
        page.actions.on("break", lambda: self._set(not self._is_on))
        page.actions.on("go_on", lambda: self._set(False))
        page.actions.filters.append(self._before)
        page.dealer.listen(lambda event: self._set(False) if event.kind in NEW_POSITION else None)
        page.look.listen(self._fill)

    def _before(self, action: str, _: str) -> bool:
        if action in NEED_THE_CARDS:
            self._set(False)
        return False

    def _fill(self) -> None:
        words = self._look.words
        if self._is_on:
            title = text("h2", words("notice.paused"), id="paused-title")
            self._panel.innerHTML = title + button("go_on", words("do.go_on"), look="primary")

    def _set(self, is_on: bool) -> None:
        if is_on == self._is_on:
            return
        had_focus, self._is_on = has_focus(self._panel), is_on
        self._dealer.hold_clock("break", is_on)
        self._panel.hidden, self._view.board.element.inert = not is_on, is_on
        find("#app").toggleAttribute("data-paused", is_on)
        if is_on:
            self._view.let_go()
            self._fill()
            focus(self._panel.lastChild)
        elif had_focus:
            self._view.focus.take()
