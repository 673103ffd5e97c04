"""The one line of messages beside the table, and what is said only to screen readers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .events import Signal

if TYPE_CHECKING:
    from ..words import Phrase
    from .world import World

# The first of these that has a notice is the one shown.
SLOTS = ("flash", "error", "damaged", "newer", "position", "unsaved", "finish", "update", "offer", "idle")
WARNINGS = ("error", "damaged", "newer", "unsaved")
DISMISSIBLE = WARNINGS + ("update", "offer")
# Later reads and writes would report these again and again.
STAY_DISMISSED = ("damaged", "newer", "unsaved", "update")


class Notice:
    """A button is an action, whose label is the text `do.<action>`, with any value after a colon."""

    def __init__(self, phrases: list[Phrase], buttons: tuple[str, ...] = ()) -> None:
        self.phrases = phrases
        self.buttons = buttons


class Notices:
    def __init__(self, world: World) -> None:
        self._posted: dict[str, Notice] = {}
        self._dismissed: set[str] = set()
        self._expiry = world.timer(lambda: self.clear("flash"))
        self.changed = Signal()
        # It hears the phrases that are said only to screen readers.
        self.spoken = Signal()

    def post(self, slot: str, phrases: list[Phrase], buttons: tuple[str, ...] = ()) -> None:
        if slot not in self._dismissed:
            self._posted[slot] = Notice(phrases, buttons)
            self.changed.tell()

    def flash(self, phrases: list[Phrase], buttons: tuple[str, ...] = (), seconds: int = 0) -> None:
        """Shown until the next move, or for `seconds`."""
        self._expiry.stop()
        if seconds:
            self._expiry.start(seconds * 1000)
        self.post("flash", phrases, buttons)

    def clear(self, *slots: str) -> None:
        if [slot for slot in slots if self._posted.pop(slot, None)]:
            self.changed.tell()

    def withdraw(self, key: str) -> None:
        """Clears the flash if it starts with this text."""
        if "flash" in self._posted and self._posted["flash"].phrases[0].key == key:
            self.clear("flash")

    def dismiss(self, slot: str) -> None:
        if slot in STAY_DISMISSED:
            self._dismissed.add(slot)
        self.clear(slot)

    def end(self, slot: str) -> None:
        """The trouble is over, so it is news if it comes again."""
        self._dismissed.discard(slot)
        self.clear(slot)

    def shown(self) -> tuple[str, Notice]:
        """The slot, and its notice with all the buttons that belong beside it."""
        for slot in SLOTS:
            if slot in self._posted:
                buttons = self._posted[slot].buttons + (("dismiss:" + slot,) if slot in DISMISSIBLE else ())
                # A lost position keeps its way out, whatever else is being said, unless that is about a link.
                if slot != "error" and "position" in self._posted and "rescue" in self._posted["position"].buttons:
                    buttons = buttons if "rescue" in buttons else ("rescue",) + buttons
                return slot, Notice(self._posted[slot].phrases, buttons)
        return "", Notice([])
