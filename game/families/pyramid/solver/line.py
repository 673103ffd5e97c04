"""From the pairs of a line to its moves."""

from __future__ import annotations

from ...stock import DRAW
from ..moves import cards_in
from ..rules import Pyramid


def line_for(position: Pyramid, pairs: list[str], remaining: int = 0) -> list[str]:
    """Kings and the chosen pairs go as soon as they can, so no line with these pairs draws less."""
    line = []
    while position.remaining != remaining:
        ready = [move for move in position.legal() if move in pairs or len(cards_in(move)) == 1]
        line.append(ready[0] if ready else DRAW)
        position = position.play(line[-1])
    return line
