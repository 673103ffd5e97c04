"""The stack of modes, as the address and the browser's history mirror it."""

import re

from playwright.sync_api import expect

from game.play.puzzles.puzzle import puzzles_of

LOST = "QH.d.3C.d.d.d.d.d.d"


def shows(player, title, address, tools):
    expect(player.find("#mode-top b")).to_have_text([title] if title else [])
    expect(player.page).to_have_url(re.compile(address))
    expect(player.find("#tools button:visible")).to_have_text(tools.split())


def test_back_escape_and_a_reload_walk_the_review_and_its_second_try(visit):
    player = visit("deal=10&moves=" + LOST)
    player.choose("review")
    player.do("review_retry")
    shows(player, "Try again", r"review=1&try=\d", "Hint Undo")
    shows(player.reload(), "Try again", r"review=1&try=\d", "Hint Undo")
    player.page.go_back()
    shows(player, "Review", "review=1$", "New Undo Redo Menu")
    expect(player.find("#panel p")).to_contain_text("A blunder")
    player.page.go_forward()
    shows(player, "Try again", "try=", "Hint Undo")
    player.page.keyboard.press("Escape")
    shows(player, "Review", "review=1$", "New Undo Redo Menu")
    player.page.go_back()
    shows(player, "", f"#deal=10&moves={LOST}$", "New Hint Undo Redo Menu")
    player.expects(moves=LOST)
    player.page.evaluate("history.back()")
    player.page.wait_for_url("about:blank")


def test_back_leaves_the_analysis_for_the_editor_and_a_dialog_before_either(visit):
    player = visit("deal=10&moves=QH")
    player.choose("solver")
    shows(player, "Solver", "#game=escalator&solver=1$", "Undo Redo Menu")
    player.press("menu")
    player.do("start", "from_table")
    player.do("study_solve")
    player.expects(verdict="winnable")
    player.reload().press("menu")
    player.find("dialog.board").wait_for()
    player.page.go_back()
    expect(player.dialog).to_be_empty()
    shows(player, "Solver", "solver=1&board=", "Undo Redo Menu")
    player.page.go_back()
    player.find("#panel .keys").wait_for()
    player.page.keyboard.press("n")
    player.page.go_back()
    player.expects(deal="10", moves="QH")


def test_a_solved_puzzle_outlasts_a_reload_and_the_address_follows_next(visit):
    puzzle = puzzles_of("escalator")[0]
    player = visit("puzzle=" + puzzle.id)
    player.play_all(puzzle.solution)
    player.reload().expects(puzzle="solved")
    player.do("puzzle_next")
    player.expects(puzzle="open")
    shows(player, "Puzzle", f"puzzle=escalator-{player['deal']}$", "Hint Undo Menu")
    assert player["deal"] != str(puzzle.deal)
    player.page.keyboard.press("Escape")
    shows(player.reload(), "", "/$", "New Hint Undo Redo Menu")


def test_the_review_of_an_old_game_leaves_the_one_in_play(visit):
    player = visit("deal=10")
    player.play("QH")
    player.press("new")
    player.play("d")
    deal = player["deal"]
    player.open("history")
    player.do("look_back")
    player.expects(deal="10")
    shows(player.reload(), "Review", "deal=10&moves=QH&review=1", "")
    visit(beside=player).expects(deal=deal, moves="d")
    player.page.go_back()
    player.expects(deal=deal, moves="d")


def test_forward_onto_a_spare_entry_keeps_the_game_in_play(visit):
    player = visit("game=golf&deal=5")
    player.open("menu")
    player.page.go_back()
    expect(player.dialog).to_be_empty()
    player.press("new")
    player.play("d")
    deal = player["deal"]
    player.page.go_forward()
    player.play("d")
    player.reload().expects(deal=deal, moves="d.d")
