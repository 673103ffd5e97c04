"""A game as it is stored: its deal and moves, and what counting needs to know about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.dates import is_date
from ..cards.shuffle import LAST_DEAL
from .store import id_for, is_count, is_id, is_whole, need

if TYPE_CHECKING:
    from .store import Record

# Flags.
TOUCHED = "touched"  # The player has made a move.
ASSISTED = "assisted"  # The solver has helped.
UNCOUNTED = "uncounted"  # It arrived won, or an earlier release played its solution out.
JOINED = "joined"  # It arrived part played, so it sets no records.
ABANDONED = "abandoned"  # The player went on to a new game.
RESTARTED = "restarted"  # That new game was the same deal.
EVER_WON = "won"  # It has been won, even if that was undone.
REPEATED = "repeated"  # It was won, but another win of the game, or of its day's deal, stands.
TIMED = "timed"  # It was won under timed scoring.
PRACTICE = "practice"  # It goes on from a won game, and counts nothing.
DEAD_END = "dead_end"  # It stands at a dead end.


def is_board(deal: int | str) -> bool:
    return isinstance(deal, str) and "\n" in deal


def daily_id(game: str, date: str) -> str:
    """A game and date has one daily result, however often it is dealt."""
    return id_for(game + " " + date)


class Saved:
    """`id` names the game, and `slot` its record. They differ once two tabs have taken it different ways."""

    def __init__(self, id: str, game: str, deal: int | str) -> None:
        self.id = self.slot = id
        self.game = game
        # A number, a dotted deck or a board.
        self.deal = deal
        # Dotted, with those that were undone; the first `cursor` stand.
        self.moves = ""
        self.cursor = 0
        self.automatic: list[int] = []
        self.achievement = 0
        self.level = ""
        self.daily = ""
        self.flags: set[str] = set()
        self.milliseconds = 0
        self.updated = 0
        # When it first came to the table, which dates a game that has had no move.
        self.dealt_at = 0
        # Counts changes of position, so that a tab can tell when another has moved on.
        self.revision = self.saved_revision = 0
        # The game that New or Restart replaced by this one, until the first move; and whether that counted a loss.
        self.previous: Saved | None = None
        self.previous_was_lost = False
        # For a daily, the last time that it was dealt or played on its own day.
        self.played_on_day = 0
        # The points that an earlier release put in the running total, outside any row, before it had a result.
        self.banked = 0
        # The seconds, moves and achievement that a friend's link claims.
        self.to_beat: list[int] = []

    @property
    def result_id(self) -> str:
        return daily_id(self.game, self.daily) if self.daily else self.id

    @property
    def is_counted(self) -> bool:
        return UNCOUNTED not in self.flags and PRACTICE not in self.flags and not is_board(self.deal)

    @property
    def is_under_way(self) -> bool:
        return TOUCHED in self.flags and EVER_WON not in self.flags

    @property
    def line(self) -> list[str]:
        """The moves that stand."""
        return self.moves.split(".")[: self.cursor]

    def for_practice(self, id: str) -> Saved:
        copy = saved_from(self.record())
        copy.id = copy.slot = id
        copy.daily, copy.flags = "", self.flags & {ASSISTED, DEAD_END} | {TOUCHED, PRACTICE}
        return copy

    def record(self) -> Record:
        record: Record = {
            "id": self.id,
            "slot": self.slot,
            "game": self.game,
            "deal": self.deal,
            "moves": self.moves,
            "cursor": self.cursor,
            "automatic": self.automatic,
            "achievement": self.achievement,
            "level": self.level,
            "daily": self.daily,
            "flags": list(self.flags),
            "ms": self.milliseconds,
            "updated": self.updated,
            "revision": self.revision,
        }
        if self.previous:
            record["previous"], record["previous_was_lost"] = self.previous.record(), self.previous_was_lost
        if self.dealt_at:
            record["dealt_at"] = self.dealt_at
        if self.played_on_day:
            record["played_on_day"] = self.played_on_day
        if self.banked:
            record["banked"] = self.banked
        if self.to_beat:
            record["to_beat"] = self.to_beat
        return record


def saved_from(record: Record) -> Saved:
    """Checks the record's form. Its moves are believed only once they are replayed."""
    saved = Saved(record["id"], record["game"], record["deal"])
    saved.slot, saved.moves, saved.cursor = record["slot"], record["moves"], record["cursor"]
    saved.automatic, saved.achievement = record["automatic"], record.get("achievement", 0)
    saved.level, saved.daily, saved.to_beat = record["level"], record["daily"], record.get("to_beat", [])
    saved.milliseconds, saved.updated, saved.banked = record["ms"], record["updated"], record.get("banked", 0)
    saved.revision = saved.saved_revision = record["revision"]
    saved.dealt_at, saved.played_on_day = record.get("dealt_at", 0), record.get("played_on_day", 0)
    need(is_id(saved.id) and is_id(saved.slot) and isinstance(record["flags"], list))
    need(all(isinstance(text, str) for text in [saved.game, saved.moves, saved.level] + record["flags"]))
    need(isinstance(saved.deal, str) or (is_count(saved.deal) and 0 < saved.deal <= LAST_DEAL))
    need(all(map(is_count, saved.automatic + [saved.cursor, saved.milliseconds, saved.updated, saved.revision])))
    need(
        all(map(is_whole, saved.to_beat + [saved.achievement, saved.banked, saved.played_on_day]))
        and len(saved.to_beat) in (0, 3)
    )
    need(is_count(saved.dealt_at))
    need(saved.daily == "" or is_date(saved.daily))
    saved.flags = set(record["flags"])
    if "previous" in record:
        saved.previous, saved.previous_was_lost = saved_from(record["previous"]), bool(record["previous_was_lost"])
    return saved
