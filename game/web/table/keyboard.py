"""The keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, find, listen
from ..outsiders import is_for_owner

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.game import Dealer
    from ..actions import Actions
    from .view import TableView

ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
SHORTCUTS = {"u": "undo", "z": "undo", "r": "redo", "y": "redo", "h": "hint", "n": "new", "m": "menu", "p": "break"}
REPEATABLE = ("undo", "redo")


class Keyboard:
    def __init__(self, dealer: Dealer, view: TableView, actions: Actions) -> None:
        self._dealer = dealer
        self._view = view
        self._actions = actions
        listen(document, "keydown", self._key)

    def _key(self, event: Any) -> None:
        if event.altKey or not hasattr(event, "key") or not self._dealer.has_game or is_for_owner(event):
            return
        key, target = event.key.lower(), event.target
        button = target.closest("button") if event.repeat and key in ("enter", " ") else None
        if button:
            # A key that is still held from one thing must not press the button that has taken the focus.
            handled = button.getAttribute("data-action") not in REPEATABLE
        elif find("#dialog").open:
            return
        elif event.ctrlKey or event.metaKey:
            handled = key in ("z", "y")
            if handled:
                self._actions.do("redo" if key == "y" or event.shiftKey else "undo")
        else:
            handled = self._on_board(key, target, event.repeat) or self._shortcut(key, event.repeat)
        if handled:
            event.preventDefault()

    def _on_board(self, key: str, target: Any, repeated: bool) -> bool:
        view = self._view
        if view.board.element.inert or target.closest("section, #notice" if key in ARROWS else "button, a, input"):
            return False
        if key in ARROWS:
            view.focus.step(*ARROWS[key])
        elif key not in ("enter", " "):
            return False
        elif not view.focus.has_focus():
            view.focus.take()
        elif not repeated:
            view.carry_out((view.gestures.activate if key == "enter" else view.gestures.pick_up)(view.focus.stop))
        return True

    def _shortcut(self, key: str, repeated: bool) -> bool:
        view, action = self._view, SHORTCUTS.get(key)
        if key == "escape":
            view.let_go() if view.gestures.held or view.gestures.drag else self._actions.do("leave")
        elif key == "?":
            self._actions.do("keys")
        elif not self._dealer.settings["shortcuts"] or (repeated and action not in REPEATABLE):
            return False
        elif action:
            if action == "hint":
                view.focus.take()
            self._actions.do(action)
        elif key in view.mode.game.keys and not view.board.element.inert:
            self._to_pile(view.mode.game.keys[key])
        else:
            return False
        return True

    def _to_pile(self, pile: str) -> None:
        view, scene = self._view, self._view.board.scene
        card = view.gestures.held or view.focus.stop
        if scene.piles[pile].move or scene.piles[pile].card:
            view.carry_out(view.gestures.activate(pile))
        elif card in scene.runs:
            view.carry_out(view.gestures.toward(card, pile))
