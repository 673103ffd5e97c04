"""Cards, written as in `7H` and `TD`, and the numbered shuffle."""

from __future__ import annotations

RANKS = "A23456789TJQK"
SUITS = "CDHS"
CARDS = tuple(rank + suit for rank in RANKS for suit in SUITS)
RANK = {card: index // 4 + 1 for index, card in enumerate(CARDS)}
KING = 13
DRAW = "d"
LAST_DEAL = 2147483647


def is_red(card: str) -> bool:
    return card[1] in "DH"


def shuffled(deal: int) -> tuple[str, ...]:
    """The deck for a deal number, by the shuffle of Microsoft FreeCell."""
    left = list(CARDS)
    deck = []
    state = deal
    while left:
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        deck.append(left.pop())
    return tuple(deck)
