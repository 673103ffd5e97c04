"""How a move is written: a face, the column that it leaves and the one that it goes to, as in `7H20`."""

from __future__ import annotations

from ...cards.faces import RANK
from ..stock import DRAW

# The tenth is written 0.
COLUMNS = "1234567890"


def written(card: str, source: int, target: int) -> str:
    return card[:2] + COLUMNS[source] + COLUMNS[target]


def source_of(move: str) -> int:
    return COLUMNS.index(move[2])


def target_of(move: str) -> int:
    return COLUMNS.index(move[3])


def is_card_move(move: str) -> bool:
    return len(move) == 4 and move[:2] in RANK and move[2] in COLUMNS and move[3] in COLUMNS


def read_move(item: str) -> str:
    """Two digits are two columns, so `7H10` goes from the first to the tenth. Among more, `10` is the tenth."""
    move = item[:2] + item[2:].replace("10", "0") if len(item) > 4 else item
    return move if is_card_move(move) else DRAW if item == DRAW.upper() else ""
