"""The one modal <dialog>, which shows each dialog in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..browser import document, escape, find, focus, listen
from ..markup import ICONS, button

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ..app import App


class Frame:
    """A dialog fills `actions`: by `data-do` for its buttons, and by name for its fields."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._element = find("#dialog")
        self._name = ""
        self._pressed_outside = False
        self.actions: dict[str, Callable[[str], object]] = {}
        listen(self._element, "change", self._changed)
        listen(self._element, "keydown", self._key)
        listen(self._element, "pointerdown", self._pressed)
        listen(self._element, "click", self._clicked)
        listen(self._element, "close", lambda _: self._closed())

    def open(self, name: str) -> None:
        self._name = name
        self._show()
        if not self._element.open:
            self._element.showModal()
        focus(self._element.querySelector("[autofocus]") or find("#dialog-body"))

    def _show(self) -> None:
        self.actions = {"close": lambda _: self.close()}
        __import__(__name__.rpartition(".")[0] + "." + self._name, None, None, ["show"]).show(self._app, self)

    def refresh(self) -> None:
        """For a change of language or settings."""
        if self._element.open and self._name in ("settings", "menu", "help"):
            self._show()

    def fill(self, title: str, body: str) -> None:
        """Filling it again keeps the focus and the scroll where they were."""
        active, old = document.activeElement, self._element.querySelector("#dialog-body")
        again = bool(old) and self._element.className == self._name
        place = old.scrollTop if again else 0
        index = self._controls().indexOf(active) if again else -1
        close = button("close", self._app.words("do.dismiss"), look="bare", picture=ICONS["close"])
        self._element.className = self._name
        self._element.innerHTML = (
            f'<header><h2 id="dialog-title">{escape(title)}</h2>{close}</header>'
            + f'<div id="dialog-body" role="group" aria-labelledby="dialog-title" tabindex="0">{body}</div>'
        )
        find("#dialog-body").scrollTop = place
        if 0 <= index < self._controls().length:
            focus(self._controls().at(index))

    def _controls(self) -> Any:
        return getattr(document.defaultView.Array, "from")(self._element.querySelectorAll("button, input, [tabindex]"))

    def say(self, text: str, problem: bool = False) -> None:
        status = self._element.querySelector("[role=status]")
        if status:
            status.className = "problem" if problem else "done"
            status.textContent = text

    def close(self) -> None:
        if self._element.open:
            self._element.close()
            self._closed()

    def _closed(self) -> None:
        if not self._element.open:
            self.actions = {}
            self._element.innerHTML = ""
            # The button that opened it may be gone.
            if document.hasFocus() and document.activeElement.tagName == "BODY":
                self._app.keyboard.take_focus()

    def _changed(self, event: Any) -> None:
        field = event.target
        if field.name in self.actions:
            self.actions[field.name](field.value if field.type != "checkbox" or field.checked else "")

    def _key(self, event: Any) -> None:
        if (
            event.target.tagName == "TEXTAREA"
            and event.key == "Enter"
            and not event.shiftKey
            and "submit" in self.actions
        ):
            event.preventDefault()
            self.actions["submit"]("")

    def _pressed(self, event: Any) -> None:
        self._pressed_outside = event.target.id == "dialog"

    def _clicked(self, event: Any) -> None:
        if self._pressed_outside and event.target.id == "dialog":
            self.close()
