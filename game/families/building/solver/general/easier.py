"""An easier game with far fewer states, for one pack that builds in alternate colours. A loss there is a loss here.

As in `klondike/bits.py`, it forgets which of two twins a card lies on, and counts the places that each pair has left.
A card is anchored while it lies as it was dealt, on no parent. Every real move is a move here too, or changes nothing.
The reverse is not so: here a pile may be put on a card that is somewhere in it.

A face-up card at the bottom of a column is not anchored if a space would take it back. It then needs a column only
while no parent has a place for it. A card comes down only to help open a place that some move is waiting for, by the
argument in `klondike/moves.py`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from .....cards.faces import RANKS, SUITS
from ...advice.safe import is_safe_at
from ...parameters import ANY, ANY_CARDS, BUILT_RUN, COLOURS
from ...rules import Building
from ..klondike.bits import ACES, ALL, BIT, BOTH, HALF, KINGS, LOW_HALF, SPREAD, TO_CHILDREN, TO_PARENTS, mask
from ..klondike.moves import classes_of, parents_of, wanted_for
from ..klondike.stock import Stock, Stocks

SUIT_MASKS = [mask([rank + suit for rank in RANKS]) for suit in SUITS]
# Its key; the cards in the columns, those that are anchored, those under one that is, and those that are up; then the
# size of the reserve, and the stock.
State = tuple[int, int, int, int, int, int, Stock]
KEY: Final = 0
UP: Final = 4
STOCK_KEY_BITS = 60
# Its place in the order of trying, its card, and whether that goes up or to a column.
Move = tuple[int, int, bool]
TURNING, MOVING, RISING, STOCK_DOWN, STOCK_UP, COMING_DOWN = 0, 1, 2, 2, 3, 5


def applies_to(position: Building) -> bool:
    rules = position.rules
    is_stock_endless = not position.talon or (rules.draw and not rules.passes)
    is_plain = rules.packs == 1 and rules.group in (BUILT_RUN, ANY_CARDS) and not rules.builds_on_lowest
    # Only a board can leave a space that the reserve has not filled.
    has_spare_room = rules.cells or (position.reserve and () in position.columns)
    return bool(rules.build == COLOURS and is_stock_endless and is_plain and not has_spare_room)


def _each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


class Easier:
    def __init__(self, position: Building) -> None:
        self._rules, ranking = position.rules, position.ranking
        # Bits go by a card's height on its foundation.
        faces = {card: RANKS[height - 1] + card[1] for card, height in ranking.height.items()}
        bits = {card: BIT[face] for card, face in faces.items()}
        self._under: dict[int, int] = {}
        self._face_down = self._bottoms = placed = 0
        for column, hidden in zip(position.columns, position.hidden):
            placed += sum(bits[card] for card in column)
            self._face_down += sum(bits[card] for card in column[:hidden])
            self._bottoms += sum(bits[card] for card in column[:1])
            for depth, (under, card) in enumerate(zip(column, column[1:])):
                if depth < hidden or under not in ranking.parents[card]:
                    self._under[bits[card]] = bits[under]
        self._reserve = [0, *(bits[card] for card in position.reserve)]
        self._stocks = Stocks(tuple(faces[card] for card in position.talon), position.turned, self._rules.draw or 1)
        up = sum(bits[card] for pile in position.foundations for card in pile)
        anchored = sum(self._under) + self._bottoms
        self._bottoms += sum(self._reserve)
        self._fillers = ALL if self._rules.space == ANY else KINGS
        self._safe: dict[int, int] = {}
        self.cards = {bit: card for card, bit in bits.items()}
        self.start: State = (
            -1,
            placed,
            anchored,
            sum(self._under.values()),
            up,
            len(position.reserve),
            self._stocks.first,
        )

    def _safe_cards(self, up: int) -> int:
        """Of those that top a foundation, or are next for one."""
        if up not in self._safe:
            heights = tuple((up & cards).bit_count() for cards in SUIT_MASKS)
            self._safe[up] = sum(
                BIT[RANKS[height - 1] + suit]
                for suit, reached in zip(SUITS, heights)
                for height in (reached, reached + 1)
                if 0 < height <= len(RANKS) and is_safe_at(self._rules, heights, suit, height)
            )
        return self._safe[up]

    def _movers(self, state: State) -> tuple[int, int]:
        """The cards that can go to a column, and those that can go up. A safe one goes up as the only move."""
        _, placed, anchored, covered, up, reserve, stock = state
        rules, safe = self._rules, self._safe_cards(up)
        loose, visible = placed & ~anchored, placed & ~covered
        low, high = loose & LOW_HALF, loose >> HALF
        one_child = (low | high) * BOTH >> TO_PARENTS & LOW_HALF
        two_children = (low & high) * BOTH >> TO_PARENTS & LOW_HALF
        low, high = visible & LOW_HALF, visible >> HALF
        with_place = (low | high) & ~one_child | low & high & ~two_children
        fitting, bare = with_place * SPREAD >> TO_CHILDREN & ALL, with_place * BOTH & visible
        lack_one, lack_two = one_child & ~(low | high), two_children & ~(low & high)
        if lack_one.bit_count() + lack_two.bit_count() + (anchored & self._bottoms).bit_count() < rules.width:
            fitting, bare = fitting | self._fillers, visible if rules.space == ANY else bare
        following, apart = up + ACES, stock.reach | self._reserve[reserve]
        rising = following & (bare | apart)
        if forced := rising & safe & ~(stock.cards ^ stock.last_if_aligned if rules.draw > 1 else 0):
            return 0, forced & -forced
        movable = anchored & ~(covered & self._face_down) | apart
        if rules.comes_back and (tops := fitting & following >> 1 & up & ~safe):
            needed = parents_of(movable) | classes_of(following & visible) | lack_one | lack_two
            movable |= tops & wanted_for(needed & ~with_place, 0, up)
        return fitting & movable, rising

    def moves(self, state: State) -> list[Move]:
        _, _, anchored, _, up, reserve, stock = state
        shifts_reserve = self._reserve[reserve] | anchored & self._bottoms if reserve else 0
        moves = []
        for cards, goes_up in zip(self._movers(state), (False, True)):
            for card in _each(cards):
                if card & shifts_reserve or self._under.get(card & anchored, 0) & self._face_down:
                    order = TURNING
                elif card & stock.cards:
                    order = STOCK_UP if goes_up else STOCK_DOWN
                else:
                    order = RISING if goes_up else COMING_DOWN if card & up else MOVING
                moves.append((order, card, goes_up))
        return moves

    def better_keys(self, state: State) -> range:
        """Those of the same table with more of the stock within reach."""
        return self._stocks.better_keys(state[KEY], state[-1]) if self._rules.draw == 3 else range(0)

    def has_buried_card(self, state: State) -> bool:
        """Whether some anchored card could never leave, even if a place that has once been bared stayed free.

        As in `klondike/buried.py`, a card that is loose now keeps a place until it goes up. Each card
        that leaves a reserve, or the bottom of a column, brings out one more of the reserve.
        """
        _, placed, anchored, covered, up, reserve, stock = state
        loose, visible, bottoms = placed & ~anchored, placed & ~covered, anchored & self._bottoms
        was_visible, apart = visible, stock.cards | (up if self._rules.comes_back else 0)
        kings = KINGS if (bottoms | loose & KINGS).bit_count() < self._rules.width else 0
        anchored |= self._reserve[reserve]
        while anchored and (reserve or self._rules.space != ANY):
            staying = loose & ~up
            low, high = staying & LOW_HALF, staying >> HALF
            crowded, two_children = (low | high) * BOTH, (low & high) * BOTH >> TO_PARENTS
            low, high = visible & LOW_HALF, visible >> HALF
            taken = ((crowded >> TO_PARENTS & ~(low & high) | two_children) & LOW_HALF) * BOTH & was_visible
            liftable = (visible | stock.cards | self._reserve[reserve]) & ~taken | up
            before, up = up, (liftable + ACES ^ liftable) & liftable
            if not reserve and (bottoms & ~anchored or loose & KINGS & up):
                kings = KINGS
            fitting = ((low | high) * SPREAD >> TO_CHILDREN & ~crowded | (low & high) * SPREAD >> TO_CHILDREN) & ALL
            leaving = anchored & ~(covered & self._face_down) & (fitting | kings | up)
            arriving = apart & (fitting | kings) & ~visible
            if not (leaving or arriving or up != before):
                return True
            anchored, visible = anchored ^ leaving, visible | arriving
            for card in _each(leaving):
                if card in self._under:
                    covered, visible = covered ^ self._under[card], visible | self._under[card]
                elif reserve:
                    visible, reserve = visible | self._reserve[reserve], reserve - 1
                    anchored |= self._reserve[reserve]
        return False

    def after(self, state: State, card: int, goes_up: bool) -> State:
        _, placed, anchored, covered, up, reserve, stock = state
        if card & stock.cards:
            stock = self._stocks.without(stock, card)
        elif card == self._reserve[reserve]:
            reserve -= 1
        elif reserve and card & anchored & self._bottoms:
            refill, reserve = self._reserve[reserve], reserve - 1
            placed, anchored = placed | refill, anchored ^ card | refill
        elif card & anchored:
            anchored, covered = anchored ^ card, covered ^ self._under.get(card, 0)
        placed, up = (placed & ~card, up | card) if goes_up else (placed | card, up & ~card)
        if not reserve:
            anchored &= ~(self._bottoms & self._fillers & ~(covered & self._face_down))
        key = ((reserve << 2 * HALF | anchored) << 2 * HALF | up) << STOCK_KEY_BITS | stock.key
        return key, placed, anchored, covered, up, reserve, stock
