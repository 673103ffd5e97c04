"""Scores that the rules know nothing of: one that counts time, and a total across games. Both are settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...records.saved import EVER_WON, TIMED
from .counting import is_in_total

if TYPE_CHECKING:
    from ..attempt import Attempt
    from ..library import Library


class Scores:
    def __init__(self, library: Library) -> None:
        self._totals = library.totals
        self._counting = library.counting
        self._settings = library.settings
        self._world = library.world
        # By game: the total that a reset took away, and when that had begun.
        self._erased: dict[str, tuple[int, int]] = {}

    def settings_for(self, attempt: Attempt) -> list[str]:
        game = attempt.session.game
        is_timed = game.timed_score(attempt.session.position, 0) is not None
        return ["timed"] * is_timed + ["running_total"] * game.has_total

    def timed(self, attempt: Attempt) -> int | None:
        """A win is scored for good, whatever the setting is changed to."""
        session, saved = attempt.session, attempt.saved
        is_timed = TIMED in saved.flags if EVER_WON in saved.flags else self._settings["timed"]
        return session.game.timed_score(session.position, saved.milliseconds // 1000) if is_timed else None

    def _has_total(self, attempt: Attempt) -> bool:
        return bool(attempt.session.game.has_total and self._settings["running_total"])

    def total(self, attempt: Attempt) -> int:
        """The sum over results, with the game on the table until that has one."""
        saved = attempt.saved
        is_pending = saved.is_under_way and is_in_total(saved) and not self._counting.result_of(saved)
        return self._totals.with_game(saved) if is_pending else self._totals.of(saved.game)

    def reset_total(self, attempt: Attempt) -> None:
        game, now = attempt.saved.game, int(self._world.now())
        self._erased[game] = self._totals.of(game), self._totals.since(game)
        self._totals.restart(game, now, 0, now)

    def erased_total(self, attempt: Attempt) -> int:
        """What a reset took away. It can be restored until the total next changes."""
        game = attempt.saved.game
        return 0 if self._totals.of(game) else self._erased.get(game, (0, 0))[0]

    def restore_total(self, attempt: Attempt) -> None:
        game = attempt.saved.game
        if game in self._erased:
            total, since = self._erased.pop(game)
            self._totals.restart(game, since, total, int(self._world.now()))

    def figures(self, attempt: Attempt) -> list[tuple[str, int]]:
        session = attempt.session
        figures, timed = session.game.figures(session.position, session.cursor), self.timed(attempt)
        if timed is not None:
            figures = [(name, timed if name == "score" else value) for name, value in figures]
        if self._has_total(attempt):
            figures.append(("total", self.total(attempt)))
        return figures
