"""A position as bits, and the pairs that can be removed from it.

A state has a bit for each card that is left: the pyramid's places, then the talon's in order. A time says how
far the draws have gone: `PASS` for each turn-over made, plus the bit just past the waste's top card.

The pruning rests on one fact. Take some cards out of a position, and a line that never uses them as partners
still plays: every other card comes into play no later, and neighbours in the talon stay neighbours. So:

1. Kings, being no card's partner, go as soon as they are in play. Those of the talon are left out of the state,
   since each goes when the draws reach it.
2. Of two times for one state, only the earlier matters, as draws lead from it to the later. Draws are therefore
   not moves here: each pair is removed at the first time that it can be.
3. A state is lost if the pyramid's cards of two matching ranks could not pair off even with all others gone.
"""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from ....cards.faces import RANK
from ..moves import pair
from ..partners import OUTSIDE, can_pair_off
from ..rules import SHAPE, TOTAL, TURNOVERS, Pyramid

PASS = 64
LAST_PASS = TURNOVERS * PASS
PYRAMID = SHAPE.full
TALON = -1 << SHAPE.size
# A pyramid has only 1,430 shapes, but a talon has millions.
TALONS_REMEMBERED = 50_000


class Pair(NamedTuple):
    cards: int
    # With the kings that they free.
    gone: int
    # All the cards of its two ranks.
    ranks: int
    # The bit number of its first card in the talon, or 0 if both are in the pyramid.
    first: int


def places(cards: int) -> list[int]:
    found = []
    while cards:
        found.append((cards & -cards).bit_length() - 1)
        cards &= cards - 1
    return found


class Board:
    def __init__(self, position: Pyramid) -> None:
        talon = [card for card in position.talon if RANK[card] != TOTAL]
        self.cards = [*position.dealt, *talon]
        self.of_rank = [0] * (TOTAL + 1)
        for place, card in enumerate(self.cards):
            self.of_rank[RANK[card]] |= 1 << place
        self.partners = [self.of_rank[TOTAL - RANK[card]] for card in self.cards]
        self.kings = self.of_rank[TOTAL]
        self.pair_at = cache(self._pair_at)
        self.without_kings = cache(self._without_kings)
        self.can_pair_off = cache(self._can_pair_off)
        self.pyramid_pairs = cache(self._pyramid_pairs)
        self.talon_pairs = lru_cache(TALONS_REMEMBERED)(self._talon_pairs)
        self.start = self.without_kings(position.remaining) | (1 << len(talon)) - 1 << SHAPE.size
        turned = sum(RANK[card] != TOTAL for card in position.waste)
        self.start_time = (TURNOVERS - position.turnovers_left) * PASS + (SHAPE.size + turned if turned else 0)

    def move(self, cards: int) -> str:
        return pair(*(self.cards[place] for place in places(cards)))

    def has_enough_partners(self) -> bool:
        return all(self.can_pair_off(self.start & self.both_ranks(rank)) for rank in range(1, TOTAL // 2 + 1))

    def both_ranks(self, rank: int) -> int:
        return self.of_rank[rank] | self.of_rank[TOTAL - rank]

    def _pair_at(self, place: int, other: int) -> Pair:
        first = min((at for at in (place, other) if at >= SHAPE.size), default=0)
        cards = 1 << place | 1 << other
        return Pair(cards, cards, self.both_ranks(RANK[self.cards[place]]), first)

    def _without_kings(self, pyramid: int) -> int:
        for place in reversed(places(pyramid & self.kings)):
            if not pyramid & SHAPE.covers[place]:
                pyramid ^= 1 << place
        return pyramid

    def _can_pair_off(self, cards: int) -> bool:
        """`cards` are all that is left of two matching ranks."""
        lower = [min(place, OUTSIDE) for place in places(cards) if 2 * RANK[self.cards[place]] < TOTAL]
        higher = [min(place, OUTSIDE) for place in places(cards) if 2 * RANK[self.cards[place]] > TOTAL]
        return can_pair_off(lower, higher)

    def _pyramid_pairs(self, pyramid: int) -> list[Pair]:
        """Each free card with each partner that is free, or that began in the talon."""
        free = SHAPE.free_places(pyramid)
        at_hand = sum(1 << place for place in free) | TALON
        pairs = []
        for place in free:
            for other in places(self.partners[place] & at_hand & -1 << place):
                cards, _, ranks, first = self.pair_at(place, other)
                pairs.append(Pair(cards, cards | pyramid ^ self.without_kings(pyramid & ~cards), ranks, first))
        return pairs

    def _talon_pairs(self, talon: int) -> list[Pair]:
        """The neighbours that match: at some time, one tops the waste and the other the stock."""
        return [
            self.pair_at(place, other) for place, other in pairwise(places(talon)) if self.partners[place] >> other & 1
        ]
