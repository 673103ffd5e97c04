"""Pyramid's search: which cards to pair. When to draw follows from that."""

from __future__ import annotations

from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ..rules import Pyramid
from .beam import Beam
from .board import Board
from .line import line_for

FIRST_WIDTH = 12
WIDENING = 6
LIFTS = {"pyramid": 8}


def search(position: Pyramid) -> Search:
    """Ever wider beams, until one wins or one has had room for every state."""
    board = Board(position)
    if not board.has_enough_partners():
        return Solution(UNWINNABLE)
    beam, width = Beam(board), FIRST_WIDTH
    while True:
        pairs = yield from beam.sweep(width)
        if pairs is not None:
            return Solution(WINNABLE, line_for(position, [board.move(pair) for pair in pairs]))
        if beam.was_exhaustive:
            return Solution(UNWINNABLE)
        width *= WIDENING
