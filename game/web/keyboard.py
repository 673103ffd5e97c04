"""The keys, and the one card or pile that holds the board's place in the tab order."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .. import focus as stops
from ..layout.scene import STOCK
from .browser import document, find, focus, has_focus, listen

if TYPE_CHECKING:
    from typing import Any

    from ..layout.scene import Scene
    from .app import App

ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
SHORTCUTS = {"u": "undo", "z": "undo", "r": "redo", "y": "redo", "h": "hint", "n": "new", "m": "menu"}
PILE_KEYS = "1234567f"


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._board = app.board
        self._stop = STOCK
        self._element: Any = None
        listen(document, "keydown", self._key)

    def follow(self, before: Scene | None, had_focus: bool) -> None:
        self._go(stops.settle(before, self._board.scene, self._stop) if before else STOCK, had_focus)

    def has_focus(self) -> bool:
        return bool(self._element and has_focus(self._element))

    def take_focus(self) -> None:
        self._go(self._stop, True)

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
        self._stop, self._element = stop, element

    def _key(self, event: Any) -> None:
        if find("#dialog").open or event.altKey or not hasattr(event, "key"):
            return
        key = event.key.lower()
        if event.ctrlKey or event.metaKey:
            handled = key in ("z", "y")
            if handled:
                self._app.do("redo" if key == "y" or event.shiftKey else "undo")
        else:
            handled = self._on_board(key, event.target, event.repeat) or self._shortcut(key, event.repeat)
        if handled:
            event.preventDefault()

    def _on_board(self, key: str, target: Any, repeated: bool) -> bool:
        if target.closest("#summary, #notice" if key in ARROWS else "button, a"):
            return False
        gestures = self._app.gestures
        if key in ARROWS:
            across, down = ARROWS[key]
            self._go(stops.step(self._board.scene, self._stop, across, down) if self.has_focus() else self._stop, True)
        elif key not in ("enter", " "):
            return False
        elif not self.has_focus():
            self.take_focus()
        elif not repeated:
            self._app.carry_out(gestures.activate(self._stop) if key == "enter" else gestures.pick_up(self._stop))
        return True

    def _shortcut(self, key: str, repeated: bool) -> bool:
        app = self._app
        if key == "escape":
            app.pointer.let_go()
        elif key == "?":
            app.do("keys")
        elif not app.dealer.settings["shortcuts"] or (repeated and SHORTCUTS.get(key) not in ("undo", "redo")):
            return False
        elif key in SHORTCUTS:
            if SHORTCUTS[key] == "hint":
                self.take_focus()
            app.do(SHORTCUTS[key])
        elif key == "d":
            app.carry_out(app.gestures.activate(STOCK))
        elif len(key) == 1 and key in PILE_KEYS and self._stop in self._board.scene.runs:
            pile = "foundation" if key == "f" else "column-" + key
            app.carry_out(app.gestures.toward(app.gestures.held or self._stop, pile))
        else:
            return False
        return True
