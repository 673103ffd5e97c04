"""Helps what is stored to last: other tabs' changes, persistent storage, and the offer to install."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from ...records.results import recent_moves
from ...words import Phrase
from ..browser import Timer, boot, document, listen, when
from . import chunks

if TYPE_CHECKING:
    from ...play.events import Event
    from ..page import Page

# A player with this many results has something to lose, and likes the game enough to be asked.
ENOUGH_RESULTS = 3
TIDY_AFTER_MS = 4000


def is_installed() -> bool:
    return bool(getattr(js.navigator, "standalone", False) or js.matchMedia("(display-mode: standalone)").matches)


def _is_ios() -> bool:
    agent = str(js.navigator.userAgent)
    return "iPhone" in agent or "iPad" in agent or ("Macintosh" in agent and js.navigator.maxTouchPoints > 1)


class Persistence:
    def __init__(self, page: Page) -> None:
        self._dealer = dealer = page.dealer
        self._notices, self._keep, self._refresh = page.notices, page.navigation.address.keep, page.daily.changed.tell
        self._is_persistent = False
        dealer.listen(self._heard)
        page.actions.on("install", self._install)
        listen(js.window, "storage", lambda event: self._changed_elsewhere(str(event.key)))
        listen(document, "visibilitychange", lambda _: self._follow())
        Timer(lambda: chunks.run(dealer.library.tidy(), lambda: None)).start(TIDY_AFTER_MS)
        if recent_moves(dealer.library.records) or dealer.attempt.saved.is_under_way:
            self._ask_to_persist()

    def _changed_elsewhere(self, key: str) -> None:
        if "results:" in key:
            self._refresh()
        # The other tab may have made room, or cleared this one's game away.
        if self._dealer.library.records.refused():
            self._dealer.library.records.catch_up()
            self._keep()
        elif key.endswith(self._dealer.attempt.saved.slot):
            self._keep()
        if key.endswith(self._dealer.attempt.saved.slot):
            self._follow()

    def _follow(self) -> None:
        if not document.hidden:
            self._dealer.follow_other_tabs()

    def _ask_to_persist(self) -> None:
        def answered(is_granted: object) -> None:
            self._is_persistent = bool(is_granted)

        storage = getattr(js.navigator, "storage", None)
        if storage and hasattr(storage, "persist") and not self._is_persistent:
            # Firefox would put the question to the player.
            when(
                storage.persisted() if "Firefox" in js.navigator.userAgent else storage.persist(),
                answered,
                lambda: None,
            )

    def _heard(self, event: Event) -> None:
        """Just after a win is a good moment, and each thing is said once."""
        if not event.is_first_win:
            return
        self._ask_to_persist()
        settings = self._dealer.settings
        if is_installed() or len(recent_moves(self._dealer.library.records)) < ENOUGH_RESULTS:
            return
        if not settings["offered_install"] and (_is_ios() or boot.installPrompt()):
            settings["offered_install"] = True
            key, buttons = ("offer.install_ios", ()) if _is_ios() else ("offer.install", ("install",))
            self._notices.post("offer", [Phrase(key)], buttons)
        elif not settings["advised_backup"] and not self._is_persistent:
            settings["advised_backup"] = True
            self._notices.post("offer", [Phrase("offer.backup")], ("backup",))

    def _install(self) -> None:
        self._notices.clear("offer")
        if prompt := boot.installPrompt():
            prompt.prompt()
