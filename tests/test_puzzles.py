"""The puzzles: their files, their proofs, and trying them."""

import json
from itertools import islice
from random import Random

import pytest

import game
from game.cli.commands import main
from game.families import PUZZLE_GAMES
from game.families.session import Session
from game.play.modes.exercise import Exercise
from game.play.puzzles.progress import Progress
from game.play.puzzles.puzzle import lines_of, puzzle_named, puzzle_of_the_day, puzzles_of
from game.records.store import id_for
from game.table.gestures import Intent
from game.table.scene import Room
from game.words import LANGUAGES, Words
from tools import puzzles as tool

from .fakes import Store
from .modes import reloaded, with_modes


@pytest.fixture
def trial(tab, world):
    return with_modes(tab("deal=10")).top


def tried(trial, puzzle, line=()):
    trial.player.table.enter(Exercise(trial.player.context, puzzle))
    for move in line:
        trial.act(Intent("", move))
    return trial.puzzle_state


@pytest.mark.parametrize("id", PUZZLE_GAMES)
def test_a_sample_is_proved(id):
    puzzles = puzzles_of(id)
    assert len({puzzle.id for puzzle in puzzles}) == tool.WANTED[id]
    for puzzle in Random(1).sample(puzzles, 25):
        ends = [Session(id, puzzle.deal, puzzle.moves + line).position for line in (puzzle.solution, puzzle.trap)]
        assert [game.solve(end).verdict for end in ends] == ["winnable", "unwinnable"], puzzle.id
    for words in map(Words, LANGUAGES):
        assert {words(f"lesson.{puzzle.theme}").count(".") for puzzle in puzzles} == {2}


def test_the_tool_mines_the_start_of_the_file():
    assert list(islice(tool.mined("pyramid"), 5)) == lines_of("pyramid")[:5]


@pytest.mark.parametrize("id", PUZZLE_GAMES)
def test_the_solution_and_the_trap_are_judged_without_the_solver(trial, world, id):
    world.has_solver = False
    for puzzle in Random(2).sample(puzzles_of(id), 10):
        assert tried(trial, puzzle, puzzle.solution[:-1]) == "open"
        assert tried(trial, puzzle, puzzle.solution) == "solved"
        assert (tried(trial, puzzle, puzzle.trap), trial.said()) == ("failed", "That way loses.")
        trial.show_solution()
        world.wait(60_000)
        assert trial.said() and not trial.highlight and trial.made == puzzle.solution
    assert (trial.player.counted(id), trial.player.moves) == ((0, 0, 0), [])


@pytest.mark.parametrize("id", PUZZLE_GAMES)
def test_any_other_move_is_judged_by_the_solver(trial, world, id):
    for puzzle in puzzles_of(id)[:4]:
        start = Session(id, puzzle.deal, puzzle.moves).position
        for move in [move for move in start.legal() if (id, move) != ("klondike-3", "d")]:
            tried(trial, puzzle, [move])
            world.think()
            assert (trial.puzzle_state != "failed") == (game.solve(start.play(move)).verdict == "winnable")


@pytest.mark.parametrize("id", PUZZLE_GAMES)
def test_every_card_that_matters_is_shown(trial, id):
    for puzzle in puzzles_of(id)[:10]:
        tried(trial, puzzle)
        spots, listed = trial.arrange(Room(360, 380)).spots, (trial.game.talon(trial.position) or [(), ()])[1]
        assert all(spots[card].up or card in listed for card in trial.position.unseen())
        assert all(spot.up or card in listed for card, spot in spots.items() if spot.pile == "stock")


def test_only_a_first_try_moves_the_rating_and_the_next_puzzle_follows_it(trial, tab, world):
    library = trial.player.library
    first = Progress(library).next_puzzle("pyramid")
    tried(trial, first, first.trap)
    tried(trial, first, first.solution)
    assert (Progress(library).rating < 600, Progress(library).tried) == (True, {first.id: False})
    for _ in range(12):
        world.wait(1000)
        puzzle = Progress(library).next_puzzle("pyramid")
        tried(trial, puzzle, puzzle.solution)
    assert puzzle.rating > first.rating + 150 and len(Progress(library).tried) == 13
    other = tab("deal=1", on=Store())
    other.imported(trial.player.exported())
    assert Progress(other.library).rating == Progress(library).rating > 1200


