"""Finished games, newest first. Each can be dealt again, and the recent ones reviewed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import kind_of
from ...play.commentary import date_phrase, deal_name
from ...play.results.history import revisited, unplayed
from ...play.table import mode_module
from ...records.results import recent_moves
from ...words import duration
from ..markup import button, tag, text
from .counted import look_of, show_counted
from .parts import game_row, paged, paragraph

if TYPE_CHECKING:
    from ...records.results import Result
    from ...records.statistics import Statistics
    from .frame import Frame


def _facts(frame: Frame, result: Result) -> str:
    words, library = frame.words, frame.page.library
    date = words.say(date_phrase(library.world.date_at(result.ended), library.world.today()))
    facts = [date, words("outcome." + look_of(result)), words("unfinished.moves", count=result.moves)]
    facts += [] if result.seconds is None else [duration(result.seconds)]
    figure = words("achievement." + kind_of(result.game).name)
    facts.append(words("puzzle.left", name=figure, number=result.achievement))
    accuracy = library.learning.accuracy(result.game_id, result.moves)
    facts += [] if accuracy is None else [words("review.accuracy", number=accuracy)]
    return " · ".join([text("span", fact, "fact") for fact in facts])


def show_history(frame: Frame) -> None:
    dealer, navigation, table = frame.dealer, frame.page.navigation, frame.page.table
    words, library = frame.words, dealer.library
    moves = recent_moves(library.records)
    listed: dict[str, Result] = {}

    def row(result: Result) -> str:
        listed[result.id], saved = result, unplayed(result)
        # A result may lack its deal.
        buttons = button("again", words("do.again"), result.id) if saved else ""
        buttons += button("look_back", words("do.review"), result.id) if saved and result.id in moves else ""
        title = words.say(deal_name(saved)) if saved else words.game(result.game)
        return game_row(title, _facts(frame, result), buttons, mark=tag("i", "", "dot " + look_of(result)))

    def body(_: str, stats: Statistics) -> str:
        return rows(list(reversed(stats.results))) if stats.results else paragraph(words("stats.none"), "note")

    def deal(id: str, played: str) -> None:
        def begin() -> None:
            if attempt := revisited(library, listed[id], played):
                frame.close()
                table.enter(mode_module("review").Review(frame.context, attempt)) if played else dealer.begin(attempt)

        (navigation.with_modes if played else navigation.with_game)(listed[id].game, begin)

    frame.actions.update({"again": lambda id: deal(id, ""), "look_back": lambda id: deal(id, moves[id])})
    rows = paged(frame, row, lambda: fill())
    fill = show_counted(frame, body)
