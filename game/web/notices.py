"""The one line of messages beside the table, and what is said only to screen readers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import markup
from .browser import Timer, find, has_focus

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..text import Words

    # A button's action and value; its label is the text `do.<action>`.
    Buttons = tuple[tuple[str, str], ...]

# The first of these that has a message is the one shown.
SLOTS = ("flash", "error", "watch", "damaged", "newer", "position", "unsaved", "update", "idle")
WARNINGS = ("error", "damaged", "newer", "unsaved")
DISMISSIBLE = WARNINGS + ("update",)
RESCUE = ("rescue", "")


class Notices:
    words: Words | None = None

    def __init__(self, refocus: Callable[[], None]) -> None:
        self._refocus = refocus
        self._box = find("#notice")
        self._spoken = find("#spoken")
        self._last_spoken = ""
        self._posted: dict[str, tuple[Callable[[Words], str], Buttons]] = {}
        self._dismissed: set[str] = set()
        self._shown: tuple[object, ...] = ("", "", None)
        self._expiry = Timer(lambda: self.clear("flash"))

    def set_words(self, words: Words) -> None:
        self.words = words
        self._shown = ("", "", None)
        self._show()

    def post(self, slot: str, text: Callable[[Words], str], buttons: Buttons = ()) -> None:
        if slot not in self._dismissed:
            self._posted[slot] = (text, buttons)
            self._show()

    def flash(self, text: Callable[[Words], str], buttons: Buttons = (), seconds: int = 0) -> None:
        """Shown until the next move, or for `seconds`."""
        self._expiry.stop()
        if seconds:
            self._expiry.start(seconds * 1000)
        self.post("flash", text, buttons)

    def clear(self, *slots: str) -> None:
        if [slot for slot in slots if self._posted.pop(slot, None)]:
            self._show()

    def dismiss(self, slot: str) -> None:
        # Each later read or write would report these again.
        if slot != "error":
            self._dismissed.add(slot)
        self.clear(slot)

    def _show(self) -> None:
        words = self.words
        if not words:
            return
        slots = [slot for slot in SLOTS if slot in self._posted]
        slot, text, buttons = "", "", self._buttons(slots)
        if slots:
            slot, text = slots[0], self._posted[slots[0]][0](words)
        if slot != self._shown[0]:
            self._box.className = "warning" if slot in WARNINGS else slot
        if text != self._shown[1]:
            self._box.firstChild.textContent = text
        if buttons != self._shown[2]:
            self._show_buttons(words, buttons)
        self._shown = (slot, text, buttons)

    def _buttons(self, slots: list[str]) -> Buttons:
        if not slots:
            return ()
        buttons = self._posted[slots[0]][1]
        if slots[0] in DISMISSIBLE:
            buttons += (("dismiss", slots[0]),)
        if "position" in slots and RESCUE in self._posted["position"][1] and RESCUE not in buttons:
            buttons = (RESCUE,) + buttons
        return buttons

    def _show_buttons(self, words: Words, buttons: Buttons) -> None:
        holder = self._box.lastChild
        had_focus = has_focus(holder)
        parts = []
        for action, value in buttons:
            label = words("do." + action)
            if action == "dismiss":
                parts.append(markup.button(action, label, value, "bare", markup.ICONS["close"]))
            elif action == "rescue":
                parts.append(markup.button(action, label, look="primary", kind=markup.PUBLIC))
            else:
                parts.append(markup.button(action, label, value))
        holder.innerHTML = "".join(parts)
        if had_focus:
            self._refocus()

    def speak(self, text: str) -> None:
        # A live region says nothing if its text is unchanged.
        self._last_spoken = text + "\u00a0" if text == self._last_spoken else text
        self._spoken.textContent = self._last_spoken
