"""Spotting Klondike states in which some face-down card can never be turned up.

The game is made easier until the answer is cheap: the whole stock is within reach, a card that has
once been somewhere counts as being there for good, and cards that move from now on cover nothing.
Whatever the search can do can be done in this game, so a card that stays buried here stays buried.

Three limits of the real game are kept, because they always hold:

- A loose card keeps a parent covered until it goes up. Until then its twin needs both parents to
  have been in columns.
- For the same reason, a visible card cannot go up until its class has had more cards in columns
  than it has loose children that have yet to go up.
- Kings need a column. One is free now, or a column's bottom card must leave first.

So is a fourth, in the last of a limited number of passes: a talon card that no click can reach
waits for the one that lies on it.
"""

from __future__ import annotations

from .bits import ACES, ALL, BOTH, HALF, KINGS, LOW_HALF, SPREAD, TO_CHILDREN, TO_PARENTS
from .moves import Model, State


def has_buried_card(model: Model, state: State) -> bool:
    _, visible, anchored, up, stock, _ = state
    beneath = model.beneath
    loose = visible & ~anchored
    in_column = visible
    tops = stock.reach if stock.under else 0
    free = stock.reach if stock.under else stock.cards
    placeable = free | up & ~model.safe(up)
    exposed = visible | free | up
    bottoms = model.bases & anchored
    kings = KINGS if (visible & (anchored | KINGS)).bit_count() < 7 else 0
    while exposed != ALL:
        staying = loose & ~up
        low, high = staying & LOW_HALF, staying >> HALF
        crowded = (low | high) * BOTH
        two_children = (low & high) * BOTH >> TO_PARENTS
        low, high = in_column & LOW_HALF, in_column >> HALF
        covered = ((crowded >> TO_PARENTS & ~(low & high) | two_children) & LOW_HALF) * BOTH & visible
        liftable = exposed & ~covered | up
        before, up = up, (liftable + ACES ^ liftable) & liftable
        fitting = ((low | high) * SPREAD >> TO_CHILDREN & ~crowded | (low & high) * SPREAD >> TO_CHILDREN) & ALL
        if not kings and (bottoms & ~anchored or loose & KINGS & up):
            kings = KINGS
        fitting |= kings
        leaving = anchored & exposed & (fitting | up)
        arriving = placeable & fitting & ~in_column
        played = tops & (arriving | up)
        if not leaving and not arriving and not played and up == before:
            return True
        tops ^= played
        while played:
            card = played & -played
            played ^= card
            freed = stock.under.get(card, 0)
            tops |= freed
            placeable |= freed
            exposed |= freed
        anchored ^= leaving
        while leaving:
            card = leaving & -leaving
            leaving ^= card
            arriving |= beneath[card]
        in_column |= arriving
        exposed |= arriving
    return False
