"""Why a move lost, and how far the game can still go."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress

from ....cards.faces import RANK
from ....search.budget import MOST_STATES, BudgetSpentError, within_states
from ....search.cause import Cause
from ....search.stranding import Loss, cause_of, listed
from ....words import Phrase
from ...stock import DRAW
from ..moves import cards_in
from ..partners import partners_left
from ..rules import SHAPE, TOTAL, Pyramid, add_up
from .beam import search
from .board import PYRAMID
from .line import line_for
from .reach import Reach, shapes_where


class _Loss(Loss):
    def __init__(self, before: Pyramid, move: str) -> None:
        self.before, self.after = before, before.after(move)
        super().__init__(SHAPE, before.dealt, self.after.remaining, self.after.talon, cards_in(move))
        self.reach = Reach(self.after)

    def can_clear(self, places: int) -> Generator[int, None, bool]:
        if any(not shape & places for shape in self.reach.found):
            return True
        return (yield from self.reach.way_to(self.reach.without(places))) is not None

    def wanted(self, card: str) -> list[int]:
        return [TOTAL - RANK[card]] if RANK[card] < TOTAL else []

    def serves(self, other: str, card: str) -> bool:
        return other in partners_left(self.after, card)

    def missed(self, card: str) -> tuple[str, ...]:
        now, then = self.before.in_play(), self.after.in_play()
        return tuple(other for other in now if card in now and add_up(card, other) and other not in then)

    def fate(self, other: str, cards: list[str]) -> str:
        if all(self.covers(other, card) for card in cards):
            return "over"
        if cards[1:]:
            return "apart"
        first = self.alike_over(cards[0])
        if other in self.usable(first) and len(self.usable(first)) == len(first):
            return "used"
        return "apart" if other in self.places else "passes"

    def is_plainly_lost(self, card: str) -> bool:
        return not self.reach.without(1 << self.places[card]) or super().is_plainly_lost(card)

    def passed_up(self) -> Generator[int, None, tuple[str, ...]]:
        """A pair if there is one, since a king is seldom the point."""
        line = (yield from within_states(search(self.before), MOST_STATES)).moves
        if not line:
            raise BudgetSpentError
        pairs = [move for move in line[: line.index(DRAW) if DRAW in line else None] if cards_in(move)[1:]]
        return cards_in(next((move for move in pairs if move in self.before.legal()), line[0]))

    def blame(self, card: str) -> Generator[int, None, Phrase]:
        if spent := self.among(self.spent, [card]):
            return Phrase("why.pair.spent", other=spent)
        if self.spent:
            return Phrase("why.pair.by_play", card=(card,), others=listed(self.spent))
        return Phrase("why.pair.by_draw", card=(card,), others=listed((yield from self.passed_up())))


def cause(before: Pyramid, move: str) -> Generator[int, None, Cause | None]:
    try:
        return (yield from cause_of(_Loss(before, move)))
    except BudgetSpentError:
        return None


def furthest(position: Pyramid, cards: list[str]) -> Generator[int, None, list[str]]:
    """Ever further lines, until it is proved that there is none."""
    reach = Reach(position)
    pairs: list[str] = []
    best = reach.board.start & PYRAMID
    covers = [SHAPE.covers[position.dealt.index(card)] for card in cards]

    def merit(shape: int) -> tuple[int, bool]:
        return -shape.bit_count(), any(not shape & each for each in covers)

    def is_better(shape: int) -> bool:
        return merit(shape) > merit(best)

    with suppress(BudgetSpentError):
        while way := (yield from reach.way_to(shapes_where(is_better))):
            pairs, best = way
    return line_for(position, pairs, best)
