"""What the buttons and shortcuts do, by name."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..play.modes.mode import TOOLS
from .browser import document, listen
from .outsiders import is_for_owner

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..play.table import Table


class Actions:
    """An action that nothing handles goes to `unknown`, since its part of the page may not be here yet."""

    def __init__(self, table: Table, unknown: Callable[[str, str], None]) -> None:
        self._table = table
        self._unknown = unknown
        self._handlers: dict[str, Callable[[str], object]] = {}
        # Each may take an action for itself, by returning True, before the mode or the page has it.
        self.filters: list[Callable[[str, str], bool]] = []
        listen(document, "click", self._click)

    def on(self, action: str, handler: Callable[[], object]) -> None:
        self._handlers[action] = lambda _: handler()

    def on_value(self, action: str, handler: Callable[[str], object]) -> None:
        self._handlers[action] = handler

    def _click(self, event: Any) -> None:
        button = event.target.closest("button[data-action], button[data-do]")
        if button and not is_for_owner(event):
            self.do(button.getAttribute("data-action") or button.getAttribute("data-do"), button.value)

    def do(self, action: str, value: str = "") -> None:
        mode, own = self._table.mode, self._table.mode.actions()
        if any(takes(action, value) for takes in self.filters):
            return
        if self._table.depth and action in TOOLS + ("break",) and action not in mode.tools + tuple(own):
            return
        action = mode.menu if action == "menu" else action
        if action in own:
            own[action]()
        elif action in self._handlers:
            self._handlers[action](value)
        else:
            self._unknown(action, value)
