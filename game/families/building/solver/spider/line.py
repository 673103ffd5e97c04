"""From a search's moves to a line that is fit to be shown: no cards take two moves where one would do."""

from __future__ import annotations

from operator import eq

from .....search.detours import without_detours
from ...parameters import Rules
from .board import DRAWING, Columns, Move, drawn, is_legal, moved, spelled


def _after(columns: Columns, move: Move) -> Columns | None:
    return moved(columns, *move) if is_legal(columns, move) else None


def _detour(moves: list[Move]) -> tuple[int, Move] | None:
    """The first move's cards go on in the next one that takes as many from where they went."""
    first = moves[0]
    for index, later in enumerate(moves):
        if later.source == first.target and later.size >= first.size:
            return (index, first._replace(target=later.target)) if later.size == first.size else None
    return None


def line_for(columns: Columns, rows: list[bytes], moves: list[Move], rules: Rules) -> list[str]:
    line = []
    for row in [*rows, b""]:
        count = moves.index(DRAWING) if row else len(moves)
        for move in without_detours(columns, moves[:count], _after, _detour, eq):
            line.append(spelled(columns, move, rules))
            columns = moved(columns, *move)
        if row:
            line.append(spelled(columns, DRAWING, rules))
            columns, moves = drawn(columns, row), moves[count + 1 :]
    return line
