"""Which card the player is asking about, by holding it, pointing at it or giving it the focus."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.events import NEW_POSITION, Signal
from ..browser import Timer, document, find, listen
from .pointer import LONG_PRESS_MS

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.events import Event
    from ..page import Page

# It is under a finger; it is being dragged, or waits to be told where to go; the mouse or the focus rests on it.
PRESSED, CARRIED, POINTED = "pressed", "carried", "pointed"
# A mouse that only passes over a card, or goes there to click it, asks nothing.
REST_MS = 300


class Attention(Signal):
    """Listeners hear when `card` or `how` changes. While `askers` is empty, it does nothing."""

    def __init__(self, page: Page) -> None:
        super().__init__()
        self._board, self._gestures = page.view.board, page.view.gestures
        # By the name of a part of the page: whether that has something to show of a card.
        self.askers: dict[str, Callable[[str], bool]] = {}
        self.card = self.how = ""
        self._pressed = self._pointed = ""
        self._pointer: int | None = None
        self._rest, self._long_press = Timer(self._update), Timer(self._linger)
        # Not the page's own, which is busy with the move that has just brought the focus here.
        self._voice = document.createElement("p")
        self._voice.className = "unseen"
        self._voice.setAttribute("aria-live", "polite")
        find("#app").append(self._voice)
        page.table.listen(self._heard)
        for name, handler in (
            ("pointerdown", self._down),
            ("pointermove", self._move),
            ("pointerup", self._up),
            ("pointercancel", self._up),
            ("pointerover", self._over),
            ("pointerleave", self._over),
            ("focusin", self._soon),
            ("focusout", self._soon),
            ("keyup", self._soon),
        ):
            listen(self._board.element, name, handler)

    def say(self, words: str) -> None:
        """To a screen reader."""
        self._voice.textContent = words

    def _is_asked(self, name: str) -> bool:
        return name in self._board.scene.spots and any(asks(name) for asks in self.askers.values())

    def _heard(self, event: Event) -> None:
        if event.kind in NEW_POSITION and (self.card or self._pointed or self._pointer is not None):
            self._pressed, self._pointed, self._pointer = "", "", None
            self._set("", "")
            self._soon()

    def _down(self, event: Any) -> None:
        if self.askers:
            self._pointer = event.pointerId
            self._long_press.start(LONG_PRESS_MS)

    def _linger(self) -> None:
        press = None if self._pointer is None else self._gestures.presses.get(self._pointer)
        if press and not self._gestures.drag and self._is_asked(press.on):
            # Letting go is then no tap, though the card can still be dragged away.
            self._pressed, press.picked_up = press.on, True
            self._update()

    def _move(self, _: Any) -> None:
        if self._pointer is not None and self._gestures.drag:
            self._update()

    def _up(self, _: Any) -> None:
        if self._pointer is not None or self.card:
            self._pressed, self._pointer = "", None
            self._update()

    def _over(self, event: Any) -> None:
        if self.askers and event.pointerType != "touch" and not event.buttons:
            self._pointed = self._board.name_of(event.target)
            self._update() if self.card else self._soon()

    def _soon(self, _: Any = None) -> None:
        if self.askers:
            self._rest.start(REST_MS)

    def _update(self) -> None:
        drag, focused = self._gestures.drag, self._board.element.querySelector(":focus-visible")
        for card, how in (
            (drag.on if drag else "", CARRIED),
            (self._pressed, PRESSED),
            (self._gestures.held, CARRIED),
            (self._pointed, POINTED),
            (self._board.name_of(focused) if focused else "", POINTED),
        ):
            if self._is_asked(card):
                self._set(card, how)
                return
        self._set("", "")

    def _set(self, card: str, how: str) -> None:
        if (card, how) != (self.card, self.how):
            self.card, self.how = card, how
            self.say("")
            self.tell()
