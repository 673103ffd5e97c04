"""The saved games: one record each, so that tabs do not overwrite one another's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog import GAMES
from .play import ABANDONED, Play, from_record, is_id
from .vault import encoded, need

if TYPE_CHECKING:
    from collections.abc import Callable

    from .vault import Record, Vault

PLAY = "play:"
LATEST = "latest"
# Abandoned games are already in the statistics. A few are kept, in case that was a slip.
ABANDONED_KEPT = 10


def latest_from_record(record: Record) -> Record:
    need(isinstance(record["game"], str) and isinstance(record["abandoned"], list))
    need(all(is_id(slot) for slot in list(record["slots"].values()) + record["abandoned"]))
    return record


class Shelf:
    def __init__(self, vault: Vault, new_id: Callable[[], str]) -> None:
        self._vault = vault
        self._new_id = new_id
        self._latest_slot = ""
        self._last_saved: tuple[Play, str] | None = None

    def _latest(self) -> Record:
        self._latest_slot = ""
        return self._vault.read(LATEST, latest_from_record) or {"game": "", "slots": {}, "abandoned": []}

    def latest_game(self) -> str:
        game: str = self._latest()["game"]
        return game if game in GAMES else ""

    def latest(self, game: str) -> Play | None:
        slot = self._latest()["slots"].get(game)
        return self.load(slot) if slot else None

    def load(self, slot: str) -> Play | None:
        return self._vault.read(PLAY + slot, from_record)

    def holds(self, play: Play) -> bool:
        return self._vault.is_stored(PLAY + play.slot)

    def unfinished(self) -> list[Play]:
        """The most recently played first."""
        plays = [self._vault.read(name, from_record) for name in self._vault.names(PLAY)]
        return sorted([play for play in plays if play and play.in_progress], key=lambda play: -play.updated)

    def save(self, play: Play) -> None:
        """If another tab has moved on in this game, its record is left alone and this one gets its own."""
        if self._moved_on_elsewhere(play):
            if play.revision == play.saved_revision:
                return
            play.slot = self._new_id()
        text = encoded(play.record())
        self._vault.write_text(PLAY + play.slot, text)
        play.saved_revision, self._last_saved = play.revision, (play, text)

    def _moved_on_elsewhere(self, play: Play) -> bool:
        # Parsing the record on every move is spared while it is still the one written here.
        if self._last_saved == (play, self._vault.text(PLAY + play.slot)):
            return False
        stored = self._vault.read(PLAY + play.slot, dict)
        return stored is not None and stored.get("revision") != play.saved_revision

    def make_latest(self, play: Play) -> None:
        """The game that this one displaces stays on the shelf if it is in progress."""
        if self._latest_slot == play.slot and not self._vault.changed_elsewhere(LATEST):
            return
        latest, game = self._latest(), play.session.game.id
        slot = latest["slots"].get(game)
        displaced = self.load(slot) if slot and slot != play.slot else None
        if displaced and not displaced.in_progress:
            self._vault.remove(PLAY + slot)
        latest["game"], latest["slots"][game] = game, play.slot
        self._vault.write(LATEST, latest)
        self._latest_slot = play.slot

    def abandon(self, play: Play) -> None:
        play.flags.add(ABANDONED)
        self.save(play)
        latest = self._latest()
        slots = [slot for slot in latest["abandoned"] if slot != play.slot] + [play.slot]
        for slot in slots[:-ABANDONED_KEPT]:
            old = self.load(slot)
            if old and ABANDONED in old.flags:
                self._vault.remove(PLAY + slot)
        latest["abandoned"] = slots[-ABANDONED_KEPT:]
        self._vault.write(LATEST, latest)
