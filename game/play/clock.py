"""Playing time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..records.saved import DEAD_END
from .events import Signal

if TYPE_CHECKING:
    from ..records.saved import Saved
    from .world import World

# A running clock is read every second, so a longer gap than this means that the device slept.
LONGEST_GAP_MS = 120_000


class Clock:
    """Runs from the first move to a win or a dead end, unless something holds it.

    `ticked` hears of each second, and when a hold stops the clock or lets it go.
    """

    def __init__(self, world: World) -> None:
        self._world = world
        self._saved: Saved | None = None
        self._holds: set[str] = set()
        self._running_since: float | None = None
        self._ticker = world.timer(self._tick)
        self.ticked = Signal()

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    def time(self, saved: Saved) -> None:
        self.read()
        self._saved, self._running_since = saved, None
        self.read()

    def hold(self, reason: str, held: bool) -> None:
        if held:
            self._holds.add(reason)
        else:
            self._holds.discard(reason)
        was_running = self.is_running
        self.read()
        if self.is_running != was_running:
            self.ticked.tell()

    def read(self) -> int:
        """Adds the time since the last reading to the game, and returns its seconds."""
        saved, now, since = self._saved, self._world.ticks(), self._running_since
        if not saved:
            return 0
        if since is not None and saved.is_under_way and 0 < now - since <= LONGEST_GAP_MS:
            saved.milliseconds += round(now - since)
        self._running_since = now if saved.is_under_way and DEAD_END not in saved.flags and not self._holds else None
        if since is None and self.is_running:
            self._ticker.start(1005 - saved.milliseconds % 1000)
        return saved.milliseconds // 1000

    def _tick(self) -> None:
        self.read()
        self.ticked.tell()
        if self._saved and self.is_running:
            self._ticker.start(1005 - self._saved.milliseconds % 1000)
