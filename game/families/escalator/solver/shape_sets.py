"""Escalator, Golf and TriPeaks, solved exactly by playing a card in a whole set of shapes at once.

Nothing is pruned. After each draw, runs are spread from every shape reached so far, so the first
draw that reaches the empty table is the fewest possible.
"""

from __future__ import annotations

from collections.abc import Generator

from ....cards.faces import KING, RANK
from ....cards.shapes import Shape
from ....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ...stock import DRAW
from ..rules import Escalator, neighbours
from .numbering import Numbering

RANKS = range(1, KING + 1)
# Going up the ranks and then down follows a whole rising or falling run in one turn.
UP_AND_DOWN = list(RANKS) + list(reversed(RANKS))
# A set counts as one state, since it costs about what one position costs other searches.
PAUSE_EVERY = 200

_numberings: dict[Shape, Numbering] = {}


def _numbering(table: Shape) -> Numbering:
    if table not in _numberings:
        _numberings[table] = Numbering(table)
    return _numberings[table]


def _last_taken(table: Shape, taken: int) -> list[int]:
    """The places that may have been the last of `taken`: those that none of the others waited for."""
    places, waited_for = [], 0
    for place in range(table.size):
        if taken >> place & 1:
            waited_for |= table.covers[place]
            if not waited_for >> place & 1:
                places.append(place)
    return places


def _line(position: Escalator, tops: list[int], reached: list[int], remaining: int) -> list[str]:
    """Walk back from `remaining`. `reached[n]` holds the shapes that can be reached before draw n's run."""
    table, deck = position.variant.shape, position.deck
    numbering = _numbering(table)

    def run_to(remaining: int, draws: int, next_rank: int, failed: set[tuple[int, int]]) -> list[int] | None:
        """The places of a run that leaves `remaining`, and that `next_rank`, unless it is 0, can carry on."""
        starts_here = next_rank and neighbours(tops[draws], next_rank, position.wrap)
        if starts_here and reached[draws] >> numbering.number(remaining) & 1:
            return []
        for place in _last_taken(table, position.remaining & ~remaining):
            rank, before = RANK[deck[place]], remaining | 1 << place
            follows = not next_rank or neighbours(rank, next_rank, position.wrap)
            if follows and (before, rank) not in failed:
                if (run := run_to(before, draws, rank, failed)) is not None:
                    return run + [place]
                failed.add((before, rank))
        return None

    line: list[str] = []
    for draws in reversed(range(len(reached))):
        if not reached[draws] >> numbering.number(remaining) & 1:
            run = run_to(remaining, draws, 0, set())
            assert run
            line[:0] = [deck[place] for place in run]
            remaining |= sum(1 << place for place in run)
        line.insert(0, DRAW)
    return line[1:]


class Reach:
    """`shapes` are all that a position can lead to, and `at_draw[n]` those that it can before draw n's run."""

    def __init__(self, position: Escalator) -> None:
        self.position = position
        self.numbering = _numbering(position.variant.shape)
        self.tops = [RANK[card] for card in position.foundation[-1:] + position.stock]
        self.beside = {rank: [other for other in RANKS if neighbours(rank, other, position.wrap)] for rank in RANKS}
        self.shapes = 1 << self.numbering.number(position.remaining)
        self.at_draw: list[int] = []
        # By rank, the shapes in which it has been offered. Offering it there after more draws finds nothing new.
        self.offered = dict.fromkeys(RANKS, 0)

    def spread(self) -> Generator[int, None, bool]:
        """Finds the shapes. It stops early, and returns True, if it comes to the empty table."""
        position, numbering, beside, offered = self.position, self.numbering, self.beside, self.offered
        places: dict[int, list[int]] = {rank: [] for rank in RANKS}
        for place in range(position.variant.shape.size):
            if position.remaining >> place & 1:
                places[RANK[position.deck[place]]].append(place)

        empty, states = numbering.number(0), 0
        for top in self.tops:
            self.at_draw.append(self.shapes)
            waiting = dict.fromkeys(beside[top], self.shapes)
            while waiting:
                for rank in UP_AND_DOWN:
                    if rank not in waiting:
                        continue
                    earlier = offered[rank]
                    offered[rank] |= waiting.pop(rank)
                    fresh, after = offered[rank] ^ earlier, 0
                    for place in places[rank]:
                        after |= (fresh & numbering.free[place]) << numbering.step[place]
                    if after >> empty:
                        return True
                    if after:
                        self.shapes |= after
                        for other in beside[rank]:
                            waiting[other] = waiting[other] | after if other in waiting else after
                    states += 1
                    if states % PAUSE_EVERY == 0:
                        yield states
        return False

    def line_to(self, remaining: int) -> list[str]:
        """With the fewest draws. The shape must have been found."""
        number = self.numbering.number(remaining)
        too_soon = [shapes for shapes in self.at_draw if not shapes >> number & 1]
        return _line(self.position, self.tops, too_soon, remaining)


def search(position: Escalator) -> Search:
    reach = Reach(position)
    return Solution(WINNABLE, reach.line_to(0)) if (yield from reach.spread()) else Solution(UNWINNABLE)
