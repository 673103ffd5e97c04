"""The answer to "why?": in the command, after a loss, in the review, in puzzles and on the solver's table."""

import json

import pytest

import game
from game.cli.commands import main
from game.families.session import Session
from game.play.events import BLUNDER
from game.play.modes import board, why_lost
from game.play.modes.exercise import Exercise
from game.play.puzzles.puzzle import puzzles_of
from game.table.gestures import Intent

from .modes import reloaded, reviewing, with_modes

PUZZLE = puzzles_of("escalator")[0]
BEFORE, LOSING = PUZZLE.moves + PUZZLE.trap[:-1], PUZZLE.moves + PUZZLE.trap
ANSWER = game.why("escalator", PUZZLE.deal, ".".join(LOSING))


@pytest.fixture
def lost(tab):
    player = with_modes(tab(f"game=escalator&deal={PUZZLE.deal}")).play(*LOSING)
    return player.play(*["d"] * len(player.dealer.position.stock))


def asked(player):
    why_lost.open_own(player.context, "escalator")
    player.world.think()
    return player.top


def test_the_command_judges_the_last_move(capsys):
    reasons = []
    for moves in (PUZZLE.moves + PUZZLE.solution[:1], LOSING, [*LOSING, "d"]):
        assert main(["why", "escalator", str(PUZZLE.deal), "--moves", ".".join(moves), "--json"]) == 0
        found = json.loads(capsys.readouterr().out)
        end = Session("escalator", PUZZLE.deal, moves + found["line"].split(".")).position
        reasons.append((found["verdict"], found["reason"], bool(found["cards"]), end.won))
    assert reasons == [
        ("winnable", "keeps_win", False, True),
        ("unwinnable", ANSWER.reason, True, False),
        ("unwinnable", "lost_before", False, False),
    ]
    assert main(["why", "escalator", "1"]) == 2 and "no move" in capsys.readouterr().err


def test_a_loss_is_explained_at_the_move_that_lost_and_the_game_stays(lost):
    moves = lost.moves
    assert lost.buttons[:2] == ("why", "rescue")
    top = asked(lost)
    assert (top.moves, top.highlight.moves, top.highlight.why) == (BEFORE, LOSING[-1:], BLUNDER)
    assert list(top.highlight.blamed) == ANSWER.cards
    assert top.said().startswith(f"Move {len(LOSING)}: ") and top.said().endswith(ANSWER.text)
    assert lost.moves == moves


def test_the_best_that_was_left_can_be_watched_and_the_move_tried_again(lost, world):
    top = asked(lost)
    top.press("why_watch")
    world.wait(60_000)
    assert top.moves == LOSING + ANSWER.line and top.said().startswith("It ends here")
    top.press("why_retry")
    top.act(Intent("", LOSING[-1]))
    world.think()
    assert top.said() == "That way loses. " + ANSWER.text
    top.press("puzzle_again")
    top.act(Intent("", PUZZLE.solution[len(PUZZLE.trap) - 1]))
    world.think()
    top.press("puzzle_play_on")
    assert (lost.table.depth, game.solve(lost.dealer.position).verdict) == (0, "winnable")


def test_a_reload_comes_back_to_the_explanation(lost, world):
    said = asked(lost).said()
    later = reloaded(lost)
    world.think()
    assert later.top.said() == said


def test_a_deal_that_could_never_be_won_is_not_blamed_on_a_move(tab):
    top = asked(with_modes(tab("game=escalator&deal=1&moves=d")))
    assert ("could never be won" in top.said(), top.offered(), top.highlight) == (True, ["leave"], None)


def test_without_the_solver_it_says_so_and_can_ask_again(lost, world):
    world.has_solver = False
    top = asked(lost)
    assert "could not be loaded" in top.said()
    world.has_solver = True
    top.press("why_again")
    world.think()
    assert top.said().endswith(ANSWER.text)


def test_a_rescue_and_the_review_give_the_same_cause(lost, world):
    review = reviewing(lost)
    assert lost.top.said().endswith(ANSWER.text) and list(review.highlight.blamed) == ANSWER.cards
    assert ANSWER.text in game.review("escalator", PUZZLE.deal, ".".join(lost.moves)).text
    lost.table.leave()
    lost.coach.rescue()
    world.think()
    assert lost.notice.endswith(ANSWER.text) and list(lost.dealer.highlight.blamed) == ANSWER.cards


@pytest.mark.parametrize(("cursor", "said"), [(1, "keeps the win"), (len(LOSING) + 1, "lost before this move")])
def test_any_move_of_a_review_can_be_asked_about(lost, world, cursor, said):
    review = reviewing(lost)
    review.go_to(cursor)
    lost.top.press("review_why")
    world.think()
    assert lost.top.said().startswith(f"Move {cursor}: ") and said in lost.top.said()
    lost.table.leave()
    assert lost.table.mode is review and review.session.cursor == cursor


def test_a_failed_puzzle_gives_the_same_cause(lost, world):
    lost.table.enter(Exercise(lost.context, PUZZLE))
    for move in PUZZLE.trap:
        lost.top.act(Intent("", move))
    world.think()
    assert lost.top.said() == "That way loses. " + ANSWER.text
    lost.top.press("why")
    world.think()
    assert lost.top.said().endswith(ANSWER.text)
    assert [type(mode).__name__ for mode in reloaded(lost).table.modes] == ["Dealer", "Exercise", "Why"]


def test_a_move_on_the_solvers_table_can_be_asked_about(tab, world):
    player = with_modes(tab(f"game=escalator&deal={PUZZLE.deal}")).play(*BEFORE)
    board.watch(player.context, "escalator")
    assert "why" not in player.top.offered()
    player.top.act(Intent("", LOSING[-1]))
    player.top.press("why")
    world.think()
    assert player.top.said().endswith(ANSWER.text)
    assert [type(mode).__name__ for mode in reloaded(player).table.modes] == ["Dealer", "Analysis", "Why"]
