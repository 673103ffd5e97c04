"""Finds every dead end in Klondike.

Until a game makes progress, only three things can happen: a run moves between the two cards that accept it, a
column's bottom card moves onto another column, and cards come off the foundations and go back.

Call the two cards of one rank and colour a kind. Moving a run between them is free, so all that matters is
how many cards of each kind are bare: with one bare, either of the two can be uncovered. An empty column
counts as a bare card of the kind above the kings. What is left to search is small, and it is searched in full.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.dead_end import NO_BOUND, DeadEndSearch
from ....cards.faces import FACES, KING, RANK, RANKS, SUITS, is_red

if TYPE_CHECKING:
    from ..rules import Building

    # The foundations' heights, and the columns' bottom cards that have not moved.
    State = tuple[tuple[int, ...], tuple[str, ...]]

EMPTY_COLUMN = 2 * (KING + 1)
KIND = {card: 2 * RANK[card] + is_red(card) for card in FACES}
FITS_ON = {card: EMPTY_COLUMN if RANK[card] == KING else (KIND[card] + 2) ^ 1 for card in FACES}


class Goals:
    """What would be progress."""

    def __init__(
        self, columns: tuple[tuple[str, ...], ...], hidden: tuple[int, ...], heights: tuple[int, ...], reach: list[str]
    ) -> None:
        self.heights = heights
        self.over_hidden = [column[count] for column, count in zip(columns, hidden) if count]
        self.places = [FITS_ON[card] for card in self.over_hidden + reach]
        face_up = [card for column, count in zip(columns, hidden) for card in column[count:]]
        following = [RANKS[height] + suit for suit, height in zip(SUITS, heights) if height < KING]
        self.talon_card_rises = bool([card for card in following if card in reach])
        self.rising = [card for card in following if card in face_up]

    def are_met(self, heights: tuple[int, ...], bare: list[int]) -> bool:
        for kind in self.places:
            if bare[kind]:
                return True
        for card in self.rising:
            suit = SUITS.index(card[1])
            if bare[KIND[card]] and heights[suit] == self.heights[suit]:
                return True
        return False


def _shifted(bare: list[int], covered: int, bared: int) -> list[int]:
    after = list(bare)
    after[covered] -= 1
    after[bared] += 1
    return after


def is_dead_end(position: Building, counts_rises: bool = True) -> bool:
    """Without `counts_rises`, a column's card that goes up is progress only if that turns another up."""
    columns, hidden, heights, reach = position.columns, position.hidden, position.heights, position.within_reach()
    goals = Goals(columns, hidden, heights, reach)
    if not counts_rises:
        goals.rising = [card for card in goals.rising if card in goals.over_hidden]
    if goals.talon_card_rises:
        return False
    bare = [0] * (EMPTY_COLUMN + 1)
    for column in columns:
        bare[KIND[column[-1]] if column else EMPTY_COLUMN] += 1
    bottoms = [column[0] for column, count in zip(columns, hidden) if column and not count and RANK[column[0]] < KING]
    # A lower card could only take, or uncover, cards that are all on the foundations already.
    lowest_useful = min(heights) + 2
    # Each state's bare cards follow from it, and are kept beside it.
    bares = {(heights, tuple(bottoms)): bare}

    def following(state: State) -> list[State] | None:
        (now, unmoved), bare, found = state, bares[state], {}
        if goals.are_met(now, bare):
            return None
        for index, card in enumerate(unmoved):
            if bare[FITS_ON[card]]:
                found[now, unmoved[:index] + unmoved[index + 1 :]] = _shifted(bare, FITS_ON[card], EMPTY_COLUMN)
        for index, height in enumerate(now):
            top, back = RANKS[height - 1] + SUITS[index], RANKS[height % KING] + SUITS[index]
            if height >= lowest_useful and bare[FITS_ON[top]]:
                lower = now[:index] + (height - 1,) + now[index + 1 :]
                found[lower, unmoved] = _shifted(bare, FITS_ON[top], KIND[top])
            if height < heights[index] and bare[KIND[back]]:
                higher = now[:index] + (height + 1,) + now[index + 1 :]
                found[higher, unmoved] = _shifted(bare, KIND[back], FITS_ON[back])
        bares.update(found)
        return list(found)

    return bool(DeadEndSearch((heights, tuple(bottoms)), following, NO_BOUND).advance())
