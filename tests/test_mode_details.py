"""Small things that the editor and a puzzle do."""

import pytest

import game
from game.advice.tips import SURE, Tip
from game.families.session import Session
from game.play.modes import board
from game.play.puzzles.progress import Progress
from game.play.puzzles.puzzle import puzzle_at, puzzles_of
from game.play.study.draft import Draft
from game.table.scene import Room

from . import test_editor, test_puzzles, test_study
from .test_puzzles import tried

opened, trial = test_study.opened, test_puzzles.trial


def dealt(id, place):
    draft = Draft.of(id, game.deal(id, 1))
    draft.select(place)
    return draft


def test_removing_a_card_of_a_shape_chooses_the_next():
    draft = dealt("pyramid", (Draft.empty_deal("pyramid").place[0], 3))
    draft.remove()
    assert draft.place[1] == 4


@pytest.mark.parametrize(("index", "hidden"), [(0, 2), (3, 3)])
def test_removing_a_card_leaves_the_others_face_down_or_up(index, hidden):
    draft = dealt("klondike-3", ("column-7", index))
    draft.board.hidden["column-7"] = 3
    draft.remove()
    assert draft.board.hidden["column-7"] == hidden


def test_only_a_covered_card_in_a_game_with_face_down_cards_can_be_flipped():
    places = [("klondike-3", ("column-7", 0)), ("klondike-3", ("column-7", 6)), ("freecell", ("column-1", 0))]
    assert [dealt(id, place).can_flip for id, place in places] == [True, False, False]


def test_unknown_cards_at_the_head_of_a_column_are_taken_as_face_down():
    draft = Draft.empty_deal("klondike-3")
    draft.board["column-3"][:], draft.board.hidden["column-3"] = ["??", "??"], 0
    draft.select(("column-3", 2))
    draft.put("5H")
    assert (draft.board["column-3"], draft.board.hidden["column-3"]) == (["??", "??", "5H"], 2)


def test_the_editor_takes_a_board_or_a_deal_and_links_to_itself(opened):
    deal = game.deal("freecell", 1)
    for text in (deal.board, "1"):
        study = opened("freecell", board.draft_in("freecell", text))
        assert test_study.board_of(study) == deal.board
    assert study.link() == "game=freecell&solver=1"


def test_an_answer_replaces_another_that_has_no_editor_under_it(trial):
    player = trial.player
    for _ in range(2):
        board.watch(player.context, "escalator")
    assert len(player.table.modes) == 2


def test_a_shown_solution_is_announced_and_its_point_comes_last(trial, world):
    tried(trial, puzzles_of("escalator")[0])
    for key in ("puzzle.costs", "puzzle.the_way"):
        trial.show_solution()
        assert trial.phrases()[0].key == key
    world.wait(60_000)
    assert trial.phrases()[0].key == "puzzle.point"


def test_a_hint_after_leaving_the_solution_starts_again(trial, world):
    strays = 0
    for puzzle in puzzles_of("escalator")[:12]:
        for move in Session("escalator", puzzle.deal, puzzle.moves).position.legal():
            if move not in (puzzle.solution[0], puzzle.trap[0]):
                tried(trial, puzzle, [move])
                trial.hint()
                trial.hint()
                assert (trial.made, trial.highlight.moves[:1]) == ([], puzzle.solution[:1])
                strays += 1
    assert strays


def test_a_players_own_mistake_does_not_move_the_rating(trial):
    given = puzzles_of("escalator")[0]
    own = puzzle_at(Session("escalator", given.deal, given.moves + given.trap), len(given.moves), given.solution)
    assert tried(trial, own, own.solution) == "solved"
    progress = Progress(trial.player.library)
    assert (list(progress.tried.values()), progress.rated) == ([True], [])


def test_face_down_cards_are_spread_as_far_as_the_others_so_that_they_can_be_read(trial):
    tried(trial, puzzles_of("klondike-3")[0])
    spots = trial.arrange(Room(360, 600)).spots.values()
    columns = {spot.pile for spot in spots if "turned" in spot.look}
    for column in columns:
        tops = sorted(spot.y for spot in spots if spot.pile == column)
        gaps = [lower - upper for upper, lower in zip(tops, tops[1:], strict=False)]
        assert max(gaps) - min(gaps) <= 1
    assert columns


def test_a_board_with_a_card_twice_is_taken_for_mending():
    draft = board.draft_in("freecell", game.deal("freecell", 1).board.replace("JD", "2D"))
    assert draft.summary().key == "study.doubled"


def test_a_correction_is_undone_and_redone(opened):
    study = test_editor.solving(opened, "freecell", 1, 1)
    study.edit()
    test_editor.tap(study, "JD")
    study.put("2D")
    heads = []
    for step in ("undo", "redo"):
        study.edit()
        getattr(study, step)()
        heads.append(study.desk.draft.board["column-1"][0])
    assert heads == ["JD", "2D"]


def test_a_tip_ends_with_its_last_move(opened):
    study = test_editor.solving(opened, "freecell", 1, 0)
    study.player.table.mode._tip = Tip(SURE, ["6Sc"])
    study.move("6Sc")
    assert study._tip is None
