"""A review's graph, its grades, and the second try."""

import re

import pytest

import game
from game.cards.position import View
from game.families import load
from game.families.session import Session
from game.play.puzzles.progress import Progress
from game.play.results.victory import Victory
from game.search.budget import drain
from game.solving.costs import grade
from game.solving.fair_advice import advise, chance_after, drawn_round
from game.solving.graph import accuracy
from game.table.gestures import Intent
from game.web.modes.graph import drawn as graph

from .fakes import Store
from .modes import reviewing
from .reference import WINS, link_to
from .test_coach import LOST, coached  # noqa: F401


@pytest.mark.parametrize(
    ("chance", "cost", "expected"),
    [
        (0.5, 0.04, ""),
        (0.5, 0.05, "slip"),
        (0.3, 0.09, "slip"),
        (0.5, 0.1, "mistake"),
        (0.06, 0.03, "mistake"),
        (0.07, 0.03, ""),
        (0.02, 0.02, ""),
        (0.5, 0.2, "blunder"),
    ],
)
def test_grades(chance, cost, expected):
    assert grade(chance, cost) == expected


def test_accuracy_falls_by_half_of_each_cost():
    assert [accuracy(costs) for costs in ([], [0.1], [0.2, 0.2], [1])] == [100, 95, 81, 50]


def test_with_nothing_hidden_the_line_is_the_verdict(coached, world):  # noqa: F811
    found, review = game.review(LOST), reviewing(coached(LOST))
    assert found.chances == review.graph["chances"] == [verdict == "winnable" for verdict in found.verdicts]
    assert found.marks == [{"move": found.losing_move, "cost": 1, "grade": "blunder"}]


def test_a_game_that_never_had_a_chance_is_given_no_accuracy(coached, world):  # noqa: F811
    player = coached("game=escalator&deal=1&moves=d.d.d")
    review = reviewing(player)
    assert (review.graph["accuracy"], [each.key for each in review.caption()]) == (100, [])


def test_signs_that_would_run_together_give_way_to_the_costlier():
    marks = ((5, "mistake", 0.1), (6, "blunder", 0.3), (20, "slip", 0.05))
    marks = [{"move": move, "grade": grade, "cost": cost} for move, grade, cost in marks]
    chart = {"chances": [0.5] * 41, "luck": [], "marks": marks}
    assert re.findall(">([?!]+)<", graph(chart)) == ["??", "?!"]
    assert '<polyline points="5,50 6,80" class="blunder">' in graph(chart)


def test_what_was_not_measured_is_a_gap_in_the_line():
    chart = {"chances": [0.5, 0.4, None, None, 1, 1], "luck": [], "marks": []}
    assert re.findall('<polyline points="(.*?)"', graph(chart)) == ["0,50 1,60", "4,0 5,0"]


def fairly(id, deal, most):
    session = Session(id, deal)
    while session.cursor < most and (moves := game.hint(session.position, fair=True).moves):
        session.play(moves[0])
    return session


def test_a_game_of_fair_moves_has_no_marks_and_its_drops_are_luck(coached, world):  # noqa: F811
    session = fairly("klondike-3", 3, 60)
    player = coached("game=klondike-3&deal=3&moves=" + ".".join(session.moves))
    review = reviewing(player)
    chart = review.graph
    assert (chart["marks"], chart["accuracy"], None in chart["chances"]) == ([], 100, False)
    assert chart["chances"][-1] == game.hint(session.position, fair=True).chance
    hidden = [len(position.unseen()) for position in session.positions]
    chances = chart["chances"]
    assert all(
        each["change"] == pytest.approx(chances[each["move"]] - chances[each["move"] - 1], abs=0.002)
        for each in chart["luck"]
    )
    assert chart["luck"] and all(hidden[each["move"]] < hidden[each["move"] - 1] for each in chart["luck"])


def test_a_costly_move_is_graded_and_tried_again_by_what_was_in_view(coached, world):  # noqa: F811
    player = coached(link_to(WINS["klondike-3"], 60))
    review = reviewing(player)
    mark, states = review.graph["marks"][0], []
    review.go_to(mark["move"] - 1)
    assert "Better" not in player.top.said()
    for line in (player.moves[mark["move"] - 1 :], mark["better"]):
        player.top.press("review_retry")
        for move in line:
            player.top.act(Intent("", move))
            world.think()
        states.append(player.top.puzzle_state)
        player.table.leave()
    assert states == ["failed", "solved"] and not Progress(player.library).tried


