"""Klondike with a limit on the passes through the stock.

The columns are modelled as before. What goes is every shortcut that takes the stock to come round
again: an aligned waste is not as good as an empty one, no stock card is forced up, and none can wait.

Two others come in. A state is dropped if another with the same cards has been seen from which clicks
alone lead to it, or to the same with fewer turn-overs left. And in the last pass, taking a card
changes no other's place in the draws, so a safe card is never passed over.
"""

from __future__ import annotations

from .....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ...rules import Building
from ...talon import reach_of
from .bits import BIT
from .explore import Explorer
from .lines import real_line
from .moves import STOCK_DOWN, STOCK_UP, Model, Move, State
from .stock import MOST_STOCKS, Stock, Stocks

# Above every other part of a state's key.
TURNOVERS_KEY = 80
# Most deals are decided within this many states, before a second search would pay.
HEAD_START = 2000
# Nearer stock cards are tried first: each card passed over puts a move this far back in the order.
DELAY_A_CARD = 0.3


class LimitedStocks(Stocks):
    """A stock's key also holds how many times the waste may still be turned over."""

    def __init__(self, position: Building, passes: int) -> None:
        super().__init__(position.talon, position.turned, position.rules.draw)
        cards_key = sum(self._key_bit.values())
        bits = tuple(BIT[card] for card in position.talon)
        self.first = self._stock(bits, cards_key, position.turned, passes - 1 - position.turnovers)

    def _stock(self, bits: tuple[int, ...], cards_key: int, turned: int, turnovers_left: int) -> Stock:
        key = cards_key + turned + (turnovers_left << TURNOVERS_KEY)
        if key not in self._known:
            if len(self._known) >= MOST_STOCKS:
                self._known.clear()
            stock = self._known[key] = Stock(bits, turned, self._draw, key)
            stock.reach = sum(
                bits[index] for index in reach_of(len(bits), turned, self._draw, turnovers_left > 0).order
            )
            stock.last_if_aligned = 0
            if not turnovers_left:
                stock.under = {upper: lower for lower, upper in zip(bits, bits[1:]) if not lower & stock.reach}
        return self._known[key]

    def without(self, stock: Stock, card: int) -> Stock:
        """A card is taken in this pass if it can be: that leaves the same stock, and one more turn-over."""
        bits, index, turnovers_left = stock.bits, stock.bits.index(card), stock.key >> TURNOVERS_KEY
        cards_key = stock.key - (turnovers_left << TURNOVERS_KEY) - stock.turned - self._key_bit[card]
        turnovers_left -= index not in reach_of(len(bits), stock.turned, self._draw, False).clicks
        return self._stock(bits[:index] + bits[index + 1 :], cards_key, index, turnovers_left)


class LimitedModel(Model):
    def __init__(self, position: Building, passes: int) -> None:
        super().__init__(position, position.rules.draw)
        key, visible, anchored, up, endless, prepared = self.start
        self.lazy_stock = False
        self.stocks = LimitedStocks(position, passes)
        self.start = (key - endless.key + self.stocks.first.key, visible, anchored, up, self.stocks.first, prepared)
        self._draw = position.rules.draw
        # By a state's key without its moment: the most turn-overs left, and then the fewest cards turned.
        self._earliest: dict[int, tuple[int, int]] = {}

    def _is_outdone(self, key: int, turnovers_left: int, turned: int) -> bool:
        phase = turned % self._draw
        timeless = key - (turnovers_left << TURNOVERS_KEY) - turned + phase
        most_left, fewest_turned = self._earliest.get(timeless, (-1, 0))
        if (turnovers_left, -turned) >= (most_left, -fewest_turned):
            self._earliest[timeless] = turnovers_left, turned
            return False
        return fewest_turned <= turned or not phase

    def moves(self, state: State) -> list[Move]:
        key, _, _, up, stock, prepared = state
        turnovers_left = stock.key >> TURNOVERS_KEY
        if not prepared and self._is_outdone(key, turnovers_left, stock.turned):
            return []
        reach = reach_of(len(stock.bits), stock.turned, self._draw, turnovers_left > 0)
        moves, from_stock = [], []
        for move in super().moves(state):
            _, kind, card = move
            if kind in (STOCK_DOWN, STOCK_UP):
                from_stock.append((reach.clicks[stock.bits.index(card)], kind, card))
            else:
                moves.append(move)
        safe = [clicks for clicks, kind, card in from_stock if kind == STOCK_UP and card & self.safe(up)]
        if safe and not turnovers_left:
            nearest = min(safe)
            from_stock = [(clicks, kind, card) for clicks, kind, card in from_stock if clicks <= nearest]
            moves = moves if nearest else []
        delay = self._draw * DELAY_A_CARD
        return moves + [
            (STOCK_DOWN + clicks * delay - (kind == STOCK_UP) / 10, kind, card) for clicks, kind, card in from_stock
        ]


def search(position: Building, passes: int) -> Search:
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
