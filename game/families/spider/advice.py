"""Spider by rule of thumb.

Sensible moves never lead back to a position. Call a run *misplaced* if it lies on a face-down card
or on one that it does not fit. No sensible move but the draw adds to those, and between the moves
that remove one:

- while a misplaced run can be picked up, columns are emptied and never filled;
- while none can, columns are filled, and emptied only to join a suit or to uncover such a run;
- a run is split to fill a column only when each column is one run, and then nothing is joined
  until the draw, unless that finishes a run.
"""

from __future__ import annotations

from ...cards.faces import KING
from ..stock import DRAW
from .column import RANK_OF, Column, fits
from .moves import source_of, target_of, written
from .rules import Spider

# Merits. Within each, higher cards go first, as lower ones can follow them.
FINISHES = 200
IN_SUIT = 100
LENGTHENS = 80
OUT_OF_SUIT = 60
TO_SPACE = 30
FILLS = 10
SPLITS = 1
# Added to those.
TURNS_UP = 6
EMPTIES = 10


def _is_misplaced(column: Column) -> bool:
    if len(column.run) == len(column.cards):
        return False
    under = column.under(len(column.run))
    return not (under and fits(column.run[0], under))


def _is_bare(position: Spider) -> bool:
    return all(len(column.run) == len(column.cards) for column in position.columns)


def _has_use_for_space(position: Spider) -> bool:
    return any(_is_misplaced(column) for column in position.columns)


def _merit_onto_card(position: Spider, move: str) -> int:
    """0 if it is not sensible."""
    source, target = position.columns[source_of(move)], position.columns[target_of(move)]
    count, rank = source.count_from(move), RANK_OF[move[0]]
    length = target.joined_length(move, count)
    if length == KING:
        return FINISHES
    if count < len(source.run):
        return LENGTHENS if length > len(source.run) else 0
    merit = (IN_SUIT if length > count else OUT_OF_SUIT) + rank
    if count == len(source.cards):
        after = position.after(move)
        pays = not (after.stock and _is_bare(after)) if length > count else _has_use_for_space(after)
        return merit + EMPTIES if pays else 0
    if not source.under(count):
        return merit + TURNS_UP
    return merit if length > count or _is_misplaced(source) else 0


def _moves_to_space(position: Spider, space: int) -> list[tuple[int, str]]:
    columns = list(enumerate(position.columns))
    if _has_use_for_space(position):
        return [
            (
                TO_SPACE + RANK_OF[column.run[0][0]] + TURNS_UP * (not column.under(len(column.run))),
                written(column.run[0], source, space),
            )
            for source, column in columns
            if _is_misplaced(column)
        ]
    if not _is_bare(position):
        return [
            (FILLS + RANK_OF[column.run[0][0]], written(column.run[0], source, space))
            for source, column in columns
            if len(column.run) < len(column.cards)
        ]
    if position.stock and not position.can_draw:
        return [(SPLITS, written(column.run[-1], source, space)) for source, column in columns if column.run[1:]]
    return []


def sensible_moves(position: Spider) -> list[tuple[int, str]]:
    by_rank, rated = position.by_rank(), []
    for source, column in enumerate(position.columns):
        for card in column.run:
            for target in by_rank[RANK_OF[card[0]] + 1]:
                move = written(card, source, target)
                if merit := _merit_onto_card(position, move):
                    rated.append((merit, move))
    if by_rank[0]:
        rated += _moves_to_space(position, by_rank[0][0])
    return rated + [(0, DRAW)] if position.can_draw else rated


def good_moves(position: Spider) -> list[str]:
    """Those that finish a run, or take a misplaced one to its own suit."""
    return [
        move
        for merit, move in sorted(sensible_moves(position), reverse=True)
        if merit == FINISHES or (merit >= IN_SUIT and _is_misplaced(position.columns[source_of(move)]))
    ]
