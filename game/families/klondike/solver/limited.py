"""Klondike with a limit on the passes through the stock.

The columns are modelled as before. What goes is every shortcut that takes the stock to come round
again: an aligned waste is not as good as an empty one, no stock card is forced up, and none can wait.
"""

from __future__ import annotations

from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ..rules import Klondike
from ..talon import reach_of
from .bits import BIT
from .explore import Explorer
from .lines import real_line
from .moves import Model
from .stock import MOST_STOCKS, Stock, Stocks

# Above every other part of a state's key.
TURNOVERS_KEY = 80
# Most deals are decided within this many states, before a second search would pay.
HEAD_START = 2000


class LimitedStocks(Stocks):
    """A stock's key also holds how many times the waste may still be turned over."""

    def __init__(self, position: Klondike, passes: int) -> None:
        super().__init__(position.talon, position.turned, position.draw)
        cards_key = sum(self._key_bit.values())
        bits = tuple(BIT[card] for card in position.talon)
        self.first = self._stock(bits, cards_key, position.turned, passes - 1 - position.turnovers)

    def _stock(self, bits: tuple[int, ...], cards_key: int, turned: int, turnovers_left: int) -> Stock:
        key = cards_key + turned + (turnovers_left << TURNOVERS_KEY)
        if key not in self._known:
            if len(self._known) >= MOST_STOCKS:
                self._known.clear()
            stock = self._known[key] = Stock(bits, turned, self._draw, key)
            stock.reach = sum(bits[index] for index in reach_of(len(bits), turned, self._draw, turnovers_left > 0).order)
            stock.last_if_aligned = 0
        return self._known[key]

    def without(self, stock: Stock, card: int) -> Stock:
        """A card is taken in this pass if it can be: that leaves the same stock, and one more turn-over."""
        bits, index, turnovers_left = stock.bits, stock.bits.index(card), stock.key >> TURNOVERS_KEY
        cards_key = stock.key - (turnovers_left << TURNOVERS_KEY) - stock.turned - self._key_bit[card]
        turnovers_left -= index not in reach_of(len(bits), stock.turned, self._draw, False).clicks
        return self._stock(bits[:index] + bits[index + 1 :], cards_key, index, turnovers_left)


class LimitedModel(Model):
    def __init__(self, position: Klondike, passes: int) -> None:
        super().__init__(position, position.draw)
        key, visible, anchored, up, endless, prepared = self.start
        self.lazy_stock = False
        self.stocks = LimitedStocks(position, passes)
        self.start = (key - endless.key + self.stocks.first.key, visible, anchored, up, self.stocks.first, prepared)


def search(position: Klondike, passes: int) -> Search:
    model = LimitedModel(position, passes)
    main = Explorer(model)
    # A loss with endless passes of one card is a loss here too, and far quicker to prove.
    easier = Explorer(Model(position, 1))
    while main.plan is None:
        if main.exhausted or easier.exhausted:
            return Solution(UNWINNABLE)
        yield main.visited + easier.visited
        is_easier_due = easier.plan is None and main.visited > HEAD_START + 2 * easier.visited
        (easier if is_easier_due else main).attempt()
    return Solution(WINNABLE, real_line(model, position, main.plan))
