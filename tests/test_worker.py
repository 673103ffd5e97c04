"""The solver's worker: its slices, its failures, and the lines that it gives."""

import json
import time
from itertools import count
from types import SimpleNamespace

import pytest

from game.cards.position import View
from game.families.session import Session
from game.search.budget import drain
from game.search.fair import Advice
from game.solving.analysis import Analysis
from game.solving.fair_advice import advise
from game.solving.hinting import _is_clearly_worse
from game.solving.second_try import second_try
from game.solving.worker import Worker


def working_at(work):
    posted, ticks = [], count()
    worker = Worker(posted.append, lambda: next(ticks) / 1000)
    worker._id, worker._work = 7, work
    return worker, posted


def test_a_slice_of_work_leaves_room_for_messages():
    steps = count()
    worker, _ = working_at(steps)
    assert worker.step() and 0 < next(steps) < 100


def test_a_search_that_breaks_is_reported_to_the_page():
    worker, posted = working_at(1 / each for each in [0])
    assert not worker.step()
    assert json.loads(posted[-1]) == {"id": 7, "failed": True}


def test_a_line_goes_back_if_it_meets_a_table_again():
    session = Session("klondike-3", 13, ["d"] * 9)
    analysis = Analysis(session, 1, time.process_time)
    assert (analysis.goes_back(9, ["d"] * 9), analysis.goes_back(0, ["d"] * 2)) == (True, False)


def test_with_nothing_hidden_the_advice_runs_to_the_first_card_moved():
    session = Session("escalator", 10, ["QH"])
    *draws, last = drain(advise(session.game, View(session.position))).moves
    assert set(draws) == {"d"} and last != "d"


@pytest.mark.parametrize(("move", "is_worse"), [("AHf", False), ("d", True)])
def test_only_another_move_can_be_clearly_worse_than_the_advice(move, is_worse):
    session = Session("klondike-3", 13)
    assert drain(_is_clearly_worse(session.game, View(session.position), [move], Advice(["AHf"], 0.5))) == is_worse


def test_a_known_line_is_made_to_start_with_a_good_move():
    session = Session("klondike-3", 13)
    line = drain(Analysis(session, 1, time.process_time).natural_line(0, ["d"])).moves
    assert line[0] in session.game.good_moves(View(session.position))


@pytest.mark.parametrize(
    ("ends_alike", "cost", "outcome"), [(False, 1, "put_off"), (False, 0, "better"), (True, 1, "better")]
)
def test_a_free_move_only_puts_the_choice_off_if_the_mistake_still_costs(monkeypatch, ends_alike, cost, outcome):
    mistake, tried, other = "6Sc", "9Cc", "2Hc"

    def costs_from(analysis, _):
        yield 0
        costs = [cost * (move == mistake) for move in analysis.session.moves]
        return SimpleNamespace(costs=costs, turns_card=lambda _: False)

    session = Session("freecell", 1, [tried])
    monkeypatch.setattr("game.solving.second_try._costs_from", costs_from)
    monkeypatch.setattr(session.game, "step", lambda _, line: line)
    better = [other, tried] if ends_alike else [other]
    assert drain(second_try(Analysis(session, 1, time.process_time), 0, mistake, better)) == outcome
