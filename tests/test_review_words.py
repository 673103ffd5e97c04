"""What a review says of luck and of the last winnable position, from answers that are given to it."""

import time

import pytest

from game.advice import reviews
from game.families.session import Session
from game.search.budget import drain
from game.solving import graph
from game.solving.analysis import Analysis


def keys(phrases):
    return [phrase.key.removeprefix("review.") for phrase in phrases]


def charted(monkeypatch, session, chances):
    """The graph of a game whose moves cost nothing."""

    class Costs(graph.Costs):
        def judge(self, index):
            self.chances[:], self.costs[:] = chances, [0] * session.cursor
            yield 0

        def estimate(self, position):
            yield 0
            return chances[session.positions.index(position)]

    monkeypatch.setattr(graph, "Costs", Costs)
    chart = graph.Graph(Analysis(session, 1, time.process_time), reviews.nothing_found(len(chances)))
    drain(chart.fill(60, lambda: None))
    return chart.answer()


@pytest.mark.parametrize(
    ("after", "changes", "said"),
    [(0.7, [0.2], ["lucky"]), (0.3, [-0.2], ["unlucky"]), (0.52, [], [])],
)
def test_a_card_is_lucky_if_it_raises_the_chance_and_unlucky_if_it_lowers_it(monkeypatch, after, changes, said):
    session = Session("klondike-3", 13, ["AHf"])
    chart = charted(monkeypatch, session, [0.5, after])
    assert [each["change"] for each in chart["luck"]] == changes
    assert keys(reviews.place_phrases(session, chart, 1)) == ["after", *said, "chance"]
    assert keys(reviews.legend(session, chart, False)) == ["of_chance"]


@pytest.mark.parametrize(
    ("winnable", "is_stopped", "key"),
    [
        (1, False, "only_deal_winnable"),
        (2, False, "last_winnable"),
        (1, True, "stopped_at_deal"),
        (2, True, "stopped_after"),
    ],
)
def test_with_no_losing_move_the_last_winnable_position_is_named(winnable, is_stopped, key):
    session = Session("escalator", 10, ["QH", "d", "3C"])
    verdicts = ["winnable"] * winnable + ["unknown"] * (4 - winnable)
    found = reviews.nothing_found(4) | {"verdicts": verdicts, "partial": False, "line": session.moves[winnable - 1 :]}
    assert keys(reviews.turning_phrases(session, found, is_stopped=is_stopped)) == [key, "wins"]
