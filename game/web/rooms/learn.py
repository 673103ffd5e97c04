"""The courses: each flagship's lessons in order, with how far the player has got."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...families import FLAGSHIPS, kind_of
from ...families.help import picture_of
from ...play.lessons.course import lessons_of, tasks_done
from ...play.modes.lesson import open_named
from ..dialogs.parts import paragraph, picture, step_button
from ..markup import tag, text

if TYPE_CHECKING:
    from ..dialogs.frame import Frame


def _course(frame: Frame, game: str) -> str:
    words, lessons, rows = frame.words, lessons_of(game), []
    done = [tasks_done(frame.page.library, lesson) for lesson in lessons]
    left = [lesson for lesson, count in zip(lessons, done) if count < len(lesson.tasks)]
    for number, (lesson, count) in enumerate(zip(lessons, done), 1):
        key = "course." + lesson.id
        about = words(key + ".about")
        if count and lesson in left:
            about = words("learn.tasks", number=count, total=len(lesson.tasks))
        state = "done" if lesson not in left else "up-next" if lesson is left[0] else ""
        rows.append(step_button(words, "lesson", game + " " + lesson.id, words(key + ".title"), about, state, number))
    finished = len(lessons) - len(left)
    progress = tag("progress", value=finished, max=len(lessons), aria_hidden="true")
    told = text("h3", words.game(game)) + paragraph(words("learn.done", number=finished, total=len(lessons)), "note")
    head = tag("div", picture(picture_of(kind_of(game))) + tag("div", told + progress), "tile")
    return tag("section", head + tag("ul", rows, "path"))


def show_learn(frame: Frame) -> None:
    page = frame.page

    def open(value: str) -> None:
        game, id = value.split()
        page.navigation.with_modes(game, lambda: open_named(frame.context, id), has_puzzles=True)

    games = [game for game in FLAGSHIPS if page.library.offer.has(game)]
    # The course of the game on the table comes first.
    if games and kind_of(games[-1]) is kind_of(page.table.mode.game.id):
        games.reverse()
    frame.closing(lesson=open)
    about = paragraph(frame.words("learn.about"), "lead")
    frame.fill(frame.words("room.learn"), about + "".join([_course(frame, game) for game in games]))
