"""The one search for dead ends: it visits every table that can be reached, until one shows progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# A game with more tables than this within reach is not called a dead end, unless its family lifts the bound.
MOST_TABLES = 100_000
# The page's interpreter is slow and has little memory, so it leaves more than this many to the worker.
MOST_ON_PAGE = 5000
NO_BOUND = 1 << 29


class DeadEndSearch:
    """`following(table)` lists the tables one move on, or is None if progress can be made there.

    A table is in whatever form its family finds quickest. `answer` is None until it is known.
    """

    def __init__(self, start: Any, following: Callable[[Any], list[Any] | None], most: int = MOST_TABLES) -> None:
        self._following = following
        self._most = most
        self._seen = {start}
        self._reached = [start]
        self._visited = 0
        self.answer: bool | None = None

    @staticmethod
    def settled(answer: bool) -> DeadEndSearch:
        """For a position that can be judged at a glance."""
        search = DeadEndSearch(None, lambda _: None)
        search.answer = answer
        return search

    @property
    def reached(self) -> int:
        return len(self._reached)

    def advance(self, count: int = NO_BOUND) -> bool | None:
        """Visits this many tables at most, the nearest first, and returns the answer so far."""
        seen, reached = self._seen, self._reached
        while count and self.answer is None:
            tables = self._following(reached[self._visited])
            count, self._visited = count - 1, self._visited + 1
            for table in tables or ():
                if table not in seen:
                    seen.add(table)
                    reached.append(table)
            if tables is None or len(reached) > self._most:
                self.answer = False
            elif self._visited == len(reached):
                self.answer = True
        return self.answer
