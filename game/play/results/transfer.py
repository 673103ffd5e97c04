"""Exporting every record to one file, and merging such a file into what is stored.

Both go a record at a time and yield the share that is done, so time is linear and the page stays alive.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ...cards.errors import InputError, quote
from ...records.copies import branches, progress
from ...records.games import LATEST, PLAY, latest_from_record
from ...records.results import RECENT, RECENT_KEPT, Result, recent_from_record
from ...records.saved import ABANDONED
from ...records.store import DAMAGE, VERSION, NewerDataError, checked, encoded, need
from ...records.totals import TOTALS, totals_from_record
from ..attempt import Attempt
from ..picking import DEALT, stored_turns, turns_from_record
from ..settings import SETTINGS

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from ...records.ledger import Ledger
    from ...records.saved import Saved
    from ...records.store import Record, Records
    from ..library import Library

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
    for ledger in library.ledgers():
        if name.startswith(ledger.shared_prefix) or name.startswith(ledger.own_prefix):
            return ledger
    return None


def _replayed(library: Library, saved: Saved) -> Attempt | None:
    """A site may leave a game out. It then has no rules for it, and passes its records on as they are."""
    return Attempt.replayed(saved) if library.offer.ships(saved.game) else None


def _merged_turns(records: Records, record: Record) -> Record:
    """Devices start at different places, so in each level the place of the one that has had more deals stands."""
    own, other = stored_turns(records), turns_from_record(record)
    for key, turn in other["turns"].items():
        start, own_turn = other["starts"].get(key, 0), own["turns"].get(key, -1)
        if (turn - start, turn) > (own_turn - own["starts"].get(key, 0), own_turn):
            own["turns"][key], own["starts"][key] = turn, start
    return own


def _check(library: Library, name: str, text: str) -> None:
    """Raises unless the record is sound. Those of kinds that this release does not know need only be records."""
    record = checked(json.loads(text))
    # What nests too deeply to be written out again is no record of ours.
    json.dumps(record)
    if ledger := _ledger_of(library, name):
        ledger.checked_rows(name, record)
    elif name.startswith(PLAY):
        saved = library.games.decode(record)
        need(PLAY + saved.slot == name)
        _replayed(library, saved)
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
    for ledger in library.ledgers():
        for name, rows, share in ledger.parts():
            add(name, encoded({"rows": rows}))
            yield share / 2 if ledger is library.counting.results else 0.5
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
        # The copies of each game, by its id: those that are here, and the file's.
        self._own: dict[str, list[Saved]] = {}
        self._theirs: dict[str, list[Saved]] = {}
        # The slot in which each of them, or the copy that has gone on from it, is in the end.
        self._own_slots: dict[str, str] = {}
        self._their_slots: dict[str, str] = {}
        self._merging = ""
        self.new_games: set[str] = set()

    def steps(self) -> Iterator[float]:
        names = self._names()
        for index, name in enumerate(names):
            self._verify(name)
            yield index / len(names) / 2
        try:
            yield from self._merge_all(names)
        except InputError:
            self._roll_back()
            raise
        except DAMAGE:
            # Writing can fail where reading did not, as on very deep nesting.
            self._roll_back()
            raise InputError("import_damaged", item=quote(self._merging)) from None

    def _merge_all(self, names: list[str]) -> Iterator[float]:
        """The rows come first: games, recent moves and totals all depend on which of those stand."""
        for index, name in enumerate(names):
            self._merge(name, self._read(name))
            yield 0.5 + index / len(names) * 0.4
        for saved in self._library.games.all():
            self._own.setdefault(saved.id, []).append(saved)
            if saved.is_under_way:
                self.new_games.discard(saved.result_id)
        ids = sorted(set(self._own) | set(self._theirs))
        for index, id in enumerate(ids):
            self._merge_game(self._own.get(id, []), self._theirs.get(id, []))
            yield 0.9 + index / len(ids) * 0.1
        if LATEST in names:
            self._merge_latest(self._read(LATEST))
        self._merge_recent(self._read(RECENT)["games"] if RECENT in names else [])
        if TOTALS in names:
            totals: Record = {}
            for _ in self._library.totals.recount(self._read(TOTALS), totals):
                yield 1
            self._write(TOTALS, totals)

    def _read(self, name: str) -> Record:
        self._merging = name
        record: Record = json.loads(self._backup.text(name))
        return record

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

    def _remember(self, name: str) -> None:
        if name not in self._before:
            self._before[name] = self._records.text(name)

    def _write(self, name: str, record: Record) -> None:
        self._remember(name)
        self._records.write(name, record)
        if not self._records.is_stored(name):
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
            saved = self._library.games.decode(record)
            self._theirs.setdefault(saved.id, []).append(saved)
        elif name == DEALT:
            self._write(name, _merged_turns(self._records, record))
        elif name == SETTINGS:
            self._write(name, record)

    def _merge_game(self, own: list[Saved], theirs: list[Saved]) -> None:
        """Of two copies of one game, the further stands. If they went different ways, both do."""
        counting = self._library.counting
        for branch in branches(
            [each for each in own + theirs if not each.is_under_way or counting.is_unfinished(each)]
        ):
            here, filed = [each for each in branch if each in own], [each.slot for each in branch if each in theirs]
            if branch[0] in theirs:
                self._take(branch[0], here[0] if here else None)
            slot = branch[0].slot
            self._their_slots.update(dict.fromkeys(filed, slot))
            for passed in here[1:]:
                self._own_slots[passed.slot] = slot
                self._remember(PLAY + passed.slot)
                self._library.games.remove(passed.slot)

    def _take(self, saved: Saved, replaced: Saved | None) -> None:
        counting = self._library.counting
        if replaced:
            saved.slot, saved.revision = replaced.slot, max(saved.revision, replaced.revision) + 1
        else:
            if self._records.text(PLAY + saved.slot) is not None:
                saved.slot = self._library.new_id()
            if saved.is_under_way and saved.id not in self._own and not counting.result_of(saved):
                self.new_games.add(saved.result_id)
        if attempt := _replayed(self._library, saved):
            counting.take_in(attempt)
        self._write(PLAY + saved.slot, saved.record())

    def _merge_latest(self, incoming: Record) -> None:
        """Each game resumes the imported play, unless one that has got further is in progress here."""
        games, latest = self._library.games, self._library.games.latest_record()
        latest["slots"] = {game: self._own_slots.get(slot, slot) for game, slot in latest["slots"].items()}
        for game, slot in incoming["slots"].items():
            theirs, own = games.load(self._their_slots.get(slot, "")), games.load(latest["slots"].get(game, ""))
            is_own_open = own is not None and self._library.counting.is_unfinished(own)
            if theirs and not (own and is_own_open and (not theirs.is_under_way or progress(theirs) <= progress(own))):
                latest["slots"][game] = theirs.slot
        latest["game"] = incoming["game"]
        latest["abandoned"] = [saved.slot for saved in reversed(games.all()) if ABANDONED in saved.flags]
        self._write(LATEST, latest)

    def _merge_recent(self, theirs: list[list[str]]) -> None:
        """The moves of a result that has given way to a better one go with it."""
        own, found = self._records.read(RECENT, recent_from_record) or [], {}
        for id, moves in sorted(own + theirs):
            row = self._library.counting.results.get(id)
            result = Result(id, row) if row else None
            if result and result.moves == (moves.count(".") + 1 if moves else 0):
                found[id] = (result.ended, id, moves)
        games = [[id, moves] for _, id, moves in sorted(found.values())[-RECENT_KEPT:]]
        if games != own:
            self._write(RECENT, {"games": games})
