"""Whether a game can still make progress: turn a card up, play one from the stock or waste, or raise a foundation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.dead_end import DeadEndSearch
from ..games import KLONDIKE
from .klondike import is_dead_end
from .shuffling import Shuffling

if TYPE_CHECKING:
    from ..parameters import Rules
    from ..rules import Building

_known: dict[Rules, bool] = {}


def is_klondike(rules: Rules) -> bool:
    """With any draw onto a waste, and any number of passes."""
    if rules not in _known:
        _known[rules] = rules.draw > 0 and rules.is_like(KLONDIKE, "draw", "passes")
    return _known[rules]


def is_planned(rules: Rules) -> bool:
    """Whether the fair planner can play it. Its model takes the stock to be endless, and its judge knows two draws."""
    return is_klondike(rules) and rules.passes is None and rules.draw in (1, 3)


def search_for_dead_end(position: Building) -> DeadEndSearch:
    if is_klondike(position.rules):
        return DeadEndSearch.settled(is_dead_end(position))
    is_stuck = position.is_stuck()
    if is_stuck or (position.can_draw and not position.rules.draw):
        return DeadEndSearch.settled(is_stuck)
    return Shuffling(position).search()
