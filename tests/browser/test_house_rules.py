"""Setting house rules, and finding a deal that can be won under them."""

import pytest
from playwright.sync_api import expect

HOUSE = "klondike-3.draw-2.passes-3"


def test_house_rules_are_set_from_the_menu_kept_and_taken_back(visit):
    player = visit("game=klondike-3&deal=1", size=(320, 568))
    player.open("house")
    assert player.find("dialog select").count() == 5
    player.find('[name="passes"]').select_option("3")
    player.find('[name="draw"]').select_option("2")
    player.do("submit")
    player.expects(game=HOUSE)
    player.play("d")
    player.reload()
    player.expects(game=HOUSE, moves="d")
    assert player.page.title().startswith("Klondike, draw 2 (not 3), 3 passes")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    player.open("statistics")
    expect(player.find('[name="of_game"]')).to_have_value(HOUSE)
    player.close()
    player.open("house")
    player.do("standard")
    player.do("submit")
    player.expects(game="klondike-3", deal="1")


def test_the_table_shows_the_base_rank_and_the_solver_its_rules(visit):
    player = visit("game=canfield.back-yes&deal=3&moves=QCf")
    expect(player.find('[data-pile="foundation-D"]')).to_have_attribute("data-rank", "Q")
    player.page.evaluate("location.hash = 'solver=1&game=canfield.lowest-open&deal=3'")
    expect(player.find("#panel .below small")).to_contain_text("build on the base rank, cards stay up")


@pytest.mark.slow
def test_the_worker_finds_a_winnable_deal(visit):
    player = visit("game=FreeCell.cells-3&deal=1")
    player.open("games")
    player.find('[name="find_winnable"]').click()
    player.do("new")
    player.expects(game="freecell.cells-3", verdict="winnable")
    assert player["deal"] != "1"


def test_an_embed_that_shows_house_rules_offers_just_those(visit):
    player = visit("embed=1&game=freecell.cells-2&deal=1")
    player.expects(game="freecell.cells-2")
    player.open("menu")
    expect(player.find('dialog [data-do="daily"]')).to_have_count(0)
    player.do("games")
    expect(player.find('dialog [data-do="choose"]')).to_be_visible()
    expect(player.find('dialog :is([data-do="house"], [data-do="game"])')).to_have_count(0)


def test_a_faulty_board_in_a_link_is_explained(visit):
    """Its texts are not among those that every visit fetches before play."""
    player = visit("game=freecell.cells-2&deck=AS+2S+3S%0A4S+5S+ZZ%0A7S+8S&lang=es")
    expect(player.find("#notice")).to_contain_text("ZZ")
