"""Games in which cards can still move, but only to and fro."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .column import fits
from .moves import source_of, target_of

if TYPE_CHECKING:
    from .rules import Spider

# This runs on the page after every move, so it gives up early.
MOST_POSITIONS = 16


def _changes_nothing(position: Spider, move: str) -> bool:
    """The cards go from one that they fit on to another, and finish no run."""
    source, target = position.columns[source_of(move)], position.columns[target_of(move)]
    count = source.count_from(move)
    under = source.under(count)
    return bool(under and target.cards) and fits(move, under) and not target.is_finished_by(move, count)


def only_goes_round(start: Spider) -> bool:
    """For a game with no stock: whether few positions can be reached, and no move in any changes anything."""
    reached, seen = [start], {tuple([column.cards for column in start.columns])}
    for position in reached:
        moves = position.card_moves()
        for move in moves:
            if not _changes_nothing(position, move):
                return False
        for move in moves:
            after = position.after(move)
            layout = tuple([column.cards for column in after.columns])
            if layout not in seen:
                if len(seen) == MOST_POSITIONS:
                    return False
                seen.add(layout)
                reached.append(after)
    return True
