"""Chooses a game's search and fair advice: a fast one, where that is sound for its rules, or else the general one."""

from __future__ import annotations

from collections.abc import Callable

from ....cards.position import View
from ....search.budget import Search
from ....search.fair import Advising, PlayOuts
from ..dead_ends import is_klondike
from ..games import FREECELL, SPIDER
from ..rules import Building
from . import freecell, general, klondike
from .klondike import fair
from .klondike.fair import quick_play as klondike_play
from .spider import quick_play as spider_play
from .spider import sweeps

LIFTS = {"vegas-1": 3.4, "vegas-3": 3.8, "spider-1": 3, "spider-2": 2.3}


def search(position: Building) -> Search:
    rules = position.rules
    if is_klondike(rules):
        return klondike.search(position)
    if rules.is_like(FREECELL):
        return freecell.search(position)
    return sweeps.search(position) if rules.is_like(SPIDER, "pack") else general.search(position)


def planner(position: Building) -> Callable[[View], Advising] | None:
    """Its model takes the stock to be endless, and its judge has learned two draws."""
    rules = position.rules
    return fair.advise if is_klondike(rules) and rules.passes is None and rules.draw in (1, 3) else None


def play_outs(position: Building) -> PlayOuts | None:
    if is_klondike(position.rules):
        return PlayOuts(klondike_play.play_out)
    return (
        PlayOuts(spider_play.play_out, 20_000, trusts_merits=True) if position.rules.is_like(SPIDER, "pack") else None
    )
