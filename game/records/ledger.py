"""Many small rows by id, which several tabs may add to at the same moment.

Tabs have no lock between them, so one that rewrites a shared record can wipe out another's row. A
new row therefore gets a record of its own. A later visit copies it into one of 256 shared records,
by the last two digits of its id, and a still later one removes the original if the copy has lasted.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .store import is_id, need

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from .store import Record, Records

    Row = list[Any]


def _rows_of(record: Record) -> dict[str, Row]:
    rows: dict[str, Row] = record["rows"]
    need(isinstance(rows, dict))
    return rows


class Ledger:
    """`outranks(new, old)` says whether a row replaces another of the same id."""

    def __init__(
        self, records: Records, name: str, is_row: Callable[[Any], bool], outranks: Callable[[Row, Row], bool]
    ) -> None:
        self._records = records
        self.shared_prefix = name + ":"
        self.own_prefix = "new-" + name + ":"
        self._is_row = is_row
        self._outranks = outranks

    def shared_name(self, id: str) -> str:
        return self.shared_prefix + id[-2:]

    def _belongs(self, name: str, id: str, row: object) -> bool:
        return is_id(id) and self._is_row(row) and name in (self.shared_name(id), self.own_prefix + id)

    def checked_rows(self, name: str, record: Record) -> dict[str, Row]:
        rows = _rows_of(record)
        need(all(self._belongs(name, id, row) for id, row in rows.items()))
        return rows

    def _rows_in(self, name: str, starting: Row | None = None) -> dict[str, Row]:
        """A bad row is set aside without its neighbours. Checking is slow, so a reader may want only some rows."""
        found = self._records.read(name, _rows_of) or {}
        if starting:
            wanted = {
                id: row for id, row in found.items() if not isinstance(row, list) or row[: len(starting)] == starting
            }
            if all(self._belongs(name, id, row) for id, row in wanted.items()):
                return wanted
            return {id: row for id, row in self._rows_in(name).items() if id in wanted}
        rows = {id: row for id, row in found.items() if self._belongs(name, id, row)}
        if len(rows) < len(found):
            self._records.set_aside(name)
            self._records.write(name, {"rows": rows})
        return rows

    def merge(self, rows: dict[str, Row], others: dict[str, Row]) -> list[str]:
        """Returns the ids whose rows it changed."""
        news = [
            id for id, row in others.items() if id not in rows or (row != rows[id] and self._outranks(row, rows[id]))
        ]
        for id in news:
            rows[id] = others[id]
        return news

    def _holding(self, name: str, id: str) -> dict[str, Row]:
        # Looking for the id in the text is much quicker than parsing it.
        return self._rows_in(name) if id in (self._records.text(name) or "") else {}

    def get(self, id: str) -> Row | None:
        own = self._holding(self.own_prefix + id, id)
        rows = self._holding(self.shared_name(id), id)
        self.merge(rows, own)
        return rows.get(id)

    def add(self, id: str, row: Row) -> bool:
        """Whether the row was news."""
        old = self.get(id)
        if old is not None and not self._outranks(row, old):
            return False
        self._records.write(self.own_prefix + id, {"rows": {id: row}})
        return True

    def is_stored(self, id: str) -> bool:
        return self._records.is_stored(self.own_prefix + id)

    def remove(self, id: str) -> None:
        self._records.remove(self.own_prefix + id)
        rows = self._holding(self.shared_name(id), id)
        if rows.pop(id, None):
            self._records.write(self.shared_name(id), {"rows": rows})

    def _own_names(self) -> dict[str, list[str]]:
        """By the shared record that each is bound for."""
        names: dict[str, list[str]] = {}
        for name in self._records.names(self.own_prefix):
            names.setdefault(self.shared_name(name), []).append(name)
        return names

    def parts(self, starting: Row | None = None) -> Iterator[tuple[str, dict[str, Row], float]]:
        """A shared record at a time: its name, its rows (with these first fields), and the share that has been read."""
        own = self._own_names()
        names = sorted(set(self._records.names(self.shared_prefix)) | set(own))
        for index, name in enumerate(names):
            rows = self._rows_in(name, starting)
            for other in own.get(name, ()):
                self.merge(rows, self._rows_in(other, starting))
            yield name, rows, (index + 1) / len(names)

    def with_rows(self, name: str, others: dict[str, Row]) -> tuple[Record | None, list[str]]:
        """A shared record with `others` merged in (None if that changes nothing), and the ids that are new here."""
        rows = self._rows_in(name)
        new = [id for id in others if id not in rows and self._records.text(self.own_prefix + id) is None]
        return {"rows": rows} if self.merge(rows, others) else None, new

    def tidy(self) -> Iterator[float]:
        own = self._own_names()
        for index, name in enumerate(sorted(own)):
            rows, changed = self._rows_in(name), False
            for other in own[name]:
                if self.merge(rows, self._rows_in(other)):
                    changed = True
                elif self._records.is_stored(name):
                    self._records.remove(other)
            if changed:
                self._records.write_if_room(name, {"rows": rows})
            yield (index + 1) / len(own)
