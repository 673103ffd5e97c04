"""Exporting every record to one file, and merging such a file into what is stored.

Both go a record at a time and yield the share that is done, so time is linear and the page stays alive.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..cards.errors import InputError, quote
from ..families import GAME_IDS
from ..records.games import LATEST, PLAY, latest_from_record
from ..records.results import RECENT, RECENT_KEPT, recent_from_record
from ..records.saved import WON
from ..records.store import DAMAGE, VERSION, NewerDataError, checked, encoded, need
from .attempt import Attempt
from .picking import DEALT, turns_from_record
from .scores import TOTALS, totals_from_record
from .settings import SETTINGS

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from ..records.ledger import Ledger
    from ..records.saved import Saved
    from ..records.store import Record
    from .library import Library

    class Backup(Protocol):
        """A parsed file. The browser holds it, because MicroPython has no room for the whole."""

        def field(self, name: str) -> str:
            """A top-level field as JSON text, cut short if it is long."""

        def names(self) -> list[str]: ...

        def text(self, name: str) -> str:
            """A record as JSON text; "" if it cannot be written out."""


APP = "paciencia"
MOST_MEGABYTES = 20
_CHECKS: dict[str, Callable[[Record], object]] = {
    LATEST: latest_from_record,
    RECENT: recent_from_record,
    DEALT: turns_from_record,
    TOTALS: totals_from_record,
}


def _ledger_of(library: Library, name: str) -> Ledger | None:
    for ledger in (library.counting.results, library.counting.helped):
        if name.startswith(ledger.shared_prefix) or name.startswith(ledger.own_prefix):
            return ledger
    return None


def _replayed(saved: Saved) -> Attempt | None:
    """A site may leave a game out. It then has no rules for it, and passes its records on as they are."""
    return Attempt.replayed(saved) if saved.game in GAME_IDS else None


def _check(library: Library, name: str, text: str) -> None:
    """Raises unless the record is sound. Those of kinds that this release does not know need only be records."""
    record = checked(json.loads(text))
    if ledger := _ledger_of(library, name):
        ledger.checked_rows(name, record)
    elif name.startswith(PLAY):
        saved = library.games.decode(record)
        need(PLAY + saved.slot == name)
        _replayed(saved)
    elif name in _CHECKS:
        _CHECKS[name](record)


def export(library: Library, write: Callable[[str], object]) -> Iterator[float]:
    """What cannot be read goes in as plain text, so that it is saved too and spoils nothing."""
    records, written = library.records, 0

    def add(name: str, text: str) -> None:
        nonlocal written
        write(("," if written else "") + json.dumps(name) + ":" + text)
        written += 1

    write('{"v":' + str(VERSION) + ',"app":"' + APP + '","records":{')
    for name, rows, share in library.counting.results.parts():
        add(name, encoded({"rows": rows}))
        yield share / 2
    for name, rows, _ in library.counting.helped.parts():
        add(name, encoded({"rows": rows}))
        yield 0.5
    names, unreadable = records.names(), []
    for index, name in enumerate(names):
        if not (_ledger_of(library, name) and records.is_readable(name)):
            text = records.text(name) or ""
            try:
                _check(library, name, text)
                # Written afresh, because MicroPython reads some texts that are not JSON.
                add(name, json.dumps(json.loads(text), separators=(",", ":")))
            except DAMAGE + (NewerDataError,):
                unreadable.append(name)
            yield 0.5 + index / len(names) / 2
    write('},"unreadable":{')
    written = 0
    for name in unreadable:
        add(name, json.dumps(records.text(name) or ""))
        yield 1
    write("}}")


class Import:
    """On any error, nothing changes. Afterwards, `new_games` has the ids of the games that were not here before."""

    def __init__(self, library: Library, backup: Backup) -> None:
        self._library = library
        self._records = library.records
        self._backup = backup
        self._before: dict[str, str | None] = {}
        # The slot that each of the file's games has here.
        self._slots: dict[str, str] = {}
        self._here: dict[str, list[Saved]] = {}
        self.new_games: set[str] = set()

    def steps(self) -> Iterator[float]:
        names = self._names()
        for index, name in enumerate(names):
            self._verify(name)
            yield index / len(names) / 2
        for saved in self._library.games.all():
            self._here.setdefault(saved.id, []).append(saved)
        # Games are weighed against the results, and the table is chosen from the games.
        names.sort(key=lambda name: (name == LATEST, name.startswith(PLAY), name))
        for index, name in enumerate(names):
            self._merge(name, json.loads(self._backup.text(name)))
            yield 0.5 + index / len(names) / 2
        self.new_games -= {saved.result_id for copies in self._here.values() for saved in copies if saved.is_open}

    def _names(self) -> list[str]:
        try:
            need(json.loads(self._backup.field("app")) == APP and self._backup.field("records").startswith("{"))
            checked({"v": json.loads(self._backup.field("v"))})
        except NewerDataError:
            raise InputError("import_newer") from None
        except DAMAGE:
            raise InputError("import_foreign") from None
        return self._backup.names()

    def _verify(self, name: str) -> None:
        try:
            _check(self._library, name, self._backup.text(name))
        except NewerDataError:
            raise InputError("import_newer") from None
        except DAMAGE:
            raise InputError("import_damaged", item=quote(name)) from None

    def _write(self, name: str, record: Record) -> None:
        if name not in self._before:
            self._before[name] = self._records.text(name)
        self._records.write(name, record)
        if not self._records.is_stored(name):
            self._roll_back()
            raise InputError("import_unsaved")

    def _roll_back(self) -> None:
        for name in self._before:
            self._records.remove(name)
        for name, text in self._before.items():
            if text is not None:
                self._records.write_text(name, text)
        self._records.catch_up()

    def _merge(self, name: str, record: Record) -> None:
        if ledger := _ledger_of(self._library, name):
            merged, new = ledger.with_rows(ledger.shared_name(name), record["rows"])
            if merged:
                self._write(ledger.shared_name(name), merged)
            if ledger is self._library.counting.results:
                self.new_games.update(new)
        elif name.startswith(PLAY):
            self._merge_game(self._library.games.decode(record))
        elif name == LATEST:
            self._merge_latest(record)
        elif name == RECENT:
            own = self._records.read(RECENT, recent_from_record) or []
            others = [game for game in record["games"] if game[0] not in [id for id, _ in own]]
            self._write(name, {"games": (others + own)[-RECENT_KEPT:]})
        elif name == SETTINGS or (name in (DEALT, TOTALS) and self._records.text(name) is None):
            self._write(name, record)

    def _merge_game(self, saved: Saved) -> None:
        """Of two copies of one game, the further stands. If they went different ways, both do."""
        attempt, slot, counting = _replayed(saved), saved.slot, self._library.counting
        for own in self._here.get(saved.id, []):
            if _leads_to(saved, own) and not _is_further(saved, own):
                self._slots[slot] = own.slot
                return
            if _leads_to(own, saved) and _is_further(saved, own):
                saved.slot, saved.revision = own.slot, max(saved.revision, own.revision) + 1
                break
        else:
            if saved.is_open and counting.is_won(saved):
                return
            if self._records.text(PLAY + slot) is not None:
                saved.slot = self._library.new_id()
            if saved.is_open and not counting.result_of(saved):
                self.new_games.add(saved.result_id)
        if attempt:
            counting.carry_help_over(attempt)
        self._slots[slot] = saved.slot
        self._write(PLAY + saved.slot, saved.record())

    def _merge_latest(self, incoming: Record) -> None:
        """Each game resumes the imported play, unless one that has got further is in progress here."""
        games, latest = self._library.games, self._library.games.latest_record()
        for game, slot in incoming["slots"].items():
            theirs, own = games.load(self._slots.get(slot, "")), games.latest(game)
            is_own_open = own is not None and self._library.counting.is_unfinished(own)
            if theirs and not (own and is_own_open and (not theirs.is_open or not _is_further(theirs, own))):
                latest["slots"][game] = theirs.slot
        latest["game"] = incoming["game"]
        self._write(LATEST, latest)


def _leads_to(first: Saved, second: Saved) -> bool:
    """Whether the moves that stand in `first` are the start of the moves of `second`."""
    return first.moves.split(".")[: first.cursor] == second.moves.split(".")[: first.cursor]


def _is_further(saved: Saved, other: Saved) -> bool:
    return (WON in saved.flags, saved.cursor) > (WON in other.flags, other.cursor)
