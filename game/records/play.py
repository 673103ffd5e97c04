"""A game in progress, with what the statistics need to know about it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..catalog import GAMES
from ..deals import LEVELS
from ..notation import dotted, read_deck
from ..rules.cards import LAST_DEAL
from ..session import Session
from .vault import NewerDataError, is_count, is_date, need

if TYPE_CHECKING:
    from .vault import Record

TOUCHED = "touched"  # The player has made a move.
ASSISTED = "assisted"  # A hint or a rescue was used.
UNCOUNTED = "uncounted"  # It arrived won, or the solution was watched.
JOINED = "joined"  # It arrived part played, so its time says nothing.
ABANDONED = "abandoned"  # The player went on to a new game.
ID_DIGITS = "0123456789abcdef"


def is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) == 12 and not value.strip(ID_DIGITS)


class Play:
    """`id` names the game in the statistics, and `slot` its record.

    They differ only when two tabs have taken one game in different directions.
    """

    def __init__(self, session: Session, id: str, level: str = "", daily: str = "") -> None:
        self.session = session
        self.id = id
        self.slot = id
        self.level = level
        self.daily = daily
        self.flags: set[str] = set()
        self.milliseconds = 0
        self.updated = 0
        # Counts changes of position, so that a tab can tell when another has moved on.
        self.revision = 0
        self.saved_revision = 0

    @property
    def in_progress(self) -> bool:
        return TOUCHED in self.flags and not self.session.position.won

    def record(self) -> Record:
        session = self.session
        return {
            "id": self.id,
            "slot": self.slot,
            "game": session.game.id,
            "deal": dotted(session.deck) if session.deal is None else session.deal,
            "moves": dotted(session.history),
            "cursor": session.cursor,
            "automatic": list(session.automatic),
            "level": self.level,
            "daily": self.daily,
            "flags": list(self.flags),
            "ms": self.milliseconds,
            "updated": self.updated,
            "revision": self.revision,
        }


def from_record(record: Record) -> Play:
    """Replays every move, so a record that does not hold together is refused whole."""
    deal, moves, automatic, flags = record["deal"], record["moves"], record["automatic"], record["flags"]
    need(isinstance(record["game"], str) and is_id(record["id"]) and is_id(record["slot"]))
    if record["game"] not in GAMES:
        raise NewerDataError
    need(isinstance(deal, str) or (is_count(deal) and 0 < deal <= LAST_DEAL))
    need(isinstance(flags, list) and all(isinstance(flag, str) for flag in flags))
    need(
        all(is_count(number) for number in automatic + [record[key] for key in ("cursor", "ms", "updated", "revision")])
    )
    need(record["level"] in ("",) + LEVELS and (record["daily"] == "" or is_date(record["daily"])))
    session = Session(
        record["game"], read_deck(deal) if isinstance(deal, str) else deal, moves.split(".") if moves else []
    )
    need(all(index < session.cursor for index in automatic) and record["cursor"] <= session.cursor)
    session.cursor = record["cursor"]
    session.automatic = set(automatic)
    play = Play(session, record["id"], record["level"], record["daily"])
    play.slot = record["slot"]
    play.flags = set(flags)
    play.milliseconds = record["ms"]
    play.updated = record["updated"]
    play.revision = play.saved_revision = record["revision"]
    return play
