"""The one card or pile that holds the board's place in the tab order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...table import focus as stops
from ..browser import focus, has_focus

if TYPE_CHECKING:
    from typing import Any

    from ...table.scene import Scene
    from .board import Board


class RovingFocus:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._element: Any = None
        self.stop = ""

    def follow(self, before: Scene | None, had_focus: bool) -> None:
        scene = self._board.scene
        self._go(stops.settle(before, scene, self.stop) if before else scene.home, had_focus)

    def has_focus(self) -> bool:
        return bool(self._element and has_focus(self._element))

    def take(self) -> None:
        if self.stop:
            self._go(self.stop, True)

    def step(self, across: int, down: int) -> None:
        self._go(stops.step(self._board.scene, self.stop, across, down) if self.has_focus() else self.stop, True)

    def point_at(self, stop: str) -> None:
        """A hint takes the focus along, so that Enter plays it."""
        self._go(stop, has_focus(self._board.element))

    def _go(self, stop: str, focusing: bool) -> None:
        element = self._board.elements[stop]
        if element is not self._element:
            element.tabIndex = 0
        if focusing:
            focus(element)
        if self._element and element is not self._element:
            self._element.removeAttribute("tabindex")
        self.stop, self._element = stop, element
