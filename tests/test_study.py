"""The editor and the answer, with the real solver and no browser."""

import json
from random import Random

import pytest

import game
from game.boards.writing import written
from game.families import GAME_IDS
from game.play.modes import board
from game.play.study.draft import Draft
from game.play.study.listing import steps
from game.table.gestures import Gestures, Intent
from game.table.scene import Room

from .modes import with_modes
from .test_boards import wandered

ROOM = Room(360, 360)


@pytest.fixture
def opened(tab, world):
    def made(id, draft=None):
        player = with_modes(tab("deal=10"))
        board.open_own(player.context, id)
        if draft:
            player.top.start(draft)
        return player.top

    return made


def settle(world):
    world.wait(200)
    world.think()


def board_of(study):
    return written(study.desk.draft.form, study.desk.draft.board)


def enter(study, cards):
    for card in cards:
        study.put(card)


FREECELL = game.deal("freecell", 1)
FREECELL_CARDS = [card for column in FREECELL.columns for card in column]


def test_a_deal_is_entered_card_after_card_and_the_last_fills_itself(opened):
    study = opened("freecell")
    enter(study, FREECELL_CARDS[:-1])
    assert (board_of(study), study.desk.draft.summary().key) == (FREECELL.board, "study.complete")


def test_every_step_is_undone_even_after_a_reload_and_the_game_is_untouched(opened, store):
    study = opened("freecell")
    before = {name: text for name, text in store.items.items() if not name.startswith("study:")}
    enter(study, ["JD", "JD"])
    assert study.desk.draft.summary().key == "study.doubled"
    assert before.items() <= store.items.items()
    study = opened("freecell")
    study.solve()
    assert (study.is_editor, study.remark[0].key) == (True, "study.doubled")
    study.undo()
    assert (study.desk.draft.board["column-1"][:2], study.desk.draft.place) == (["JD", "??"], ("column-1", 1))
    study.redo()
    assert study.desk.draft.board["column-1"][:2] == ["JD", "JD"]


def test_a_game_under_way_is_entered_pile_by_pile(opened):
    position = wandered("klondike-3", 4, 10)
    study = opened("klondike-3", Draft.bare_table("klondike-3"))
    for column, hidden in zip(position.columns, position.hidden):
        enter(study, ["??"] * hidden + list(column[hidden:]))
        study.change(Draft.next_pile)
    for pile in position.foundations:
        enter(study, pile[-1:])
        study.change(Draft.next_pile)
    study.change(Draft.next_pile)
    enter(study, position.waste)
    study.change(Draft.fill_stock)
    assert not position.turnovers and board_of(study) == position.view


@pytest.mark.parametrize("id", ["klondike-1", "tripeaks", "golf"])
def test_cards_are_asked_for_as_they_turn_up_and_remembered(opened, world, id):
    truth = game.deal(id, 13)
    study = opened(id, Draft.read(id, game.boards.reading.read(game.families.load(id).form(), truth.view)))
    study.solve()
    real, asked = study.desk.draft.form.board_of(truth), 0
    while asked < 4:
        settle(world)
        assert study.said().startswith("From what you have seen")
        study.step()
        while study.chosen:
            pile, index = study.naming._places[study.chosen]
            study.put(real[pile][index])
            asked += 1
    made = study.moves
    study.go_to(0)
    for move in made:
        study.move(move)
        assert not study.chosen
    assert (study.moves, board_of(study).count("??")) == (made, truth.view.count("??") - asked)


def test_a_card_that_is_elsewhere_is_not_taken_and_the_last_one_makes_the_answer_exact(opened, world):
    draft = Draft.of("golf", game.deal("golf", 103))
    first = draft.board["stock"][0]
    draft.board["stock"][:2] = ["??", "??"]
    study = opened("golf", draft)
    study.solve()
    study.move("d")
    study.put(draft.board["stock"][2])
    assert study.chosen and study.remark[0].key == "study.elsewhere"
    study.put(first)
    settle(world)
    assert (study.naming.unknown, study.verdict) == ([], "unwinnable")


def test_moves_are_marked_and_a_tried_one_is_answered_at_once(opened, world):
    study = opened("golf", Draft.of("golf", game.deal("golf", 103)))
    study.solve()
    settle(world)
    assert dict(study.marks()) == {"4D": "winnable", "4H": "winnable", "6C": "unwinnable", "d": "unwinnable"}
    line = study.line
    study.move("d")
    assert study.said() == "That move loses the game. Go back to try another."
    study.undo()
    study.go_to(5)
    assert study.moves + study.line == line
    again = opened("golf")
    assert (again.moves, again.line) == (line[:5], line[5:])
    again.play()
    world.wait(60_000)
    assert (again.status, again.to_play) == ("won", [])


