"""How a removal is written: a king alone, as `KH`, or a pair with its higher rank first, as `7H6S`."""

from __future__ import annotations

from ...cards.faces import RANK
from ..stock import DRAW


def cards_in(move: str) -> tuple[str, ...]:
    """The cards that a move removes: none for a draw, or for text that is no move."""
    cards = (move,) if len(move) == 2 else (move[:2], move[2:])
    return cards if cards[0] in RANK and cards[-1] in RANK else ()


def pair(card: str, other: str) -> str:
    return card + other if (RANK[card], card) > (RANK[other], other) else other + card


def read_move(item: str) -> str:
    """Any one card or two are read, for the rules to refuse if they do not add up."""
    cards = cards_in(item)
    if len(cards) == 2:
        return pair(cards[0], cards[1])
    return item if cards else DRAW if item == DRAW.upper() else ""
