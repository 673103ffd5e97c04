"""Piles that the rules do not tell apart, such as cells: a card is shown in the one that the player chose."""

from __future__ import annotations


class Seats:
    """The rules fill their first empty place. This keeps which pile shows each place, and only empty ones trade."""

    def __init__(self) -> None:
        self._piles: list[str] = []
        # In the rules' order.
        self.empty: list[str] = []

    def shown(self, piles: list[str], cards: tuple[str, ...]) -> list[str]:
        """The card for each of `piles`, from those in the rules' places. An empty one has ""."""
        if len(piles) != len(self._piles):
            self._piles = list(piles)
        self.empty = [pile for pile, card in zip(self._piles, cards) if not card]
        return [cards[self._piles.index(pile)] for pile in piles]

    def choose(self, pile: str) -> None:
        """If it is an empty one, the next card goes there."""
        if pile in self.empty:
            trade = {pile: self.empty[0], self.empty[0]: pile}
            self._piles = [trade.get(each, each) for each in self._piles]
            self.empty = [trade.get(each, each) for each in self.empty]
