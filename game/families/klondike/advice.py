"""Klondike by rule of thumb, and the moves that cannot go wrong."""

from __future__ import annotations

from ...cards.faces import RANK, SUITS, is_red
from ..stock import DRAW
from .rules import FOUNDATION, IN_WASTE, ON_FOUNDATION, PARENTS, Klondike

SAFE = 9
# One more for every two cards that are face down in the column.
TURNS_UP = 3


def is_safe(position: Klondike, card: str) -> bool:
    """No card is left that could need this one in a column.

    Stricter than the rule proved in `solver/moves.py`, to match what players expect.
    """
    rank = RANK[card]
    return rank <= 2 or all(
        height >= rank - (3 if is_red("A" + suit) == is_red(card) else 1)
        for suit, height in zip(SUITS, position.heights)
    )


def _merit(position: Klondike, move: str) -> int:
    """Higher is better; below zero is pointless."""
    if move == DRAW:
        return 0
    card, source = move[:2], position.where(move[:2])
    if source == ON_FOUNDATION:
        return -1
    if move[2] == FOUNDATION and is_safe(position, card):
        return SAFE
    if source == IN_WASTE:
        return 2
    column, hidden = position.columns[source], position.hidden[source]
    depth = column.index(card)
    if depth == hidden and hidden:
        return TURNS_UP + hidden // 2
    if move[2] == FOUNDATION:
        return 1
    if depth:
        return 1 if position.goes_up(column[depth - 1]) else -1
    return -1 if PARENTS[card] == ("",) else 2


def sensible_moves(position: Klondike) -> list[tuple[int, str]]:
    rated = [(_merit(position, move), move) for move in position.legal()]
    return [(merit, move) for merit, move in rated if merit >= 0]


def good_moves(position: Klondike) -> list[str]:
    return [move for merit, move in sorted(sensible_moves(position), reverse=True) if merit >= TURNS_UP]


def safe_move(position: Klondike, made: list[str]) -> str:
    # In draw 3, taking a card from the waste changes which of the others can be reached.
    tops = [column[-1] for column in position.columns if column] + list(position.waste[-1:] * (position.draw == 1))
    for _, card in sorted([(RANK[card], card) for card in tops if position.goes_up(card)]):
        was_brought_down = card + FOUNDATION in made
        if not was_brought_down and is_safe(position, card):
            return card + FOUNDATION
    return ""
