"""A review's decisions, in games that hide nothing."""

import random
from functools import cache

import pytest

import game
from game.advice.reviews import legend
from game.families.session import Session
from game.search.budget import UNKNOWN, Solution, drain
from game.solving import graph
from game.solving.analysis import Analysis
from game.solving.review import review
from game.web.modes.graph import drawn
from game.words import Words

from .modes import reviewing
from .reference import WINS, link_to
from .test_coach import LOST, coached  # noqa: F401


def plain_search():
    known = {}

    def wins(position):
        key = position.key()
        if key not in known:
            known[key] = position.won or any(wins(position.after(move)) for move in position.legal())
        return known[key]

    return wins


@cache
def moves_that_win(deal):
    return game.solve(Session("escalator", deal).position).moves


def measured(session, seconds=600, clock=lambda: 0):
    analysis = Analysis(session, 600, clock)
    chart = graph.Graph(analysis, drain(review(analysis, lambda _: None)))
    drain(chart.fill(seconds, lambda: None))
    return chart.answer()


def caption(chart):
    return [Words("en").say(each) for each in legend(Session("escalator", 1), chart, True)]


@pytest.mark.parametrize(("deal", "kept"), [(10, 14), (10, 99), (25658, 20), (25658, 30)])
def test_decisions_are_those_that_a_plain_search_finds(deal, kept):
    session, chance, wins = Session("escalator", deal, moves_that_win(deal)[:kept]), random.Random(kept), plain_search()
    while legal := session.position.legal():
        session.play(chance.choice(legal))
    expected = [
        (number, wins(position.after(made)))
        for number, (position, made) in enumerate(zip(session.positions, session.moves), 1)
        if wins(position) and not all(wins(position.after(move)) for move in position.legal())
    ]
    found = game.review("escalator", deal, ".".join(session.moves))
    assert [(each["move"], each["right"]) for each in found.decisions] == expected
    assert not any(wins(session.positions[each["move"] - 1].after(each["losing"])) for each in found.decisions)
    assert found.accuracy == round(100 * sum(right for _, right in expected) / len(expected))


def test_the_page_counts_them_marks_them_and_says_what_would_have_lost(coached):  # noqa: F811
    player = coached(LOST)
    mode = reviewing(player)
    assert caption(mode.graph) == ["1 of 2 decisions right", "Accuracy: 50"]
    assert [drawn(mode.graph).count(f'class="{look}"') for look in ("right", "wrong")] == [1, 1]
    mode.go_to(2)
    assert "This would have lost: draw" in player.top.said()
    mode.go_to(1)
    assert "would have lost" not in player.top.said()


def test_with_no_decision_nothing_was_got_wrong():
    assert caption(measured(Session("escalator", 10, ["QH"]))) == ["No decisions to make", "Accuracy: 100"]


def test_a_game_that_hides_cards_has_none():
    assert game.review(link_to(WINS["klondike-3"], 1)).decisions is None


def test_no_count_is_claimed_when_time_runs_out(monkeypatch):
    now, quick_search = [0], graph.quick_search

    def slow_search(position):
        now[0] += 10
        return quick_search(position)

    monkeypatch.setattr(graph, "quick_search", slow_search)
    lost, won = [Session("escalator", 10, moves) for moves in (["QH", "d", "3C", "d", "d"], moves_that_win(10))]
    assert caption(measured(lost, 1, lambda: now[0])) == ["Chance of winning"]
    assert caption(measured(won, 1, lambda: now[0])) == ["Chance of winning", "Accuracy: 100"]


def test_a_move_that_the_search_cannot_decide_makes_no_decision(monkeypatch):
    def undecided(position):
        yield 0
        return Solution(UNKNOWN)

    monkeypatch.setattr(graph, "quick_search", undecided)
    chart = measured(Session("escalator", 10, ["QH", "d", "3C", "d", "d"]))
    assert caption(chart) == ["0 of 1 known decision right", "Accuracy: 0"]
