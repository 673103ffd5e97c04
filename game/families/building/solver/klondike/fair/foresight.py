"""Choosing among plans that the judge can hardly tell apart, by looking past the card that each turns up."""

from __future__ import annotations

from collections.abc import Generator
from math import fsum

from ......search.budget import drain
from ..bits import ALL, CARD
from ..moves import STOCK, UP, VISIBLE
from .judge import key_of
from .plans import ALL_BUT_WON, Plan, Planner

# Plans this near the best are its rivals. A review goes by the judge alone, and charges nothing for one of them.
CLOSE = 0.025
MOST_RIVALS = 3
# The bounds on planning after each card that may turn up.
JUDGED, VISITED = 30, 1000
# The judge's own estimate keeps this much of the say.
OWN_SHARE = 0.3
# Each step of a plan meets much the same rivals as the last.
MOST_KNOWN = 500

_known: dict[object, float] = {}


def best_of_rivals(planner: Planner, best: Plan) -> Generator[int, None, Plan]:
    ranked = sorted(planner.complete(), key=lambda plan: -plan.chance)
    rivals = [plan for plan in ranked[:MOST_RIVALS] if plan.chance >= best.chance - CLOSE]
    if best.chance > ALL_BUT_WON or all(plan.first == best.first for plan in rivals):
        return best
    worth = {}
    for plan in rivals:
        worth[plan] = OWN_SHARE * plan.chance + (1 - OWN_SHARE) * (yield from _mean_chance_after(planner, plan))
    return max(rivals, key=worth.__getitem__)


def _mean_chance_after(planner: Planner, plan: Plan) -> Generator[int, None, float]:
    """Of the best plan that follows, over every card that may turn up."""
    model, state = planner.model, plan.state
    key = (model.judge.draw, key_of(state, model.depths, plan.turning))
    if key not in _known:
        unseen, chances = ALL ^ (state[VISIBLE] | state[UP] | state[STOCK].cards), []
        for card in CARD:
            if card & unseen:
                following = Planner(model.with_turned_up(card, state, plan.turning), JUDGED, VISITED)
                best = drain(following.best())
                chances.append(best.chance if best else 0.0)
                planner.work += following.work
                yield planner.work
        if len(_known) >= MOST_KNOWN:
            _known.clear()
        _known[key] = fsum(chances) / len(chances)
    return _known[key]
