"""Klondike by rule of thumb, and the moves that cannot go wrong."""

from __future__ import annotations

from ..rules.cards import DRAW, RANK, SUITS, is_red
from ..rules.klondike import FOUNDATION, IN_WASTE, ON_FOUNDATION, PARENTS, Klondike


def _is_safe(position: Klondike, card: str) -> bool:
    """No card is left that could need this one in a column.

    Stricter than the rule proved in `solver/klondike/moves.py`, to match what players expect.
    """
    rank = RANK[card]
    return rank <= 2 or all(
        height >= rank - (3 if is_red("A" + suit) == is_red(card) else 1)
        for suit, height in zip(SUITS, position.heights)
    )


def _merit(position: Klondike, move: str) -> int:
    """Higher is better; below zero is pointless. It never looks at a face-down column card."""
    if move == DRAW:
        return 0
    card, source = move[:2], position.where(move[:2])
    if source == ON_FOUNDATION:
        return -1
    if move[2] == FOUNDATION and _is_safe(position, card):
        return 9
    if source == IN_WASTE:
        return 2
    column, hidden = position.columns[source], position.hidden[source]
    depth = column.index(card)
    if depth == hidden and hidden:
        return 3 + hidden // 2
    if move[2] == FOUNDATION:
        return 1
    if depth:
        return 1 if position.goes_up(column[depth - 1]) else -1
    return -1 if PARENTS[card] == ("",) else 2


def sensible_moves(position: Klondike) -> list[tuple[int, str]]:
    rated = [(_merit(position, move), move) for move in position.legal()]
    return [entry for entry in rated if entry[0] >= 0]


def _moves_up(position: Klondike) -> list[str]:
    """The uncovered cards that a foundation takes now, lowest first."""
    tops = [column[-1] for column in position.columns if column] + list(position.waste[-1:])
    return [card for _, card in sorted((RANK[card], card) for card in tops if position.goes_up(card))]


def safe_move(position: Klondike, moves: list[str]) -> str:
    for card in _moves_up(position):
        # In draw 3, taking a card from the waste changes which of the others can be reached.
        shifts_stock = position.draw > 1 and position.where(card) == IN_WASTE
        brought_down = card + FOUNDATION in moves
        if not brought_down and not shifts_stock and _is_safe(position, card):
            return card + FOUNDATION
    return ""


def certain_finish(position: Klondike) -> list[str]:
    """With every column open, play the finish out: only one that really wins is returned."""
    line: list[str] = []
    if any(position.hidden):
        return line
    while not position.won:
        cards = _moves_up(position)
        if not cards and not any(position.goes_up(card) for card in position.within_reach()):
            return []
        line.append(cards[0] + FOUNDATION if cards else DRAW)
        position = position.play(line[-1])
    return line


def feat(position: Klondike) -> int:
    return position.score
