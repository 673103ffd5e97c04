"""What the mid-end needs from its surroundings. Only the type checker imports this."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol


class Timer(Protocol):
    def start(self, milliseconds: float) -> None:
        """Replaces the wait that is under way."""

    def stop(self) -> None: ...


class Worker(Protocol):
    def postMessage(self, text: str) -> None: ...

    def terminate(self) -> None: ...


class World(Protocol):
    def now(self) -> float:
        """Milliseconds since 1970, by a clock that may be set to anything at any time."""

    def ticks(self) -> float:
        """Milliseconds by a clock that only runs."""

    def today(self) -> str:
        """The player's calendar date, as YYYY-MM-DD."""

    def date_at(self, milliseconds: float) -> str: ...

    def random(self) -> float: ...

    def timer(self, action: Callable[[], object]) -> Timer: ...

    def start_worker(self, heard: Callable[[str], None], failed: Callable[[], None]) -> Worker | None: ...
