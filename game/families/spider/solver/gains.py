"""Moves that cannot be taken back, and the shortest way to one. No face-down card's face matters here."""

from __future__ import annotations

from collections.abc import Generator

from .board import DOWN, FULL_RUNS, RANK_BITS, Columns, Move, card_moves, moved
from .trail import Step, Tally

# It is checked only between whole levels. So a way that is found is found again from each table along it.
MOST_TABLES = 1200


def is_gain(columns: Columns, move: Move) -> bool:
    """Whether it finishes a run, turns a card up, or takes cards off one that they do not fit."""
    left, cards = columns[move.source][: -move.size], columns[move.source][-move.size :]
    if left and (left[-1] > DOWN or left[-1] & RANK_BITS != (cards[0] & RANK_BITS) + 1):
        return True
    return (columns[move.target] + cards).endswith(FULL_RUNS)


def has_gain(columns: Columns) -> bool:
    return any(is_gain(columns, move) for move in card_moves(columns))


def way_to_gain(start: Columns, tally: Tally) -> Generator[int, None, list[Move]]:
    """The fewest moves that end in a gain, for a game with no stock; none if no way was found."""
    level, seen = [Step(start, 0)], {tuple(sorted(start))}
    while level and len(seen) <= MOST_TABLES:
        following = []
        for step in level:
            for move in card_moves(step.columns):
                if is_gain(step.columns, move):
                    return [*step.moves(), move]
                columns = moved(step.columns, *move)
                if (key := tuple(sorted(columns))) not in seen:
                    seen.add(key)
                    following.append(Step(columns, 0, step, move))
            if tally.add():
                yield tally.count
        level = following
    return []
