"""Counts the face-down cards at the heads of columns, whose strips repeat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from math import log

import numpy as np

from .pixels import Floats
from .sight import Card, Sight

# A strip's height: in pixels, and in card widths.
THINNEST, THICKEST = 2.5, 1.35
# Strips that repeat more clearly than this, from 0 to 1, are evidence for their count.
CLEAR = 0.4
# Two stretches of backs have one mean colour, within this.
SAME_COLOUR = 40
MOST_TOPS = 9


@dataclass
class Backs:
    """`top` is where the columns begin. `misfit` is 0 if backs fill the room from there to each first face-up card."""

    counts: list[int]
    top: float
    misfit: float
    evidence: float = 0
    # The mean colour of a strip, if there is one.
    colour: Floats | None = None


class Above:
    """The mean colour of each row of pixels over a card, from its edge upwards. A back's pattern averages out."""

    def __init__(self, sight: Sight, card: Card) -> None:
        self.y, rows = card.y, max(4, int(card.y))
        self.rows = sight.strips([(card.x, card.y - rows)], rows, rows, 16)[0, ::-1].mean(1)
        # A card's top is known only from its rank.
        self._errors = [share * max(2, 0.045 * sight.width) for share in (-1, -0.5, 0, 0.5, 1)]
        self.clearness = cache(self._clearness)

    def _clearness(self, height: int, count: int) -> float:
        """How alike the parts are, if so many rows are cut into so many."""
        edge = int(min(self._errors[-1], height / 8)) + 1
        rows = self.rows[edge : max(edge + 2, height - 1)]
        variety, least = float(np.abs(rows - rows.mean(0)).mean()), np.inf
        for step in ((height + error) / count for error in self._errors):
            whole, part = int(step), step % 1
            if 0 < whole < len(rows) - 1:
                shifted = rows[whole:-1] * (1 - part) + rows[whole + 1 :] * part
                least = min(least, float(np.abs(shifted - rows[: len(shifted)]).mean()))
        return max(0, 1 - least / (variety + 0.1))

    def colour(self, start: float, end: float) -> Floats:
        first = min(max(0, int(start)), len(self.rows) - 1)
        return np.asarray(self.rows[first : max(first + 1, int(end))].mean(0))


def _tops(columns: list[Above], reach: float) -> list[float]:
    """The heights at which every column has an edge, above them all."""
    highest = min(column.y for column in columns)
    count = int(min(highest - 2, reach))
    if count < 6:
        return []
    stretches = [column.rows[int(column.y - highest) :][: count + 1] for column in columns]
    edges = np.median([np.abs(np.diff(rows[: min(map(len, stretches))], axis=0)).max(1) for rows in stretches], 0)
    tops: list[int] = []
    for row in np.argsort(-edges)[: 6 * MOST_TOPS].tolist():
        if row > 2 and edges[row] > 3 and all(abs(row - other) > 2 for other in tops):
            tops.append(row)
    return [highest - row - 1 for row in tops[:MOST_TOPS]]


def _counted(columns: list[Above], most: list[int], top: float, width: float) -> tuple[float, list[int], float]:
    """The evidence, the counts and the usual step. A program may close up one column, but seldom does."""
    options = []
    for column, limit in zip(columns, most):
        height = column.y - top
        counts = [count for count in range(1, limit + 1) if THINNEST <= height / count <= THICKEST * width]
        evidence = [
            (count - 1) ** 0.8 * (column.clearness(round(height), count) - CLEAR) if count > 1 else 0
            for count in counts
        ]
        is_level = height < max(THINNEST, 0.035 * width)
        options.append(
            [] if is_level else [(max(each, -0.15), count, height / count) for each, count in zip(evidence, counts)]
        )
    ways = []
    for usual in {round(step, 1) for each in options for _, _, step in each}:
        best = [
            max([(merit - 3 * abs(log(step / usual)), count) for merit, count, step in each] or [(0, 0)])
            for each in options
        ]
        ways.append((sum(merit for merit, _ in best), [count for _, count in best], usual))
    return max(ways, default=(0, [0] * len(columns), 0))


def backs(sight: Sight, above: list[Above | None], most: tuple[int, ...], table: Floats) -> Backs:
    """`above` is for each column's first face-up card, `most` how many it can hide, and `table` the cloth's colour."""
    columns, limits = [each for each in above if each], [limit for each, limit in zip(above, most) if each]
    highest = min(column.y for column in columns)
    tops = [highest] + (_tops(columns, max(most) * THICKEST * sight.width) if all(limits) else [])
    # A cloth may repeat too.
    first = min(columns, key=lambda column: column.y)
    tops = [
        top for top in tops if top == highest or np.abs(first.colour(0, highest - top) - table).max() > SAME_COLOUR / 2
    ]
    ways = [(*_counted(columns, limits, top, sight.width), top) for top in tops]
    evidence, counts, step, top = max(ways, key=lambda way: way[0] - 0.4 * (way[-1] != highest))
    deepest = max(columns, key=lambda column: column.y)
    colour, misfit = deepest.colour(0, deepest.y - top) if any(counts) else None, 0.0
    for column, count in zip(columns, counts):
        height = column.y - top
        if colour is not None and count:
            ends = column.colour(0, height / count), column.colour(height - height / count, height)
            misfit += 0.6 * any(np.abs(end - colour).max() > SAME_COLOUR + 60 / step for end in ends)
        else:
            misfit += 0.6 * (height > 0.08 * sight.width)
    return Backs([counts.pop(0) if each else 0 for each in above], top, misfit, evidence, colour)
