"""Deal numbers."""

from __future__ import annotations

from .faces import FACES

LAST_DEAL = 2147483647


def shuffled(deal: int, pack: tuple[str, ...] = FACES) -> tuple[str, ...]:
    """The deck for a deal number, by the shuffle of Microsoft FreeCell."""
    left = list(pack)
    deck = []
    state = deal
    while left:
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % len(left)
        left[index], left[-1] = left[-1], left[index]
        deck.append(left.pop())
    return tuple(deck)
