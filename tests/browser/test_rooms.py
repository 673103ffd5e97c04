"""The four rooms, Today, the marks and the side panel."""

import pytest
from playwright.sync_api import expect

from .player import DESKTOP, PHONE

ROOMS = ["Play", "Learn", "Puzzles", "Solver"]
LOST = "game=escalator&deal=10&moves=QH.d.3C.d.d.d.d.d.d"
CUT_SHORT = """() => [...document.querySelectorAll("#top *, dialog *")]
  .filter((each) => getComputedStyle(each).textOverflow === "ellipsis").length"""


def test_a_desktop_has_the_rooms_in_view_and_shows_which_one_is_open(visit):
    player = visit("deal=1")
    expect(player.find("#rooms button")).to_have_text(ROOMS)
    player.do("puzzles")
    expect(player.find(".preview .card").first).to_be_visible()
    shown = player.find('.preview .card[data-face="up"]').count()
    player.do("next")
    player.expects(puzzle="open")
    assert shown == player.find("#board .card:not(.buried)").count()
    expect(player.find("#rooms [aria-current]")).to_have_text("Puzzles")
    player.do("play")
    player.expects(deal="1")
    expect(player.find("#rooms [aria-current]")).to_have_text("Play")


@pytest.mark.parametrize("embed", ["", "&embed=1"])
def test_the_menu_is_short_and_starts_with_the_rooms_except_in_an_embed(visit, embed):
    player = visit("game=klondike-3&deal=1" + embed, size=PHONE)
    player.open("menu")
    assert player.dialog.locator("button, a, input, select").count() <= 15
    expect(player.find(".doors button")).to_have_text([] if embed else ROOMS)
    assert player.page.evaluate(CUT_SHORT) == 0
    player.do("games" if embed else "play")
    expect(player.find('dialog [name="level"]')).to_have_count(4)


def test_a_lesson_opens_from_learn(visit):
    player = visit("game=klondike-3&deal=1", size=PHONE)
    player.choose("learn")
    first = player.find('[data-do="lesson"]').first
    game, lesson = first.get_attribute("value").split()
    first.click()
    player.expects(game="klondike-3", lesson=lesson)
    assert game == "klondike-3"


def test_today_has_the_players_game_both_flagships_and_a_puzzle(visit):
    player = visit("game=freecell&deal=1", size=PHONE)
    player.open("today")
    expect(player.find(".path b")).to_contain_text(["FreeCell", "Escalator", "Klondike", "Puzzle of the day"])
    expect(player.find(".week li")).to_have_count(7)
    player.do("todays_puzzle")
    player.expects(game="freecell", puzzle="open")


def test_a_review_lists_its_moves_beside_the_table_and_any_other_can_be_asked_about(visit):
    player = visit(LOST + "&review=1", size=DESKTOP)
    expect(player.find(".signs")).to_contain_text("wrong")
    board, panel = player.board.bounding_box(), player.find("#panel").bounding_box()
    assert panel["x"] >= board["x"] + board["width"]
    expect(player.find(".listing [aria-current]")).to_contain_text("The game was lost here")
    expect(player.find("#arrow .loses")).to_be_visible()
    player.find(".listing button").first.click()
    player.expects(moves="")
    player.do("review_other", "d")
    expect(player.find("#panel p")).to_contain_text("Move 1: draw from the stock.")


def test_puzzles_that_cannot_be_fetched_are_said_to_be_and_others_still_open(visit, host):
    host.refused.append("app/puzzles-golf")
    player = visit("game=golf&deal=1")
    player.do("puzzles")
    expect(player.find("dialog [role=status]")).to_contain_text("could not be loaded")
    player.find('[name="of_game"][value="freecell"]').click()
    player.do("next")
    player.expects(game="freecell", puzzle="open")
