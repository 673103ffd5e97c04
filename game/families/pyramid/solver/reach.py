"""Which shapes a lost pyramid can still be brought to. A set of shapes is an integer with a bit for each.

The beam is aimed at a set of them. It drops a state if none of those fits with what each two matching ranks could
leave standing, were all other cards out of their way. Most questions are settled by that alone.
"""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cache

from ....search.budget import MOST_STATES, BudgetSpentError
from ..partners import BLOCKERS
from ..rules import SHAPE, TOTAL, Pyramid
from .beam import FIRST_WIDTH, WIDENING, Beam, Layer
from .board import PYRAMID, Board, places


@cache
def _shapes() -> list[int]:
    found = [0]
    for place in range(SHAPE.size):
        above = sum(1 << upper for upper in range(place) if SHAPE.covers[upper] >> place & 1)
        found += [shape | 1 << place for shape in found if shape & above == above]
    return found


def shapes_where(test: Callable[[int], object]) -> int:
    return sum(1 << index for index, shape in enumerate(_shapes()) if test(shape))


@cache
def _standing(place: int) -> int:
    return shapes_where(lambda shape: shape >> place & 1)


class _Aimed(Beam):
    def __init__(self, reach: Reach, wanted: int) -> None:
        super().__init__(reach.board)
        self.reach, self.wanted = reach, wanted
        self.goals = {shape for index, shape in enumerate(_shapes()) if wanted >> index & 1}
        self.is_hopeful = cache(self._is_hopeful)

    def _is_hopeful(self, cards: int) -> bool:
        return bool(self.reach.could_leave(cards) & self.wanted)

    def _expand(self, states: list[int], layer: Layer, following: Layer) -> None:
        self.reach.found.update([state & PYRAMID for state in states])
        super()._expand([state for state in states if self.reach.hopes(state) & self.wanted], layer, following)


class Reach:
    """`found` has some shapes that can be reached, and `refuted` some that cannot."""

    def __init__(self, position: Pyramid) -> None:
        self.board = board = Board(position)
        self.found, self.refuted = {board.start & PYRAMID}, 0
        self.could_leave = cache(self._could_leave)
        self._matching = [board.both_ranks(rank) for rank in range(1, TOTAL // 2 + 1)]

    def _could_leave(self, cards: int) -> int:
        """`cards` are all that is left of two matching ranks."""
        shapes = -1
        for ranks in self._matching:
            for place in places(ranks & PYRAMID if ranks & cards else 0):
                shapes &= _standing(place) if cards >> place & 1 else ~_standing(place)
        free = [at for at in places(cards) if at >= SHAPE.size or not BLOCKERS[at] & cards]
        for place in free:
            for other in free:
                if place < min(other, SHAPE.size) and self.board.partners[place] >> other & 1:
                    shapes |= self.could_leave(cards ^ 1 << place ^ 1 << other)
        return shapes

    def hopes(self, state: int) -> int:
        """Every shape that the state leads to is among these."""
        shapes = -1
        for ranks in self._matching:
            shapes &= self.could_leave(state & ranks)
        return shapes

    def without(self, cards: int) -> int:
        """The shapes that lack these places, and are not yet ruled out."""
        shapes = (1 << len(_shapes())) - 1 & self.hopes(self.board.start) & ~self.refuted
        for place in places(cards | PYRAMID & ~self.board.start):
            shapes &= ~_standing(place)
        return shapes

    def way_to(self, wanted: int) -> Generator[int, None, tuple[list[str], int] | None]:
        """The pairs that lead to one of these shapes, and that shape. Raises BudgetSpentError at the memory bound."""
        wanted &= self.without(0)
        beam, width = _Aimed(self, wanted), FIRST_WIDTH
        while wanted:
            sweep = beam.sweep(width)
            try:
                while (visited := next(sweep)) < MOST_STATES:
                    yield visited
                raise BudgetSpentError
            except StopIteration as finished:
                pairs = finished.value
            if pairs is not None:
                shape = self.board.without_kings(self.board.start & PYRAMID & ~sum(pairs))
                self.found.add(shape)
                return [self.board.move(pair) for pair in pairs], shape
            if beam.was_exhaustive:
                break
            width *= WIDENING
        self.refuted |= wanted
        return None
