"""FreeCell by rule of thumb, and the moves that cannot go wrong."""

from __future__ import annotations

from ...cards.faces import RANK
from .rules import CELL, FOUNDATION, IN_CELL, PARENTS, FreeCell

SAFE = 40
# What a move gains or spends.
GOES_UP = 8
ROOM = 6
BUILDS = 8
# For digging towards a card that can go up, less NEARNESS for each card that is still in the way.
DIGS = 12
NEARNESS = 2
BURIES = 3


def is_safe(position: FreeCell, card: str) -> bool:
    """No card is left that could need this one in a column.

    Stricter than the rule proved in `solver/foundations.py`, to match what players expect.
    """
    clubs, diamonds, hearts, spades = position.heights
    other_colour = min(clubs, spades) if card[1] in "DH" else min(diamonds, hearts)
    return RANK[card] <= max(2, other_colour + 1)


def good_moves(position: FreeCell) -> list[str]:
    """Lowest card first."""
    bare = position.bare()
    safe = [(RANK[card], card) for card in position.wanted() if card in bare and is_safe(position, card)]
    return [card + FOUNDATION for _, card in sorted(safe)]


def _digging(cards: tuple[str, ...], wanted: list[str]) -> int:
    """The worth of baring the last of these cards."""
    for in_the_way, card in enumerate(reversed(cards)):
        if card in wanted:
            return max(0, DIGS - NEARNESS * in_the_way)
    return 0


def _merit(position: FreeCell, move: str, wanted: list[str]) -> int | None:
    """Higher is better. None is for a move that only changes places."""
    card, target = move[:2], move[2]
    if target == FOUNDATION and is_safe(position, card):
        return SAFE
    source = position.where(card)
    left = () if source == IN_CELL else position.columns[source][: position.columns[source].index(card)]
    merit = _digging(left, wanted) if left else ROOM
    if target == FOUNDATION:
        return merit + GOES_UP
    onto = () if target == CELL else position.columns[int(target) - 1]
    is_built = bool(left) and left[-1] in PARENTS[card]
    if not onto:
        if not left:
            return None
        # An empty column is best spent on a long run, or on a high card that others can follow.
        holds = 0 if target == CELL else len(position.carried(card)) + RANK[card] // 4 - 4
        return merit - ROOM + holds - BUILDS * is_built
    if is_built and not position.goes_up(left[-1]):
        return None
    return merit + BUILDS * (not is_built) - BURIES * bool(_digging(onto, wanted))


def sensible_moves(position: FreeCell) -> list[tuple[int, str]]:
    wanted = position.wanted()
    rated = [(_merit(position, move, wanted), move) for move in position.legal()]
    return [(merit, move) for merit, move in rated if merit is not None]
