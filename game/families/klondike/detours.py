"""The roundabout way on from a table where no card that is waiting has a place: hops, and cards that come back down."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..stock import DRAW
from .dead_end import is_dead_end
from .rules import ON_FOUNDATION, PARENTS, Klondike

if TYPE_CHECKING:
    from collections.abc import Callable

# The way is nearly always two or three moves long, and the page must not wait for a longer one.
MOST_POSITIONS = 400


def waiting_cards(position: Klondike) -> list[str]:
    """The seen cards that gain by a move for good: those on face-down cards, and the talon's."""
    over_hidden = [column[hidden] for column, hidden in zip(position.columns, position.hidden) if hidden]
    unseen = position.unseen()
    return over_hidden + [card for card in position.within_reach() if card not in unseen]


def has_place(position: Klondike, waiting: list[str]) -> bool:
    tops = [column[-1] if column else "" for column in position.columns]
    for card in waiting:
        rises = position.goes_up(card) and (card in tops or card in position.talon)
        if rises or PARENTS[card][0] in tops or PARENTS[card][-1] in tops:
            return True
    return False


def _first_move(start: Klondike, is_goal: Callable[[Klondike], bool], may_come_down: bool) -> str:
    """Of a shortest way, so that asking again after each move arrives."""
    seen, queue = {frozenset(start.columns)}, [(start, "")]
    for position, first in queue:
        for move in position.legal():
            if move == DRAW or (not may_come_down and position.where(move[:2]) == ON_FOUNDATION):
                continue
            after = position.after(move)
            if is_goal(after):
                return first or move
            if frozenset(after.columns) not in seen and len(seen) < MOST_POSITIONS:
                seen.add(frozenset(after.columns))
                queue.append((after, first or move))
    return ""


def towards_a_place(position: Klondike, waiting: list[str]) -> str:
    """The first move towards a place for a waiting card, or ""."""
    if is_dead_end(position.columns, position.hidden, position.heights, position.within_reach(), counts_rises=False):
        return ""
    return _first_move(position, lambda after: has_place(after, waiting), may_come_down=True)


def towards_a_rise(position: Klondike) -> str:
    """The first of the hops that bare a card for its foundation, or ""."""
    if position.dead_end:
        return ""
    return _first_move(position, lambda after: sum(after.heights) > sum(position.heights), may_come_down=False)
