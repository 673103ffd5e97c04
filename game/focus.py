"""Where the keyboard's focus goes on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .layout.scene import Scene


def _find(scene: Scene, stop: str) -> tuple[int, int, int] | None:
    for row, groups in enumerate(scene.rows):
        for group, stops in enumerate(groups):
            if stop in stops:
                return row, group, stops.index(stop)
    return None


def _nearest(scene: Scene, row: int, x: float) -> list[str]:
    return min(scene.rows[row], key=lambda stops: abs(scene.box(stops[0]).x - x))


def step(scene: Scene, stop: str, across: int, down: int) -> str:
    """The stop that an arrow key leads to. Left and right go round."""
    row, group, depth = _find(scene, stop) or (0, 0, 0)
    groups = scene.rows[row]
    if across:
        return groups[(group + across) % len(groups)][-1]
    if 0 <= depth + down < len(groups[group]):
        return groups[group][depth + down]
    if 0 <= row + down < len(scene.rows):
        return _nearest(scene, row + down, scene.box(stop).x)[-1]
    return stop


def settle(before: Scene, after: Scene, stop: str) -> str:
    """Focus stays where it was on the table: when its card leaves, whatever is nearest takes it."""
    row, _, _ = _find(before, stop) or (0, 0, 0)
    if _find(after, stop) and after.pile_of(stop) == before.pile_of(stop):
        return stop
    row = min(row, len(after.rows) - 1)
    for stops in after.rows[row]:
        if after.pile_of(stops[0]) == before.pile_of(stop) and before.pile_of(stop) in before.piles:
            return stops[-1]
    return _nearest(after, row, before.box(stop).x)[-1]
