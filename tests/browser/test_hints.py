import pytest
from playwright.sync_api import expect

from game import deals
from game.deals.table import TABLE

from ..reference import WINS, link_to


@pytest.mark.parametrize("game", ["escalator-wrap", "klondike-3"])
def test_hints_alone_win_a_new_hard_game(visit, game):
    player = visit(f"game={game}&deal={deals.pick(game, 'hard', 0.5)}")
    player.set(safe_moves=True)
    player.hint()
    while player["status"] != "won":
        player.page.keyboard.press("h")
        hint, count = player["hint"], len(player.moves)
        player.page.keyboard.press("Enter")
        assert (player.moves[count], player["hint"]) == (hint, None)
    expect(player.find("#summary")).to_contain_text("with help")


def test_new_games_follow_the_level_and_need_no_solver(visit, host):
    player = visit()
    assert int(player["deal"]) in deals.proved("escalator")
    player.press("menu")
    player.find("[name=level][value=hard]").click()
    player.find("dialog [data-do=new]").click()
    assert TABLE["escalator"][1][deals.proved("escalator").index(int(player["deal"]))] == "h"
    assert not any("pyodide" in path for path in host.asked)


def test_the_daily_deal_follows_the_local_date(profile, host):
    page = profile(timezone_id="America/Sao_Paulo").new_page()
    page.clock.set_fixed_time("2027-01-02T01:00:00Z")
    page.goto(host.address + "#game=klondike-1&deal=daily")
    expect(page.locator("#board")).to_have_attribute("data-deal", str(deals.daily("klondike-1", "2027-01-01")))


def test_a_lost_position_is_called_lost_and_rescued(visit):
    player = visit("game=escalator&deal=10&moves=QH.d.3C.d.d.d.d.d.d")
    moves = player.moves
    player.press("hint")
    player.expects(verdict="unwinnable")
    assert player["hint"] is None
    player.press("rescue")
    expect(player.notice).to_contain_text("The move that lost the game: draw from the stock")
    player.expects(verdict="winnable")
    kept = len(player.moves)
    player.press("redo")
    assert (player.moves, player["verdict"]) == (moves[: kept + 1], "unwinnable")
    player.page.goto(player.page.url.partition("#")[0] + "#game=escalator&deal=1&moves=d")
    player.choose("verdict")
    player.press("rescue")
    expect(player.notice).to_contain_text("could never be won")


def test_play_goes_on_while_the_solver_loads_and_stale_answers_are_dropped(visit):
    player, held = visit("game=escalator&deal=10"), []
    player.page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with player.page.context.expect_event("request", lambda request: request.url.endswith("asm.wasm")):
        player.press("hint")
    expect(player.find('[data-action="hint"]')).to_have_text("Loading…")
    player.hint()
    expect(player.notice).to_contain_text("A guess")
    player.play_all(["d"] * 9)
    expect(player.find('[data-action="hint"]')).to_have_text("Hint")
    player.set(verdicts=True)
    held[0].continue_()
    player.page.wait_for_selector("#board[data-verdict]")
    assert (player["verdict"], player["hint"]) == ("unwinnable", None)


@pytest.mark.parametrize("missing", ["app/solver", "pyodide.asm.wasm", "python_stdlib", ".zip"])
def test_without_the_solver_a_hint_is_a_labelled_guess(visit, host, missing):
    host.refused.append(missing)
    player = visit("game=klondike-3&deal=13", errors_expected=True)
    assert player.hint() in ("AHf", "ACf")
    expect(player.notice).to_contain_text("Only a guess")
    assert player["verdict"] is None


def test_watching_pauses_steps_and_is_not_counted(visit):
    player = visit(link_to(WINS["escalator"], -9))
    start = len(player.moves)
    player.stop_time()
    player.choose("watch")
    player.find("[data-do=pause]").wait_for()
    player.page.clock.run_for(400)
    player.find("[data-do=pause]").click()
    player.page.clock.run_for(5000)
    assert len(player.moves) == start + 1
    player.find("[data-do=step]").click()
    assert len(player.moves) == start + 2
    player.find("[data-do=play]").click()
    player.press("menu")
    player.page.clock.run_for(5000)
    assert len(player.moves) == start + 2
    player.page.keyboard.press("Escape")
    player.find("[data-do=play]").click()
    player.page.clock.run_for(10_000)
    expect(player.find("#summary")).to_contain_text("The fewest possible is 17.")
    player.choose("statistics")
    expect(player.statistic("Played")).to_have_text("0")
