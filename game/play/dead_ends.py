"""Looks for a dead end after each move, a slice at a time, so that neither the move nor the next one waits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.dead_end import MOST_ON_PAGE
from .events import Signal

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..cards.dead_end import DeadEndSearch
    from ..cards.position import Position
    from .world import World

# The moved cards have set off by then.
FIRST_WAIT_MS = 60
SLICE_MS = 16
TABLES_AT_ONCE = 5


class DeadEndWatch:
    """`found` hears of a dead end that could not be told at a glance.

    `is_beyond_page`: the search has outgrown the page, and waits for `settle` with the worker's answer.
    """

    _search: DeadEndSearch

    def __init__(self, world: World, found: Callable[[], None]) -> None:
        self._world = world
        self._found = found
        self._timer = world.timer(self._go_on)
        self.is_beyond_page = False
        self.ran_out = Signal()

    def look_at(self, position: Position) -> bool | None:
        """Whether it is a dead end, or None if that takes a search. Any earlier search is dropped."""
        self._search = position.dead_end_search()
        self.is_beyond_page = False
        self._timer.stop()
        if self._search.answer is None:
            self._timer.start(FIRST_WAIT_MS)
        return self._search.answer

    def _go_on(self) -> None:
        deadline = self._world.ticks() + SLICE_MS
        while self._search.advance(TABLES_AT_ONCE) is None:
            if self._search.reached > MOST_ON_PAGE:
                self.is_beyond_page = True
                self.ran_out.tell()
                return
            if self._world.ticks() > deadline:
                self._timer.start(0)
                return
        self.settle(bool(self._search.answer))

    def settle(self, is_dead_end: bool) -> None:
        self.is_beyond_page = False
        if is_dead_end:
            self._found()
