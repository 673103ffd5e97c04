"""The address bar and the browser's history, which mirror the stack of modes.

A mode or a dialog gets an entry of its own, so that Back leaves it. Leaving it any other way keeps that entry as a
spare: going back is asynchronous, and would race with whatever the player did next.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ...play.links.fragment import Link
from ...play.results.history import latest_copy
from ...records.store import DAMAGE, NewerDataError, checked, encoded
from ..browser import Timer, boot, find

if TYPE_CHECKING:
    from ...play.modes.game import Dealer
    from ...play.offer import Offer
    from ...play.table import Table
    from ...records.saved import Saved
    from ...records.store import Record

# WebKit allows 100 history writes in ten seconds, a frame's among its host's, so a mode's and an embed's are rationed.
# They cannot all wait for the player to leave: a reload does not see what `pagehide` writes.
# Each ration is so many writes in so many milliseconds.
RATION, EMBED_RATION = (80, 10_000), (3, 1000)


def _address_with(fragment: str, query: str) -> str:
    return str(js.location.pathname) + query + ("#" + fragment if fragment else "")


def current_link(offer: Offer) -> Link:
    """A link that came with `?` for `#` is put right in the address bar too."""
    query, link = Link(js.location.search), Link(js.location.hash, offer)
    if query.is_ours:
        link = Link(query.fragment + ("&" + link.fragment if link.fragment else ""), offer)
        boot.attempt("history", "replaceState", "", "", _address_with(link.fragment, ""))
    return link


def entry() -> Record:
    """The state of the history's entry, or nothing if its address has just been opened."""
    state = js.history.state
    try:
        record = checked(json.loads(state if isinstance(state, str) else ""))
        return record if record["hash"] == js.location.hash else {}
    except DAMAGE + (NewerDataError,):
        return {}


class Address:
    """An entry's state holds the game, the modes and whatever the store has refused, so a reload loses nothing."""

    def __init__(self, dealer: Dealer, table: Table, is_embed: bool) -> None:
        self._dealer, self._library, self._table, self._is_embed = dealer, dealer.library, table, is_embed
        self._written = self._hash = ""
        # The slot and the depth that were written, if storage had all else.
        self._safe: object = None
        self._writes_wanted = 0
        self._most_writes, self._ration_ms = EMBED_RATION if is_embed else RATION
        self._ration = Timer(self._renew_ration)
        # The address of the game itself.
        self.fragment = ""
        # The entries of one opening share a `_visit`, and count up from height 0. That one may have `floor` modes.
        self._visit, self.height, self.floor = "", 0, 0
        # Nothing is written while the table is being set from the address.
        self.is_held = False

    def has_moved(self) -> bool:
        return (js.history.state, js.location.hash) != (self._written, self._hash)

    def is_of_this_visit(self, state: Record) -> bool:
        return state.get("visit") == self._visit

    def take_up(self, state: Record) -> Saved | None:
        """The game that was being played at this address, if any."""
        self.fragment = state.get("fragment", js.location.hash[1:])
        self._visit = state.get("visit") or self._library.new_id()
        self.height, self.floor = state.get("height", 0), state.get("floor", 0)
        try:
            self._library.records.restore(state.get("refused", {}))
            return latest_copy(self._library, self._library.games.decode(state))
        except DAMAGE + (NewerDataError,):
            return None

    def _as_stored(self) -> object:
        saved, library = self._dealer.attempt.saved, self._library
        return library.games.will_last(saved) and not library.records.refused() and (saved.slot, self._table.depth)

    def keep(self) -> None:
        """After a move. Browsers ration history writes, so they are left to storage when it works."""
        if self._dealer.has_game and (self._table.depth or not self._safe or self._as_stored() != self._safe):
            self.write()

    def keep_within_ration(self) -> None:
        if not self._writes_wanted:
            self._ration.start(self._ration_ms)
        self._writes_wanted += 1
        if self._writes_wanted <= self._most_writes:
            self.keep()

    def _renew_ration(self) -> None:
        is_behind, self._writes_wanted = self._writes_wanted > self._most_writes, 0
        if is_behind:
            self.keep_within_ration()

    def write(self, fragment: str | None = None) -> None:
        self.fragment = self.fragment if fragment is None else fragment
        if self.is_held:
            return
        table, shown, method = self._table, self.fragment, "replaceState"
        self.floor = min(self.floor, table.depth)
        if table.depth and not self._is_embed:
            shown = (table.mode.link() + "&" + Link(shown).presentation()).rstrip("&")
        if self.height < table.depth - self.floor + bool(find("#dialog").open) and not self._is_embed:
            self.height, method = self.height + 1, "pushState"
        url, record = (
            js.URL.new(_address_with(shown, js.location.search), js.location.href),
            self._dealer.attempt.saved.record(),
        )
        record.update(hash=url.hash, refused=self._library.records.refused(), modes=table.records())
        record.update(fragment=self.fragment, visit=self._visit, height=self.height, floor=self.floor)
        state = encoded(record)
        if boot.attempt("history", method, state, "", url.href):
            self._written, self._hash, self._safe = state, url.hash, self._as_stored()
