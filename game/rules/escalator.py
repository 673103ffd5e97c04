"""Escalator: clear a face-up pyramid onto one foundation, a rank up or down at a time."""

from __future__ import annotations

from ..errors import IllegalMoveError
from .cards import DRAW, RANK

ROWS = 7
PYRAMID = 28
FULL = (1 << PYRAMID) - 1
# For each place in the pyramid: its row and column, and the places that overlap it, as bits.
PLACES = tuple((row, column) for row in range(ROWS) for column in range(row + 1))
COVERS = tuple((3 << (place + row + 1)) if row < ROWS - 1 else 0 for place, (row, _) in enumerate(PLACES))


def neighbours(rank: int, other: int, wrap: bool) -> bool:
    gap = abs(rank - other)
    return gap == 1 or (wrap and gap == 12)


def free_places(remaining: int) -> list[int]:
    return [place for place in range(PYRAMID) if remaining >> place & 1 and not remaining & COVERS[place]]


class Escalator:
    """`remaining` has a bit for each pyramid card still in place; `foundation` ends with its top card."""

    def __init__(
        self,
        deck: tuple[str, ...],
        wrap: bool,
        remaining: int,
        foundation: tuple[str, ...],
        stock: tuple[str, ...],
        run: int,
        longest_run: int,
    ) -> None:
        self.deck = deck
        self.wrap = wrap
        self.remaining = remaining
        self.foundation = foundation
        self.stock = stock
        self.run = run
        self.longest_run = longest_run

    @staticmethod
    def deal(deck: tuple[str, ...], wrap: bool) -> Escalator:
        return Escalator(deck, wrap, FULL, (deck[PYRAMID],), deck[PYRAMID + 1 :], 0, 0)

    @property
    def draws(self) -> int:
        return len(self.deck) - PYRAMID - 1 - len(self.stock)

    @property
    def score(self) -> int:
        return len(self.foundation) - 1 - self.draws

    @property
    def won(self) -> bool:
        return not self.remaining

    @property
    def status(self) -> str:
        if self.won:
            return "won"
        free = self.free()
        for top in self.foundation[-1:] + self.stock:
            for card in free:
                if self.follows(card, top):
                    return "playing"
        return "stuck"

    def free(self) -> list[str]:
        return [self.deck[place] for place in free_places(self.remaining)]

    def follows(self, card: str, top: str) -> bool:
        return neighbours(RANK[card], RANK[top], self.wrap)

    def legal(self) -> list[str]:
        moves = [card for card in self.free() if self.follows(card, self.foundation[-1])]
        return moves + [DRAW] if self.stock and not self.won else moves

    def refusal(self, move: str) -> str:
        if self.won:
            return "game_over"
        if move == DRAW:
            return "" if self.stock else "stock_empty"
        if move not in RANK:
            return "other_game"
        place = self.deck.index(move)
        if place >= PYRAMID or not self.remaining >> place & 1:
            return "not_in_pyramid"
        if self.remaining & COVERS[place]:
            return "covered"
        if self.follows(move, self.foundation[-1]):
            return ""
        return "no_wrap" if neighbours(RANK[move], RANK[self.foundation[-1]], True) else "not_neighbour"

    def play(self, move: str) -> Escalator:
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        if move == DRAW:
            card, remaining, stock, run = self.stock[0], self.remaining, self.stock[1:], 0
        else:
            card, remaining, stock, run = (move, self.remaining ^ 1 << self.deck.index(move), self.stock, self.run + 1)
        foundation = self.foundation + (card,)
        return Escalator(self.deck, self.wrap, remaining, foundation, stock, run, max(run, self.longest_run))

    def key(self) -> object:
        return self.remaining, self.foundation[-1], len(self.stock)
