"""Pyramid's rules: remove cards that add up to 13."""

from __future__ import annotations

from ...cards.faces import KING, RANK
from ...cards.shapes import triangle
from ...words import Phrase
from ..stock import DRAW
from ..written import Written
from . import scoring
from .moves import cards_in, pair, read_move

SHAPE = triangle(7)
TOTAL = KING
TURNOVERS = 2


def add_up(card: str, other: str) -> bool:
    return RANK[card] + RANK[other] == TOTAL


class Pyramid(Written):
    """`dealt` is the pyramid as it was dealt, and `remaining` has a bit for each card that is still in place.

    `talon` is the waste, bottom first, followed by the stock in drawing order; the first `turned` of its
    cards are the waste. `removed` ends with the latest cards to go.
    """

    def __init__(
        self,
        dealt: tuple[str, ...],
        remaining: int,
        talon: tuple[str, ...],
        turned: int = 0,
        turnovers_left: int = TURNOVERS,
        removed: tuple[str, ...] = (),
        removals: int = 0,
    ) -> None:
        self.dealt = dealt
        self.remaining = remaining
        self.talon = talon
        self.turned = turned
        self.turnovers_left = turnovers_left
        self.removed = removed
        self.removals = removals
        self.rows_left = SHAPE.depth
        while self.rows_left and not remaining >> SHAPE.row.index(self.rows_left - 1):
            self.rows_left -= 1
        self.score = scoring.score(removals, self.rows_left)
        self._free: list[str] | None = None

    @staticmethod
    def deal(deck: tuple[str, ...]) -> Pyramid:
        return Pyramid(deck[: SHAPE.size], SHAPE.full, deck[SHAPE.size :])

    @property
    def game(self) -> str:
        return "pyramid"

    @property
    def waste(self) -> tuple[str, ...]:
        return self.talon[: self.turned]

    @property
    def stock(self) -> tuple[str, ...]:
        return self.talon[self.turned :]

    @property
    def cleared(self) -> int:
        return SHAPE.size - bin(self.remaining).count("1")

    @property
    def won(self) -> bool:
        return not self.remaining

    @property
    def can_draw(self) -> bool:
        return self.turned < len(self.talon) or bool(self.talon and self.turnovers_left)

    def in_pyramid(self) -> list[str]:
        """The cards that are still in the pyramid."""
        return [card for place, card in enumerate(self.dealt) if self.remaining >> place & 1]

    def free(self) -> list[str]:
        if self._free is None:
            self._free = [self.dealt[place] for place in SHAPE.free_places(self.remaining)]
        return self._free

    def in_play(self) -> list[str]:
        return self.free() + list(self.talon[max(0, self.turned - 1) : self.turned + 1])

    def is_stuck(self) -> bool:
        """Draws bring each card within reach into play, beside the free cards and its two neighbours."""
        free = [RANK[card] for card in self.free()]
        within_reach = self.talon if self.turnovers_left else self.talon[max(0, self.turned - 1) :]
        ranks = [RANK[card] for card in within_reach]
        for rank in free + ranks:
            if rank == TOTAL or TOTAL - rank in free:
                return False
        return TOTAL not in [rank + following for rank, following in zip(ranks, ranks[1:])]

    def legal(self) -> list[str]:
        if self.won:
            return []
        cards = self.in_play()
        moves = [card for card in cards if RANK[card] == TOTAL]
        for index, card in enumerate(cards):
            wanted = TOTAL - RANK[card]
            moves += [pair(card, other) for other in cards[:index] if RANK[other] == wanted]
        return moves + [DRAW] if self.can_draw else moves

    def out_of_play(self, card: str) -> Phrase | None:
        """Why a card cannot be picked up, if it cannot."""
        if card in self.removed:
            return Phrase("already_removed")
        if card in self.in_play():
            return None
        return Phrase("covered") if card in self.dealt else Phrase("not_top_card")

    def refusal(self, move: str) -> Phrase | None:
        if self.won:
            return Phrase("game_over")
        if move == DRAW:
            return None if self.can_draw else Phrase("turned_over_twice") if self.talon else Phrase("stock_empty")
        cards = cards_in(move)
        if not cards:
            return Phrase("other_game")
        first, last = cards[0], cards[-1]
        if reason := self.out_of_play(first) or self.out_of_play(last):
            return Phrase("covers_partner") if self._covers(first, last) or self._covers(last, first) else reason
        if len(cards) == 1:
            return None if RANK[first] == TOTAL else Phrase("needs_partner")
        return (
            None
            if add_up(first, last)
            else Phrase("king_goes_alone")
            if TOTAL in (RANK[first], RANK[last])
            else Phrase("not_13")
        )

    def _covers(self, card: str, partner: str) -> bool:
        if not (add_up(card, partner) and card in self.free() and partner in self.dealt):
            return False
        return bool(SHAPE.covers[self.dealt.index(partner)] >> self.dealt.index(card) & 1)

    def after(self, move: str) -> Pyramid:
        remaining, talon, turned, turnovers_left = self.remaining, self.talon, self.turned, self.turnovers_left
        if move == DRAW:
            turned, turnovers_left = (turned + 1, turnovers_left) if turned < len(talon) else (0, turnovers_left - 1)
            return Pyramid(self.dealt, remaining, talon, turned, turnovers_left, self.removed, self.removals)
        cards = cards_in(read_move(move))
        for card in cards:
            if card in talon:
                index = talon.index(card)
                talon, turned = talon[:index] + talon[index + 1 :], turned - (index < turned)
            else:
                remaining ^= 1 << self.dealt.index(card)
        return Pyramid(self.dealt, remaining, talon, turned, turnovers_left, self.removed + cards, self.removals + 1)

    def key(self) -> object:
        return self.remaining, self.talon, self.turned, self.turnovers_left

    def progress(self) -> int:
        return 2 * self.cleared + self.turnovers_left

    def unseen(self) -> tuple[str, ...]:
        """The stock under its top card, until the first pass has shown it all."""
        return self.talon[self.turned + 1 :] if self.turnovers_left == TURNOVERS else ()

    def with_unseen(self, cards: tuple[str, ...]) -> Pyramid:
        talon = self.talon[: len(self.talon) - len(cards)] + cards
        return Pyramid(self.dealt, self.remaining, talon, self.turned, self.turnovers_left, self.removed, self.removals)
