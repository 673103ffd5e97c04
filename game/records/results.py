"""Finished games, and the deals on which the player has had help."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..cards.dates import is_date
from .ledger import Ledger
from .saved import JOINED
from .store import is_count, is_id, is_whole, need

if TYPE_CHECKING:
    from .ledger import Row
    from .saved import Saved
    from .store import Record, Records

# The fields of a row. It may end at DAILY, at LEVEL or at any later one.
GAME, ENDED, OUTCOME, SECONDS, MOVES, ACHIEVEMENT, DAILY, DEAL, LEVEL, LATE, TIMED_SCORE, GAME_ID = range(12)
# Outcomes.
LOST, WON_ASSISTED, WON_UNAIDED = range(3)
RECENT = "recent"
RECENT_KEPT = 20


class Result:
    """`seconds` is None for a game that was joined part-way. A `late` daily was won after its day."""

    def __init__(self, id: str, row: Row) -> None:
        self.id = id
        self.row = row
        # Of the attempts at a day's deal, the one that this is the result of.
        self.game_id: str = row[GAME_ID] if len(row) > GAME_ID and is_id(row[GAME_ID]) else id
        self.game: str = row[GAME]
        self.ended: int = row[ENDED]
        self.outcome: int = row[OUTCOME]
        self.seconds: int | None = row[SECONDS]
        self.moves: int = row[MOVES]
        self.achievement: int = row[ACHIEVEMENT]
        self.daily: str = row[DAILY]
        self.deal: int | str | None = row[DEAL] if len(row) > LEVEL else None
        # Its initial.
        self.level: str = row[LEVEL] if len(row) > LEVEL else ""
        self.is_won = self.outcome != LOST
        self.late = self.is_won and len(row) > LATE and bool(row[LATE])
        self.timed_score: int | None = (
            row[TIMED_SCORE] if len(row) > TIMED_SCORE and is_whole(row[TIMED_SCORE]) else None
        )

    @staticmethod
    def of(saved: Saved, outcome: int, ended: int, is_late: bool, timed_score: int | None) -> Result:
        seconds = None if JOINED in saved.flags else saved.milliseconds // 1000
        row = [saved.game, ended, outcome, seconds, saved.cursor, saved.achievement, saved.daily, saved.deal]
        row.append(saved.level[:1])
        # Most rows do without the last fields, which matters with 40,000 of them.
        if saved.daily or timed_score is not None:
            row += [int(is_late), timed_score] + [saved.id] * bool(saved.daily)
        return Result(saved.result_id, row)

    @property
    def merit(self) -> int:
        """A win is better than a loss, then on time than late, then a whole game than one joined part-way."""
        return 4 + 2 * (not self.late) + (self.seconds is not None) if self.is_won else 0

    def rank(self) -> tuple[int, int, str]:
        """Of two results for one game or day, the higher stands: the better, or else the first.

        No two rows tie, so the order in which they meet makes no difference.
        """
        return self.merit, -self.ended, json.dumps(self.row)


def _is_result(row: Row) -> bool:
    return (
        isinstance(row, list)
        and len(row) > DAILY
        and isinstance(row[GAME], str)
        and is_count(row[ENDED])
        and is_count(row[MOVES])
        and is_count(row[OUTCOME])
        and row[OUTCOME] <= WON_UNAIDED
        and is_whole(row[ACHIEVEMENT])
        and (row[SECONDS] is None or is_count(row[SECONDS]))
        and (row[DAILY] == "" or is_date(row[DAILY]))
        and (len(row) <= LEVEL or (isinstance(row[DEAL], (int, str)) and isinstance(row[LEVEL], str)))
    )


def results_ledger(records: Records) -> Ledger:
    return Ledger(records, "results", _is_result, lambda new, old: Result("", new).rank() > Result("", old).rank())


def help_ledger(records: Records) -> Ledger:
    """A row is just there or not, so it is empty."""
    return Ledger(records, "helped", lambda row: isinstance(row, list), lambda new, old: False)


def claims_ledger(records: Records) -> Ledger:
    """By deal, the time that a friend's link was opened, and what it claims. The later stands."""
    return Ledger(
        records,
        "claimed",
        lambda row: isinstance(row, list) and len(row) == 4 and all(map(is_whole, row)),
        lambda new, old: new > old,
    )


def recent_from_record(record: Record) -> list[list[str]]:
    """Pairs of a result's id and its dotted moves, oldest first."""
    games: list[list[str]] = record["games"]
    need(isinstance(games, list) and all(isinstance(id + moves, str) for id, moves in games))
    return games


def recent_moves(records: Records) -> dict[str, str]:
    return {id: moves for id, moves in records.read(RECENT, recent_from_record) or []}  # noqa: C416


def keep_recent(records: Records, id: str, moves: str) -> None:
    others = [game for game in records.read(RECENT, recent_from_record) or [] if game[0] != id]
    records.write_if_room(RECENT, {"games": (others + [[id, moves]])[-RECENT_KEPT:]})
