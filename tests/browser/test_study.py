"""The editor, the answer and boards in links, in the built site."""

import re

import pytest
from playwright.sync_api import expect

import game
from game.play.links.fragment import in_a_link
from game.play.puzzles.puzzle import puzzles_of

from ..test_boards import KLONDIKE, wandered
from .player import PHONE, Player

FREECELL = game.deal("freecell", 1)


def key(player, *values):
    for value in values:
        player.do("study_key", value)


@pytest.mark.slow
def test_a_deal_is_tapped_and_typed_in_and_solved_and_the_game_stays_as_it_was(visit):
    player = visit("game=freecell&deal=2&moves=ASf", size=PHONE)
    made, cards = player.moves, [card for column in FREECELL.columns for card in column]
    player.choose("solver")
    player.do("study_start", "empty_deal")
    key(player, *cards[:2])
    expect(player.find('[data-do="study_key"][value="JD"]')).to_have_accessible_name(re.compile("used"))
    player.reload()
    player.page.keyboard.type("".join(cards[2:-1]).lower().replace("t", "10"))
    expect(player.find("#panel p")).to_contain_text("Every card is known")
    player.do("study_solve")
    player.expects(verdict="winnable")
    player.do("study_forward")
    expect(player.find(".stepper b")).to_contain_text("1 of ")
    expect(player.find('.tries [data-verdict=""]')).to_have_count(0)
    player.do("moves")
    player.find("dialog .line button").last.click()
    player.do("study_forward")
    player.expects(status="won")
    player.do("leave")
    player.do("leave")
    assert (player.moves, player["deal"], player.misplaced()) == (made, "2", [])
    assert player.reload().moves == made


@pytest.mark.parametrize("size", [(320, 568), (568, 320), (900, 600)])
def test_a_run_takes_a_tap_a_card_and_no_key_covers_the_table(visit, size):
    player = visit("game=klondike-3&solver=1", size=size)
    player.press("menu")
    player.do("start", "bare_table")
    key(player, "9H")
    expect(player.find(".likely button")).to_have_text([re.compile("8♣"), re.compile("8♠")])
    player.do("study_offer", "8S")
    player.find('.pack [tabindex="0"]').focus()
    for name in ("ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown", "Enter"):
        player.page.keyboard.press(name)
    expect(player.find('.card[data-in="column-1"]:not(.gone)')).to_have_count(3)
    expect(player.find('[data-card="7D"]')).to_be_visible()
    expect(player.find('.pack [tabindex="0"]')).to_be_focused()
    player.page.keyboard.type("," * 11 + "2c")
    table = player.find("#table").bounding_box()
    for part in (".above", ".keys"):
        box = player.find("#panel " + part).bounding_box()
        overlaps = [
            min(box[at] + box[length], table[at] + table[length]) - max(box[at], table[at])
            for at, length in (("x", "width"), ("y", "height"))
        ]
        assert min(overlaps) < 1 and box["x"] + box["width"] <= size[0] and box["y"] + box["height"] <= size[1]


def test_a_link_with_unknown_cards_gets_fair_moves_and_asks_for_what_turns_up(visit):
    player = visit("game=klondike-3&board=" + in_a_link(KLONDIKE), size=PHONE)
    assert (player["game"], player["deal"], player.find('[data-card="??"]').count()) == ("klondike-3", "", 38)
    expect(player.find("#panel p")).to_contain_text("From what you have seen")
    player.do("study_try", "KD4")
    expect(player.find("#panel p")).to_have_text("Which card is this?")
    expect(player.reload().find(".card.chosen")).to_have_attribute("data-in", "column-7")
    key(player, "9H")
    player.press("undo")
    player.reload().press("redo")
    expect(player.find('[data-card="9H"][data-face="up"]')).to_have_attribute("data-in", "column-7")
    player.do("study_revise")
    player.tap(player.find('[data-card="9H"]').get_attribute("id").removeprefix("card-"))
    key(player, "9D")
    expect(player.find('[data-card="9D"][data-face="up"]')).to_have_attribute("data-in", "column-7")
    assert player.moves == ["KD4"]


def test_suits_are_typed_in_the_pages_language_and_my_own_game_is_helped_once_shown(visit):
    player = visit("game=klondike-3&deal=13&lang=es", size=PHONE)
    player.choose("solver")
    player.do("study_start", "empty_deal")
    expect(player.find("#panel kbd")).to_have_text(list("TDCP"))
    player.page.keyboard.type("7tkp7c")
    for card in ("7C", "KS", "7H"):
        expect(player.find(f'[data-card="{card}"]')).to_be_visible()
    helped = "Object.keys(localStorage).some((name) => name.includes('help'))"
    assert not player.page.evaluate(helped)
    player.press("menu")
    player.do("start", "from_table")
    assert player.page.evaluate(helped)


@pytest.mark.slow
def test_a_link_with_every_card_is_a_game_that_is_kept(visit):
    position = wandered("freecell", 2)
    player = visit("game=freecell&board=" + in_a_link(position.board))
    player.deck = position.board
    player.play(player.hint())
    again = visit(beside=player)
    again.deck = position.board
    assert (again.moves, again.misplaced()) == (player.moves, [])


@pytest.mark.slow
def test_a_solver_page_opens_the_editor_and_loads_its_example(profile, host):
    page = profile().new_page()
    page.goto(host.address + "es/pyramid-solver/")
    player = Player(page).ready()
    player.do("study_start", "empty_deal")
    key(player, "K")
    expect(player.find('[data-card="K-"]')).to_be_visible()
    page.get_by_text("Resolver este ejemplo").click()
    player.ready().expects(game="pyramid", verdict="winnable")


def test_a_puzzle_is_failed_and_solved_with_no_solver_and_the_next_follows(visit, host):
    host.refused.append("app/solver")
    puzzle = puzzles_of("escalator")[0]
    player = visit("puzzle=" + puzzle.id, size=PHONE)
    player.expects(game="escalator", puzzle="open", moves=".".join(puzzle.moves))
    player.play_all(puzzle.trap)
    player.expects(puzzle="failed")
    player.do("puzzle_again")
    player.play_all(puzzle.solution[:1])
    # Such quick play outruns the ration of writes to the history.
    player.reload().play_all(puzzle.solution[1:])
    player.expects(puzzle="solved")
    player.press("menu")
    player.find('[name="of_game"][value="klondike-3"]').click()
    player.do("of_the_day")
    player.expects(game="klondike-3", puzzle="open")
    player.do("leave")
    assert (player["puzzle"], player.moves) == (None, [])
    player.open("statistics")
    expect(player.dialog).to_contain_text("Your puzzle rating")
