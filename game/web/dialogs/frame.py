"""The one modal <dialog>, which shows each dialog in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.events import DEALT
from ..browser import document, escape, find, focus, listen
from ..markup import ICONS, button

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ...play.dealer import Dealer
    from ...words import Words
    from ..actions import Actions
    from ..look import Look

# The others hold something typed or under way, which writing them again would lose.
REWRITTEN = ("settings", "menu", "help")
# In per cent.
PROGRESS_STEP = 5


class Frame:
    """A dialog fills `actions`: by `data-do` for its buttons, and by name for its fields."""

    def __init__(self, dealer: Dealer, look: Look, actions: Actions, refocus: Callable[[], None]) -> None:
        self._dealer = dealer
        self._look = look
        self._refocus = refocus
        self._element = find("#dialog")
        self._show: Callable[[], None] = lambda: None
        self._pressed_outside = False
        # The one that is open, or "".
        self.name = ""
        # Counts openings, so that slow work can tell whether its dialog is still the one on show.
        self.opening = 0
        # What a dialog leaves for the one that takes its place, until they are closed.
        self.handed_on: dict[str, Any] = {}
        self.dialogs: tuple[str, ...] = ()
        self.opened: list[Callable[[], None]] = []
        # These hear that a dialog has closed, or that another has taken its place.
        self.left: list[Callable[[], None]] = []
        self.actions: dict[str, Callable[[str], object]] = {}
        actions.filters.insert(0, self._takes)
        look.listen(self.refresh)
        dealer.listen(lambda event: self._dealt() if event.kind == DEALT else None)
        listen(self._element, "change", self._changed)
        listen(self._element, "keydown", self._key)
        listen(self._element, "pointerdown", self._pressed)
        listen(self._element, "click", self._clicked)
        listen(self._element, "close", lambda _: self._closed())

    @property
    def words(self) -> Words:
        return self._look.words

    @property
    def is_embedded(self) -> bool:
        return self._look.link.embed

    def _dealt(self) -> None:
        if self.name != "backup":
            self.close()

    def _takes(self, action: str, value: str) -> bool:
        """A dialog's own action is its own. One that is about the table closes it first."""
        if action in self.actions:
            self.actions[action](value)
            return True
        if action not in self.dialogs:
            self.close()
        return False

    def open(self, name: str, show: Callable[[], None]) -> None:
        self._leave()
        self.name, self._show, self.opening = name, show, self.opening + 1
        self._dealer.hold_clock("dialog", True)
        for listener in self.opened:
            listener()
        self.rewrite()
        if not self._element.open:
            self._element.showModal()
        focus(self._element.querySelector("[autofocus]") or find("#dialog-body"))

    def _leave(self) -> None:
        for listener in self.left if self.name else []:
            listener()

    def rewrite(self) -> None:
        self.actions = {"close": lambda _: self.close()}
        self._show()

    def refresh(self) -> None:
        """For a change of language or settings."""
        if self.name in REWRITTEN:
            self.rewrite()

    def fill(self, title: str, body: str) -> None:
        """Filling it again keeps the focus and the scroll where they were."""
        active, old = document.activeElement, self._element.querySelector("#dialog-body")
        again = bool(old) and self._element.className == self.name
        place = old.scrollTop if again else 0
        index = self._controls().indexOf(active) if again else -1
        close = button("close", self.words("do.dismiss"), look="bare", picture=ICONS["close"])
        self._element.className = self.name
        self._element.innerHTML = (
            f'<header><h2 id="dialog-title">{escape(title)}</h2>{close}</header>'
            + f'<div id="dialog-body" role="group" aria-labelledby="dialog-title" tabindex="0">{body}</div>'
        )
        find("#dialog-body").scrollTop = place
        if 0 <= index < self._controls().length:
            focus(self._controls().at(index))

    def _controls(self) -> Any:
        return getattr(document.defaultView.Array, "from")(
            self._element.querySelectorAll("button, input, select, [tabindex]")
        )

    def say(self, text: str, problem: bool = False) -> None:
        self._set_status(text, "problem" if problem else "done")

    def show_progress(self, share: float) -> None:
        """In steps, since a screen reader speaks every change."""
        percent = self.words("format.percent", number=PROGRESS_STEP * int(100 * share / PROGRESS_STEP))
        self._set_status(self.words("progress", share=percent), "working")

    def _set_status(self, text: str, look: str) -> None:
        status = self._element.querySelector("[role=status]")
        if status and not (look == "working" and status.textContent == text):
            status.className, status.textContent = look, text

    def close(self) -> bool:
        """Returns whether it was open."""
        was_open = bool(self._element.open)
        if was_open:
            self._element.close()
            self._closed()
        return was_open

    def _closed(self) -> None:
        if not self._element.open:
            self._leave()
            self.actions, self.name, self.opening = {}, "", self.opening + 1
            self.handed_on = {}
            self._dealer.hold_clock("dialog", False)
            self._element.innerHTML = ""
            # The button that opened it may be gone.
            if document.hasFocus() and document.activeElement.tagName == "BODY":
                self._refocus()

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
