"""The foundations for the search, and which cards may go up without a thought."""

from __future__ import annotations

from .....cards.faces import KING, SUITS
from .stacks import Stack

# For each card that lies over the next one of a foundation.
OVER_WANTED_CARD = 2

OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))
SAME_COLOUR = (3, 2, 1, 0)


def _is_safe(heights: tuple[int, ...], suit: int) -> bool:
    """Whether a winnable position stays so when this suit's next card goes up.

    A run moves only as far as its cards could one by one, so take a winning line of single moves. The card
    serves it only as a place for the two that are a rank lower in the other colour. If those can go up
    instead, and so can the one card that might need them in turn, the line still wins, with room to spare.
    """
    height = heights[suit]
    return heights[SAME_COLOUR[suit]] >= height - 2 and all(
        heights[other] >= height - 1 for other in OTHER_COLOUR[suit]
    )


class Foundations(dict[Stack, int]):
    """`foundations[stack]` estimates the work that is left in that column. `known` shares them within a search."""

    __slots__ = ("_known", "heights", "safe", "wanted")

    def __init__(self, heights: tuple[int, ...], known: dict[tuple[int, ...], Foundations]) -> None:
        known[heights] = self
        self._known = known
        self.heights = heights
        self.wanted = {height * len(SUITS) + suit for suit, height in enumerate(heights) if height < KING}
        self.safe = {card for card in self.wanted if _is_safe(heights, card % len(SUITS))}

    def __missing__(self, stack: Stack) -> int:
        cards = stack.cards
        buried = sum(len(cards) - 1 - cards.index(card) for card in self.wanted if card in cards)
        cost = self[stack] = stack.cost + OVER_WANTED_CARD * buried
        return cost

    def raised(self, card: int) -> Foundations:
        suit = card % len(SUITS)
        heights = (*self.heights[:suit], self.heights[suit] + 1, *self.heights[suit + 1 :])
        return self._known[heights] if heights in self._known else Foundations(heights, self._known)