def test_a_listing_numbers_every_move_once():
    position = game.deal("klondike-3", 13)
    line = game.solve(position).moves
    listed = steps(game.families.load("klondike-3"), position, line)
    entries = [entry for step in listed for entry in step]
    assert [entry.first + at for entry in entries for at in range(entry.count)] == list(range(len(line)))
    assert 5 < len(listed) < len(entries) < len(line)


def test_a_damaged_draft_is_set_aside(opened, store):
    enter(opened("freecell"), ["JD"])
    store.items["study:freecell"] = store.items["study:freecell"].replace("JD", "J?")
    assert "JD" not in board_of(opened("freecell")) and "damaged:study:freecell:1" in store.items


@pytest.mark.parametrize("id", GAME_IDS)
def test_any_run_of_edits_can_be_shown_kept_and_solved_or_refused(opened, id):
    chance = Random(id)
    edits = [
        Draft.select_end,
        Draft.insert,
        Draft.remove,
        Draft.flip,
        Draft.next_pile,
        Draft.next_pile,
        Draft.fill_stock,
    ]
    for draft in (Draft.bare_table(id), Draft.of(id, wandered(id, 2, 20))):
        study, form = opened(id, draft), draft.form
        for _ in range(45):
            scene, face = study.arrange(ROOM), chance.choice(form.pack)
            gestures = Gestures()
            gestures.set_scene(scene, lambda card, target: "")
            assert study.chosen in scene.spots or study.chosen in scene.piles
            kind = chance.randrange(4)
            if kind == 0:
                study.change(chance.choice(edits))
            elif kind == 1 and (intent := gestures.activate(chance.choice(sorted([*scene.spots, *scene.piles])))):
                study.act(intent)
            else:
                study.put(chance.choice(["??", face, face]) if form.needs_suits or id == "spider-1" else face[0])
            assert Draft.stored(study.desk.draft.record()).record() == study.desk.draft.record()
            study.desk.draft.summary()
            study.solve()
            assert study.is_editor == bool(study.remark)
            study.is_editor or study.edit()


def test_a_reload_takes_another_tabs_later_draft_and_a_borrowed_board_keeps_the_players_own(opened, world):
    first = opened("freecell")
    enter(first, ["JD"])
    kept = json.loads(json.dumps(first.record()))
    world.wait(1000)
    enter(opened("freecell"), ["KD"])
    board.resume(first.player.context, kept)
    assert first.desk.draft.board["column-1"][:2] == ["JD", "KD"]
    board.analyse(first.player.context, Draft.of("freecell", FREECELL), [], [])
    first.edit()
    enter(first, ["??"])
    again = opened("freecell")
    again.undo()
    again.undo()
    assert again.desk.draft.board["column-1"][:3] == ["JD", "KD", "??"]


def test_foundations_can_be_corrected_however_many_cards_they_imply(opened):
    study = opened("canfield", Draft.of("canfield", game.deal("canfield", 3)))
    study.act(Intent("foundation-C", ""))
    enter(study, ["QC", "QH", "QS", "QD"])
    study.change(lambda draft: draft.set_base("K"))
    enter(study, ["AC"])
    assert opened("canfield").desk.draft.board["foundation-C"] == ["KC", "AC"]


def test_the_list_leads_one_move_on_and_redo_keeps_to_the_players_own(opened, world):
    study = opened("golf", Draft.of("golf", game.deal("golf", 103)))
    study.solve()
    settle(world)
    line = study.line
    study.move("d")
    study.undo()
    study.redo()
    assert study.moves == ["d"]
    study.undo()
    study.go_to(1)
    assert study.moves == line[:1]


def test_forward_returns_to_the_analysis_and_a_board_that_was_left_is_not_changed(opened, world, store):
    study = opened("freecell", Draft.of("freecell", FREECELL))
    study.solve()
    player, analysis, kept = study.player, study.player.table.mode, json.loads(json.dumps(study.record()))
    world.wait(1000)
    player.table.leave()
    board.resume(player.context, kept)
    assert player.table.depth == 2
    before = dict(store.items)
    analysis.change_game("golf")
    assert store.items == before
