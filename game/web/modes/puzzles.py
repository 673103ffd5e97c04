"""The dialog that chooses a puzzle, and the way from one to the next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import InputError
from ...families import PUZZLE_GAMES, kind_of
from ...play.modes.exercise import Exercise, open_next
from ...play.puzzles.progress import Progress, key_of
from ...play.puzzles.puzzle import puzzle_of_the_day
from ...records.store import id_for
from ..dialogs.parts import STATUS, paragraph
from ..markup import button, tag, text
from ..platform.sharing import copy, page_address

if TYPE_CHECKING:
    from ...play.puzzles.puzzle import Puzzle
    from ..dialogs.frame import Frame


def _open_mistake(frame: Frame, but: Puzzle | None = None) -> None:
    library = frame.page.library

    def open() -> None:
        try:
            frame.page.table.enter(Exercise(frame.context, puzzle))
        except InputError:
            library.learning.mistakes.remove(id_for(key_of(puzzle)))

    if found := Progress(library).next_mistake(but):
        puzzle = found
        frame.page.navigation.with_modes(puzzle.game, open)
    else:
        frame.open("puzzles")


def _open_next(frame: Frame, game: str) -> None:
    frame.page.navigation.with_modes(game, lambda: open_next(frame.context, game), has_puzzles=True)


def go_on(frame: Frame) -> None:
    mode = frame.page.table.mode
    if isinstance(mode, Exercise):
        _open_next(frame, mode.game.id) if mode.puzzle.id else _open_mistake(frame, mode.puzzle)


def show_puzzles(frame: Frame) -> None:
    words, library, mode = frame.words, frame.page.library, frame.page.table.mode
    progress, rows = Progress(library), []
    for game in [game for game in PUZZLE_GAMES if library.offer.has(game)]:
        buttons = button("today", words("puzzle.today"), game) + button("next", words("puzzle.next"), game, "primary")
        name = words("kind." + kind_of(game).name)
        rows.append(tag("li", tag("p", text("b", name)) + tag("div", buttons), "beside", role="group", aria_label=name))
    count, has_link = len(progress.mistakes()), isinstance(mode, Exercise) and bool(mode.puzzle.id)
    link = page_address(library.offer, mode.game.id) + "#" + mode.link()

    def open_todays(game: str) -> None:
        def open() -> None:
            frame.page.table.enter(Exercise(frame.context, puzzle_of_the_day(game, library.world.today())))

        frame.page.navigation.with_modes(game, open, has_puzzles=True)

    frame.closing(today=open_todays, next=lambda game: _open_next(frame, game), own=lambda _: _open_mistake(frame))
    frame.actions["copy"] = lambda _: copy(link, lambda: frame.say(words("share.copied")), lambda: frame.say(link))
    frame.fill(
        words("do.puzzles"),
        paragraph(words("puzzle.rating", number=str(progress.rating)) if progress.rated else words("puzzle.about"))
        + tag("ul", "".join(rows), "puzzles")
        + (
            button("own", words("puzzle.mistakes", count=count))
            if count
            else paragraph(words("puzzle.no_mistakes"), "note")
        )
        + button("copy", words("puzzle.copy")) * has_link
        + STATUS
        + paragraph(words("puzzle.estimated"), "note"),
    )
