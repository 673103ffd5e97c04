"""Escalator, Golf and TriPeaks: clear a table onto one foundation, a rank up or down at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, RANK
from ...words import Phrase
from ..stock import DRAW
from ..written import Written

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...cards.shapes import Shape


def neighbours(rank: int, other: int, wrap: bool) -> bool:
    gap = abs(rank - other)
    return gap == 1 or (wrap and gap == KING - 1)


class Variant:
    """`points` gives what a card is worth, from the length of the run that it ends, its place and what remains."""

    game = ""

    def __init__(
        self, shape: Shape, points: Callable[[int, int, int], int], *, wrap: bool, open_stock: bool, open_table: bool
    ) -> None:
        self.shape = shape
        self.points = points
        self.wrap = wrap
        self.open_stock = open_stock
        self.open_table = open_table


class Escalator(Written):
    """`deck` starts with the table's cards, and `remaining` has a bit for each that is still in place.

    `foundation` ends with its top card.
    """

    def __init__(
        self,
        variant: Variant,
        deck: tuple[str, ...],
        remaining: int,
        foundation: tuple[str, ...],
        stock: tuple[str, ...],
        run: int = 0,
        longest_run: int = 0,
        score: int = 0,
    ) -> None:
        self.variant = variant
        self.wrap = variant.wrap
        self.deck = deck
        self.remaining = remaining
        self.foundation = foundation
        self.stock = stock
        self.run = run
        self.longest_run = longest_run
        self.score = score
        self._free: list[str] | None = None

    @staticmethod
    def deal(deck: tuple[str, ...], variant: Variant) -> Escalator:
        size = variant.shape.size
        return Escalator(variant, deck, variant.shape.full, deck[size : size + 1], deck[size + 1 :])

    @property
    def game(self) -> str:
        return self.variant.game

    @property
    def draws(self) -> int:
        return len(self.deck) - self.variant.shape.size - 1 - len(self.stock)

    @property
    def cleared(self) -> int:
        return len(self.foundation) - 1 - self.draws

    @property
    def won(self) -> bool:
        return not self.remaining

    def is_stuck(self) -> bool:
        free = self.free()
        for top in self.foundation[-1:] + self.stock:
            for card in free:
                if self.follows(card, top):
                    return False
        return True

    def free(self) -> list[str]:
        if self._free is None:
            self._free = [self.deck[place] for place in self.variant.shape.free_places(self.remaining)]
        return self._free

    def follows(self, card: str, top: str) -> bool:
        return neighbours(RANK[card], RANK[top], self.wrap)

    def playable(self) -> list[str]:
        return [card for card in self.free() if self.follows(card, self.foundation[-1])]

    def legal(self) -> list[str]:
        return self.playable() + [DRAW] if self.stock and not self.won else self.playable()

    def refusal(self, move: str) -> Phrase | None:
        if self.won:
            return Phrase("game_over")
        if move == DRAW:
            return None if self.stock else Phrase("stock_empty")
        if move not in RANK:
            return Phrase("other_game")
        place = self.deck.index(move)
        if not self.remaining >> place & 1:
            return Phrase("not_in_pyramid") if self.variant.open_stock else Phrase("not_on_table")
        if self.remaining & self.variant.shape.covers[place]:
            return Phrase("covered")
        if self.follows(move, self.foundation[-1]):
            return None
        return Phrase("no_wrap") if neighbours(RANK[move], RANK[self.foundation[-1]], True) else Phrase("not_neighbour")

    def after(self, move: str) -> Escalator:
        remaining, stock, run, score = self.remaining, self.stock, 0, self.score
        if move == DRAW:
            card, stock = stock[0], stock[1:]
        else:
            card, place, run = move, self.deck.index(move), self.run + 1
            remaining ^= 1 << place
            score += self.variant.points(run, place, remaining)
        longest = max(run, self.longest_run)
        return Escalator(self.variant, self.deck, remaining, self.foundation + (card,), stock, run, longest, score)

    def key(self) -> object:
        return self.remaining, RANK[self.foundation[-1]], len(self.stock)

    def progress(self) -> int:
        return self.cleared + len(self.stock)

    def _face_down_places(self) -> list[int]:
        if self.variant.open_table:
            return []
        return [place for place, covers in enumerate(self.variant.shape.covers) if self.remaining & covers]

    def unseen(self) -> tuple[str, ...]:
        face_down = tuple([self.deck[place] for place in self._face_down_places()])
        return face_down if self.variant.open_stock else face_down + self.stock

    def with_unseen(self, cards: tuple[str, ...]) -> Escalator:
        deck, places = list(self.deck), self._face_down_places()
        for place, card in zip(places, cards):
            deck[place] = card
        stock = self.stock if self.variant.open_stock else cards[len(places) :]
        whole = tuple(deck[: len(deck) - len(stock)]) + stock
        return Escalator(
            self.variant, whole, self.remaining, self.foundation, stock, self.run, self.longest_run, self.score
        )
