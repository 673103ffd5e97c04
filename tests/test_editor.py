"""Slips in the editor, and their mending: nothing is overwritten, shifted or dropped in silence."""

import json

import pytest

import game
from game.boards.reading import read
from game.families import GAME_IDS, load
from game.play.modes import board
from game.play.modes.exercise import Exercise
from game.play.puzzles.puzzle import puzzles_of
from game.play.study.draft import Draft, form_of
from game.play.study.entry import Entry, suit_letters
from game.play.study.history import MOST_STEPS
from game.table.gestures import Gestures
from game.words import Words

from . import test_study
from .modes import with_modes
from .test_study import FREECELL, FREECELL_CARDS, ROOM, board_of, enter

opened = test_study.opened


def cards_of(draft):
    return [card[: 1 + draft.form.needs_suits] for card in draft.board.cards(draft.form.piles)]


def viewed(id, deal):
    return Draft.read(id, read(load(id).form(), game.deal(id, deal).view))


def tap(study, name):
    gestures = Gestures()
    gestures.set_scene(study.arrange(ROOM), lambda card, target: "")
    study.act(gestures.activate(name))


def marked(study):
    return [card for card, spot in study.arrange(ROOM).spots.items() if "chosen" in spot.look]


def solving(opened, id, deal, count):
    position = game.deal(id, deal)
    study = opened(id)
    board.analyse(study.player.context, Draft.of(id, position), game.solve(position).moves[:count], [])
    return study


@pytest.mark.parametrize("id", ["freecell", "escalator", "golf", "pyramid", "tripeaks", "klondike-3", "spider-1"])
def test_every_card_of_a_deal_can_be_typed_even_those_that_fill_themselves(id):
    truth, draft, visited = Draft.of(id, game.deal(id, 1)), Draft.empty_deal(id), set()
    while draft.place not in visited:
        pile, index = draft.place
        visited.add(draft.place)
        draft.put(truth.board[pile][index][: 1 + (draft.form.needs_suits or id == "spider-1")])
    assert cards_of(draft) == cards_of(truth)
    assert len(visited) == len(cards_of(truth)) or not draft.form.needs_suits


def test_the_52nd_card_does_not_overwrite_the_51st(opened):
    study = opened("freecell")
    enter(study, FREECELL_CARDS)
    assert board_of(study) == FREECELL.board


@pytest.mark.parametrize("id", ["freecell", "escalator", "golf"])
@pytest.mark.parametrize("typed", [20, 52])
def test_a_skipped_card_is_inserted_and_the_later_ones_move_along(id, typed):
    cards, draft = cards_of(Draft.of(id, game.deal(id, 1))), Draft.empty_deal(id)
    for card in cards[:3] + cards[4:typed]:
        draft.put(card)
    draft.select(draft.board.places(draft.form.piles)[3])
    draft.insert()
    for card in cards[3:4] + cards[typed:]:
        draft.put(card)
    assert cards_of(draft) == cards


def test_an_insertion_passes_over_face_down_cards_and_in_mid_game_lengthens_its_pile():
    draft = Draft.empty_deal("klondike-3")
    for card in ("AS", "3S", "4S"):
        draft.put(card)
    draft.select(("column-2", 1))
    draft.insert()
    draft.put("2S")
    assert [draft.board[f"column-{number}"][-1] for number in range(1, 6)] == ["AS", "2S", "3S", "4S", "??"]
    draft = Draft.bare_table("freecell")
    for card in ("9S", "7S"):
        draft.put(card)
    draft.select(("column-1", 1))
    draft.insert()
    draft.put("8H")
    assert draft.board["column-1"] == ["9S", "8H", "7S"]


@pytest.mark.parametrize(
    ("language", "id", "typed", "cards"),
    [
        ("en", "freecell", "7hh8s9d", "7H ! 8S 9D"),
        ("en", "freecell", "1h10sTc13D0♥?", "AH TS TC KD TH ??"),
        ("es", "freecell", "7tkp7cQD10ttt1t", "7C KS 7H QD TC TC AC"),
        ("es", "freecell", "7h8s", "7H 8S"),
        ("pt", "freecell", "7pke7cqo", "7C KS 7H QD"),
        ("es", "escalator", "7t10p1c0k", "7 T A T K"),
        ("en", "escalator", "t1110", "T A A T"),
        ("es", "spider-1", "7p1p", "7S AS"),
        ("es", "spider-2", "7tc", "7H"),
    ],
)
def test_cards_are_typed_in_the_pages_language_and_a_spare_suit_shifts_nothing(language, id, typed, cards):
    given = []
    entry = Entry(given.append, lambda: given.append("!"))
    assert all(entry.type(form_of(id), key, suit_letters(Words(language))) for key in typed)
    assert " ".join(given) == cards


