"""The shapes of this family's tables, and how each is scored."""

from __future__ import annotations

from ...cards.shapes import Shape, triangle

PYRAMID = triangle(7)
COLUMNS = Shape([list(range(0, 14, 2))] * 5)
PEAKS = Shape([[3, 9, 15], [2, 4, 8, 10, 14, 16], list(range(1, 18, 2)), list(range(0, 20, 2))])
# For the first peak cleared, the second and the third. The peaks are the first places.
PEAK_POINTS = (500, 1000, 5000)


def one_a_card(run: int, place: int, remaining: int) -> int:
    return 1


def runs_and_peaks(run: int, place: int, remaining: int) -> int:
    cleared = [peak for peak in range(len(PEAK_POINTS)) if not remaining >> peak & 1]
    return 200 * run - 100 + (PEAK_POINTS[len(cleared) - 1] if place in cleared else 0)
