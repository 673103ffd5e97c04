"""One column on the table. It may hold thirty cards or more, so those that say least close up first."""

from __future__ import annotations

from ...table.piles import LEAST_BACK, LEAST_FACE
from ...table.scene import Box, Pile, Scene, Spot
from ...words import Phrase
from .column import Column, continues

# The kinds of strip: a face-down card; one inside a covered run, whose neighbours tell its face;
# one inside the run that can move; and any other.
BACK, IMPLIED, IN_RUN, NEEDED = range(4)
# The share of a strip that its index takes.
INDEX_SHARE = 0.78


def _strips(column: Column) -> list[int]:
    """The kind of each card but the last."""
    cards, run_start = column.cards, len(column.cards) - len(column.run)
    kinds = [BACK] * column.hidden
    for depth in range(column.hidden, len(cards) - 1):
        if depth >= run_start:
            kinds.append(IN_RUN if depth > run_start else NEEDED)
        else:
            is_inside = depth > column.hidden and continues(cards[depth], cards[depth - 1])
            kinds.append(IMPLIED if is_inside and continues(cards[depth + 1], cards[depth]) else NEEDED)
    return kinds


def _heights(part: Scene, strips: list[int], free: int) -> list[float]:
    """For each kind of strip: as near the roomiest of these settings as fits in `free` pixels."""
    readable = part.index * 1.4
    roomy = max(readable, min(part.width * 0.8, free / 14))
    least, thin = min(readable, max(LEAST_FACE, part.width * 0.2)), max(LEAST_BACK, part.width * 0.06)
    settings: list[list[float]] = [
        [max(thin, min(part.width * 0.28, free / 40)), roomy, roomy, roomy],
        [thin, readable, readable, readable],
        [LEAST_BACK, least, least, least],
        [2, LEAST_BACK, least, least],
        [2, LEAST_BACK, least / 2, least],
        [1, 2, LEAST_BACK, least * 0.75],
        [0, 0, 0, 0],
    ]
    counts = [strips.count(kind) for kind in (BACK, IMPLIED, IN_RUN, NEEDED)]
    wider, too_much = settings[0], 0.0
    for setting in settings:
        total = sum([count * height for count, height in zip(counts, setting)])
        if total <= free:
            break
        wider, too_much = setting, total
    share = (free - total) / (too_much - total) if too_much else 0
    return [low + (high - low) * share for low, high in zip(setting, wider)]


def lay_column(part: Scene, name: str, number: int, column: Column, x: int, top: int, height: int) -> None:
    cards, hidden, run_start = column.cards, column.hidden, len(column.cards) - len(column.run)
    strips = _strips(column)
    heights = _heights(part, strips, height - part.height)
    y: float = top
    for depth, kind in enumerate(strips):
        if kind == BACK:
            spot = Spot(name, x, int(y), depth + 1, False, "", part.index)
        else:
            look, label = ("covered", "column_covered") if depth < run_start else ("strip-top", "column")
            index = min(part.index, int(heights[kind] * INDEX_SHARE))
            spot = Spot(name, x, int(y), depth + 1, True, look, index, label, number)
        part.spots[cards[depth]] = spot
        y += heights[kind]
    if cards:
        part.spots[cards[-1]] = Spot(name, x, int(y), len(cards), True, "", part.index, "column", number)
    for depth in range(run_start, len(cards)):
        part.runs[cards[depth]] = cards[depth:]
    told = Phrase("pile.column_over" if hidden else "pile.column", number=number, count=hidden, cards=cards[hidden:])
    part.piles[name] = Pile(part.card_box(x, top), told, "slot column", Box(x, top, part.width, height))
    # The pile is a stop too where it has something to tell: that it is empty, or how many cards are face down.
    part.rows = [[([name] if hidden or not cards else []) + list(cards[hidden:])]]
