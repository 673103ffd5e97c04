"""A saved game brought to life: its moves replayed through the rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.typed import dotted
from ..families.deal_tables import LEVELS
from ..families.session import Session, deal_of
from ..records.saved import EVER_WON, Saved
from ..records.store import NewerDataError, need
from .offer import is_known

if TYPE_CHECKING:
    pass


def check_known(saved: Saved) -> None:
    if not is_known(saved.game):
        raise NewerDataError
    need(saved.level in ("",) + LEVELS)


class Attempt:
    def __init__(self, session: Session, saved: Saved) -> None:
        self.session = session
        self.saved = saved
        self.note_position()

    @staticmethod
    def of(session: Session, id: str, level: str = "", daily: str = "") -> Attempt:
        saved = Saved(id, session.game.id, session.stored)
        saved.level, saved.daily = level, daily
        return Attempt(session, saved)

    @staticmethod
    def replayed(saved: Saved) -> Attempt:
        """A record that does not hold together is refused whole."""
        session = Session(saved.game, deal_of(saved.game, saved.deal), saved.moves.split(".") if saved.moves else [])
        need(all(index < session.cursor for index in saved.automatic) and saved.cursor <= session.cursor)
        session.cursor, session.automatic = saved.cursor, set(saved.automatic)
        if session.position.won:
            saved.flags.add(EVER_WON)
        return Attempt(session, saved)

    def note_position(self) -> None:
        """Brings `saved` up to date with the session."""
        session, saved = self.session, self.saved
        saved.moves, saved.cursor, saved.automatic = dotted(session.history), session.cursor, list(session.automatic)
        saved.achievement = session.game.achievement(session.position)
