"""Looks for a dead end after each move, a slice at a time, so that neither the move nor the next one waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..cards.dead_end import DeadEndSearch
    from ..cards.position import Position
    from .world import World

# The moved cards have set off by then.
FIRST_WAIT_MS = 60
SLICE_MS = 16
TABLES_AT_ONCE = 5


class Lookout:
    """`found` hears of a dead end that could not be told at a glance."""

    _search: DeadEndSearch

    def __init__(self, world: World, found: Callable[[], None]) -> None:
        self._world = world
        self._found = found
        self._timer = world.timer(self._go_on)

    def look_at(self, position: Position) -> bool | None:
        """Whether it is a dead end, or None if that takes a search. Any earlier search is dropped."""
        self._search = position.dead_end_search()
        self._timer.stop()
        if self._search.answer is None:
            self._timer.start(FIRST_WAIT_MS)
        return self._search.answer

    def _go_on(self) -> None:
        deadline = self._world.ticks() + SLICE_MS
        while self._search.advance(TABLES_AT_ONCE) is None:
            if self._world.ticks() > deadline:
                self._timer.start(0)
                return
        if self._search.answer:
            self._found()
