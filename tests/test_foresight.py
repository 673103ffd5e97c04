"""Looking past the next card to turn up, in Klondike's fair advice."""

from itertools import islice
from statistics import mean

import pytest

from game.cards.position import View
from game.families import load
from game.families.building.solver.klondike.fair import SOBER_ODDS, _real_moves, foresight
from game.families.building.solver.klondike.fair.plans import Blind, Planner
from game.families.session import Session
from game.search.budget import drain
from game.solving.costs import LEAST_COST
from game.solving.fair_advice import advise


def quickly_advised(id, deal):
    """Each position after the first pass through the stock, with its quick advice."""
    position = Session(id, deal).position
    while position.unseen() and (advice := drain(advise(load(id), View(position), is_quick=True))).moves:
        if position.turnovers:
            yield position, advice
        for move in advice.moves:
            position = position.play(move)


def chance_by_planning(position):
    best = drain(Planner(Blind(View(position).position), foresight.JUDGED, foresight.VISITED).best())
    return best.chance if best else 0


@pytest.mark.parametrize(("id", "deal"), [("klondike-3", 13), ("klondike-1", 2)])
def test_an_imagined_card_is_planned_for_as_the_real_one_would_be(id, deal):
    compared = 0
    for position, _ in quickly_advised(id, deal):
        model, unseen = Blind(View(position).position), position.unseen()
        planner = Planner(model)
        plans = [planner.extended(None, move) for move in model.moves(model.start)]
        for plan in [plan for plan in plans if plan.turning and len(unseen) <= 14][:1]:
            move = _real_moves(position, plan.first)[0]
            # The model tells a king that it moved from one that it found at the foot of a column.
            if move[0] != "K" and len(position.after(move).unseen()) < len(unseen):
                shuffles = [position.with_unseen(unseen[at:] + unseen[:at]) for at in range(len(unseen))]
                real = mean(chance_by_planning(each.play(move)) for each in shuffles)
                assert drain(foresight._mean_chance_after(planner, plan)) == pytest.approx(real)
                compared += 1
    assert compared


def test_it_changes_some_moves_only_for_those_that_a_review_takes_to_be_as_good():
    changed = 0
    for position, quick in islice(quickly_advised("klondike-3", 2), 16):
        advice = drain(advise(load("klondike-3"), View(position)))
        assert advice.chance == quick.chance
        assert quick.chances[advice.moves[-1]] >= quick.chance - LEAST_COST
        changed += advice.moves != quick.moves
    assert changed and foresight.CLOSE / SOBER_ODDS < LEAST_COST
