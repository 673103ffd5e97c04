import re

import pytest
from playwright.sync_api import expect

import game
from game.families.deal_tables import deals
from game.play.coach.solver import SILENCE_MS

from ..reference import WINS, link_to, moves_of, table
from .player import PHONE

# The last of these moves leaves a finish that must turn the waste over.
MOVES_TO_FINISH = (
    "ACf.9D5.8C5.6H2.TS4.JD3.d.d.d.d.AHf.d.7H3.d.d.ADf.2Df.6C3.d.d.d.d.d.ASf.d.KS1.d.5C2.d.d.d.d.d.d.d.2Hf.d.8D7.7C"
    "7.d.d.5D3.d.d.2Sf.d.3Df.d.TH2.9S2.3Sf.4C3.d.d.d.4H2.3C2.3Hf.4Sf.d.d.d.d.d.d.d.KH6.QS6.3C3.4Hf.4D2.5Hf.QD1.JC1."
    "TD1.KD5.QC5.d.9C1.8H1.6D7.KC3.5Sf.7S1.2Cf"
)
COSTLY_FINISH = {"game": "klondike-1", "deal": "52", "moves": MOVES_TO_FINISH}

STRANDS_THE_FOUR = (
    "JS.TS.9S.8C.7H.6C.5D.d.9H.TC.d.2D.AH.d.7C.d.7D.d.d.KD.QS.d.4C.3D.2C.d.d.QC.d.d.TD.d.d.4H.3S.4D.d.6D"
    ".d.d.d.d.AD.d.6S.d.d.d.d"
)


@pytest.mark.parametrize("game", ["escalator-wrap"])
@pytest.mark.slow
def test_hints_alone_win_a_new_hard_game(visit, game):
    player = visit(f"game={game}&deal={deals(game, 'hard')[0]}")
    player.set(safe_moves=True)
    while player["status"] != "won":
        player.page.keyboard.press("h")
        hint, count = player.page.wait_for_selector("#board[data-hint]").get_attribute("data-hint"), len(player.moves)
        if player.find('[data-do="show_move"]').count():
            player.page.keyboard.press("h")
        player.page.keyboard.press("Enter")
        assert (player.moves[count], player["hint"]) == (hint, None)
    expect(player.find("#summary")).to_contain_text("with help")


def test_new_games_follow_the_level_and_need_no_solver(visit, host):
    player = visit()
    assert int(player["deal"]) in deals("escalator", "easy")
    player.open("games")
    player.find("[name=level][value=hard]").click()
    player.find("dialog [data-do=new]").click()
    assert int(player["deal"]) in deals("escalator", "hard")
    assert not any("pyodide" in path for path in host.asked)


def test_a_lost_position_is_called_lost_and_rescued_with_no_download(visit, host):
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
    assert not any("pyodide" in path for path in host.asked)


def test_play_goes_on_while_the_solver_loads_and_stale_answers_are_dropped(visit):
    player, held = visit(f"game=golf&deal={deals('golf', 'easy')[0]}"), []
    player.page.context.route("**/pyodide.asm.wasm", lambda route: held.append(route))
    with player.page.context.expect_event("request", lambda request: request.url.endswith("asm.wasm")):
        player.press("hint")
    expect(player.find('[data-action="hint"]')).to_have_text("Loading…")
    player.hint()
    expect(player.notice).to_contain_text("A guess")
    player.play_all(["d"] * 15)
    expect(player.find('[data-action="hint"]')).to_have_text("Hint")
    player.set(verdicts=True)
    held[0].continue_()
    player.page.wait_for_selector("#board[data-verdict]")
    assert (player["verdict"], player["hint"]) == ("unwinnable", None)


@pytest.mark.parametrize("missing", ["app/solver", "pyodide.asm.wasm", ".zip"])
def test_without_the_solver_a_hint_is_a_labelled_guess(visit, host, missing):
    host.refused.append(missing)
    player = visit("game=klondike-3&deal=13", errors_expected=True)
    assert player.hint() in ("AHf", "ACf")
    expect(player.notice).to_contain_text("Only a guess")
    assert player["verdict"] is None


def test_the_solution_is_watched_apart_from_the_game(visit):
    player = visit(link_to(WINS["escalator"], -9))
    made = player.moves
    player.choose("watch")
    expect(player.find(".stepper b")).to_contain_text("0 of ")
    player.stop_time()
    player.do("study_play")
    player.press("menu")
    player.page.clock.run_for(5000)
    assert len(player.moves) == 1
    player.close()
    player.do("study_play")
    player.page.clock.run_for(20_000)
    player.expects(status="won")
    player.do("leave")
    assert (player.moves, player["status"]) == (made, "playing")


