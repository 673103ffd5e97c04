"""A game's lessons, from `<family>/lessons/<game>.json`, and how far the player has come in them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import NotationError, quote
from ...cards.typed import items
from ...families import FLAGSHIPS, kind_of
from ...records.store import id_for
from ...words import Phrase, read_data

if TYPE_CHECKING:
    from typing import Any

    from ...advice.protocol import Why
    from ..library import Library

# How the id of each course's first lesson ends.
FIRST_LESSON = "-goal"


class Task:
    """`solution` and `trap` are dotted, and the trap may be empty. `why` is the coach's answer about the trap."""

    def __init__(self, key: str, facts: dict[str, Any]) -> None:
        self.key = key
        self.board: str = facts["board"].replace("/", "\n")
        self.solution: str = facts["solution"]
        self.trap: str = facts["trap"]
        self.why: Why | None = facts.get("why")
        # Those that its texts name, as in `{the_7H}`.
        self.cards = items(facts["cards"])

    def phrase(self, ending: str = "") -> Phrase:
        return Phrase(self.key + ending, **{card: (card,) for card in self.cards})


class Lesson:
    """Its id is its game's and a word. Its puzzles are those of its `theme`."""

    def __init__(self, game: str, facts: dict[str, Any]) -> None:
        self.game = game
        self.id: str = game + "-" + facts["name"]
        self.theme: str = facts["theme"]
        # The themes of the mistakes that lead here.
        self.mends: list[str] = facts["mends"]
        self.tasks = [Task(f"course.{self.id}.{at}", task) for at, task in enumerate(facts["tasks"], 1)]


def lessons_path(game: str) -> str:
    return kind_of(game).folder + "/lessons/" + game + ".json"


def lessons_of(game: str) -> list[Lesson]:
    return [Lesson(game, facts) for facts in read_data(lessons_path(game))] if game in FLAGSHIPS else []


def lesson_named(id: str) -> Lesson:
    name = id.strip().lower()
    for lesson in lessons_of(name.rpartition("-")[0]):
        if lesson.id == name:
            return lesson
    raise NotationError("lesson", item=quote(id))


def lesson_after(lesson: Lesson) -> Lesson | None:
    course = lessons_of(lesson.game)
    return next((later for each, later in zip(course, course[1:]) if each.id == lesson.id), None)


def lesson_for(game: str, theme: str) -> Lesson | None:
    """The one that teaches how to avoid a mistake of this theme."""
    return next((lesson for lesson in lessons_of(game) if theme in lesson.mends), None)


def tasks_done(library: Library, lesson: Lesson) -> int:
    return len([at for at in range(len(lesson.tasks)) if is_done(library, lesson.id, at)])


def is_done(library: Library, id: str, at: int) -> bool:
    return library.learning.tasks.get(id_for(f"{id} {at + 1}")) is not None


def note_done(library: Library, id: str, at: int) -> None:
    library.learning.tasks.add(id_for(f"{id} {at + 1}"), [int(library.world.now()), id, at + 1])
