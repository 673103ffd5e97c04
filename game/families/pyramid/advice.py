"""Pyramid by rule of thumb, and the moves that cannot go wrong."""

from __future__ import annotations

from ...cards.faces import RANK
from ..stock import DRAW
from .moves import cards_in
from .partners import has_enough_partners, is_last_pair, with_no_other_partner
from .rules import Pyramid

KING_ALONE = 10
# A card is in the way unless it is needed as a partner, so removing those that no other can need is safe.
SAFE = 9
# For each card that leaves the pyramid. Each card that this frees adds 1.
FROM_PYRAMID = 2


def _merit(position: Pyramid, move: str) -> int:
    """Higher is better; below zero throws the game away."""
    if move == DRAW:
        return 0
    cards = cards_in(move)
    if len(cards) == 1:
        return KING_ALONE
    rank, after = RANK[cards[0]], position.after(move)
    is_needed = any(RANK[card] in (rank, RANK[cards[1]]) for card in position.in_pyramid())
    if not is_needed or is_last_pair(position, cards[0]) or with_no_other_partner(position, cards):
        return SAFE
    if not has_enough_partners(after, rank) and has_enough_partners(position, rank):
        return -1
    freed = [card for card in after.free() if card not in position.free()]
    return FROM_PYRAMID * (after.cleared - position.cleared) + len(freed)


def sensible_moves(position: Pyramid) -> list[tuple[int, str]]:
    rated = [(_merit(position, move), move) for move in position.legal()]
    return [(merit, move) for merit, move in rated if merit >= 0] or [(0, move) for _, move in rated]


def good_moves(position: Pyramid) -> list[str]:
    return [move for merit, move in sorted(sensible_moves(position), reverse=True) if merit >= SAFE]


def safe_move(position: Pyramid) -> str:
    """Only kings: finding the pairs is the game."""
    return min([move for move in position.legal() if len(cards_in(move)) == 1] or [""])
