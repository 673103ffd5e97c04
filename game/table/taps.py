"""The one guard against a second tap landing on what the first has brought up, on the table or off it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

# A tap this near the last one, and this soon after its release, is a second tap.
NEAR = 24
# Cards are played quickly from one place, but what a button brings up has to be read first.
AFTER_CARD_MS, AFTER_BUTTON_MS = 300, 500
# How soon a thing takes another press. Nobody means two within `BOUNCE`.
AT_ONCE, BOUNCE, NEVER = 0, 140, 10_000


class Target:
    """What a tap is on. The name is the same for as long as a tap there means the same."""

    def __init__(self, name: str, is_on_table: bool = False, again_ms: int = AT_ONCE) -> None:
        self.name = name
        self.is_on_table = is_on_table
        self.again_ms = again_ms


class Tap:
    def __init__(self, target: Target, x: float, y: float, pressed: float) -> None:
        self.target = target
        self.x = x
        self.y = y
        self.pressed = self.released = pressed

    def is_near(self, x: float, y: float, pixels: int = NEAR) -> bool:
        return max(abs(x - self.x), abs(y - self.y)) <= pixels


class TapGuard:
    def __init__(self, target_at: Callable[[float, float], Target]) -> None:
        self._target_at = target_at
        self._last: Tap | None = None

    def admits(self, tap: Tap, may_repeat: bool = True) -> bool:
        """`may_repeat` is false when the system knows that this is no double click."""
        if may_repeat and self._last and self._is_stray(tap, self._last):
            return False
        self._last = tap
        return True

    def _is_stray(self, tap: Tap, last: Tap) -> bool:
        first = last.target
        wait = AFTER_CARD_MS if first.is_on_table else AFTER_BUTTON_MS
        if not (last.is_near(tap.x, tap.y) and 0 <= tap.pressed - last.released < wait):
            return False
        if tap.target.name == first.name:
            return tap.pressed - last.pressed < first.again_ms
        # While the first target is still there, this one is only its neighbour.
        return self._target_at(last.x, last.y).name != first.name
