"""Fits the cards in sight to a row of columns, or to a shape such as a pyramid."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise

import numpy as np

from ..cards.shapes import Shape
from .backs import Above, Backs, backs
from .sight import Card, Sight

# In card widths: how far out of line a column's cards may be, the widest gap between two of them, and a card's least
# height.
IN_LINE, WIDEST_STEP, HEIGHT = 0.2, 1.12, 1.15
# So many ways to lay the columns have their backs counted.
MOST_TRIED = 4


@dataclass
class Layout:
    """`piles` are the columns, or else one card or none for each place of a shape. `merit` is about a card each."""

    merit: float
    piles: list[list[Card]]
    loose: list[Card]
    pitch: float
    left: float = 0
    backs: Backs = field(default_factory=lambda: Backs([], 0, 0))


def _weight(cards: list[Card]) -> float:
    return sum(card.chance**4 for card in cards)


def _stacks(sight: Sight) -> list[list[Card]]:
    stacks: list[list[Card]] = []
    for card in sight.cards:
        above = [
            stack
            for stack in stacks
            if abs(stack[-1].x - card.x) < IN_LINE * sight.width and card.y - stack[-1].y < WIDEST_STEP * sight.width
        ]
        above[-1].append(card) if above else stacks.append([card])
    return stacks


def _grids(sight: Sight, stacks: list[list[Card]], count: int) -> set[tuple[int, float]]:
    """The first column's place and the pitch, for each row of columns that passes through two stacks."""
    places = sorted(float(np.median([card.x for card in stack])) for stack in stacks)
    gaps = [(high - low) / parts for low, high in pairwise(places) for parts in (1, 2, 3)]
    gaps = [gap for gap in gaps if 0.85 * sight.width < gap < 3 * sight.width]
    pitches = {round(float(np.median([other for other in gaps if abs(other / gap - 1) < 0.07])), 1) for gap in gaps}
    grids = {}
    for pitch in pitches:
        for left in [place - pitch * before for place in places for before in range(count)]:
            if left > -0.4 * sight.width and left + (count - 1) * pitch < sight.size[0] - 0.6 * sight.width:
                grids[round(5 * left / pitch), pitch] = round(left), pitch
    return set(grids.values())


def _settled(sight: Sight, piles: list[list[Card]], left: float, pitch: float, top: float) -> Layout:
    """Other cards must lie clear of the columns, and do best close by."""
    width, right = sight.width, left + (len(piles) - 1) * pitch
    placed = [card for pile in piles for card in pile]
    bottom, others = max(card.y for card in placed), [card for card in sight.cards if card not in placed]
    beside = [card for card in others if not left - 0.9 * width < card.x < right + 0.9 * width]
    loose = [card for card in others if card in beside or not top - HEIGHT * width < card.y < bottom + HEIGHT * width]
    off_centre = abs((left + right + width) / 2 - sight.size[0] / 2) / pitch
    merit = _weight(placed) + 1.9 * _weight(loose) - _weight(others) - 0.45 * _weight(beside)
    return Layout(merit - 0.8 * piles.count([]) - 0.3 * min(off_centre, 2), piles, loose, pitch, left)


def columns(sight: Sight, face_down: tuple[int, ...]) -> Layout | None:
    """`face_down` has the most cards that each column can hide."""
    width, stacks, ways = sight.width, _stacks(sight), []
    # Programs differ in which columns they deal more to, unless each gets its own number.
    most = face_down if len(set(face_down)) > 2 else (max(face_down),) * len(face_down)
    for left, pitch in _grids(sight, stacks, len(most)):
        steps = [(round((stack[0].x - left) / pitch), stack) for stack in stacks]
        lined = [
            (at, stack)
            for at, stack in steps
            if 0 <= at < len(most) and abs(stack[0].x - left - at * pitch) < 0.3 * width
        ]
        for top in {round(stack[0].y / 4) * 4 for _, stack in lined}:
            piles: list[list[Card]] = [[] for _ in most]
            for at, stack in lined:
                is_in_reach = -IN_LINE < (stack[0].y - top) / width < IN_LINE + 0.95 * most[at] + 1.2 * (len(stack) > 2)
                if is_in_reach and (not piles[at] or _weight(stack) > _weight(piles[at]) + 1.5):
                    piles[at] = stack
            if len(piles) - piles.count([]) > 1:
                ways.append(_settled(sight, piles, left, pitch, top))
    distinct = {
        repr([list(map(id, pile)) for pile in way.piles]): way for way in sorted(ways, key=lambda way: way.merit)
    }
    best, tried = max([way.merit for way in ways], default=0), []
    above = cache(partial(Above, sight))
    for way in sorted([way for way in distinct.values() if way.merit > best - 3], key=lambda way: -way.merit)[:MOST_TRIED]:
        found = backs(sight, [above(pile[0]) if pile else None for pile in way.piles], most)
        tried.append(_settled(sight, way.piles, way.left, way.pitch, found.top))
        tried[-1].backs = found
        tried[-1].merit -= 1.2 * found.misfit
    return max(tried, key=lambda way: way.merit, default=None)


