"""The moves that cannot go wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import SUITS, is_red
from ..moves import FOUNDATION, WASTE, written
from ..parameters import COLOURS, SUIT

if TYPE_CHECKING:
    from ..rules import Building


def is_safe(position: Building, card: str) -> bool:
    """No card is left that could need this one in a column.

    Stricter than the rules that the solvers prove, to match what players expect.
    """
    rules, height = position.rules, position.ranking.height[card]
    if height <= 2 // rules.packs:
        return True
    for suit, other in zip(SUITS * rules.packs, position.heights):
        if suit == card[1] or (rules.build != SUIT and (rules.build != COLOURS or is_red("A" + suit) != is_red(card))):
            if other < height - 1:
                return False
        elif rules.comes_back and rules.build == COLOURS and other < height - 3:
            return False
    return True


def safe_move(position: Building, made: list[str]) -> str:
    """The lowest card first, and none that was brought down."""
    rules = position.rules
    bare = [(column[-1], index) for index, column in enumerate(position.columns) if column]
    # Where a draw turns several cards, taking one from the waste changes which of the others can be reached.
    others = position.cells + position.reserve[-1:] + position.waste[-1:] * (rules.draw == 1)
    bare += [(card, WASTE) for card in others if card]
    for _, card, source in sorted(
        [(position.ranking.height[card], card, at) for card, at in bare if position.goes_up(card)]
    ):
        move = written(rules, card, source, FOUNDATION)
        if is_safe(position, card) and not (rules.comes_back and move in made):
            return move
    return ""
