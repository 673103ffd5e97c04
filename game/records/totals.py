"""Running totals across games.

Each game's part is a row of its own, so that it counts once however many tabs and devices play it.
The sums are stored too, because the bar cannot wait for every row to be read.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from .ledger import Ledger
from .migrations import totals_without_rows
from .store import id_for, is_whole, need

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .ledger import Row
    from .saved import Saved
    from .store import Record, Records

TOTALS = "totals"
# The fields of a row: what it adds to the total, and the score of its game then.
GAME, CHANGED, POINTS, SCORE = range(4)
# In the row that holds a game's last reset.
SINCE = SCORE


def totals_from_record(record: Record) -> Record:
    """`earlier` is the part of each sum that has no rows."""
    totals = {"games": record["games"], "earlier": totals_without_rows(record)}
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
        game, row = saved.game, self.ledger.get(saved.id) or [saved.game, 0, 0, saved.banked]
        since, points = self.since(game), score - row[SCORE]
        counted = row[POINTS] if row[CHANGED] > since else 0
        self.ledger.add(saved.id, [game, max(now, row[CHANGED] + 1, since + 1), counted + points, score])
        self._add(game, points)
        saved.banked = score

    def _reset_row(self, game: str) -> Row:
        return self.ledger.get(id_for(game)) or [game, 0, 0, 0]

    def since(self, game: str) -> int:
        """When the total was last reset, or 0."""
        return int(self._reset_row(game)[SINCE])

    def restart(self, game: str, since: int, total: int, now: int) -> None:
        """A reset is a time and not an amount, so that it holds for the games of any device."""
        self.ledger.add(id_for(game), [game, max(now, self._reset_row(game)[CHANGED] + 1), 0, since])
        self._add(game, total - self.of(game))

    def _add(self, game: str, points: int) -> None:
        record = self._record()
        record["games"][game] = record["games"].get(game, 0) + points
        self._records.write(TOTALS, record)

    def recount(self, other: Record, into: Record) -> Iterator[float]:
        """Fills `into` with the record that holds once another device's rows have been added to those here."""
        earlier = self._record()["earlier"]
        for game, points in totals_from_record(other)["earlier"].items():
            # Either may contain the other, so they cannot be added.
            earlier[game] = max(points, earlier.get(game, 0), key=lambda each: (abs(each), each))
        sums = {game: 0 if self.since(game) else points for game, points in earlier.items()}
        for _, rows, share in self.ledger.parts():
            for row in rows.values():
                game = row[GAME]
                sums[game] = sums.get(game, 0) + row[POINTS] * (row[CHANGED] > self.since(game))
            yield share
        into["games"], into["earlier"] = sums, earlier
