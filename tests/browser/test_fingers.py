"""Unsteady hands, odd phones and held keys, as the browser reports them."""

import pytest
from playwright.sync_api import expect

from game.play.puzzles.puzzle import puzzles_of

from ..reference import WINS, link_to, moves_of
from .player import PHONE, TWO_FRAMES

ANDROID = (
    "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36"
)
NO_WIDTH = "for (const side of ['width', 'height']) Object.defineProperty(PointerEvent.prototype, side, { value: 0 })"


def test_taps_are_read_as_they_were_meant(visit):
    player = visit("game=klondike-3&deal=13", size=PHONE, has_touch=True)
    x, y = player.point("AH")
    player.touch("Start", (x, y))
    player.touch("Move", (x, y + 20), after=0.2)
    player.touch("End", after=0.2)
    player.expects(moves="AHf")

    player.go("game=escalator&deal=10")
    player.tap("stock", "touch")
    player.tap("stock", "touch", after=0.05)
    assert player.moves == ["d"]
    for _ in range(5):
        player.tap("stock", "touch", after=0.18)
    assert player.moves == ["d"] * 6
    box = player.find('[data-pile="stock"]').bounding_box()
    player.touch("Start", (box["x"] - 20, box["y"] + box["height"] * 1.6), after=1)
    player.touch("End")
    assert player.moves == ["d"] * 6


def tap_twice(player, selector, by):
    player.find(selector).wait_for()
    box = player.frame.evaluate("(it) => document.querySelector(it).getBoundingClientRect().toJSON()", selector)
    point = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    if by == "mouse":
        player.page.mouse.dblclick(*point)
    for after in (1, 0.15) * (by == "touch"):
        player.touch("Start", point, after=after)
        player.touch("End")
        player.frame.evaluate(TWO_FRAMES)


@pytest.mark.parametrize("by", ["touch", "mouse"])
def test_a_second_tap_does_not_land_on_what_the_first_brought_up(visit, by):
    player = visit(link_to(WINS["escalator"], -1), size=PHONE, has_touch=True, is_mobile=True)
    player.play(moves_of(WINS["escalator"])[-1], by)
    tap_twice(player, "#summary [data-do=new]", by)
    assert (player["status"], player.moves) == ("playing", [])

    puzzle = puzzles_of("escalator")[0]
    player.frame.evaluate("(id) => (location.hash = 'puzzle=' + id)", puzzle.id)
    player.expects(puzzle="open")
    player.play_all(puzzle.solution)
    tap_twice(player, "[data-do=puzzle_next]", by)
    assert player["puzzle"] == "open"


def test_a_touch_of_no_width_drags_and_taps(visit):
    for agent in ({"user_agent": ANDROID}, {}):
        player = visit("game=klondike-1&deal=37", size=PHONE, has_touch=True, script=NO_WIDTH, **agent)
        player.tap("stock", "touch")
        player.expects(moves="d")
        player.drag("4C", "column-7", "touch")
        player.expects(moves="d.4C7")


def test_holding_enter_on_the_winning_card_presses_nothing_else(visit):
    player = visit(link_to(WINS["escalator"], -1))
    player.page.keyboard.press("ArrowUp")
    player.page.keyboard.press("ArrowUp")
    expect(player.find('[data-card="5S"]')).to_be_focused()
    player.page.keyboard.down("Enter")
    expect(player.find("#summary [data-do=new]")).to_be_focused()
    for _ in range(3):
        player.page.keyboard.down("Enter")
    player.page.keyboard.up("Enter")
    assert (player["status"], player.moves) == ("won", moves_of(WINS["escalator"]))


def test_a_zoomed_page_can_be_panned(visit):
    player = visit("game=klondike-1&deal=37", size=PHONE, has_touch=True, is_mobile=True)
    player.page.context.new_cdp_session(player.page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    player.page.wait_for_selector("html[data-zoomed]")
    # From the felt below the second column: a card would be dragged.
    player.touch("Start", (95, 310))
    for x in range(85, 0, -15):
        player.touch("Move", (x, 310))
    player.touch("End")
    player.page.wait_for_function("visualViewport.offsetLeft > 20")


def test_a_tap_straight_after_a_flick_is_not_lost(visit):
    player = visit("game=klondike-1&deal=37&moves=d", size=PHONE, has_touch=True, is_mobile=True)
    (x, y), (end_x, end_y) = player.point("4C"), player.point("column-7")
    undo = player.find('[data-action="undo"]').bounding_box()
    player.touch("Start", (x, y))
    for step in range(1, 7):
        player.touch("Move", (x + (end_x - x) * step / 6, y + (end_y - y) * step / 6), after=0.008)
    player.touch("End", after=0.004)
    assert player.moves == ["d", "4C7"]
    player.touch("Start", (undo["x"] + 20, undo["y"] + 20), after=0.1)
    player.touch("End")
    player.expects(moves="d")


def test_a_card_stays_in_the_cell_that_it_was_dragged_to(visit):
    player = visit("game=freecell&deal=1")
    player.drag("6S", "cell-4")
    player.expects(moves="6Sc")
    expect(player.find('[data-card="6S"]')).to_have_attribute("data-in", "cell-4")
