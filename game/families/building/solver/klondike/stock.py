"""The stock without clicks: every card that clicking can bring to the top is on offer at once."""

from __future__ import annotations

from ...talon import reach_of
from .bits import BIT

# Stocks kept for reuse. Each takes under a kilobyte.
MOST_STOCKS = 30_000


class Stock:
    """What is left of the talon. `key` tells it from every other stock of the same deal."""

    __slots__ = ("bits", "cards", "key", "last_if_aligned", "reach", "turned", "under")

    def __init__(self, bits: tuple[int, ...], turned: int, draw: int, key: int) -> None:
        self.bits = bits
        self.turned = turned
        self.key = key
        # In a last pass, the card that each one keeps out of reach.
        self.under: dict[int, int] = {}
        self.cards = sum(bits)
        self.reach = sum([bits[index] for index in reach_of(len(bits), turned, draw).order])
        self.last_if_aligned = bits[-1] if bits and not turned else 0


class Stocks:
    def __init__(self, talon: tuple[str, ...], turned: int, draw: int) -> None:
        self._draw = draw
        self._known: dict[int, Stock] = {}
        bits = tuple(BIT[card] for card in talon)
        # The bits below these hold the count of cards turned.
        self._key_bit = {bit: (32 if len(bits) < 32 else 64) << index for index, bit in enumerate(bits)}
        turned = self._canonical(turned, len(bits))
        self.first = Stock(bits, turned, draw, sum(self._key_bit.values()) + turned)

    def _canonical(self, turned: int, size: int) -> int:
        """An aligned waste reaches just what an empty one does, so it is taken as empty."""
        return 0 if turned % self._draw == 0 or turned == size else turned

    def better_keys(self, key: int, stock: Stock) -> range:
        """In draw 3, the keys of the states that differ from this one only in having more cards within reach.

        A shifted waste reaches all that an aligned one does, and all that a later one in step with it does.
        """
        turned = stock.turned
        return range(key - turned + turned % 3, key, 3) if turned else range(key + 1, key + len(stock.bits))

    def without(self, stock: Stock, card: int) -> Stock:
        bits = stock.bits
        index = bits.index(card)
        turned = self._canonical(index, len(bits) - 1)
        key = stock.key - stock.turned - self._key_bit[card] + turned
        after = self._known.get(key)
        if after is None:
            if len(self._known) >= MOST_STOCKS:
                self._known.clear()
            after = self._known[key] = Stock(bits[:index] + bits[index + 1 :], turned, self._draw, key)
        return after
