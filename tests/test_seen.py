"""The solver's opening choice, and a draft that was read in a picture, with no browser and no reader."""

import gzip
import json

import pytest

import game
from game.play.modes import board, opening
from game.play.study.draft import Draft
from game.table.gestures import Intent
from game.words import Phrase

from .modes import with_modes

FREECELL = game.deal("freecell", 1)
MOST_BYTES = 4_000_000
READ_AND_CHECK = ["study.read_as", "study.check"]


def reading(doubtful=(("column-1", 0), ("column-3", 2)), text=FREECELL.board, unplaced=0):
    """As the reader gives it. The second guess at each card is the five of hearts."""
    cards = [
        {
            "pile": f"column-{number}",
            "index": index,
            "box": [number / 10, 0.3 + index / 20, 0.04, 0.04],
            "readings": [card, "5H"],
            "doubtful": (f"column-{number}", index) in doubtful,
        }
        for number, column in enumerate(FREECELL.columns, 1)
        for index, card in enumerate(column)
    ]
    return {"game": "freecell", "board": text, "cards": cards, "unplaced": unplaced}


@pytest.fixture
def player(tab):
    player = with_modes(tab("deal=10"))
    opening.open_choice(player.context, "freecell")
    return player


def marked(player):
    return sorted(player.top.faces[name] for name in player.top.doubtful())


def said(player):
    return [phrase.key for phrase in player.top.phrases()]


def keep_a_board(player):
    player.top.start(Draft.empty_deal("freecell")).put("7H")
    opening.open_choice(player.context, "freecell")


def test_marked_cards_are_confirmed_or_corrected_in_turn_and_undo_marks_them_again(player):
    board.take_reading(player.context, reading())
    assert (marked(player), said(player), player.top.desk.draft.card) == (["9D", "JD"], READ_AND_CHECK, "JD")
    player.top.choose_reading("JD")
    assert (marked(player), player.top.desk.draft.card) == (["9D"], "9D")
    player.top.choose_reading("5H")
    cards = player.top.desk.draft.board
    assert (marked(player), cards["column-3"][2], player.top.desk.draft.trouble()) == ([], "5H", None)
    player.top.undo()
    assert marked(player) == ["9D"]


def test_a_mark_follows_its_card_and_outlasts_a_reload(player):
    board.take_reading(player.context, reading())
    player.top.act(Intent(player.top.mock_up.stop_for(("column-3", 0)), ""))
    player.top.change(Draft.remove)
    assert marked(player) == ["9D", "JD"]
    board.resume(player.context, json.loads(json.dumps(player.top.record())))
    assert (marked(player), said(player)[:2]) == (["9D", "JD"], ["study.picture_gone", "study.check"])


def test_a_doubtful_foundation_is_confirmed_or_corrected_as_a_whole(player):
    card = {"pile": "foundation-H", "index": 1, "box": [0, 0, 0.1, 0.1], "readings": ["2H", "3H"], "doubtful": True}
    for choice in card["readings"]:
        text = "Foundations: H-2\n" + FREECELL.board.replace(" AH", "").replace(" 2H", "").partition("\n")[2]
        board.take_reading(player.context, reading(text=text) | {"cards": [card]})
        assert marked(player) == ["2H"]
        player.top.choose_reading(choice)
        assert (marked(player), player.top.desk.draft.board["foundation-H"][-1]) == ([], choice)


def test_undo_leads_from_a_picture_to_the_board_that_was_kept(player):
    assert not player.top.desk.kept_game(("golf", "freecell"))
    keep_a_board(player)
    assert player.top.desk.kept_game(("golf", "freecell")) == "freecell"
    board.take_reading(player.context, reading())
    player.top.undo()
    assert (player.top.desk.draft.board["column-1"][0], marked(player)) == ("7H", [])
    player.top.redo()
    assert marked(player) == ["9D", "JD"]


def test_a_picture_that_cannot_be_read_opens_the_kept_board(player):
    keep_a_board(player)
    board.tell_unread(player.context, Phrase("study.picture.no_table"))
    assert (said(player), player.top.desk.draft.board["column-1"][0]) == (["study.picture.no_table"], "7H")


def test_cards_left_out_and_a_board_that_cannot_be_are_told(player):
    board.take_reading(player.context, reading((), FREECELL.board.replace("JD", "KD"), unplaced=2))
    assert said(player) == ["study.unplaced", "study.impossible", "study.doubled"]


def test_a_picture_that_was_tried_as_one_game_is_not_said_to_have_no_table():
    assert board.why_unread("no_table", ["freecell"]).key == "study.picture.other_game"
    assert board.why_unread("no_table", ["freecell", "golf"]).key == "study.picture.no_table"


def test_corrections_and_marks_come_along_to_a_game_with_the_same_layout(player):
    board.take_reading(player.context, reading())
    player.top.choose_reading("5H")
    player.top.change_game("bakers-game")
    draft = player.top.desk.draft
    assert (draft.game, draft.board["column-1"][0], marked(player)) == ("bakers-game", "5H", ["9D"])
    player.top.undo()
    assert marked(player) == ["9D"]


def test_the_counts_that_a_picture_cannot_show_are_asked_for_and_the_keys_can_be_put_away(player):
    text = game.deal("klondike-3", 1).view
    board.take_reading(player.context, {"game": "klondike-3", "board": text, "cards": [], "unplaced": 0})
    for action in ("study_keys", "study_no_keys"):
        assert player.top.buttons()[0].action == action
        player.top.actions()[action]()
    assert said(player) == ["study.read_as", "study.compare", "study.count_stock_backs"]


def test_a_reading_far_over_the_pack_opens_the_editor(player):
    board.take_reading(player.context, reading(text=FREECELL.board.replace("JD", "JD " * 16)))
    assert player.top.is_editor and said(player) == ["study.picture.overfull"]


def test_a_board_that_is_short_says_what_to_add_until_the_stock_can_take_the_rest(player):
    player.top.start(Draft.bare_table("klondike-1")).put("7H")
    player.top.solve()
    assert [(each.key, each.details) for each in player.top.phrases()] == [("study.add_before_stock", {"count": 27})]


def test_the_reader_is_small_and_is_no_part_of_what_every_visit_stores(site):
    own = [path for path in site if path.startswith(("app/reader-", "runtime/numpy-"))]
    assert len(own) == 4 and sum(len(gzip.compress(site[path], 6)) for path in own) <= MOST_BYTES
    assert sum(len(site[path]) for path in own) <= MOST_BYTES
    lists = [line for line in site["sw.js"].decode().splitlines() if any(path in line for path in own)]
    assert [line.split()[1] for line in lists] == ["READER"]
    assert b"NumPy Developers" in site["notices.txt"]
