"""Klondike by rule of thumb, and the moves that cannot go wrong."""

from __future__ import annotations

from ...cards.faces import RANK, SUITS, is_red
from ..stock import DRAW
from .detours import has_place, towards_a_place, towards_a_rise, waiting_cards
from .rules import FOUNDATION, IN_WASTE, ON_FOUNDATION, PARENTS, Klondike

SAFE = 9
# One more for every two cards that are face down in the column.
TURNS_UP = 3
REVERSIBLE = 1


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
        return REVERSIBLE
    if depth:
        return REVERSIBLE if position.goes_up(column[depth - 1]) else -1
    return -1 if PARENTS[card] == ("",) else 2


def _direct_moves(position: Klondike) -> list[tuple[int, str]]:
    rated = [(_merit(position, move), move) for move in position.legal()]
    return [(merit, move) for merit, move in rated if merit >= 0]


def sensible_moves(position: Klondike) -> list[tuple[int, str]]:
    """Once the stock has been seen and nothing gains at once, they keep to the shortest way to a gain."""
    rated = _direct_moves(position)
    best = max(rated, default=(0, ""))[0]
    if best > REVERSIBLE or len(position.unseen()) > sum(position.hidden):
        return rated
    waiting = waiting_cards(position)
    if has_place(position, waiting):
        return [(merit, move) for merit, move in rated if not merit or has_place(position.after(move), waiting)]
    detour = towards_a_place(position, waiting) or ("" if best else towards_a_rise(position))
    return [(REVERSIBLE, detour)] if detour else rated


def good_moves(position: Klondike) -> list[str]:
    return [move for merit, move in sorted(_direct_moves(position), reverse=True) if merit >= TURNS_UP]


def safe_move(position: Klondike, made: list[str]) -> str:
    # In draw 3, taking a card from the waste changes which of the others can be reached.
    tops = [column[-1] for column in position.columns if column] + list(position.waste[-1:] * (position.draw == 1))
    for _, card in sorted([(RANK[card], card) for card in tops if position.goes_up(card)]):
        was_brought_down = card + FOUNDATION in made
        if not was_brought_down and is_safe(position, card):
            return card + FOUNDATION
    return ""
