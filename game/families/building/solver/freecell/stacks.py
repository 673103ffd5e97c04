"""Columns for the search. A card is its index in FACES, and a set of cards has a bit for each."""

from __future__ import annotations

from typing import NamedTuple

from .....cards.faces import FACES, RANK
from ... import moves
from ...games import FREECELL

CELLS, COLUMNS, PARENTS = FREECELL.cells, FREECELL.names, FREECELL.ranking().parents
CELL, FOUNDATION = moves.LETTERS[moves.CELL], moves.UP
NUMBER = {face: card for card, face in enumerate(FACES)}
RANK_OF = [RANK[face] for face in FACES]
PARENTS_OF = [tuple(NUMBER[parent] for parent in PARENTS[face]) for face in FACES]
BIT = [1 << card for card in range(len(FACES))]
CHILDREN_OF = [sum(bit for bit, parents in zip(BIT, PARENTS_OF) if card in parents) for card in range(len(FACES))]
NO_CARD = -1
ANY_CARD = sum(BIT)

# A position's key has three bits for each card, which say what it lies on; 0 is its foundation. No move
# puts a card on one that is not its parent, so within a search the key is exact. It ignores the order
# of columns and of cells.
IN_CELL, ON_TABLE, AS_DEALT, ON_FIRST_PARENT = 1, 2, 3, 4
CELL_KEY = [IN_CELL << 3 * card for card in range(len(FACES))]

# What a column adds to the estimate of the work that is left. All weights were fitted on deals 2001-2200.
COLUMN_IN_USE = 6
EACH_CARD = 3
OVER_LOWER_CARD = 6
RUN_OVER_LOWER_CARD = 3
NOT_BUILT = 3


class Stack(dict[int, "Stack"]):
    """A column. `stack[card]` is the same with one more card. Each is made once, and shared by all positions.

    `splits` has the ways to take a run off it, shortest first, and `heads` the cards that those start with.
    `takes` is the cards that may go on it. `into_cell` is the change in a key when its top card goes to a cell.
    """

    __slots__ = ("below", "cards", "cost", "heads", "into_cell", "key", "lowest", "splits", "takes", "top")
    # Equal columns are the same object.
    __hash__ = object.__hash__  # type: ignore[assignment]
    __eq__ = object.__eq__

    def __init__(self) -> None:
        self.top = NO_CARD
        self.below = self
        self.cards: tuple[int, ...] = ()
        self.key = self.into_cell = self.cost = self.heads = 0
        self.takes = ANY_CARD
        self.lowest = max(RANK_OF)
        self.splits: list[Split] = []

    def __missing__(self, card: int) -> Stack:
        stack = self[card] = Stack()
        stack.top, stack.below, stack.cards = card, self, (*self.cards, card)
        stack.lowest = min(self.lowest, RANK_OF[card])
        stack.splits, stack.heads, stack.takes = [Split((card,), self)], BIT[card], CHILDREN_OF[card]
        blocks = RANK_OF[card] > self.lowest
        if self.top in PARENTS_OF[card]:
            lies, cost = ON_FIRST_PARENT + PARENTS_OF[card].index(self.top), RUN_OVER_LOWER_CARD * blocks
            stack.splits += [Split((*split.run, card), split.rest) for split in self.splits]
            stack.heads |= self.heads
        elif self.cards:
            lies, cost = AS_DEALT, NOT_BUILT + OVER_LOWER_CARD * blocks
        else:
            lies, cost = ON_TABLE, COLUMN_IN_USE
        stack.key = self.key + (lies << 3 * card)
        stack.into_cell = CELL_KEY[card] - (lies << 3 * card)
        stack.cost = self.cost + cost + EACH_CARD
        return stack

    def holding(self, cards: tuple[int, ...]) -> Stack:
        stack = self
        for card in cards:
            stack = stack[card]
        return stack


class Split(NamedTuple):
    """A run, and what it leaves of its column."""

    run: tuple[int, ...]
    rest: Stack
