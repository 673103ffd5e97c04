"""The moves worth searching from a Klondike state, and why the others can be left out.

Safe cards (Blake and Gent). A card of rank r is safe when the foundations of the other colour have
reached r-2 and its twin's has reached r-3. Any card that could lie on it can go up instead, and so
can any card that could lie on that one; lower cards are up already. So a winning line that keeps a
safe card in a column still wins if the card is up and whatever was built on it is sent up too.
Hence: a safe column card goes up as the only move, no safe card comes down, and no safe stock card
goes to a column. The cards that make a card safe are safe themselves, so it stays safe.

Safe stock cards. In draw 1, removing a card puts no other out of reach, so a safe one goes up as
the only move. In draw 3 that holds just for the last card of an aligned stock: the others keep
their places, the new last card comes within reach, and the stock stays aligned, which is the least
that playing the card later could leave.

Preparing. Call a move preparatory if it brings a card down from a foundation or, in draw 1, takes
one from the stock. Such a move stays possible while it waits, and waiting hinders only a move that
needs its result. So any winning line can be reordered until each run of preparatory moves holds
just what the move after it needs, and pairs that cancel (a card placed, then sent up unused) can be
merged or dropped. That next move needs at most one class opened, and the cards before its own sent
up. The search therefore follows only runs of this form:

1. Cards are placed that help to open a closed class which some other move is waiting for: cards of
   that class, their parents, and cards that lie over those on a foundation (`wanted_for`). A stock
   card is used by the very next placing or by step 3, since it could otherwise wait; so is the
   last card to come down.
2. Stock cards of one suit go up, leading to a column card whose class is open.
3. The move that was prepared for is made.
"""

from __future__ import annotations

from typing import Final

from .....cards.faces import RANK
from ...rules import Building
from .bits import (
    ACES,
    ALL,
    BIT,
    BOTH,
    CARD,
    CHILDREN,
    HALF,
    KINGS,
    LANE,
    LOW_HALF,
    SPREAD,
    TO_CHILDREN,
    TO_PARENTS,
    TWIN,
    mask,
    open_classes,
)
from .stock import Stock, Stocks

REVEAL, COLUMN_UP, STOCK_DOWN, STOCK_UP, COME_DOWN = range(5)

# These are plain tuples, which are far quicker to make than named ones. Unpack them, or index them by name.
# A move is its place in the search order, its kind and its card's bit.
Move = tuple[float, int, int]
ORDER: Final = 0
KIND: Final = 1
MOVED: Final = 2
# key, visible, anchored, up, stock, and the last move if it was preparatory.
State = tuple[int, int, int, int, Stock, Move | None]
KEY: Final = 0
VISIBLE: Final = 1
ANCHORED: Final = 2
UP: Final = 3
STOCK: Final = 4