def test_a_misnamed_card_is_corrected_where_it_lies_and_its_moves_follow_it(opened):
    study = opened("klondike-1", viewed("klondike-1", 13))
    study.solve()
    free = [card for card in ("AC", "AD", "AH", "AS") if card not in cards_of(study.desk.draft)]
    study.move("d")
    study = opened("klondike-1")
    assert marked(study) == [study.chosen]
    study.put(free[0])
    study.move(free[0] + "f")
    study.edit()
    tap(study, free[0])
    assert marked(study) == [free[0]]
    study.put(free[1])
    assert (study.moves, study.takes_cards, study._notes) == (["d", free[1] + "f"], False, [])

    study.edit()
    tap(study, free[1])
    study.put(next(card for card in ("9C", "9D", "9H", "9S") if card not in cards_of(study.desk.draft)))
    assert study.moves == ["d"] and study.said().startswith("1 move no longer fits")
    study = opened("klondike-1")
    study.edit()
    study.undo()
    assert study.moves == ["d", free[1] + "f"]


def test_correcting_a_card_of_a_whole_deal_swaps_two_and_says_so(opened):
    study = solving(opened, "freecell", 1, 1)
    study.edit()
    tap(study, "JD")
    study.put("2D")
    assert (study.desk.draft.board["column-1"][0], study.desk.draft.board["column-2"][0]) == ("2D", "JD")
    assert len(study.moves) == 1 and "were swapped" in study.said()


def test_moves_outlast_any_number_of_edits(opened):
    study = solving(opened, "freecell", 1, 5)
    moves = study.moves
    study.edit()
    study.edit()
    for _ in range(MOST_STEPS // 2 + 5):
        enter(study, ["??", "JD"])
    study = opened("freecell")
    study.solve()
    assert study.moves == moves and len(study.record()["drafts"]) == MOST_STEPS + 1


def test_undoing_a_new_deal_brings_back_the_position_even_of_a_borrowed_board(opened):
    study = solving(opened, "freecell", 1, 5)
    moves = study.moves
    study.start(Draft.empty_deal("freecell"))
    study = opened("freecell")
    study.undo()
    assert (study.moves, board_of(study)) == (moves, FREECELL.board)


def test_a_change_of_variant_takes_the_moves_or_the_position_along_or_says_where_they_are(opened):
    study = solving(opened, "escalator", 10, 6)
    moves = study.moves
    study.change_game("escalator-wrap")
    assert (study.game.id, study.moves, study._notes) == ("escalator-wrap", moves, [])
    study.change_game("freecell")
    assert study.desk.draft.is_blank and study.remark[0].key == "study.left_behind"
    study.change_game("escalator-wrap")
    assert study.moves == moves

    board.analyse(study.player.context, Draft.of("klondike-3", game.deal("klondike-3", 13)), ["AHf", "d"], [])
    position = study.position.board
    study.change_game("klondike-1")
    assert (study.game.id, study.position.board) == ("klondike-1", position)
    assert study.said().startswith("Your moves do not fit these rules")


def test_the_moves_of_an_earlier_releases_record_are_kept(opened):
    record = json.loads(json.dumps(solving(opened, "freecell", 1, 2).record()))
    moves = record.pop("lines")[0][0]
    study = opened("freecell")
    board.resume(study.player.context, record | {"moves": moves, "cursor": 2})
    assert study.moves == moves.split(".")


def is_helped(player, id, deal):
    return player.library.counting.was_helped(player.library.dealt(id, deal, []))


@pytest.mark.parametrize("id", GAME_IDS)
def test_a_deal_that_the_solver_shows_is_helped_however_it_came(tab, id):
    player = with_modes(tab(f"game={id}&deal=5"))
    board.open_own(player.context, id)
    player.top.start(Draft.of(id, game.deal(id, 6)))
    assert (is_helped(player, id, 5), is_helped(player, id, 6)) == (False, True)
    player.table.leave()
    player.play(player.dealer.position.legal()[-1])
    board.watch(player.context, id)
    assert is_helped(player, id, 5)


def test_the_game_typed_in_by_its_ranks_and_a_puzzles_deal_are_helped(opened):
    study, puzzle = opened("escalator"), puzzles_of("klondike-3")[0]
    player = study.player
    enter(study, cards_of(Draft.of("escalator", player.dealer.position)))
    player.table.enter(Exercise(player.context, puzzle))
    assert is_helped(player, "escalator", 10) and is_helped(player, puzzle.game, puzzle.deal)
