"""The address bar and `history.state`, which tells a reload from a newly opened link."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

import js

from ..links import Link
from ..records.play import from_record
from ..records.vault import DAMAGE, NewerDataError, checked, encoded
from .browser import boot

if TYPE_CHECKING:
    from ..records.play import Play
    from ..records.shelf import Shelf


class Address:
    """The state holds a whole record, so a reload resumes even where nothing can be stored."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._written = self._hash = ""
        self._slot = ""

    @staticmethod
    def link() -> Link:
        return Link(js.location.hash)

    def has_moved(self) -> bool:
        state = js.history.state
        return not (isinstance(state, str) and state == self._written and self._hash == js.location.hash)

    def resumed(self) -> Play | None:
        """The game that was being played at this address, unless it has just been opened."""
        state = js.history.state
        try:
            record = checked(json.loads(state if isinstance(state, str) else ""))
            if record["hash"] != js.location.hash:
                return None
            play = self._shelf.load(record["slot"])
            if play and play.revision >= record["revision"]:
                return play
            own = from_record(record)
        except DAMAGE + (NewerDataError,):
            return None
        if play:
            own.saved_revision = play.revision
        return own

    def keep(self, play: Play) -> None:
        """After a move. Browsers ration history writes, so they are left to storage when it works."""
        if play.slot != self._slot or not self._shelf.holds(play):
            self.write(play)

    def write(self, play: Play, fragment: str | None = None) -> None:
        if fragment is not None:
            address = js.location.href.partition("#")[0] + ("#" + fragment if fragment else "")
            boot.attempt("history", "replaceState", "", "", address)
        record = play.record()
        record["hash"] = self._hash = js.location.hash
        state = encoded(record)
        if boot.attempt("history", "replaceState", state, ""):
            self._written, self._slot = state, play.slot