def test_a_second_try_fails_the_move_that_the_better_line_only_puts_off(coached, world):  # noqa: F811
    session = Session("tripeaks", 8)
    while legal := session.position.legal():
        session.play([*(move for move in legal if move != "d"), "d"][0])
    player = coached("game=tripeaks&deal=8&moves=" + ".".join(session.moves))
    reviewing(player)
    player.top.press("review_retry")
    trial, puzzle, states = player.top, player.top.puzzle, []
    for move in (puzzle.trap[0], puzzle.solution[0]):
        trial.again()
        trial.act(Intent("", move))
        world.think()
        states.append(trial.puzzle_state)
    assert (puzzle.trap[0] in puzzle.solution, states) == (True, ["failed", "solved"])


def test_accuracy_and_mistakes_are_kept_and_go_in_backups(coached, world, tab):  # noqa: F811
    lost, won = coached(LOST), coached(link_to(WINS["escalator"]))
    for player in (lost, won):
        reviewing(player)
    assert won.words.sentences(Victory(won.dealer).honours()) == "Accuracy: 100"
    other = tab("deal=1", on=Store())
    other.imported(won.exported())
    progress = Progress(other.library)
    assert [each.moves for each in progress.mistakes()] == [lost.moves[: lost.top.found["losing_move"] - 1]]
    assert (progress.commonest_theme("escalator"), other.counted()) == ("take_it", (0, 0, 0))
    assert other.library.learning.accuracy(lost.saved.id, len(lost.moves)) == game.review(LOST).accuracy


@pytest.mark.parametrize("id", ["klondike-3", "klondike-1"])
def test_every_move_that_the_planner_lists_can_be_reached_and_weighed(id):
    rules = load(id)
    for position in fairly(id, 5, 60).positions[::6]:
        view = View(position)
        advice = drain(advise(rules, view, is_quick=True))
        for move, listed in advice.chances.items():
            assert listed <= drain(chance_after(rules, view, advice, move)) <= advice.chance


def test_draws_are_followed_only_through_a_stock_that_has_been_seen():
    seen = Session("klondike-3", 6, ["d"] * 9).position
    assert len(list(drawn_round(seen, "d"))) == 9
    view = View(Session("klondike-3", 6).position)
    advice = drain(advise(load("klondike-3"), view, is_quick=True))
    assert list(drawn_round(view.position, "d")) == [view.position]
    assert drain(chance_after(load("klondike-3"), view, advice, "KSf")) == advice.chance


def test_a_costly_play_of_a_card_that_was_just_drawn_is_judged():
    found = game.review("klondike-3", 6, "9D5.d.d.d.8C5.d.d.d.d.d.AHf.2Hf.JH6.TC6.d.KS1.QD1", seconds=600)
    assert None not in found.chances


def test_a_move_is_not_blamed_for_the_poor_play_outs_that_follow_it():
    moves = "AC.d.4H.5D.6S.d.9S.TC.9C.8H.7C.8S.7S.6D.d.d.AH.d.4S.d.2D.d.d.4D.5C.d.d.9D.8C.d.QH.KS.QC"
    rules, view = load("golf"), View(Session("golf", 2, moves.split(".")).position)
    advice = drain(advise(rules, view))
    assert drain(chance_after(rules, view, advice, "JC")) > advice.chances["JC"] + 0.1


def test_the_chance_before_the_last_stock_cards_are_seen_is_near_the_one_after():
    # The judge alone, with no plan, puts this position at 12%.
    moves = (
        "5H4.JC1.8H2.JD3.d.ADf.2Df.KD5.QS5.8S6.d.d.d.d.4D7.KC3.TS5.9D5.d.7S2.3Df.3C6.6D2.5C2.TH1.4S4.9C1.d.7D5.6C5.3S1"
    )
    position = Session("klondike-3", 18, moves.split(".")).position
    before, after = (game.hint(each, fair=True).chance for each in (position, position.play("d")))
    assert before == pytest.approx(after, abs=0.1)