def test_a_reload_keeps_the_moves_made(trial):
    puzzle = next(each for each in puzzles_of("escalator") if len(each.solution) > 3)
    tried(trial, puzzle, puzzle.solution[:2])
    trial = reloaded(trial.player).top
    assert (trial.puzzle.id, trial.made, trial.puzzle_state) == (puzzle.id, puzzle.solution[:2], "open")


def test_ids_days_and_the_command(capsys):
    today, tomorrow = (puzzle_of_the_day("klondike-3", date) for date in ("2027-01-01", "2027-01-02"))
    assert puzzle_named(f" {today.id.upper()} ").facts() == today.facts() != tomorrow.facts()
    assert game.deal("#puzzle=" + today.id).board == Session("klondike-3", today.deal, today.moves).position.board
    for id in ("golf-0", "spider-1", "golf", ""):
        with pytest.raises(game.InputError, match="There is no puzzle"):
            puzzle_named(id)
    main(["puzzles", "golf", "--json"])
    listed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert (len(listed), sorted(listed[0])) == (100, ["deal", "id", "moves", "rating", "solution", "theme", "trap"])


@pytest.mark.parametrize(("line", "state"), [("solution", "solved"), ("trap", "failed")])
def test_a_reload_keeps_how_a_puzzle_ended(trial, line, state):
    puzzle = puzzles_of("escalator")[0]
    tried(trial, puzzle, getattr(puzzle, line))
    trial.hint()
    later = reloaded(trial.player).top
    assert "hint" not in later.tools
    assert (later.puzzle_state, later.offered()[-1], later.caption()[1].key) == (
        state,
        "puzzle_next",
        "puzzle.new_rating",
    )


@pytest.mark.parametrize("help", ["hint", "show_solution"])
def test_a_hint_or_the_solution_counts_as_a_miss(trial, help):
    puzzle = puzzles_of("escalator")[0]
    tried(trial, puzzle)
    getattr(trial, help)()
    assert "counts this puzzle as a miss" in trial.said() and not Progress(trial.player.library).tried
    getattr(trial, help)()
    tried(trial, puzzle, puzzle.solution)
    assert Progress(trial.player.library).tried == {puzzle.id: False}


@pytest.mark.parametrize(("rating", "is_solved", "after"), [(1400, True, 778), (1400, False, 599), (600, True, 690)])
def test_the_rating_moves_by_how_surprising_a_result_is(trial, rating, is_solved, after):
    puzzle = puzzles_of("escalator")[0]
    puzzle.rating = rating
    tried(trial, puzzle, puzzle.solution if is_solved else puzzle.trap)
    assert Progress(trial.player.library).rating == after


def test_no_move_is_taken_while_one_is_being_checked(trial, world):
    for puzzle in puzzles_of("escalator"):
        tried(trial, puzzle)
        if others := [move for move in trial.position.legal() if move not in (puzzle.trap[0], puzzle.solution[0])]:
            break
    trial.act(Intent("", others[0]))
    trial.act(Intent("", trial.position.legal()[0]))
    assert (trial.made, trial.said()) == (others[:1], "The solver is checking that…")
    trial.undo()
    world.think()
    assert (trial.made, trial.puzzle_state) == ([], "open")


def test_a_player_who_started_higher_keeps_their_rating(trial, world):
    library = trial.player.library
    assert Progress(library).course == [600] and Progress(library).next_puzzle("klondike-3").rating <= 630
    library.learning.tries.add(id_for("golf-1"), [1, "golf-1", 1, 1400])
    puzzle = puzzles_of("golf")[-1]
    tried(trial, puzzle, puzzle.trap)
    assert Progress(library).course[:2] == [1000, 1109] and len(Progress(library).course) == 3
