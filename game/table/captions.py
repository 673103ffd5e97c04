"""A caption may be wider than its card, so it is moved aside until it clears the table's edges and its neighbours."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .scene import Scene

# In pixels.
EDGE = 4
GAP = 8


def caption_size(scene: Scene) -> float:
    return max(10.5, min(scene.width * 0.15, 15))


def caption_shifts(scene: Scene, widths: dict[str, float], table_width: float) -> dict[str, int]:
    """How far right of centre each pile's caption goes, given how wide it is."""
    shifts = {}
    for y in {scene.box(name).y for name in widths}:
        row = sorted([(scene.box(name).x + scene.width / 2, name) for name in widths if scene.box(name).y == y])
        centres: dict[str, float] = {}
        limit: float = EDGE
        for wanted, name in row:
            centres[name] = max(wanted, limit + widths[name] / 2)
            limit = centres[name] + widths[name] / 2 + GAP
        limit = table_width - EDGE
        for wanted, name in reversed(row):
            centre = min(centres[name], limit - widths[name] / 2)
            shifts[name], limit = round(centre - wanted), centre - widths[name] / 2 - GAP
    return shifts
