"""The address bar and `history.state`, which tells a reload from a newly opened link."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...play.links.fragment import Link
from ...play.results.history import latest_copy
from ...records.store import DAMAGE, NewerDataError, checked, encoded
from ..browser import boot

if TYPE_CHECKING:
    from ...play.library import Library
    from ...play.offer import Offer
    from ...records.saved import Saved
    from ...records.store import Record

# The state of the entry that lies under a dialog's, so that Back closes the dialog.
UNDER_DIALOG = "under"


def _address_with(fragment: str, query: str) -> str:
    return str(js.location.pathname) + query + ("#" + fragment if fragment else "")


def current_link(offer: Offer) -> Link:
    """A link that came with `?` for `#` is put right in the address bar too."""
    query, link = Link(js.location.search), Link(js.location.hash, offer)
    if query.is_ours:
        link = Link(query.fragment + ("&" + link.fragment if link.fragment else ""), offer)
        boot.attempt("history", "replaceState", "", "", _address_with(link.fragment, ""))
    return link


class Address:
    """The state holds the game, and whatever else the store has refused, so a reload loses nothing."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._written = self._hash = self._slot = ""
        self._has_refused = False
        self._has_spare_entry = False
        # The study's record, while that is open here.
        self.study: Record | None = None
        self._written_study: Record | None = None

    def has_moved(self) -> bool:
        state = js.history.state
        has_moved = not (isinstance(state, str) and state == self._written and self._hash == js.location.hash)
        self._has_spare_entry = self._has_spare_entry and not has_moved
        return has_moved

    def resumed(self) -> Saved | None:
        """The game that was being played at this address, unless it has just been opened."""
        state, games = js.history.state, self._library.games
        self.study = None
        try:
            record = checked(json.loads(state if isinstance(state, str) else ""))
            if record["hash"] != js.location.hash:
                return None
            self._library.records.restore(record.get("refused", {}))
            self._has_spare_entry = bool(record.get("spare"))
            self.study = record.get("study")
            return latest_copy(self._library, games.decode(record))
        except DAMAGE + (NewerDataError,):
            return None

    def keep(self, saved: Saved) -> None:
        """After a move. Browsers ration history writes, so they are left to storage when it works."""
        is_safe = self._library.games.will_last(saved) and not self._library.records.refused()
        if saved.slot != self._slot or not is_safe or self._has_refused or self.study is not self._written_study:
            self.write(saved)

    def write(self, saved: Saved, fragment: str | None = None) -> None:
        if fragment is not None:
            boot.attempt("history", "replaceState", "", "", _address_with(fragment, js.location.search))
        record = saved.record()
        record["hash"] = self._hash = js.location.hash
        record["refused"], record["spare"] = self._library.records.refused(), self._has_spare_entry
        record["study"] = self.study
        state = encoded(record)
        if boot.attempt("history", "replaceState", state, ""):
            self._written_study = self.study
            self._written, self._slot, self._has_refused = state, saved.slot, bool(record["refused"])

    def add_spare_entry(self, saved: Saved) -> None:
        """One is kept for every later dialog: going back when a dialog closes would race with what it began."""
        if not self._has_spare_entry and boot.attempt("history", "replaceState", UNDER_DIALOG, ""):
            self._has_spare_entry = bool(boot.attempt("history", "pushState", "", ""))
            self.write(saved)

    def left_spare_entry(self, saved: Saved) -> bool:
        """Whether Back has just come down from the spare entry. If so, this entry becomes the game's."""
        if not (self._has_spare_entry and js.history.state == UNDER_DIALOG):
            return False
        self._has_spare_entry = False
        self.write(saved, self._hash.lstrip("#"))
        return True
