"""Which cards can still pair with which. It depends on no unseen card: only on what stands and what has gone."""

from __future__ import annotations

from ...cards.faces import RANK
from .rules import SHAPE, TOTAL, Pyramid, add_up

# The place of a card in the stock or the waste.
OUTSIDE = SHAPE.size


def _blockers() -> list[int]:
    found = SHAPE.covers + [0]
    for place in range(SHAPE.size - 1, -1, -1):
        for lower in range(place + 1, min(place + SHAPE.depth + 1, SHAPE.size)):
            if SHAPE.covers[place] >> lower & 1:
                found[place] |= found[lower]
    return found


# For each place, all those that must be cleared before it is free.
BLOCKERS = _blockers()


def can_pair_off(places: list[int], partners: list[int]) -> bool:
    """Whether the pyramid could lose its cards of two matching ranks, were all other cards out of the way.

    The two lists hold the places of each rank's cards.
    """
    standing = sum([1 << place for place in places + partners if place != OUTSIDE])
    if not standing:
        return True
    for place in set(places):
        for partner in set(partners):
            are_free = not (BLOCKERS[place] | BLOCKERS[partner]) & standing
            if are_free and place != partner and can_pair_off(_without(places, place), _without(partners, partner)):
                return True
    return False


def _without(places: list[int], place: int) -> list[int]:
    index = places.index(place)
    return places[:index] + places[index + 1 :]


def _place(position: Pyramid, card: str) -> int:
    return position.dealt.index(card) if card in position.dealt else OUTSIDE


def _left(position: Pyramid) -> list[str]:
    return position.in_pyramid() + list(position.talon)


def has_enough_partners(position: Pyramid, rank: int) -> bool:
    """If not, the game is lost. `rank` is below a king's."""
    cards = _left(position)
    places = [_place(position, card) for card in cards if RANK[card] == rank]
    return can_pair_off(places, [_place(position, card) for card in cards if RANK[card] == TOTAL - rank])


def partners_left(position: Pyramid, card: str) -> list[str]:
    """Those that are not removed, and lie neither over the card nor under it."""
    place = _place(position, card)
    matching = [(other, _place(position, other)) for other in _left(position) if add_up(card, other)]
    return [other for other, at in matching if not (BLOCKERS[place] >> at & 1 or BLOCKERS[at] >> place & 1)]


def is_last_pair(position: Pyramid, card: str) -> bool:
    """Whether this card and one partner are all that is left of their ranks."""
    return len([other for other in _left(position) if add_up(card, other)]) == 1


def with_no_other_partner(position: Pyramid, cards: tuple[str, ...]) -> tuple[str, ...]:
    """Of a pair, a pyramid card that can leave in no other way."""
    return tuple([card for card in cards if card in position.dealt and len(partners_left(position, card)) == 1][:1])
