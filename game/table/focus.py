"""Where the keyboard's focus goes on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .scene import Scene


def _find(scene: Scene, stop: str) -> tuple[int, int, int] | None:
    for row, groups in enumerate(scene.rows):
        for group, stops in enumerate(groups):
            if stop in stops:
                return row, group, stops.index(stop)
    return None


def step(scene: Scene, stop: str, across: int, down: int) -> str:
    """The stop that an arrow key leads to. Left and right go round."""
    row, group, depth = _find(scene, stop) or (0, 0, 0)
    groups = scene.rows[row]
    if across:
        return groups[(group + across) % len(groups)][-1]
    if 0 <= depth + down < len(groups[group]):
        return groups[group][depth + down]
    if 0 <= row + down < len(scene.rows):
        x = scene.box(stop).x
        return min(scene.rows[row + down], key=lambda stops: abs(scene.box(stops[0]).x - x))[-1]
    return stop


def settle(before: Scene, after: Scene, stop: str) -> str:
    """Focus stays where it was on the table: when its card leaves, the nearest that can be played takes it."""
    pile = before.pile_of(stop)
    if (stop in after.piles or stop in after.spots) and after.pile_of(stop) == pile and _find(after, stop):
        return stop
    was = before.box(stop)

    def remoteness(other: str) -> tuple[bool, bool, float]:
        box = after.box(other)
        return after.pile_of(other) != pile, other not in after.runs, abs(box.x - was.x) + abs(box.y - was.y)

    ends = [stops[-1] for groups in after.rows for stops in groups]
    return min([end for end in ends if after.pile_of(end) == pile] or ends, key=remoteness)
