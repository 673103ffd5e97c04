"""Finished games, newest first. Each can be dealt again, and the recent ones reviewed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.commentary import date_phrase, deal_name
from ...play.results.history import revisited, unplayed
from ...play.table import mode_module
from ...records.results import recent_moves
from ...words import duration
from ..markup import button, escape
from .counted import look_of, show_counted
from .parts import paragraph

if TYPE_CHECKING:
    from ...records.results import Result
    from ...records.statistics import Statistics
    from .frame import Frame

PAGE = 25


def show_history(frame: Frame) -> None:
    dealer, navigation, table = frame.dealer, frame.page.navigation, frame.page.table
    words, library = frame.words, dealer.library
    moves = recent_moves(library.records)
    listed: dict[str, Result] = {}
    shown = PAGE

    def row(result: Result) -> str:
        listed[result.id], look, saved = result, look_of(result), unplayed(result)
        date = words.say(date_phrase(library.world.date_at(result.ended), library.world.today()))
        facts = [words("outcome." + look), words("unfinished.moves", count=result.moves)]
        facts += [] if result.seconds is None else [duration(result.seconds)]
        accuracy = library.learning.accuracy(result.game_id, result.moves)
        facts += [] if accuracy is None else [words("review.accuracy", number=accuracy)]
        line = " · ".join([f'<span class="fact">{escape(fact)}</span>' for fact in [date] + facts])
        # A result may lack its deal.
        buttons = button("again", words("do.again"), result.id) if saved else ""
        buttons += button("look_back", words("do.review"), result.id) if saved and result.id in moves else ""
        title = words.say(deal_name(saved)) if saved else words.game(result.game)
        return (
            f'<li class="beside"><i class="dot {look}"></i><p><b>{escape(title)}</b><br>'
            + f"<small>{line}</small></p><div>{buttons}</div></li>"
        )

    def body(_: str, stats: Statistics) -> str:
        rows = [row(result) for result in reversed(stats.results[-shown:])]
        more = button("more", words("do.more")) if stats.played > shown else ""
        return "<ul>" + "".join(rows) + "</ul>" + more if rows else paragraph(words("stats.none"), "note")

    def deal(id: str, played: str) -> None:
        def begin() -> None:
            if attempt := revisited(library, listed[id], played):
                frame.close()
                table.enter(mode_module("review").Review(frame.context, attempt)) if played else dealer.begin(attempt)

        (navigation.with_modes if played else navigation.with_game)(listed[id].game, begin)

    def more(_: str) -> None:
        nonlocal shown
        shown += PAGE
        fill()

    frame.actions.update({"again": lambda id: deal(id, ""), "look_back": lambda id: deal(id, moves[id]), "more": more})
    fill = show_counted(frame, library, dealer.game.id, body)
