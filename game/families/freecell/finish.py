"""Playing out a game in which the cards need only go up."""

from __future__ import annotations

from ...cards.faces import KING, RANK, RANKS
from ..game import Finish
from .rules import FOUNDATION, FreeCell


def finish(position: FreeCell) -> Finish | None:
    """It is asked for after every move, so it makes no positions on the way."""
    wanted, bare = position.wanted(), position.bare()
    moves = []
    while wanted:
        ready = [(RANK[card], card) for card in wanted if card in bare]
        if not ready:
            return None
        rank, card = min(ready)
        wanted.remove(card)
        if rank < KING:
            wanted.append(RANKS[rank] + card[1])
        bare.append(position.under(card))
        moves.append(card + FOUNDATION)
    return Finish(moves, 0) if moves else None
