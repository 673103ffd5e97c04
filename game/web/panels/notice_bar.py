"""Shows the notice beside the table, and speaks to screen readers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.notices import WARNINGS
from .. import markup
from ..browser import find, has_focus

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...play.notices import Notices
    from ...words import Phrase, Words
    from ..look import Look

PRIMARY = ("why", "finish", "follow", "daily", "install", "comfort", "lesson_more")
BARE = {"dismiss": "close", "options": "more"}


class NoticeBar:
    def __init__(self, notices: Notices, look: Look, refocus: Callable[[], None]) -> None:
        self._notices = notices
        self._look = look
        self._refocus = refocus
        self._box = find("#notice")
        self._spoken = find("#spoken")
        self._last_spoken = self._slot = self._text = ""
        self._phrases: list[Phrase] | None = None
        self._buttons: tuple[str, ...] | None = None
        self._has_words = False
        # The extras put in one that shows cards as chips.
        self.html: Callable[[Words, list[Phrase]], str] = lambda words, said: markup.escape(words.sentences(said))
        notices.spoken.listen(self._speak)
        notices.changed.listen(self._show)
        look.listen(self._rewrite)

    def _rewrite(self) -> None:
        self._has_words = True
        self._phrases = self._buttons = None
        self._show()

    def _show(self) -> None:
        if not self._has_words:
            return
        slot, notice = self._notices.shown()
        if notice.phrases is not self._phrases:
            text = self.html(self._look.words, notice.phrases)
            if text != self._text:
                self._box.firstChild.innerHTML = text
            elif slot == "flash" and self._phrases:
                # A live region says nothing if its text is unchanged.
                self._speak(notice.phrases)
            self._phrases, self._text = notice.phrases, text
        if slot != self._slot:
            self._box.className, self._slot = "warning" if slot in WARNINGS else slot, slot
        if notice.buttons != self._buttons:
            self._show_buttons(notice.buttons)

    def _show_buttons(self, buttons: tuple[str, ...]) -> None:
        holder, parts = self._box.lastChild, []
        had_focus = has_focus(holder)
        for button in buttons:
            action, _, value = button.partition(":")
            label = self._look.words("do." + action)
            if action in BARE:
                parts.append(markup.button(action, label, value, "bare", markup.ICONS[BARE[action]]))
            else:
                look = "primary" * (action in PRIMARY)
                parts.append(markup.button(action, label, value, look, is_public=action == "rescue"))
        holder.innerHTML, self._buttons = "".join(parts), buttons
        if had_focus:
            self._refocus()

    def _speak(self, phrases: list[Phrase], faces: dict[str, str] | None = None) -> None:
        text = self._look.words.showing(faces or {}).sentences(phrases)
        self._last_spoken = text + "\u00a0" if text == self._last_spoken else text
        self._spoken.textContent = self._last_spoken
