"""A column, as a part for `Scene.add`. It may hold thirty cards or more, so those that say least close up first."""

from __future__ import annotations

from ..words import Phrase
from .scene import Box, Pile, Scene, Spot

# Pixels that should show of each card.
LEAST_BACK = 3
LEAST_FACE = 12
# Pixels that a finger can hit with ease.
FINGER = 44
# The kinds of strip: a face-down card; one inside a covered run, whose neighbours tell its face;
# one inside the run that can move; and any other.
BACK, IMPLIED, IN_RUN, NEEDED = range(4)
# The share of a strip that its index takes.
INDEX_SHARE = 0.77
# In card widths.
TALL = 5.6


def _heights(part: Scene, strips: list[int], free: float, depth: float) -> list[float]:
    """For each kind of strip: as near the roomiest of these settings as fits in `free` pixels."""
    readable = part.index * 1.42
    roomy = max(readable, min(part.width * 0.76, free / (4 + 1.5 * depth)))
    least, thin = min(readable, max(LEAST_FACE, part.width * 0.2)), max(LEAST_BACK, part.width * 0.06)
    back = min(part.width * 0.33, free / (5.5 * depth))
    # An upright phone has height to spare.
    if free > TALL * part.width:
        roomy = max(roomy, min(max(part.width * 0.95, FINGER), part.height * 0.7, free / (2 + 1.3 * depth)))
        back = min(max(part.width * 0.6, FINGER), part.height * 0.65, free / (1.2 * depth))
    settings: list[list[float]] = [
        [max(thin, back), roomy, roomy, roomy],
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


def lay_column(
    part: Scene,
    name: str,
    number: int,
    cards: tuple[str, ...],
    hidden: int,
    x: int,
    top: int,
    height: float,
    strips: list[int] | None = None,
    depth: float = 4,
) -> None:
    """The first `hidden` cards are face down, and each of the others carries those on it.

    `strips` has the kind of each face-up card but the last. `depth` is the game's usual column, in card widths.
    """
    kinds = [BACK] * hidden + (strips or [NEEDED] * (len(cards) - hidden - 1))
    heights = _heights(part, kinds, height - part.height, depth)
    y: float = top
    for place, kind in enumerate(kinds):
        index = min(part.index, int(heights[kind] * INDEX_SHARE))
        if kind == BACK:
            part.spots[cards[place]] = Spot(name, x, int(y), place + 1, False, "", part.index)
        else:
            part.spots[cards[place]] = Spot(name, x, int(y), place + 1, True, "strip-top", index, "column", number)
        y += heights[kind]
    if cards:
        part.spots[cards[-1]] = Spot(name, x, int(y), len(cards), True, "", part.index, "column", number)
    for place in range(hidden, len(cards)):
        part.runs[cards[place]] = cards[place:]
    told = Phrase("pile.column_over" if hidden else "pile.column", number=number, count=hidden, cards=cards[hidden:])
    part.piles[name] = Pile(part.card_box(x, top), told, "slot column", Box(x, top, part.width, height))
    # The pile is a stop too where it has something to tell: that it is empty, or how many cards are face down.
    part.rows = [[([name] if hidden or not cards else []) + list(cards[hidden:])]]
