"""The moves that cannot go wrong."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import SUITS, is_red
from ..moves import FOUNDATION, UP, WASTE, written
from ..parameters import ANY_CARDS, COLOURS, SUIT

if TYPE_CHECKING:
    from collections.abc import Sized

    from ..parameters import Rules
    from ..rules import Building


def is_safe_at(rules: Rules, heights: tuple[int, ...], suit: str, height: int) -> bool:
    """Whether no card is left that could need this one in a column, so that sending it up never loses the game.

    Those that could lie on it must be up, and with two packs so must both below it in its suit. An ace needs no
    place, unless it can carry other cards. Where cards come back, what could lie on those must be near enough to
    going up itself: Blake and Gent prove the margin for built runs. Cards that carry others have no margin.

    Where the highest rank may lie on the lowest, the lowest is always of use; and if cards come back, so is any card,
    to carry a run down to it.
    """
    carries = rules.group == ANY_CARDS
    if rules.builds_on_lowest:
        if height == 1 or rules.comes_back:
            return False
    elif height <= (1 if carries or rules.packs > 1 else 2):
        return True
    for other, reached in zip(SUITS * rules.packs, heights):
        if other == suit or (
            rules.build != SUIT and (rules.build != COLOURS or is_red("A" + other) != is_red("A" + suit))
        ):
            if reached < height - 1:
                return False
        elif rules.comes_back and rules.build == COLOURS and reached < height - (2 if carries else 3):
            return False
    return True


def needs_fillers(rules: Rules, talon: Sized) -> bool:
    """Whether a row is to come that an empty column would stop. No card is then safe, as any could fill one."""
    return bool(talon) and not rules.deals_to_spaces


def is_safe(position: Building, card: str) -> bool:
    rules, height = position.rules, position.ranking.height[card]
    return not needs_fillers(rules, position.talon) and is_safe_at(rules, position.heights, card[1], height)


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
        # With one pack this is how it went up before, and with two how it came down.
        was_up = card[:2] + UP
        if is_safe(position, card) and not (rules.comes_back and [move for move in made if move.startswith(was_up)]):
            return written(rules, card, source, FOUNDATION)
    return ""
