"""The lessons: their proofs, their words, and working through them."""

import json
import re
from pathlib import Path

import pytest

import game
from game.cards.errors import InputError
from game.cards.typed import items
from game.cli.commands import main
from game.families import FLAGSHIPS
from game.families.session import Session
from game.play.coach.welcome import Welcome
from game.play.lessons.course import (
    FIRST_LESSON,
    lesson_for,
    lesson_named,
    lessons_of,
    lessons_path,
    note_done,
    tasks_done,
)
from game.play.links.fragment import Link
from game.play.modes.lesson import LessonTask, open_link, open_named
from game.play.modes.why_lost import open_own
from game.play.puzzles.progress import Progress, themes_of
from game.play.puzzles.puzzle import lines_of, puzzles_of
from game.table.gestures import Intent
from game.words import LANGUAGES, Words
from tools import lessons as tool
from tools.puzzles import with_theme

from .fakes import Store
from .modes import reloaded, with_modes

LESSONS = [lesson for id in FLAGSHIPS for lesson in lessons_of(id)]
TASKS = {f"{lesson.id}.{at}": (lesson, task) for lesson in LESSONS for at, task in enumerate(lesson.tasks, 1)}
every_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.id)
# A phone's panel has four lines. A card is a chip, about as wide as this.
LONGEST_TEXT, CHIP = 130, "the 10x"


@pytest.fixture
def top(tab):
    return with_modes(tab("deal=10")).top


def play(top, line):
    for move in items(line):
        top.act(Intent("", move))
    return top.puzzle_state


def at(name, line=""):
    lesson, task = TASKS[name]
    return Session(lesson.game, task.board, items(line)).position


@pytest.mark.parametrize("name", TASKS)
def test_the_solution_keeps_the_win_and_the_traps_last_move_loses_it(name):
    task = TASKS[name][1]
    assert game.solve(at(name, task.solution)).verdict == "winnable"
    if task.trap:
        before = at(name, task.trap.rpartition(".")[0])
        assert [game.solve(each).verdict for each in (before, at(name, task.trap))] == ["winnable", "unwinnable"]


@pytest.mark.parametrize("id", FLAGSHIPS)
def test_the_files_are_as_the_tools_leave_them(id):
    assert Path(lessons_path(id)).read_text() == tool.completed(id)
    assert [with_theme(id, line) for line in lines_of(id)] == lines_of(id)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_texts_are_short_and_name_cards_that_are_there(language):
    words, english = Words(language), Words("en").texts()
    for _, task in TASKS.values():
        assert all(card in task.board for card in task.cards)
        for ending in ("", ".done"):
            text = words.texts()[task.key + ending]
            assert words.say(task.phrase(ending)) and len(re.sub("{.*?}", CHIP, text)) <= LONGEST_TEXT, text
            assert set(re.findall("_(..)}", text)) == set(re.findall("_(..)}", english[task.key + ending]))


@pytest.mark.parametrize(
    ("name", "fitting"),
    [
        ("escalator-goal.1", "6C"),
        ("escalator-ends.2", "JS KH"),
        ("escalator-runs.1", "6C 8H"),
        ("escalator-runs.2", "TC TS"),
        ("escalator-stock.1", "7C 9H"),
        ("escalator-pass.1", "7H"),
        ("escalator-save.2", "5C 5H"),
    ],
)
def test_the_cards_that_are_said_to_fit(name, fitting):
    assert sorted(at(name).playable()) == fitting.split()


@pytest.mark.parametrize(
    ("name", "ranks", "count"),
    [
        ("escalator-ends.2", "Q", 1),
        ("escalator-ends.3", "2", 1),
        ("escalator-stock.1", "8T", 1),
        ("escalator-pass.1", "6", 2),
        ("escalator-save.1", "TQ", 1),
        ("escalator-save.2", "57", 2),
        ("escalator-count.1", "K", 2),
        ("escalator-count.1", "Q", 2),
        ("escalator-count.2", "7", 3),
        ("escalator-count.2", "68", 3),
    ],
)
def test_the_ranks_that_are_counted(name, ranks, count):
    assert len(re.findall(f"[{ranks}][CDHS]", TASKS[name][1].board)) == count


@pytest.mark.parametrize(
    ("name", "line", "card", "place"),
    [
        ("escalator-stock.2", "", "JC", 1),
        ("klondike-3-threes.1", "", "JS", 6),
        ("klondike-3-threes.1", "", "JH", 4),
        ("klondike-3-threes.2", "", "TH", 2),
        ("klondike-3-threes.3", "", "9S", 4),
        ("klondike-3-shift.1", "", "9S", 4),
        ("klondike-3-shift.1", "d.KHf.d.d", "9S", 3),
        ("klondike-3-shift.2", "", "9S", 5),
        ("klondike-3-shift.2", "d.JCf.QCf.d.d", "9S", 3),
        ("klondike-3-shift.2", "d.JCf.QCf.KCf", "9S", 2),
        ("klondike-3-shift.3", "", "9S", 6),
        ("klondike-3-leave.1", "", "9H", 4),
        ("klondike-3-leave.2", "", "6S", 6),
    ],
)
def test_the_places_in_the_stock_that_are_named(name, line, card, place):
    assert at(name, line).stock.index(card) + 1 == place


