"""What the coach has found, and how the player has done at lessons and puzzles. None of it counts as a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .ledger import Ledger
from .store import is_count

if TYPE_CHECKING:
    from collections.abc import Callable

    from .ledger import Row
    from .store import Records


def _shaped(*kinds: object) -> Callable[[Row], bool]:
    """A test for rows whose fields are counts, texts, or either."""

    def is_row(row: Row) -> bool:
        if not isinstance(row, list) or len(row) < len(kinds):
            return False
        return all(
            (is_count(field) and kind is not str) or (isinstance(field, str) and kind is not int)
            for field, kind in zip(row, kinds)
        )

    return is_row


def _is_later(new: Row, old: Row) -> bool:
    return (new[0], str(new)) > (old[0], str(old))


def _is_earlier(new: Row, old: Row) -> bool:
    return _is_later(old, new)


class Learning:
    """Each row starts with its time."""

    def __init__(self, records: Records) -> None:
        # By a game's result id: the moves that were reviewed, and their accuracy.
        self.accuracies = Ledger(records, "reviewed", _shaped(int, int, int), _is_later)
        # By a hash of the puzzle's id, its first try: that id, whether it was solved, and its rating.
        # The player's first may add the rating that they started from.
        self.tries = Ledger(records, "puzzled", _shaped(int, str, int, int), _is_earlier)
        # By a hash of both: a lesson's id, and the number of a task that is done.
        self.tasks = Ledger(records, "learned", _shaped(int, str, int), _is_earlier)
        # By a hash of the position: its game, its deal, the moves to it, the solution, the move made and the theme.
        self.mistakes = Ledger(records, "mistakes", _shaped(int, str, None, str, str, str, str), _is_later)

    def accuracy(self, id: str, moves: int) -> int | None:
        """Only of the very line that was reviewed."""
        row = self.accuracies.get(id)
        return int(row[2]) if row and row[1] == moves else None
