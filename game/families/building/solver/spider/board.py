"""Spider in bytes, for speed.

A card is 16 times its suit plus its rank, so it continues the run of the card that is one more. A
face-down card has DOWN added. A column is bytes, buried card first.
"""

from __future__ import annotations

from typing import NamedTuple

from .....cards.faces import KING, RANKS, SUITS
from ....stock import DRAW
from ...moves import written
from ...parameters import Rules
from ...rules import Building

RANK_BITS = 15
DOWN = 64
CODES = {rank + suit: 16 * number + index + 1 for number, suit in enumerate(SUITS) for index, rank in enumerate(RANKS)}
FACES = {code: face for face, code in CODES.items()}
FULL_RUNS = tuple(bytes(range(CODES["K" + suit], CODES["A" + suit] - 1, -1)) for suit in SUITS)

Columns = tuple[bytes, ...]


class Move(NamedTuple):
    source: int
    size: int
    target: int


DRAWING = Move(0, 0, 0)


def encoded(cards: tuple[str, ...], hidden: int = 0) -> bytes:
    return bytes(CODES[card[:2]] + DOWN * (depth < hidden) for depth, card in enumerate(cards))


def columns_of(position: Building) -> Columns:
    return tuple(map(encoded, position.columns, position.hidden))


def rows_of(position: Building) -> list[bytes]:
    """The draws to come."""
    stock, width = position.stock, position.rules.width
    return [encoded(stock[start : start + width]) for start in range(0, len(stock), width)]


def run_length(column: bytes) -> int:
    length = 1
    while length < len(column) and column[-length - 1] == column[-length] + 1:
        length += 1
    return length if column else 0


def without(column: bytes, size: int) -> bytes:
    rest = column[:-size]
    # A board may bury a whole run, which leaves when it is bared.
    while rest.endswith(FULL_RUNS):
        rest = rest[:-KING]
    return rest[:-1] + bytes((rest[-1] - DOWN,)) if rest and rest[-1] > DOWN else rest


def laid(column: bytes, cards: bytes) -> bytes:
    column += cards
    return without(column, KING) if column.endswith(FULL_RUNS) else column


def moved(columns: Columns, source: int, size: int, target: int) -> Columns:
    changed = list(columns)
    changed[source] = without(columns[source], size)
    changed[target] = laid(columns[target], columns[source][-size:])
    return tuple(changed)


def can_draw(columns: Columns) -> bool:
    return all(columns) or sum(map(len, columns)) < len(columns)


def drawn(columns: Columns, row: bytes) -> Columns:
    return tuple([laid(column, row[index : index + 1]) for index, column in enumerate(columns)])


def is_legal(columns: Columns, move: Move) -> bool:
    source, target = columns[move.source], columns[move.target]
    if move.source == move.target or move.size > run_length(source):
        return False
    return not target or target[-1] & RANK_BITS == (source[-move.size] & RANK_BITS) + 1


def card_moves(columns: Columns) -> list[Move]:
    """Every legal one."""
    ranks = [column[-1] & RANK_BITS if column else 0 for column in columns]
    moves = []
    for source, column in enumerate(columns):
        length = run_length(column)
        for target, rank in enumerate(ranks):
            if not rank:
                moves += [Move(source, size, target) for size in range(1, length + 1)]
            elif 0 < rank - ranks[source] <= length:
                moves.append(Move(source, rank - ranks[source], target))
    return moves


def spelled(columns: Columns, move: Move, rules: Rules) -> str:
    if not move.size:
        return DRAW
    return written(rules, FACES[columns[move.source][-move.size]], move.source, move.target)
