"""A table as someone describes it, which need not be one that can exist."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    # A pile, and an index in it.
    Place = tuple[str, int]

UNKNOWN, GONE = "??", "--"
# Piles go by their names on the table. These two keep their length, with GONE in an empty place.
SHAPE, CELLS = "tableau", "cells"
STOCK, WASTE, RESERVE, FOUNDATION, REMOVED = "stock", "waste", "reserve", "foundation", "removed"
# Discarded cards that the board does not list.
UNLISTED = "unlisted"


class Board:
    """The stock lists its next card first, and every other pile its buried one.

    A card that was given by its rank alone has a suit made up for it, in lower case.
    """

    def __init__(self, piles: dict[str, list[str]], hidden: dict[str, int], turnovers: int = 0, base: str = "") -> None:
        self.piles = piles
        # By column, the cards that lie face down.
        self.hidden = hidden
        self.turnovers = turnovers
        # The rank that starts the foundations, where the deal decides it.
        self.base = base

    def __getitem__(self, pile: str) -> list[str]:
        return self.piles.get(pile, [])

    def changed(self, change: Callable[[str], str] = str) -> Board:
        """A copy, with each card changed."""
        piles = {pile: [card if card == GONE else change(card) for card in cards] for pile, cards in self.piles.items()}
        return Board(piles, dict(self.hidden), self.turnovers, self.base)

    def places(self, piles: Iterable[str]) -> list[Place]:
        return [(pile, index) for pile in piles for index, card in enumerate(self[pile]) if card != GONE]

    def cards(self, piles: Iterable[str]) -> list[str]:
        return [card for pile in piles for card in self[pile] if card != GONE]
