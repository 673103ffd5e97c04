"""The choice that the solver opens on. It keeps nothing, so the player's own board stays as it was."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..study.desk import Desk
from ..study.draft import Draft
from .editor import Editor

if TYPE_CHECKING:
    from ...records.store import Record
    from ...table.gestures import Intent
    from .context import Context
    from .mode import Button


def open_choice(context: Context, game: str, is_named: bool = False) -> None:
    desk = Desk(context.library.records)
    desk.borrow(Draft.empty_deal(game), [])
    mode = Opening(context, desk)
    mode.is_named = is_named
    context.table.enter(mode)


def resume(context: Context, record: Record) -> None:
    open_choice(context, record["game"])


class Opening(Editor):
    extra = ""
    is_editor = takes_cards = False
    is_opening = True

    def phrases(self) -> list[Phrase]:
        return self.remark or [Phrase("study.welcome")]

    def buttons(self) -> list[Button]:
        return []

    def act(self, intent: Intent) -> None:
        """Its table is not on show."""

    def record(self) -> Record:
        return {"mode": "opening", "game": self.desk.draft.game}

    def change_game(self, game: str) -> None:
        if not self.is_covered:
            open_choice(self._context, game, is_named=True)