def _spacing(sight: Sight) -> tuple[float, float]:
    """From a place of a shape to one that covers it: across, and down."""
    width, cards = sight.width, sight.cards
    offsets = [(abs(card.x - other.x), other.y - card.y) for card in cards for other in cards]
    level = [across for across, down in offsets if abs(down) < IN_LINE * width and 0.6 < across / width < 1.8]
    covering = [(across, down) for across, down in offsets if 0.3 < across / width < 0.9 and 0.2 < down / width < 1.3]
    nearest = min([down for _, down in covering], default=0.7 * width)
    downs = [down for _, down in covering if down < 1.4 * nearest] or [nearest]
    acrosses = [across / 2 for across in level] or [across for across, _ in covering] or [0.55 * width]
    return float(np.median(acrosses)), float(np.median(downs))


def _is_under(shape: Shape, x: float, across: float, y: float, down: float) -> bool:
    """Whether a point, measured from the shape's corner, is by one of its places."""
    return any(abs(x / across - at) < 1.5 and abs(y / down - row) < 1 for at, row in zip(shape.across, shape.row))


def shaped(sight: Sight, shape: Shape, hides_covered: bool) -> Layout:
    """A place with no card in sight has one if it is covered: it is then face down, or could not be read."""
    (across, down), width, ways = _spacing(sight), sight.width, []
    most_found, places = 0, {spot: place for place, spot in enumerate(zip(shape.across, shape.row))}
    for anchor in sight.cards[:: max(1, len(sight.cards) // 4)]:
        steps = [(card, (card.x - anchor.x) / across, (card.y - anchor.y) / down) for card in sight.cards]
        whole = [
            (card, round(x), round(y)) for card, x, y in steps if abs(x - round(x)) < 0.42 and abs(y - round(y)) < 0.3
        ]
        for start_x, start_y in places:
            found = {places[spot]: card for card, x, y in whole if (spot := (start_x + x, start_y + y)) in places}
            if len(found) < most_found - 3:
                continue
            most_found = max(most_found, len(found))
            seen = remaining = sum(1 << place for place in found)
            for place in reversed(range(shape.size)):
                remaining |= bool(remaining & shape.covers[place]) << place
            covered = sum(1 << place for place in range(shape.size) if remaining & shape.covers[place])
            wrong = (seen & covered if hides_covered else remaining & ~seen).bit_count()
            left, top = anchor.x - start_x * across, anchor.y - start_y * down
            others = [card for card in sight.cards if card not in found.values()]
            lowest = top + max(shape.row[place] for place in found) * down + 0.9 * width
            inside = [card for card in others if card.y < lowest and _is_under(shape, card.x - left, across, card.y - top, down)]
            off_centre = abs(left + (shape.width - 1) * across + width / 2 - sight.size[0] / 2) / across
            merit = _weight(list(found.values())) + 0.8 * _weight(others) - 2 * _weight(inside) - 1.3 * wrong
            merit -= 0.2 * min(6, off_centre)
            piles = [[found[place]] if place in found else [] for place in range(shape.size)]
            ways.append(Layout(merit, piles, others, 2 * across))
    return max(ways, key=lambda way: way.merit)
