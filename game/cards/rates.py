"""How a measured win rate is printed."""

from __future__ import annotations

# An interval that is wider than this says next to nothing about the game.
WIDEST_INTERVAL = 1 / 3


def is_worth_printing(low: float, high: float) -> bool:
    return high - low <= WIDEST_INTERVAL


def percentage(share: float) -> float:
    """To one decimal, or to as many as tell a share from all and from none."""
    places = 1
    while 0 < share < 1 and round(100 * share, places) in (0, 100):
        places += 1
    return round(100 * share, places)
