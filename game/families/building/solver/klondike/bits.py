"""Klondike positions as bit masks.

Twins are the two cards of one rank and colour; together they are a class. A run lying on one twin
can always move to the other when that is uncovered, so which card lies on which is forgotten. (The
representation is from Hy Vuong's lonelybot.) What is kept:

    visible   face-up column cards
    anchored  face-down cards, and each column's deepest face-up card until it first moves
    up        cards on the foundations

Visible cards that are not anchored are loose: each lies on a parent, or is a king on the model.
A class is open when it has more visible cards than loose children, so that either of its visible
cards can be uncovered.

Each suit has a lane of 14 bits, ace lowest, and twins are half a mask apart. The bit above each
king stands for an empty column, which makes that the king's parent.
"""

from __future__ import annotations

from .....cards.faces import FACES, RANK
from ...games import KLONDIKE
from ...moves import UP

LANE = 14
HALF = 2 * LANE
LOW_HALF = (1 << HALF) - 1
BIT = {card: 1 << "CDSH".index(card[1]) * LANE + RANK[card] - 1 for card in FACES}
CARD = {bit: card for card, bit in BIT.items()}
ALL = sum(CARD)
ACES = sum(BIT["A" + suit] for suit in "CDSH")
KINGS = ACES << 12
# Multiplying a set of classes (a low half) by BOTH gives their cards.
BOTH = 1 | 1 << HALF
# `classes * SPREAD >> TO_CHILDREN & ALL` is the cards that fit on those classes, and
# `classes * BOTH >> TO_PARENTS & LOW_HALF` is the classes that they fit on.
SPREAD = BOTH | 1 << 2 * HALF
TO_CHILDREN = LANE + 1
TO_PARENTS = LANE - 1
TWIN = {bit: (bit >> HALF or bit << HALF) for bit in CARD}
CHILDREN = {bit: ((bit | TWIN[bit]) & LOW_HALF) * SPREAD >> TO_CHILDREN & ALL for bit in CARD}


def mask(cards: tuple[str, ...] | list[str]) -> int:
    return sum(BIT[card] for card in cards)


def open_classes(visible: int, anchored: int) -> int:
    loose = visible & ~anchored
    low, high = loose & LOW_HALF, loose >> HALF
    one_child = (low | high) * BOTH >> TO_PARENTS
    two_children = (low & high) * BOTH >> TO_PARENTS
    low, high = visible & LOW_HALF, visible >> HALF
    return (low | high) & ~one_child | low & high & ~two_children


COLUMNS, FOUNDATION = KLONDIKE.names, UP
# The cards that each card may lie on in a column; "" is an empty column.
PARENTS = {card: parents or ("",) for card, parents in KLONDIKE.ranking().parents.items()}
