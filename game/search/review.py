"""The verdict on every position of a game, by bisection."""

from __future__ import annotations

from collections.abc import Callable, Generator

from ..cards.position import Position
from .budget import UNKNOWN, UNWINNABLE, WINNABLE, Search

# After this many searches that give up, the rest is left undecided.
MOST_UNKNOWN = 5


class Timeline:
    """A position before a winnable one is winnable, and one after a lost one is lost.

    `verdicts` has "" where there is none yet. `line` wins from the last position known to be winnable.
    """

    def __init__(self, positions: list[Position]) -> None:
        self._positions = positions
        self.verdicts = [""] * len(positions)
        self.line: list[str] = []
        if positions[-1].won:
            self._note(len(positions) - 1, WINNABLE)

    @property
    def last_winnable(self) -> int:
        """Its index, or -1."""
        return self.verdicts.count(WINNABLE) - 1

    @property
    def is_certain(self) -> bool:
        """Whether the position after the last winnable one is proved lost."""
        return self.verdicts[self.last_winnable + 1 :][:1] == [UNWINNABLE]

    @property
    def losing_move(self) -> int | None:
        """Counted from 1."""
        return self.last_winnable + 1 if self.is_certain and self.last_winnable >= 0 else None

    def _note(self, index: int, verdict: str) -> None:
        first, last = 0 if verdict == WINNABLE else index, len(self.verdicts) - 1 if verdict == UNWINNABLE else index
        self.verdicts[first : last + 1] = [verdict] * (last + 1 - first)

    def _next_to_try(self) -> int | None:
        """The end, which often settles everything; then the middle of a stretch that has no verdict.

        The earliest stretch comes first, since it is where a later winnable position can be found.
        """
        if not self.verdicts[-1]:
            return len(self.verdicts) - 1
        if "" not in self.verdicts:
            return None
        first = last = self.verdicts.index("")
        while not self.verdicts[last + 1]:
            last += 1
        return (first + last) // 2

    def fill(self, search: Callable[[Position], Search], learned: Callable[[], None]) -> Generator[int, None, None]:
        given_up = 0
        while given_up < MOST_UNKNOWN and (index := self._next_to_try()) is not None:
            solution = yield from search(self._positions[index])
            self._note(index, solution.verdict)
            given_up += solution.verdict == UNKNOWN
            self.line = solution.moves or self.line
            learned()
        if not self.verdicts[0]:
            # The deal is the likeliest to be proved, and gives the player somewhere to go back to.
            solution = yield from search(self._positions[0])
            self._note(0, solution.verdict)
            self.line = solution.moves
        self.verdicts = [verdict or UNKNOWN for verdict in self.verdicts]
