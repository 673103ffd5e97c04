"""The games in progress that are not on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.commentary import date_phrase, deal_name
from ...words import duration
from ..browser import find, focus
from ..markup import button, escape, tag
from .parts import game_row, paged, paragraph

if TYPE_CHECKING:
    from ...records.saved import Saved
    from .frame import Frame

BIN = "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13M10.5 11v5M13.5 11v5"


def show_unfinished(frame: Frame) -> None:
    words, library = frame.words, frame.page.library
    games = [saved for saved in library.unfinished() if saved.slot != frame.dealer.attempt.saved.slot]
    # Until the dialog closes, a game that was removed by a slip can be put back.
    removed: dict[str, Saved] = {}

    def row(saved: Saved) -> str:
        date = library.world.date_at(saved.updated)
        facts = [words.say(deal_name(saved)), words("unfinished.moves", count=saved.cursor)]
        when = words.say(date_phrase(date, library.world.today())) + " · " + duration(saved.milliseconds // 1000)
        buttons = button("resume", words("do.resume"), saved.slot)
        buttons += button("remove", words("do.remove"), saved.slot, "bare", BIN)
        if saved.slot in removed:
            when, buttons = words("unfinished.removed"), button("put_back", words("do.put_back"), saved.slot)
        lines = escape(" · ".join(facts)) + tag("br") + escape(when)
        return game_row(words.game(saved.game), lines, buttons, "beside" + " removed" * (saved.slot in removed))

    def fill() -> None:
        frame.fill(words("do.unfinished"), rows(games) if games else paragraph(words("unfinished.none")))

    def refill_row(slot: str) -> None:
        """Its buttons change in number, and the focus must not slip to the next game's."""
        fill()
        focus(find(f'dialog button[value="{slot}"]'))

    def remove(slot: str) -> None:
        removed[slot] = library.games.load(slot) or next(saved for saved in games if saved.slot == slot)
        library.games.remove(slot)
        refill_row(slot)

    def put_back(slot: str) -> None:
        library.games.save(removed.pop(slot))
        refill_row(slot)

    frame.actions.update({"remove": remove, "put_back": put_back})
    rows = paged(frame, row, fill)
    fill()
