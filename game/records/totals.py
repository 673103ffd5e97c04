"""Running totals across games.

Each game's part is a row of its own, so that it counts once however many tabs and devices play it.
The sums are stored too, because the bar cannot wait for every row to be read.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .ledger import Ledger
from .store import id_for, is_whole, need

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .ledger import Row
    from .saved import Saved
    from .store import Record, Records

TOTALS = "totals"
# The fields of a row: what it adds to the total, and the score of its game then.
GAME, CHANGED, POINTS, SCORE = range(4)


def totals_from_record(record: Record) -> Record:
    """`earlier` is the part of each sum that has no rows. A record without it is from before there were any."""
    totals = {"games": record["games"], "earlier": dict(record["earlier" if "earlier" in record else "games"])}
    need(all(is_whole(points) for sums in totals.values() for points in sums.values()))
    return totals


def _is_part(row: Row) -> bool:
    return isinstance(row, list) and len(row) > SCORE and isinstance(row[GAME], str) and all(map(is_whole, row[1:4]))


class Totals:
    def __init__(self, records: Records) -> None:
        self._records = records
        self.ledger = Ledger(records, "banked", _is_part, lambda new, old: new[:4] > old[:4])

    def _record(self) -> Record:
        return self._records.read(TOTALS, totals_from_record) or {"games": {}, "earlier": {}}

    def of(self, game: str) -> int:
        total: int = self._record()["games"].get(game, 0)
        return total

    def bank(self, saved: Saved, score: int, now: int) -> None:
        row = self.ledger.get(saved.id) or [saved.game, 0, 0, saved.banked]
        self._change(saved.id, row, score - row[SCORE], score, now)
        saved.banked = score

    def adjust(self, game: str, points: int, now: int) -> None:
        """Every reset is in one row, so that two devices that reset the same total do not take it away twice."""
        id = id_for(game)
        self._change(id, self.ledger.get(id) or [game, 0, 0, 0], points, 0, now)

    def _change(self, id: str, row: Row, points: int, score: int, now: int) -> None:
        game, record = row[GAME], self._record()
        self.ledger.add(id, [game, max(now, row[CHANGED] + 1), row[POINTS] + points, score])
        record["games"][game] = record["games"].get(game, 0) + points
        self._records.write(TOTALS, record)

    def recount(self, other: Record, into: Record) -> Iterator[float]:
        """Fills `into` with the record that holds once another device's rows have been added to those here."""
        earlier = self._record()["earlier"]
        for game, points in totals_from_record(other)["earlier"].items():
            # Either may contain the other, so they cannot be added.
            earlier[game] = max(points, earlier.get(game, 0), key=lambda each: (abs(each), each))
        sums = dict(earlier)
        for _, rows, share in self.ledger.parts():
            for row in rows.values():
                sums[row[GAME]] = sums.get(row[GAME], 0) + row[POINTS]
            yield share
        into["games"], into["earlier"] = sums, earlier
