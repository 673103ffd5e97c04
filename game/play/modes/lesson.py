"""A lesson's task: a puzzle with words of its own, free hints and no rating."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.position import UNWINNABLE, WINNABLE
from ...words import Phrase
from ..lessons.course import is_done, lesson_after, lesson_for, lesson_named, note_done
from ..puzzles.puzzle import Puzzle
from .exercise import FAILED, OPEN, SOLVED, Exercise, open_next
from .mode import Button

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...cards.position import Position
    from ...records.store import Record
    from ..lessons.course import Lesson
    from ..links.fragment import Link
    from .context import Context

MOST_POSITIONS = 200


def _enter(context: Context, task: Exercise) -> None:
    """A review that led to the lesson stays under it."""
    context.table.enter(task, over=any(mode.menu == "menu" for mode in context.table.modes[1:2]))


def open_named(context: Context, id: str) -> None:
    """At the first task that is not done. A finished lesson starts again."""
    lesson = lesson_named(id)
    left = [at for at in range(len(lesson.tasks)) if not is_done(context.library, lesson.id, at)]
    _enter(context, LessonTask(context, lesson, left[0] if left else 0))


def open_link(context: Context, link: Link, game: str) -> None:
    link.check_keys()
    open_named(context, link.value("lesson"))


def resume(context: Context, record: Record) -> None:
    _enter(context, LessonTask(context, lesson_named(record["lesson"]), record["task"]).restored(record))


def lesson_buttons(game: str, theme: str) -> list[Button]:
    """The way to the lesson for a mistake, if there is one."""
    lesson = lesson_for(game, theme)
    return [Button("lesson", "do.lesson", value=lesson.id)] if lesson else []


def _verdict_by_rules(start: Position) -> str:
    """A task is so small that the page can mostly settle it, without waiting for the solver. Otherwise ""."""
    seen, waiting = {start.key()}, [start]
    while waiting and len(seen) < MOST_POSITIONS:
        position = max(reversed(waiting), key=lambda each: each.progress())
        waiting.remove(position)
        if position.won:
            return WINNABLE
        for after in [position.after(move) for move in position.legal()]:
            if after.key() not in seen:
                seen.add(after.key())
                waiting.append(after)
    return "" if waiting else UNWINNABLE


class LessonTask(Exercise):
    menu = "learn"

    def __init__(self, context: Context, lesson: Lesson, at: int) -> None:
        self._course, self._at, self._own = lesson, at, lesson.tasks[at]
        self.lesson, self.title = lesson.id, "course." + lesson.id + ".title"
        task = self._own
        super().__init__(context, Puzzle(lesson.game, task.board, "", task.solution, task.trap, lesson.theme))

    def link(self) -> str:
        return "game=" + self.game.id + "&lesson=" + self.lesson

    def record(self) -> Record:
        record = dict(super().record(), mode="lesson", lesson=self.lesson, task=self._at)
        del record["puzzle"]
        return record

    # The panel

    @property
    def _is_last(self) -> bool:
        return self._at + 1 == len(self._course.tasks)

    def _task(self) -> list[Phrase]:
        return [self._own.phrase()]

    def _going_on(self, has_kept_the_win: bool) -> list[Phrase]:
        """The prompt stays for as long as it can be needed: until the choice is made, or while a stock is counted."""
        is_chosen = has_kept_the_win and self.puzzle.trap and len(self.made) >= len(self.puzzle.trap)
        return super()._going_on(True) if is_chosen and not self.game.talon(self.position) else self._task()

    def _lesson(self) -> list[Phrase]:
        return [self._own.phrase(".done")]

    def caption(self) -> list[Phrase]:
        tinted = [Phrase("course.tinted")] * (self._has_tinted_cards and self.puzzle_state == OPEN)
        return [Phrase("course.task", number=self._at + 1, total=len(self._course.tasks))] + tinted

    def buttons(self) -> list[Button]:
        if self.puzzle_state != SOLVED:
            again = [Button("puzzle_again", "puzzle.again", True)] * (self.puzzle_state == FAILED)
            return [Button("why", "why.ask")] * self._has_failed_here + again
        if not self._is_last:
            return [Button("lesson_on", "puzzle.next", True)]
        on = Button("lesson_on", "course.next", True) if lesson_after(self._course) else None
        return [Button("lesson_puzzles", "course.puzzles", not on), on or Button("learn", "course.all")]

    def actions(self) -> dict[str, Callable[[], object]]:
        return dict(super().actions(), lesson_on=self._go_on, lesson_puzzles=self._open_puzzles)

    def _go_on(self) -> None:
        if not self._is_last:
            _enter(self._context, LessonTask(self._context, self._course, self._at + 1))
        elif later := lesson_after(self._course):
            open_named(self._context, later.id)

    def _open_puzzles(self) -> None:
        open_next(self._context, self.game.id, self._course.theme)

    # Trying

    def _known(self) -> str:
        return super()._known() or _verdict_by_rules(self.position)

    def _count(self, is_solved: bool) -> None:
        if is_solved:
            note_done(self._context.library, self.lesson, self._at)

    def _explain_failure(self, outcome: str) -> None:
        """The task comes with the reason for its own trap, so that this waits for no solver."""
        why = self._own.why
        if why and self.position.key() == self._trapped:
            self._has_failed_here = True
            self.remark, self.highlight = self._failure(outcome, why)
        else:
            super()._explain_failure(outcome)
