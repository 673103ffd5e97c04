"""How Pyramid is scored."""

from __future__ import annotations

REMOVAL = 5
# For clearing each row, from the apex down.
ROW_POINTS = (500, 250, 150, 100, 75, 50, 25)


def score(removals: int, rows_left: int) -> int:
    """Rows can only be cleared from the bottom up."""
    return REMOVAL * removals + sum(ROW_POINTS[rows_left:])
