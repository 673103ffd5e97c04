"""Puts every tap on the page to the guard, before anything else hears of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...table.gestures import WOBBLE
from ...table.taps import Tap, TapGuard, Target
from ..browser import callback, document

if TYPE_CHECKING:
    from typing import Any

    from .view import TableView


class TapWatch:
    def __init__(self, view: TableView) -> None:
        self._view = view
        self._guard = TapGuard(lambda x, y: self._target(document.elementFromPoint(x, y), x, y))
        self._tap: Tap | None = None
        self._clicks = 0
        self._is_stray = self._was_on_table = False
        for name, handler in (
            ("pointerdown", self._down),
            ("mousedown", self._count_clicks),
            ("pointerup", self._up),
            ("click", self._click),
        ):
            js.window.addEventListener(name, callback(handler), True)

    def _target(self, element: Any, x: float, y: float) -> Target:
        if not element:
            return Target("")
        if board := element.closest("#board"):
            box = board.getBoundingClientRect()
            return self._view.gestures.target_at(x - box.left, y - box.top)
        # Panels are written again and again, so a control is known by what it does.
        element = element.closest("button, a, label") or element
        does = [element.getAttribute(name) or "" for name in ("id", "data-do", "data-action", "value", "href")]
        return Target(" ".join([element.tagName] + does))

    def _down(self, event: Any) -> None:
        x, y = event.clientX, event.clientY
        self._tap = Tap(self._target(event.target, x, y), x, y, event.timeStamp) if event.isPrimary else None
        self._is_stray = self._was_on_table = False

    def _count_clicks(self, event: Any) -> None:
        self._clicks = event.detail
        # After a touch this follows the release, and would open a list or take the focus.
        if self._is_stray:
            event.preventDefault()

    def _up(self, event: Any) -> None:
        tap, self._tap = self._tap, None
        if tap and tap.is_near(event.clientX, event.clientY, WOBBLE):
            tap.released, self._was_on_table = event.timeStamp, tap.target.is_on_table
            self._is_stray = not self._guard.admits(tap, event.pointerType != "mouse" or self._clicks > 1)
            if self._is_stray:
                self._view.gestures.cancel(event.pointerId)
                self._view.show_accents()

    def _click(self, event: Any) -> None:
        """The table acts on a release, so that tap's own click may find something new under it."""
        if event.detail and (self._is_stray or (self._was_on_table and not event.target.closest("#board"))):
            event.preventDefault()
            event.stopPropagation()
        self._is_stray = self._was_on_table = False
