"""What there is to do today: the flagships' daily deals, the player's own game's, and a puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import FLAGSHIPS, kind_of, parent_of
from ...play.commentary import date_phrase
from ...play.puzzles.progress import Progress
from ...play.puzzles.puzzle import lines_of, puzzle_of_the_day
from ...records.statistics import Statistics
from ..dialogs.calendar import week
from ..dialogs.parts import step_button
from ..markup import button, tag
from ..platform import chunks
from .puzzles import nearest_game, open_puzzle

if TYPE_CHECKING:
    from ..dialogs.frame import Frame


def _daily(frame: Frame, game: str) -> str:
    words, is_won = frame.words, frame.page.library.counting.is_today_won(game)
    return step_button(words, "daily_of", game, words.game(game), words("do.daily"), "done" * is_won)


def _puzzle(frame: Frame, game: str) -> str:
    words, library = frame.words, frame.page.library
    puzzle = puzzle_of_the_day(game, library.world.today())
    frame.closing(todays_puzzle=lambda _: open_puzzle(frame, puzzle))
    state = "done" * (puzzle.id in Progress(library).tried)
    return step_button(words, "todays_puzzle", "", words("today.puzzle"), words("kind." + kind_of(game).name), state)


def show_today(frame: Frame) -> None:
    words, library, opening = frame.words, frame.page.library, frame.opening
    today, own, puzzled = library.world.today(), parent_of(frame.dealer.game.id), nearest_game(frame)
    games = [game for game in FLAGSHIPS if library.offer.has(game) and game != own]
    games = [own] * library.offer.has(own) + games
    statistics, is_counted = Statistics(), False

    def is_open() -> bool:
        return frame.opening == opening

    def fill() -> None:
        rows = [_daily(frame, game) for game in games]
        rows += [_puzzle(frame, puzzled)] if puzzled and lines_of(puzzled) else []
        habit = week(words, statistics, today, words.game(games[0])) if is_counted else ""
        calendar = button("calendar", words("today.earlier"))
        title = words("format.pair", first=words("do.today"), second=date_phrase(today))
        frame.fill(title, tag("div", habit, "habit") + tag("ul", rows, "path") + calendar)

    def counted() -> None:
        nonlocal is_counted
        is_counted = True
        fill()

    def fetched() -> None:
        if is_open():
            fill()

    fill()
    if puzzled:
        frame.page.loader.need(["puzzles-" + puzzled], fetched, fetched)
    if games:
        chunks.run(statistics.read(library.counting.results, games[0]), counted, is_wanted=is_open)
