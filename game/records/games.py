"""The saved games: one record each, so that tabs do not overwrite one another's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .saved import ABANDONED, EVER_WON, Saved, saved_from
from .store import encoded, is_id, need

if TYPE_CHECKING:
    from collections.abc import Callable

    from .store import Record, Records

PLAY = "play:"
LATEST = "latest"
# Abandoned games are already in the statistics. A few are kept, in case that was a slip.
ABANDONED_KEPT = 10


def latest_from_record(record: Record) -> Record:
    need(isinstance(record["game"], str) and isinstance(record["abandoned"], list))
    need(all(is_id(slot) for slot in list(record["slots"].values()) + record["abandoned"]))
    return record


class SavedGames:
    """`check` raises for a game or a level that this release does not know.

    The saves of games that are not offered stay in the store, unseen.
    """

    def __init__(
        self,
        records: Records,
        check: Callable[[Saved], None],
        is_offered: Callable[[str], bool],
        new_id: Callable[[], str],
    ) -> None:
        self._records = records
        self._check = check
        self._is_offered = is_offered
        self.new_id = new_id
        # Parsing these on every move is spared while the store still has what was written here.
        self._written: tuple[Saved, str] | None = None
        self._latest_written: tuple[str, str | None] | None = None

    def decode(self, record: Record) -> Saved:
        saved = saved_from(record)
        self._check(saved)
        return saved

    def latest_record(self) -> Record:
        return self._records.read(LATEST, latest_from_record) or {"game": "", "slots": {}, "abandoned": []}

    def latest(self, game: str) -> Saved | None:
        slot = self.latest_record()["slots"].get(game)
        return self.load(slot) if slot else None

    def load(self, slot: str) -> Saved | None:
        saved = self._records.read(PLAY + slot, self.decode)
        return saved if saved and self._is_offered(saved.game) else None

    def slots(self) -> list[str]:
        return [name[len(PLAY) :] for name in self._records.names(PLAY)]

    def all(self) -> list[Saved]:
        """The most recently played first."""
        found = [self.load(slot) for slot in self.slots()]
        return sorted([saved for saved in found if saved], key=lambda saved: (-saved.updated, saved.slot))

    def is_stored(self, saved: Saved) -> bool:
        return self._records.is_stored(PLAY + saved.slot)

    def will_last(self, saved: Saved) -> bool:
        """If not, its tab needs a copy to reload from. Any tab may clear a won game away."""
        return EVER_WON not in saved.flags and self.is_stored(saved) and self._has(saved.slot)

    def freshest(self, copy: Saved) -> Saved:
        """Of a tab's own copy of a game and the stored one."""
        stored = self.load(copy.slot)
        if stored and stored.revision >= copy.revision:
            return stored
        if stored:
            copy.saved_revision = stored.revision
        return copy

    def _has(self, slot: str) -> bool:
        return self._records.text(PLAY + slot) is not None

    def set_aside(self, saved: Saved) -> None:
        if self._has(saved.slot):
            self._records.set_aside(PLAY + saved.slot)

    def remove(self, slot: str) -> None:
        self._records.remove(PLAY + slot)

    def make_room(self, saved: Saved) -> None:
        self._records.make_room(PLAY + saved.slot)

    def save(self, saved: Saved) -> None:
        """If another tab has moved on in this game, its record is left alone and this one gets its own."""
        if self._moved_on_elsewhere(saved):
            if saved.revision == saved.saved_revision:
                return
            saved.slot = self.new_id()
        text = encoded(saved.record())
        self._records.write_text(PLAY + saved.slot, text)
        saved.saved_revision, self._written = saved.revision, (saved, text)

    def is_stale(self, saved: Saved) -> bool:
        """Whether this is just an old copy of a game that another tab is playing."""
        return saved.revision == saved.saved_revision and self._moved_on_elsewhere(saved)

    def _moved_on_elsewhere(self, saved: Saved) -> bool:
        if self._written == (saved, self._records.text(PLAY + saved.slot)):
            return False
        stored = self._records.read(PLAY + saved.slot, dict)
        return stored is not None and stored.get("revision") != saved.saved_revision

    def make_latest(self, saved: Saved, is_worth_keeping: Callable[[Saved], bool]) -> None:
        if self._latest_written == (saved.slot, self._records.text(LATEST)):
            return
        latest = self.latest_record()
        slot = latest["slots"].get(saved.game)
        displaced = self.load(slot) if slot and slot != saved.slot else None
        if displaced and not is_worth_keeping(displaced):
            self.remove(slot)
        latest["game"], latest["slots"][saved.game] = saved.game, saved.slot
        latest["abandoned"] = [each for each in latest["abandoned"] if each != saved.slot]
        self._records.write(LATEST, latest)
        self._latest_written = (saved.slot, self._records.text(LATEST))

    def abandon(self, saved: Saved) -> None:
        saved.flags.add(ABANDONED)
        self.save(saved)
        latest = self.latest_record()
        slots = [slot for slot in latest["abandoned"] if slot != saved.slot and self._has(slot)] + [saved.slot]
        for slot in slots[:-ABANDONED_KEPT]:
            old = self.load(slot)
            if old and ABANDONED in old.flags:
                self.remove(slot)
        latest["abandoned"] = slots[-ABANDONED_KEPT:]
        self._records.write(LATEST, latest)
