"""Fits the cards in sight to a shape, such as a pyramid."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

import numpy as np

from ..cards.shapes import Shape
from .layouts import BACK, IN_LINE, Layout, weight
from .sight import Card, Sight

# So many of the ways that place the most cards are judged in full.
MOST_JUDGED = 24
SAME_BACK = 28

# The cards by place, and the corner of the shape.
Way = tuple[dict[int, Card], float, float]


def _commonest(lengths: list[float], most: int) -> list[float]:
    found: list[float] = []
    while lengths and len(found) < most:
        alike = max(([other for other in lengths if abs(other / each - 1) < 0.08] for each in lengths), key=len)
        found.append(float(np.median(alike)))
        lengths = [each for each in lengths if each not in alike]
    return found


def _spacings(sight: Sight) -> Iterator[tuple[float, float]]:
    """From a place to one that covers it: across, and down."""
    width = sight.width
    offsets = [(abs(card.x - other.x), other.y - card.y) for card in sight.cards for other in sight.cards]
    level = [across / 2 for across, down in offsets if abs(down) < IN_LINE * width and 0.6 < across / width < 1.8]
    covering = [across for across, down in offsets if 0.3 < across / width < 0.9 and 0.2 < down / width < 1.3]
    downs = [down for across, down in offsets if 0.2 < down / width < 1.4 and 0.3 < across / width < 4]
    acrosses = (
        _commonest(level[:60], 1) or _commonest(covering[:60], 1) or [share * width for share in (0.52, 0.56, 0.6)]
    )
    return product(acrosses, _commonest(downs[:90], 2) or [0.7 * width])


def _ways(sight: Sight, shape: Shape, across: float, down: float) -> Iterator[Way]:
    places = {spot: place for place, spot in enumerate(zip(shape.across, shape.row))}
    for anchor in sight.cards[:: max(1, len(sight.cards) // 4)]:
        steps = [(card, (card.x - anchor.x) / across, (card.y - anchor.y) / down) for card in sight.cards]
        whole = [
            (card, round(x), round(y)) for card, x, y in steps if abs(x - round(x)) < 0.42 and abs(y - round(y)) < 0.25
        ]
        for start_x, start_y in places:
            found = {places[spot]: card for card, x, y in whole if (spot := (start_x + x, start_y + y)) in places}
            yield found, anchor.x - start_x * across, anchor.y - start_y * down


def _as_backs(sight: Sight, corners: list[tuple[float, float]], down: float) -> float:
    """How well it suits that face-down cards lie at these corners: they are alike, and unlike what is above them."""
    if len(corners) < 2:
        return 0
    above = [(x, y - 0.45 * sight.width) for x, y in corners[:1]]
    *colours, table = sight.strips(corners + above, min(down, 0.4 * sight.width), 4).mean((1, 2))
    usual = np.median(colours, 0)
    if np.abs(usual - table).max() < SAME_BACK / 3:
        return -BACK * len(corners)
    return BACK * (len(corners) - 3 * int((np.abs(colours - usual).max(1) > SAME_BACK).sum()))


def _judged(sight: Sight, shape: Shape, hides_covered: bool, way: Way, across: float, down: float) -> Layout:
    """A place with no card in sight has one if it is covered: it is then face down, or could not be read."""
    (found, left, top), width = way, sight.width
    corners = [(left + at * across, top + row * down) for at, row in zip(shape.across, shape.row)]
    seen = remaining = sum(1 << place for place in found)
    for place in reversed(range(shape.size)):
        remaining |= bool(remaining & shape.covers[place]) << place
    unseen = [corners[place] for place in range(shape.size) if (remaining & ~seen) >> place & 1]
    wrong = 1.3 * len(unseen)
    if hides_covered:
        wrong = 1.3 * sum(bool(remaining & shape.covers[place]) for place in found) - _as_backs(sight, unseen, down)
    others = [card for card in sight.cards if card not in found.values()]
    taken = [corners[place] for place in range(shape.size) if remaining >> place & 1]
    inside = [
        card
        for card in others
        if any(abs(card.x - x) < 0.9 * width and abs(card.y - y) < 1.2 * width for x, y in taken)
    ]
    off_centre = abs(left + (shape.width - 1) * across + width / 2 - sight.size[0] / 2) / across
    merit = weight(list(found.values())) + 0.7 * weight(others) - 2 * weight(inside) - wrong
    merit -= 0.2 * min(6, off_centre) + 3 * (top < -IN_LINE * width)
    return Layout(merit, [[found[place]] if place in found else [] for place in range(shape.size)], others, 2 * across)


def shaped(sight: Sight, shape: Shape, hides_covered: bool) -> Layout:
    ways = [(way, spacing) for spacing in _spacings(sight) for way in _ways(sight, shape, *spacing)]
    distinct = {
        (spacing, *[(place, id(card)) for place, card in way[0].items()]): (way, spacing) for way, spacing in ways
    }
    fullest = sorted(distinct.values(), key=lambda each: -len(each[0][0]))[:MOST_JUDGED]
    return max(
        [_judged(sight, shape, hides_covered, way, *spacing) for way, spacing in fullest], key=lambda each: each.merit
    )