def test_the_runs_that_are_counted():
    assert [at("escalator-runs.1", line).playable() for line in ("6C", "8H.9S.TD")] == [[], []]
    assert [at(name, TASKS[name][1].solution).run for name in ("escalator-goal.2", "escalator-runs.2")] == [6, 5]


@every_lesson
def test_a_lesson_is_worked_through_without_the_solver(top, world, lesson):
    world.has_solver, library = False, top.player.library
    open_named(top.player.context, lesson.id)
    for done, task in enumerate(lesson.tasks):
        prompt = top.said()
        if task.trap:
            assert play(top, task.trap) == "failed" and len(top.phrases()) > 1 and top.highlight
            top.press("puzzle_again")
        top.hint()
        assert play(top, task.solution.rpartition(".")[0]) == "open" and tasks_done(library, lesson) == done
        assert top.said() in (prompt, "That keeps the win. Go on.") or not top.made
        assert play(top, task.solution.rpartition(".")[2]) == "solved"
        top.press("lesson_on" if task is not lesson.tasks[-1] else "lesson_puzzles")
    assert (tasks_done(library, lesson), top.theme, Progress(library).tried) == (len(lesson.tasks), lesson.theme, {})
    assert lesson.theme in ("", top.puzzle.theme) and 2 <= len(lesson.tasks) <= 4


@every_lesson
def test_any_other_first_move_is_judged_truly(top, world, lesson):
    for index, task in enumerate(lesson.tasks):
        start = Session(lesson.game, task.board).position
        for move in start.legal():
            top.player.table.enter(LessonTask(top.player.context, lesson, index))
            play(top, move)
            world.think()
            assert (top.puzzle_state != "failed") == (game.solve(start.play(move)).verdict == "winnable")


def test_the_first_task_takes_its_cards_in_any_order_without_the_solver(top, world):
    world.has_solver = False
    open_named(top.player.context, "klondike-3-goal")
    assert play(top, "QSf.QHf.KHf.KSf") == "solved"


def test_a_lesson_resumes_after_a_reload_and_at_the_first_task_not_done(top):
    open_link(top.player.context, Link("lesson=Escalator-Goal"), "escalator")
    play(top, "6C.7H.8S")
    open_named(top.player.context, "escalator-goal")
    play(top, "7S")
    later = reloaded(top.player).top
    assert (later.player.words.sentences(later.caption()), later.made) == ("Task 2 of 3", ["7S"])
    assert Link(later.link()).mode == "lesson" and Link("lesson=klondike-3-turn").game == "klondike-3"


def test_tasks_done_are_in_a_backup_and_add_to_those_of_another_device(top, tab):
    open_named(top.player.context, "escalator-goal")
    play(top, "6C.7H.8S")
    other = tab("deal=1", on=Store())
    note_done(other.library, "escalator-goal", 2)
    other.imported(top.player.exported())
    assert tasks_done(other.library, LESSONS[0]) == 2


@pytest.mark.parametrize("id", ["escalator-nothing", "golf-goal", "goal", "-"])
def test_an_unknown_lesson_is_refused(id):
    with pytest.raises(InputError, match="There is no lesson"):
        lesson_named(id)


@pytest.mark.parametrize("id", FLAGSHIPS)
def test_every_theme_has_puzzles_and_a_lesson(id):
    assert set(themes_of(id)) == {puzzle.theme for puzzle in puzzles_of(id)}
    assert all(lesson_for(id, theme) for theme in themes_of(id)) and lessons_of(id)[0].id == id + FIRST_LESSON


def test_a_loss_leads_to_its_lesson(tab, world):
    puzzle = next(each for each in puzzles_of("escalator") if each.theme == "ends")
    player = with_modes(tab(f"game=escalator&deal={puzzle.deal}")).play(*puzzle.moves, *puzzle.trap)
    open_own(player.context, "escalator")
    world.think()
    assert [(each.action, each.value) for each in player.top.buttons()][1:-1] == [("lesson", "escalator-ends")]


def test_the_first_visit_survives_slips_and_a_reload_and_starts_the_first_lesson(tab):
    player = tab("deal=10")
    welcome = Welcome(player.dealer, player.notices)
    welcome.start(["QH", "d"])
    assert player.notice.startswith("Clear the pyramid")
    player.dealer.act(Intent("", player.dealer.position.deck[0]))
    assert "Try this" in player.notice and player.dealer.highlight
    assert player.play("d").buttons == ("coached_move", "skip")
    welcome.go_back()
    later = player.play("QH").reloaded()
    Welcome(later.dealer, later.notices).start([])
    assert later.dealer.highlight.moves == ["d"]
    assert later.play("d").buttons == ("lesson_more:escalator-goal",)
    assert tasks_done(later.library, LESSONS[0]) == 1 and not later.library.records.text("welcome")


def test_the_command_lists_them(capsys):
    main(["lessons", "klondike-3", "--json"])
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (len(listed), listed[0]["title"]) == (7, "The goal and the rule")
    assert sorted(listed[0]["tasks"][0]) == ["board", "solution", "trap"]
