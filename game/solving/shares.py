"""How sure a measured share of wins is."""

from __future__ import annotations

import math

Z_95 = 1.96


def wilson(wins: int, total: int) -> tuple[float, float]:
    """The 95% interval for a share."""
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (total - wins) / total + Z_95**2 / 4)
    return max(0, centre - spread) / (total + Z_95**2), (centre + spread) / (total + Z_95**2)
