"""Fits the cards in sight to a row of columns."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise

import numpy as np

from .backs import Above, Backs, backs
from .sight import Card, Sight

# In card widths: how far out of line a column's cards may be, the widest gap between two of them, and a card's least
# height.
IN_LINE, WIDEST_STEP, HEIGHT = 0.2, 1.12, 1.15
# So many ways to lay the columns have their backs counted.
MOST_TRIED = 4
# What a face-down card is worth, where a face-up one is worth 1.
BACK = 0.25


@dataclass
class Layout:
    """`piles` are the columns, or else one card or none for each place of a shape. `merit` is about a card each."""

    merit: float
    piles: list[list[Card]]
    loose: list[Card]
    pitch: float
    left: float = 0
    backs: Backs = field(default_factory=lambda: Backs([], 0, 0))


def weight(cards: list[Card]) -> float:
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
    merit = weight(placed) + 1.9 * weight(loose) - weight(others) - 0.45 * weight(beside)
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
                if is_in_reach and (not piles[at] or weight(stack) > weight(piles[at]) + 1.5):
                    piles[at] = stack
            if len(piles) - piles.count([]) > 1:
                ways.append(_settled(sight, piles, left, pitch, top))
    distinct = {
        repr([list(map(id, pile)) for pile in way.piles]): way for way in sorted(ways, key=lambda way: way.merit)
    }
    best, tried = max([way.merit for way in ways], default=0), []
    above = cache(partial(Above, sight))
    for way in sorted([way for way in distinct.values() if way.merit > best - 3], key=lambda way: -way.merit)[
        :MOST_TRIED
    ]:
        below = [(pile[-1].x, pile[-1].y + 1.9 * width) for pile in way.piles if pile]
        table = np.median(sight.strips(below, width / 4, 3).mean((1, 2)), 0)
        found = backs(sight, [above(pile[0]) if pile else None for pile in way.piles], most, table)
        tried.append(_settled(sight, way.piles, way.left, way.pitch, found.top))
        tried[-1].backs = found
        tried[-1].merit += BACK * sum(found.counts) * (found.evidence > 0.5 and found.misfit < 1) - 1.2 * found.misfit
    return max(tried, key=lambda way: way.merit, default=None)
