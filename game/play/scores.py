"""Scores that the rules know nothing of: one that counts time, and a total across games. Both are settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..records.saved import JOINED, TOUCHED, UNCOUNTED
from ..records.store import is_whole, need

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..records.store import Record, Records
    from .attempt import Attempt
    from .settings import Settings

TOTALS = "totals"


def totals_from_record(record: Record) -> dict[str, int]:
    totals: dict[str, int] = record["games"]
    need(all(map(is_whole, totals.values())))
    return totals


class Scores:
    def __init__(self, records: Records, settings: Settings) -> None:
        self._records = records
        self._settings = settings
        self._erased: dict[str, int] = {}

    def settings_for(self, attempt: Attempt) -> list[str]:
        game = attempt.session.game
        is_timed = game.timed_score(attempt.session.position, 0) is not None
        return ["timed"] * is_timed + ["running_total"] * game.has_total

    def timed(self, attempt: Attempt) -> int | None:
        session = attempt.session
        seconds = attempt.saved.milliseconds // 1000
        return session.game.timed_score(session.position, seconds) if self._settings["timed"] else None

    def _totals(self) -> dict[str, int]:
        return self._records.read(TOTALS, totals_from_record) or {}

    def _has_total(self, attempt: Attempt) -> bool:
        return bool(attempt.session.game.has_total and self._settings["running_total"])

    def bank(self, attempt: Attempt) -> None:
        """A game enters the total at its first move. One that was joined part-way or watched stays out."""
        saved, score = attempt.saved, attempt.session.position.score
        is_own = TOUCHED in saved.flags and JOINED not in saved.flags and UNCOUNTED not in saved.flags
        if self._has_total(attempt) and is_own and score != saved.banked:
            self._add(saved.game, score - saved.banked)
            saved.banked = score
            self._erased.pop(saved.game, None)

    def _add(self, game: str, points: int) -> None:
        totals = self._totals()
        totals[game] = totals.get(game, 0) + points
        self._records.write(TOTALS, {"games": totals})

    def reset_total(self, attempt: Attempt) -> None:
        game = attempt.saved.game
        self._erased[game] = self._totals().get(game, 0)
        self._add(game, -self._erased[game])

    def erased_total(self, attempt: Attempt) -> int:
        """What a reset took away. It can be restored until the total next changes."""
        return self._erased.get(attempt.saved.game, 0)

    def restore_total(self, attempt: Attempt) -> None:
        self._add(attempt.saved.game, self._erased.pop(attempt.saved.game, 0))

    def figures(self, attempt: Attempt, position: Position, cursor: int) -> list[tuple[str, int]]:
        figures = attempt.session.game.figures(position, cursor)
        timed = self.timed(attempt) if position is attempt.session.position else None
        if timed is not None:
            figures = [(name, timed if name == "score" else value) for name, value in figures]
        if self._has_total(attempt):
            figures.append(("total", self._totals().get(attempt.saved.game, 0)))
        return figures
