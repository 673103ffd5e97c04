"""Finished games, one row each, spread over 256 records so that adding one touches little."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .play import ASSISTED, JOINED, TOUCHED, UNCOUNTED, Play, is_id
from .vault import is_count, is_date, need

if TYPE_CHECKING:
    from typing import Any

    from .vault import Record, Vault

    Row = list[Any]

RESULTS = "results:"
# The fields of a row.
GAME, ENDED, OUTCOME, SECONDS, MOVES, FEAT, DAILY = range(7)
# Outcomes.
LOST, WON_ASSISTED, WON = range(3)


def is_row(id: str, row: object) -> bool:
    return (
        is_id(id)
        and isinstance(row, list)
        and len(row) > DAILY
        and isinstance(row[GAME], str)
        and all(is_count(row[field]) for field in (ENDED, OUTCOME, MOVES, FEAT))
        and row[OUTCOME] <= WON
        and (row[SECONDS] is None or is_count(row[SECONDS]))
        and (row[DAILY] == "" or is_date(row[DAILY]))
    )


def rows_from_record(record: Record) -> dict[str, Row]:
    rows: dict[str, Row] = record["rows"]
    need(isinstance(rows, dict))
    return rows


def merge(rows: dict[str, Row], id: str, row: Row) -> bool:
    """A game counts once: its first result stands, unless a loss is later turned into a win."""
    is_news = id not in rows or (rows[id][OUTCOME] == LOST and row[OUTCOME] != LOST)
    if is_news:
        rows[id] = row
    return is_news


def record_name(id: str) -> str:
    return RESULTS + id[-2:]


class Results:
    def __init__(self, vault: Vault) -> None:
        self._vault = vault

    def rows_in(self, name: str) -> dict[str, Row]:
        found = self._vault.read(name, rows_from_record) or {}
        rows = {id: row for id, row in found.items() if is_row(id, row)}
        if len(rows) < len(found):
            self._vault.set_aside(name)
            self._vault.write(name, {"rows": rows})
        return rows

    def rows(self) -> list[Row]:
        return [row for name in self._vault.names(RESULTS) for row in self.rows_in(name).values()]

    def add(self, play: Play, now: int) -> None:
        if TOUCHED not in play.flags or UNCOUNTED in play.flags:
            return
        session = play.session
        outcome = LOST if not session.position.won else WON_ASSISTED if ASSISTED in play.flags else WON
        seconds = None if JOINED in play.flags else play.milliseconds // 1000
        feat = session.game.advice.feat(session.position)
        rows = self.rows_in(record_name(play.id))
        if merge(rows, play.id, [session.game.id, now, outcome, seconds, session.cursor, feat, play.daily]):
            self._vault.write(record_name(play.id), {"rows": rows})
