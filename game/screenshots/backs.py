"""Counts the face-down cards at the heads of columns, whose strips are all alike."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .pixels import Floats
from .sight import Card, Sight

# A strip's height: in pixels, and in card widths.
THINNEST, THICKEST = 2.5, 1.35
ROWS = 6
# Two strips are alike if their colours differ by less than this, or than this share of what they vary within one.
ALIKE, ALIKE_SHARE = 7, 0.62


@dataclass
class Backs:
    """`top` is where the columns begin. `misfit` is 0 if backs fill the room from there to each first face-up card."""

    counts: list[int]
    top: float
    misfit: float
    # The mean colour of a strip, if there is one.
    colour: Floats | None = None


def _alike_upwards(sight: Sight, card: Card, step: float, most: int) -> tuple[int, float]:
    """How many like strips lie above a card, and how clearly they repeat, from 0 to 1."""
    corners = [(card.x, card.y - step * (count + 1)) for count in range(most + 1)]
    strips = sight.strips(corners, step, ROWS)
    variety = float(np.abs(strips[0] - strips[0].mean(0)).mean())
    differences = np.abs(np.diff(strips, axis=0)).mean((1, 2, 3))
    is_alike = (differences < max(ALIKE, ALIKE_SHARE * variety)) & (np.array(corners)[1:, 1] > 0)
    count = 1 + int(np.cumprod(is_alike).sum())
    return count, max(0, 1 - float(differences[: count - 1].mean()) / (variety + 0.5)) if count > 1 else 0


def backs(sight: Sight, firsts: list[Card | None], most: tuple[int, ...]) -> Backs:
    """`firsts` has each column's first face-up card, and `most` how many it can have under that."""
    cards = [card for card in firsts if card]
    highest, deepest = min(card.y for card in cards), max(cards, key=lambda card: card.y)
    spread, limit, level = deepest.y - highest, max(most), max(THINNEST, 0.04 * sight.width)
    steps = [spread / count for count in range(1, limit + 1)] if spread > level else []
    # Level columns may all hide as many cards, unless one of them can hide none.
    if not steps and all(count for card, count in zip(firsts, most) if card):
        steps = np.geomspace(0.07 * sight.width, 0.6 * sight.width, 40).tolist()
    best = Backs([0] * len(firsts), highest, 1.5 * (spread > level))
    merit = -np.inf if spread > level else 0.6
    for step in [step for step in steps if THINNEST <= step <= THICKEST * sight.width]:
        run, clearness = _alike_upwards(sight, deepest, step, limit)
        needed = round(spread / step)
        spare = min(count - round((card.y - highest) / step) for card, count in zip(firsts, most) if card)
        top = highest - step * max(0, min(run - needed, spare))
        exact = [(card.y - top) / step if card else 0 for card in firsts]
        unevenness = float(np.mean([min(0.5, abs(each - round(each))) for each in exact if each > 0.3] or [0]))
        misfit = 3 * unevenness + 1.2 * max(0, 1 - run / max(1, needed)) + 0.5 * (spare < 0) + 0.7 * (run > limit)
        # Of steps that fit alike, as all do for a plain back, the widest is taken.
        if (worth := clearness - misfit - 0.02 * needed) > merit:
            counts = [min(count, round(each)) for each, count in zip(exact, most)]
            colour = sight.strips([(deepest.x, deepest.y - step)], step, ROWS).mean((0, 1, 2))
            best, merit = Backs(counts, top, misfit, colour), worth
    return best
