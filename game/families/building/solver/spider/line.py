"""From a search's moves to a line that is fit to be shown: no cards take two moves where one would do."""

from __future__ import annotations

from collections.abc import Iterator

from ...parameters import Rules
from .board import DRAWING, Columns, Move, drawn, is_legal, moved, spelled


def _replayed(columns: Columns, moves: list[Move]) -> Columns | None:
    for move in moves:
        if not is_legal(columns, move):
            return None
        columns = moved(columns, *move)
    return columns


def _shortcuts(moves: list[Move]) -> Iterator[list[Move]]:
    """The moves with the first merged into a later one that takes as many cards on. They may be illegal."""
    first = moves[0]
    for index, later in enumerate(moves):
        if later.source == first.target and later.size >= first.size:
            between, rest = moves[1:index], moves[index + 1 :]
            if later.size == first.size:
                direct = [first._replace(target=later.target)] if later.target != first.source else []
                yield direct + between + rest
                yield between + direct + rest
            return


def _shortened(columns: Columns, moves: list[Move]) -> list[Move]:
    """Card moves that end in the same table."""
    end, kept = _replayed(columns, moves), []
    while moves:
        shorter = next((other for other in _shortcuts(moves) if _replayed(columns, other) == end), None)
        if shorter is None:
            kept.append(moves[0])
            columns, shorter = moved(columns, *moves[0]), moves[1:]
        moves = shorter
    return kept


def line_for(columns: Columns, rows: list[bytes], moves: list[Move], rules: Rules) -> list[str]:
    line = []
    for row in [*rows, b""]:
        count = moves.index(DRAWING) if row else len(moves)
        for move in _shortened(columns, moves[:count]):
            line.append(spelled(columns, move, rules))
            columns = moved(columns, *move)
        if row:
            line.append(spelled(columns, DRAWING, rules))
            columns, moves = drawn(columns, row), moves[count + 1 :]
    return line