def test_a_hint_is_a_step_that_can_be_followed_or_played(visit):
    player = visit("game=klondike-3&deal=29&moves=" + "d." * 9)
    assert player.hint() == "d"
    expect(player.notice).to_contain_text(re.compile(r"Hint: draw \d+ times, then"))
    player.play("d")
    expect(player.find("#arrow .move")).to_be_visible()
    player.do("follow")
    player.expects(moves=re.compile(r"d\.d\.\w{3}$"))

    player.set(fair_hints=True)
    player.hint()
    expect(player.notice).to_contain_text(re.compile(r"From what you have seen: .* Chance of winning: about \d+%"))

    player.go("game=escalator&deal=10&moves=QH.d.3C.d")
    assert player.hint() == "TS"
    expect(player.notice).to_contain_text("Look at what the 6 of spades will need.")
    expect(player.find('[data-mark="move"], #arrow svg')).to_have_count(0)
    player.do("show_move")
    expect(player.find('[data-mark="move"]')).to_have_count(2)


def test_why_a_game_was_lost_is_shown_on_the_cards_and_rescue_still_works_after_it(visit):
    player = visit("game=escalator&deal=25658&moves=" + STRANDS_THE_FOUR, size=PHONE)
    player.do("why")
    expect(player.find('[data-mark="blamed"]')).to_have_attribute("data-card", "4S")
    expect(player.find("#panel p")).to_contain_text("The 4 of spades needs a 3 or a 5.")
    player.page.go_back()
    player.press("rescue")
    player.expects(moves=STRANDS_THE_FOUR.partition(".6D")[0], verdict="winnable")


def test_a_review_finds_the_losing_move_and_play_goes_on_from_there(visit):
    moves = "QH.d.3C.d.d.d.d.d.d"
    player = visit("game=escalator&deal=10&moves=" + moves)
    player.choose("review")
    told = player.find("#panel p")
    expect(told).to_contain_text(re.compile(r"A blunder at move \d"))
    expect(player.find("#panel .status small")).to_contain_text("Accuracy: 50")
    expect(told).not_to_contain_text("Better")
    kept = player.moves
    assert player.misplaced() == [] and len(kept) < 9
    player.page.keyboard.press("ArrowRight")
    expect(told).to_contain_text("It was lost by now.")
    player.tap("stock")
    assert len(player.moves) == len(kept) + 1
    player.do("review_blunder")
    player.do("review_better")
    player.page.keyboard.press("Escape")
    player.expects(moves=moves)
    player.choose("review")
    expect(told).to_contain_text("A blunder")
    player.do("review_retry")
    player.expects(puzzle="open")
    player.play(game.review("escalator", 10, moves).better)
    player.expects(puzzle="solved")
    expect(player.find('[data-do="puzzle_play_on"]')).to_be_visible()
    player.do("leave")
    player.do("review_better")
    player.do("play_on")
    expect(player.find("#panel")).to_be_hidden()
    assert player.reload().moves == kept


def test_a_dead_end_is_told_without_the_solver_and_a_costly_finish_waits(visit, host):
    row = next(row for row in table("dead-ends") if (row["dead_end"], row["status"]) == ("1", "playing"))
    player = visit(link_to(row, -1))
    player.play(moves_of(row)[-1])
    player.expects(status="playing", **{"dead-end": ""})
    expect(player.notice).to_contain_text("No useful move is left.")
    expect(player.notice.get_by_role("button")).to_have_text(["Why did I lose?", "Rescue", "More choices"])
    player.press("undo")
    assert player["dead-end"] is None

    player.go(link_to(COSTLY_FINISH, -1))
    player.play(moves_of(COSTLY_FINISH)[-1])
    expect(player.notice).to_contain_text("at a cost of")
    player.do("finish")
    player.expects(status="won")
    assert not any("pyodide" in path for path in host.asked)


def test_a_first_visit_is_coached_once_beside_the_cards(visit):
    player = visit(size=PHONE)
    expect(player.notice).to_contain_text("Try this:")
    lowest = player.page.evaluate("Math.max(...[...cards.children].map((card) => card.getBoundingClientRect().bottom))")
    assert player.notice.bounding_box()["y"] >= lowest
    player.do("skip")
    expect(player.find("#arrow svg")).to_have_count(0)
    later = visit(beside=player)
    later.find("#effects").wait_for(state="attached")
    expect(later.notice).not_to_contain_text("Try this:")


def test_a_first_visit_offers_the_classic_game_by_its_usual_name(visit):
    player = visit("lang=pt", size=PHONE)
    player.find("#starters").get_by_role("button", name="Clássica: 1 carta").wait_for()
    player.find("#starters").get_by_text("Clássica: 3 cartas").click()
    player.expects(game="klondike-3")
    expect(player.find("#starters")).to_have_count(0)


@pytest.mark.slow
def test_a_dead_worker_is_replaced(visit):
    keep = "window.workers = []; Worker = class extends Worker { constructor(...a) { workers.push(super(...a)); } }"
    player = visit(f"game=golf&deal={deals('golf', 'easy')[1]}", script=keep)
    player.hint()
    player.page.evaluate("workers[0].terminate()")
    player.go(f"game=golf&deal={deals('golf', 'easy')[0]}")
    player.stop_time()
    player.press("hint")
    expect(player.find('[data-action="hint"]')).to_have_text("Thinking…")
    player.page.clock.run_for(SILENCE_MS + 1)
    expect(player.notice).to_contain_text("Hint: ")
    assert player.page.evaluate("workers.length") == 2
