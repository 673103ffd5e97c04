"""Escalator, solved exactly by one sweep over the shapes that a pyramid can take.

Nothing is pruned. A position is a shape, the number of draws made and the rank on top, and for
each shape one integer holds a bit for every (rank, draws) pair at which it can be reached: a lane
of bits for each rank.
"""

from __future__ import annotations

from functools import cache

from ....cards.faces import KING, RANK
from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ...stock import DRAW
from ..rules import Escalator, neighbours
from ..variants import PYRAMID

LANE = 24


@cache
def _removals(shape: int) -> tuple[tuple[int, int], ...]:
    """Each free place and the shape left without it. There are only 1,430 shapes."""
    return tuple((place, shape ^ 1 << place) for place in PYRAMID.free_places(shape))


@cache
def _neighbour_lanes(rank: int, wrap: bool) -> tuple[int, int]:
    lanes = [other * LANE for other in range(1, KING + 1) if neighbours(rank, other, wrap)]
    return lanes[0], lanes[-1]


def _sweep(position: Escalator, tops: list[int]) -> dict[int, int]:
    """Every reachable shape, with the (rank, draws) pairs that reach it, before or after drawing."""
    one_lane = (1 << LANE) - 1
    # By the fewest draws that reach a shape, as a bit: the pairs that further draws lead to.
    by_drawing, later = {}, 0
    for draws in reversed(range(len(tops))):
        by_drawing[1 << draws] = later
        later |= 1 << tops[draws] * LANE + draws
    lanes = [
        (*_neighbour_lanes(RANK[card], position.wrap), RANK[card] * LANE) for card in position.deck[: PYRAMID.size]
    ]

    reached = {position.remaining: 1 << tops[0] * LANE}
    level = {position.remaining: 1}
    while level:
        following: dict[int, int] = {}
        for shape, draws in level.items():
            pairs = reached[shape] = reached[shape] | by_drawing[draws & -draws]
            for place, smaller in _removals(shape):
                below, above, own = lanes[place]
                playable = (pairs >> below | pairs >> above) & one_lane
                if playable:
                    if smaller in following:
                        following[smaller] |= playable
                        reached[smaller] |= playable << own
                    else:
                        following[smaller] = playable
                        reached[smaller] = playable << own
        level = following
    return reached


def _line(position: Escalator, tops: list[int], reached: dict[int, int]) -> list[str]:
    """Walk back from the empty pyramid, reached with the fewest draws, to the start."""

    def ranks_at(shape: int, draws: int) -> list[int]:
        return [rank for rank in range(1, KING + 1) if reached.get(shape, 0) >> rank * LANE + draws & 1]

    def last_card(shape: int, draws: int, ranks: list[int]) -> tuple[int, list[int]] | None:
        for place, card in enumerate(position.deck[: PYRAMID.size]):
            if RANK[card] in ranks and not shape & (1 << place | PYRAMID.covers[place]):
                earlier = ranks_at(shape | 1 << place, draws)
                if before := [rank for rank in earlier if neighbours(rank, RANK[card], position.wrap)]:
                    return place, before
        return None

    shape = 0
    draws = next(count for count in range(len(tops)) if ranks_at(shape, count))
    ranks = ranks_at(shape, draws)
    line = []
    while shape != position.remaining or draws:
        if found := last_card(shape, draws, ranks):
            place, ranks = found
            shape |= 1 << place
            line.append(position.deck[place])
        else:
            draws -= 1
            ranks = ranks_at(shape, draws)
            line.append(DRAW)
    return line[::-1]


def search(position: Escalator) -> Search:
    yield from ()  # It takes a millisecond or so: there is no need to pause.
    tops = [RANK[card] for card in position.foundation[-1:] + position.stock]
    reached = _sweep(position, tops)
    if 0 not in reached:
        return Solution(UNWINNABLE)
    return Solution(WINNABLE, _line(position, tops, reached))
