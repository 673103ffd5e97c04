"""Chooses a game's search and fair advice: a fast one, where that is sound for its rules, or else the general one."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import reduce

from ....cards.position import View
from ....search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from ....search.cause import Cause
from ....search.fair import Advising, PlayOuts
from ...stock import DRAW
from ..advice.sensible import seen_within_reach, sensible_moves
from ..dead_ends import is_planned
from ..parameters import Rules
from ..rules import Building
from . import freecell, general, klondike, why
from .general import blind_play
from .general.shorten import shortened as shortened
from .klondike import fair
from .klondike.fair import quick_play as klondike_play
from .spider import quick_play as spider_play
from .spider import sweeps
from .why import furthest as furthest


def fast_search(rules: Rules) -> Callable[[Building], Search] | None:
    """Each names the parameters that it lets differ from its own game's, so any other change rules it out."""
    return next((each.search for each in (klondike, freecell, sweeps) if each.is_sound_for(rules)), None)


def search(position: Building) -> Search:
    if fast := fast_search(position.rules):
        return fast(position)
    return general.search(position) if position.rules.runs_leave else _by_way_of_parent(position)


def _by_way_of_parent(position: Building) -> Search:
    """Rules may differ from a fast search's only in whether cards come back. Its answer stands if it is a loss
    with more moves allowed than here, or a line that is legal here. Otherwise the general search decides."""
    comes_back = position.rules.comes_back
    parent = position.rules.but(comes_back=not comes_back)
    fast = fast_search(parent)
    found = (yield from fast(position.under(parent))) if fast else Solution(UNKNOWN)
    if (found.verdict == UNWINNABLE and not comes_back) or (found.verdict == WINNABLE and _plays(position, found)):
        return found
    return (yield from general.search(position))


def _plays(position: Building, solution: Solution) -> bool:
    for move in solution.moves:
        if position.refusal(move):
            return False
        position = position.after(move)
    return True


def cause(before: Building, move: str) -> Generator[int, None, Cause | None]:
    return why.cause(before, move, search)


def planner(position: Building) -> Callable[[View, bool, int | None], Advising] | None:
    return fair.advise if is_planned(position.rules) else None


def play_outs(position: Building) -> PlayOuts:
    if klondike.is_sound_for(position.rules) and position.rules.passes:
        return PlayOuts(klondike_play.play_out)
    if sweeps.is_sound_for(position.rules):
        return PlayOuts(spider_play.play_out, 20_000, trusts_merits=True)
    return PlayOuts(blind_play.play_out, 15_000, trusts_merits=True, most_options=3)


def steps(position: Building) -> list[list[str]] | None:
    """Once an endless stock has all been seen, a draw is advised only with the move that it leads to."""
    if not position.rules.draw or position.rules.passes or (position.stock and not position.turnovers):
        return None
    rated = [(merit, [move]) for merit, move in sensible_moves(position) if move != DRAW]
    for card in seen_within_reach(position):
        draws = [DRAW] * position.reach().clicks[position.talon.index(card)]
        if draws and position.has_place(card):
            moves = sensible_moves(reduce(Building.after, draws, position))
            rated += [(merit - 1, [*draws, move]) for merit, move in moves if move.startswith(card[:2])]
    return [step for _, step in sorted(rated, key=lambda each: -each[0])]
