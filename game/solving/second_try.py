"""Judges a second try at a costly move, by the same cost that graded the first."""

from __future__ import annotations

from collections.abc import Generator

from ..families.session import Session
from ..search.budget import UNKNOWN
from .analysis import Analysis
from .costs import Costs, can_go_back

BETTER, NO_BETTER, LOSES, PUT_OFF = "better", "no_better", "loses", "put_off"


def _costs_from(analysis: Analysis, start: int) -> Generator[int, None, Costs]:
    costs = Costs(analysis, [""] * (analysis.session.cursor + 1))
    for index in range(start, analysis.session.cursor):
        yield from costs.judge(index)
    return costs


def second_try(analysis: Analysis, start: int, mistake: str, better: list[str]) -> Generator[int, None, str]:
    """The session's moves from `start` are tried in place of `mistake`. `better` is the line that the review gives."""
    session, game = analysis.session, analysis.game
    tried, position = session.moves[start:], session.positions[start]
    failure = NO_BETTER if position.unseen() else LOSES
    if tried == [mistake]:
        return failure
    step, last = game.step(position, better), session.cursor - 1
    is_idle = can_go_back(session.positions[last], session.position, game.draw)
    if tried == (step[: len(tried)] if not is_idle else step):
        return BETTER
    costs = yield from _costs_from(analysis, start)
    if any(costs.costs[start:]):
        return failure
    if None in costs.costs[start:]:
        return UNKNOWN
    if costs.turns_card(last):
        return BETTER
    if is_idle:
        return PUT_OFF
    if mistake not in session.position.legal() or tried[-1] == step[-1]:
        return BETTER
    # The choice is still to be made if the same mistake is.
    again = Session(game.id, session.start, session.moves + [mistake])
    costs = yield from _costs_from(Analysis(again, analysis.seconds, analysis.clock, analysis.memory), last + 1)
    return PUT_OFF if costs.costs[-1] else BETTER
