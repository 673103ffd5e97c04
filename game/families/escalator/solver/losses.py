"""Why a move lost, and how far the game can still go. Both are read from the set of every shape within reach."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import RANK
from ....search.stranding import Loss, cause_of
from ....words import Phrase
from ...stock import DRAW
from .shape_sets import Reach, search

if TYPE_CHECKING:
    from collections.abc import Generator

    from ....search.cause import Cause
    from ..rules import Escalator


class _Loss(Loss):
    def __init__(self, before: Escalator, move: str, reach: Reach) -> None:
        after = reach.position
        outside = after.foundation[-1:] + after.stock
        super().__init__(after.variant.shape, after.deck, after.remaining, outside, () if move == DRAW else (move,))
        self.before, self.reach, self.numbering = before, reach, reach.numbering

    def can_clear(self, places: int) -> Generator[int, None, bool]:
        yield 0
        shapes, implied = self.reach.shapes, 0
        for place in range(self.table.size):
            if shapes and places >> place & 1:
                if not implied >> place & 1:
                    shapes &= self.numbering.gone[place]
                implied |= self.table.covers[place]
        return bool(shapes)

    def wanted(self, card: str) -> list[int]:
        return self.reach.beside[RANK[card]]

    def _topped_by(self, card: str) -> int:
        """The shapes that the table can have while this card tops the foundation."""
        if card in self.outside:
            return self.reach.at_draw[self.outside.index(card)]
        place = self.places[card]
        return (self.reach.offered[RANK[card]] & self.numbering.free[place]) << self.numbering.step[place]

    def serves(self, other: str, card: str) -> bool:
        return bool(self._topped_by(other) & self.numbering.free[self.places[card]])

    def missed(self, card: str) -> tuple[str, ...]:
        return self.before.foundation[-1:] if card in self.before.playable() else ()

    def fate(self, other: str, cards: list[str]) -> str:
        shapes = self._topped_by(other)
        if any(shapes & self.numbering.gone[self.places[card]] for card in cards):
            return "apart"
        return "early_draw" if other in self.outside else "early" if shapes else "unreached"

    def passed_up(self) -> Generator[int, None, tuple[str, ...]]:
        return tuple((yield from search(self.before)).moves[:1])

    def blame(self, card: str) -> Generator[int, None, Phrase]:
        """It names the card that this one follows in a win from before the move."""
        line, position = (yield from search(self.before)).moves, self.before
        for move in line[: line.index(card)]:
            position = position.after(move)
        other = position.foundation[-1]
        if other in self.spent:
            return Phrase("why.run.spent", card=(card,), other=(other,))
        key = ("why.run.early" if self._topped_by(other) else "why.run.unreached") + (
            "_by_play" if self.spent else "_by_draw"
        )
        return Phrase(key, card=(card,), other=(other,), move=self.spent or (line[0],))


def cause(before: Escalator, move: str) -> Generator[int, None, Cause]:
    reach = Reach(before.after(move))
    yield from reach.spread()
    return (yield from cause_of(_Loss(before, move, reach)))


def furthest(position: Escalator, cards: list[str]) -> Generator[int, None, list[str]]:
    reach = Reach(position)
    yield from reach.spread()
    numbering = reach.numbering
    places = [place for place in range(position.variant.shape.size) if position.remaining >> place & 1]
    best = further = reach.at_draw[0]
    while further:
        best, further = further, 0
        for place in places:
            further |= (best & numbering.free[place]) << numbering.step[place]
        further &= reach.shapes
        yield 0
    for card in cards:
        best = best & numbering.free[position.deck.index(card)] or best
    remaining = 0
    for place in places:
        if cleared := best & numbering.gone[place]:
            best = cleared
        else:
            remaining |= 1 << place
    return reach.line_to(remaining)
