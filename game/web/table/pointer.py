"""Turns pointer events on the board into gestures, and shows a drag as it goes."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ..browser import Timer, listen, root
from .tap_watch import TapWatch

if TYPE_CHECKING:
    from typing import Any

    from .view import TableView

LONG_PRESS_MS = 450
# A click this soon after a pointer's release is that pointer's own echo.
ECHO_MS = 600


class Pointer:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._gestures = view.gestures
        self._board = view.board
        # Some Android phones give real touches no width. Elsewhere, only a screen reader's have none.
        self._is_android = "Android" in js.navigator.userAgent
        self._sizeless_at: tuple[float, float] | None = None
        self._origin = (0.0, 0.0)
        self._released_at = -float(ECHO_MS)
        self._targets: list[str] | None = None
        self._long_press = Timer(self._linger)
        TapWatch(view)
        element = view.board.element
        listen(element, "pointerdown", self._down)
        listen(element, "pointermove", self._move)
        # Chrome would end a quick drag in a fling, though nothing scrolls, and spend the next tap on stopping it.
        listen(element, "touchmove", lambda event: self._gestures.drag and event.cancelable and event.preventDefault())
        listen(element, "pointerup", self._up)
        listen(element, "pointercancel", self._cancel)
        listen(element, "click", self._click)
        listen(element, "contextmenu", lambda event: event.preventDefault())
        if viewport := getattr(js.window, "visualViewport", None):
            listen(viewport, "resize", lambda _: root.toggleAttribute("data-zoomed", viewport.scale > 1.02))
        listen(js.window, "blur", lambda _: view.let_go())

    def _point(self, event: Any) -> tuple[float, float]:
        return event.clientX - self._origin[0], event.clientY - self._origin[1]

    def _down(self, event: Any) -> None:
        box = self._board.element.getBoundingClientRect()
        self._origin = (box.left, box.top)
        x, y = self._point(event)
        self._sizeless_at = None if event.width or self._is_android else (x, y)
        if event.button == 0:
            self._gestures.press(event.pointerId, x, y)
            self._long_press.start(LONG_PRESS_MS)
            if event.isTrusted and not self._sizeless_at:
                self._board.element.setPointerCapture(event.pointerId)
        elif event.button == 2 and self._board.scene.at(x, y) in self._board.scene.choices:
            self._view.carry_out(self._gestures.pick_up(self._board.scene.at(x, y)))

    def _linger(self) -> None:
        held = self._gestures.held
        self._gestures.linger()
        if self._gestures.held != held:
            self._view.carry_out(None)

    def _move(self, event: Any) -> None:
        gestures = self._gestures
        if not gestures.is_down(event.pointerId):
            return
        starting = gestures.drag is None
        x, y = self._point(event)
        if gestures.move(event.pointerId, x, y) and gestures.drag:
            run, targets = self._board.scene.runs[gestures.drag.on], gestures.targets()
            if starting:
                self._board.accent(run, "dragged", targets)
            elif targets != self._targets:
                self._board.light(targets, "dragged")
            self._targets = targets
            self._board.carry(gestures.drag.dx, gestures.drag.dy)

    def _up(self, event: Any) -> None:
        if not self._gestures.is_down(event.pointerId):
            return
        self._long_press.stop()
        x, y = self._point(event)
        if (x, y) == self._sizeless_at:
            # A screen reader aims at a card's middle even if that is covered, so its click is waited for.
            self._gestures.cancel(event.pointerId)
            self._released_at = -float(ECHO_MS)
            return
        self._released_at = event.timeStamp
        self._view.carry_out(self._gestures.release(event.pointerId, x, y))

    def _cancel(self, event: Any) -> None:
        self._gestures.cancel(event.pointerId)
        self._view.carry_out(None)

    def _click(self, event: Any) -> None:
        """A click that no pointer made comes from assistive technology, which names its element."""
        name = self._board.name_of(event.target)
        if name and (not event.detail or event.timeStamp - self._released_at > ECHO_MS):
            self._view.carry_out(self._gestures.pick_up(name))
