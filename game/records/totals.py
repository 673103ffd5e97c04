"""Running totals across games.

Each result's part is a row of its own, so that it counts once however many tabs and devices play it.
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
    from .results import Result
    from .saved import Saved
    from .store import Record, Records

TOTALS = "totals"
# The fields of a row: what it adds to the total, and the score and merit of its result. Older rows have no merit.
GAME, CHANGED, POINTS, SCORE, MERIT = range(5)
# In the row that holds a game's last reset.
SINCE = SCORE


def totals_from_record(record: Record) -> Record:
    """`earlier` is the part of each sum that has no rows."""
    totals = {"games": record["games"], "earlier": totals_without_rows(record)}
    need(all(is_whole(points) for sums in totals.values() for points in sums.values()))
    return totals


def _is_part(row: Row) -> bool:
    return isinstance(row, list) and len(row) > SCORE and isinstance(row[GAME], str) and all(map(is_whole, row[1:5]))


def _rank(row: Row) -> Row:
    """A result's row stands when its result does. Of two others, the later stands."""
    return [row[MERIT], -row[CHANGED], row[SCORE]] if len(row) > MERIT else [-1] + row[CHANGED:]


class Totals:
    def __init__(self, records: Records) -> None:
        self._records = records
        self.ledger = Ledger(records, "banked", _is_part, lambda new, old: _rank(new) > _rank(old))

    def _record(self) -> Record:
        return self._records.read(TOTALS, totals_from_record) or {"games": {}, "earlier": {}}

    def of(self, game: str) -> int:
        total: int = self._record()["games"].get(game, 0)
        return total

    def _counted(self, saved: Saved) -> tuple[int, int]:
        """The points of a game that the total has: in its row, and in all."""
        row = self.ledger.get(saved.result_id)
        if row and row[CHANGED] > self.since(saved.game):
            return row[POINTS], row[SCORE]
        # An earlier release kept a daily's row under the id of its game.
        older = None if row else self.ledger.get(saved.id)
        if older:
            return 0, older[SCORE] * (older[CHANGED] > self.since(saved.game))
        return 0, 0 if row else saved.banked

    def with_game(self, saved: Saved) -> int:
        """What the total would be if this game ended now."""
        return self.of(saved.game) + saved.achievement - self._counted(saved)[1]

    def bank(self, saved: Saved, result: Result) -> None:
        in_row, in_all = self._counted(saved)
        score, when = result.achievement, max(result.ended, self.since(saved.game) + 1)
        self.ledger.add(result.id, [saved.game, when, in_row + score - in_all, score, result.merit])
        self._add(saved.game, score - in_all)
        saved.banked = in_all - in_row

    def take_back(self, saved: Saved) -> None:
        self._add(saved.game, -self._counted(saved)[0])
        self.ledger.remove(saved.result_id)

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