MOVES: list[dict[int, Move]] = [
    {bit: (kind + RANK[card] / 16, kind, bit) for bit, card in CARD.items()} for kind in range(5)
]
# A key adds up foundation heights (4 bits each), anchored counts (3 bits each) and the stock's key.
HEIGHT_KEY = {bit: 1 << 29 + 4 * (bit.bit_length() // LANE) for bit in CARD}
FIRST_COLUMN_KEY = 45
PREPARED_KEY = 66


def _safe_cards(up: int) -> int:
    """Works on classes: those whose other colour is all up two below, and own colour three below."""
    complete = up & up >> HALF
    other_colour = (complete * BOTH >> LANE & LOW_HALF) << 2 | ACES * 3
    own_colour = complete << 3 | ACES * 7
    return (other_colour & own_colour & LOW_HALF) * BOTH & ALL


def classes_of(cards: int) -> int:
    return (cards | cards >> HALF) & LOW_HALF


def parents_of(cards: int) -> int:
    return classes_of(cards) * BOTH >> TO_PARENTS & LOW_HALF


def _lanes_of(cards: int) -> int:
    carried = cards + ALL & ~ALL
    return carried - (carried >> LANE - 1)


def wanted_for(classes: int, in_stock: int, on_foundations: int) -> int:
    """The cards whose placing could help to open one of `classes`."""
    wanted = 0
    supply = in_stock | on_foundations
    more = classes * BOTH & supply
    while more:
        wanted |= more
        more = (parents_of(more) * BOTH & supply | (more & on_foundations) << 1 & on_foundations) & ~wanted
    return wanted


class Model:
    """One position's fixed facts, and the states that follow from it."""

    def __init__(self, position: Building, draw: int, *, cards_come_down: bool = True) -> None:
        self.may_come_down = ALL if cards_come_down else 0
        self.lazy_stock = draw == 1
        self.stocks = Stocks(position.talon, position.turned, draw)
        self.beneath: dict[int, int] = {}
        self.column_key: dict[int, int] = {}
        self.bases = visible = anchored = 0
        for index, (column, hidden) in enumerate(zip(position.columns, position.hidden)):
            pile = [BIT[card] for card in column[: hidden + 1]]
            self.beneath.update(zip(pile, [0, *pile]))
            self.column_key.update(dict.fromkeys(pile, 1 << FIRST_COLUMN_KEY + 3 * index))
            self.bases |= sum(pile[:1])
            anchored |= sum(pile)
            visible |= mask(column[hidden:])
        up = sum(map(mask, position.foundations))
        stock = self.stocks.first
        key = stock.key + sum(self.column_key.values()) + sum(HEIGHT_KEY[bit] for bit in CARD if bit & up)
        self.start: State = (key, visible, anchored, up, stock, None)
        self._safe: dict[int, int] = {}

    def safe(self, up: int) -> int:
        if up not in self._safe:
            self._safe[up] = _safe_cards(up)
        return self._safe[up]

    def possible(self, state: State, classes: int) -> tuple[int, int, int, int, int]:
        """The cards that can make each kind of move, with nothing pruned but a king's idle shift."""
        _, visible, anchored, up, stock, _ = state
        fitting = classes * SPREAD >> TO_CHILDREN & ALL
        if (visible & (anchored | KINGS)).bit_count() < 7:
            fitting |= KINGS
        following = up + ACES
        return (
            fitting & visible & anchored & ~(self.bases & KINGS),
            following & visible & classes * BOTH,
            fitting & stock.reach,
            following & stock.reach,
            fitting & following >> 1,
        )

    def moves(self, state: State) -> list[Move]:
        _, visible, anchored, up, stock, prepared = state
        classes = open_classes(visible, anchored)
        reveal, column_up, stock_down, stock_up, come_down = self.possible(state, classes)
        safe = self.safe(up)
        if forced := column_up & safe:
            return [MOVES[COLUMN_UP][forced & -forced]]
        if forced := stock_up & safe & (ALL if self.lazy_stock else stock.last_if_aligned):
            return [MOVES[STOCK_UP][forced & -forced]]
        stock_down &= ~(stock_up & safe)
        come_down &= ~safe & self.may_come_down

        # Column cards that are next in their suits, or will be once lazy stock cards have gone up.
        lazy = stock.cards if self.lazy_stock else 0
        rising = (up | lazy) + ACES & visible
        ready = rising & classes * BOTH
        if prepared:
            _, kind, card = prepared
            if kind == STOCK_UP:
                return [MOVES[COLUMN_UP if column_up & card << 1 else STOCK_UP][card << 1]]
            reveal &= CHILDREN[card]
            ready &= TWIN[card]
            column_up &= ready
            if kind == STOCK_DOWN:
                come_down &= CHILDREN[card]
            if kind == STOCK_DOWN or not lazy:
                stock_down &= CHILDREN[card]
            if not lazy:
                stock_up = 0
        if lazy:
            stock_up &= _lanes_of(ready)
            stock_down &= ~(classes * BOTH)
        if come_down or (lazy and stock_down):
            homeless = visible & anchored | (0 if lazy else stock.reach)
            wanted = wanted_for((parents_of(homeless) | classes_of(rising)) & ~classes, lazy, up & ~safe)
            come_down &= wanted
            if lazy:
                stock_down &= wanted

        moves = []
        for cards, table in zip((reveal, column_up, stock_down, stock_up, come_down), MOVES):
            while cards:
                card = cards & -cards
                cards ^= card
                moves.append(table[card])
        return moves

    def play(self, state: State, move: Move) -> State:
        key, visible, anchored, up, stock, _ = state
        _, kind, card = move
        if kind == COME_DOWN:
            return key - HEIGHT_KEY[card], visible | card, anchored, up ^ card, stock, move
        if kind >= STOCK_DOWN:
            after = self.stocks.without(stock, card)
            key += after.key - stock.key
            prepared = move if self.lazy_stock else None
            if kind == STOCK_DOWN:
                return key, visible | card, anchored, up, after, prepared
            if card & self.safe(up):
                prepared = None
            return key + HEIGHT_KEY[card], visible, anchored, up | card, after, prepared
        if card & anchored:
            key -= self.column_key[card]
            anchored ^= card
            visible |= self.beneath[card]
        if kind == COLUMN_UP:
            return key + HEIGHT_KEY[card], visible ^ card, anchored, up | card, stock, None
        return key, visible, anchored, up, stock, None
