"""Turning the search's wandering plan into a short line of real moves."""

from __future__ import annotations

from collections.abc import Iterator

from ....stock import DRAW
from ...rules import Building
from .bits import BIT, CARD, COLUMNS, FOUNDATION, PARENTS, open_classes
from .moves import (
    ANCHORED,
    COLUMN_UP,
    COME_DOWN,
    KIND,
    MOVED,
    MOVES,
    REVEAL,
    STOCK_DOWN,
    STOCK_UP,
    VISIBLE,
    Model,
    Move,
    State,
)

# Shifting a run to uncover a card counts as this many clicks: it often proves needless if put off.
SHIFT_COST = 3


def _is_legal(model: Model, state: State, plan: list[Move]) -> bool:
    for move in plan:
        if not model.possible(state, open_classes(state[VISIBLE], state[ANCHORED]))[move[KIND]] & move[MOVED]:
            return False
        state = model.play(state, move)
    return True


def _shortcuts(plan: list[Move]) -> Iterator[list[Move]]:
    """Ways to merge the first move with its card's next one. Any of them may be illegal."""
    _, kind, card = plan[0]
    later = next((index for index in range(1, len(plan)) if plan[index][MOVED] == card), None)
    if later is None:
        return
    between, second, rest = plan[1:later], plan[later], plan[later + 1 :]
    if kind == REVEAL:
        merged = second
    elif kind in (STOCK_DOWN, STOCK_UP):
        merged = MOVES[STOCK_UP if kind == STOCK_DOWN else STOCK_DOWN][card]
    else:
        yield between + rest
        # An anchored card that went up and came down could have moved across instead.
        merged = MOVES[REVEAL][card]
        if kind == COME_DOWN:
            return
    yield [merged, *between, *rest]
    yield [*between, merged, *rest]


def _trim(model: Model, plan: list[Move]) -> list[Move]:
    """Merge or drop pairs of moves by one card until none can go."""
    while True:
        before, state, index = len(plan), model.start, 0
        while index < len(plan):
            shorter = next((rest for rest in _shortcuts(plan[index:]) if _is_legal(model, state, rest)), None)
            if shorter is None:
                state = model.play(state, plan[index])
                index += 1
            else:
                plan = plan[:index] + shorter
        if len(plan) == before:
            return plan


def clicks_for(position: Building, move: Move) -> int:
    if move[KIND] not in (STOCK_DOWN, STOCK_UP):
        return 0
    return position.reach().clicks[position.talon.index(CARD[move[MOVED]])]


def cover_of(position: Building, move: Move) -> str:
    """The card that must move to the twin before `move` can be made, if any."""
    if move[KIND] != COLUMN_UP:
        return ""
    card = CARD[move[MOVED]]
    column = position.columns[position.where(card)]
    return "" if column[-1] == card else column[column.index(card) + 1]


def _to_column(position: Building, card: str, plan: list[Move]) -> str:
    """Of two parents, take the one that stays longer, so that the card need not move later."""
    leaving = [move[MOVED] for move in plan if move[KIND] == COLUMN_UP]
    stays = {
        name: leaving.index(BIT[column[-1]]) if column else 0
        for name, column in zip(COLUMNS, position.columns)
        if (column[-1] if column else "") in PARENTS[card]
    }
    return card + max(stays, key=stays.__getitem__)


def _cheapest_first(model: Model, state: State, position: Building, plan: list[Move]) -> list[Move]:
    """Bring forward the move that takes the fewest clicks, if the rest of the plan still works."""
    possible = model.possible(state, open_classes(state[VISIBLE], state[ANCHORED]))
    options = sorted(
        (clicks_for(position, move) + (SHIFT_COST if cover_of(position, move) else 0), index)
        for index, move in enumerate(plan)
        if not index
        or (possible[move[KIND]] & move[MOVED] and move[KIND] != COME_DOWN and not cover_of(position, move))
    )
    for _, index in options:
        reordered = [plan[index], *plan[:index], *plan[index + 1 :]]
        if index and _is_legal(model, state, reordered):
            return reordered
        if not index:
            break
    return plan


def _schedule(model: Model, position: Building, plan: list[Move]) -> tuple[list[Move], list[str]]:
    state, ordered, line = model.start, [], []
    while plan:
        move, *plan = _cheapest_first(model, state, position, plan)
        card = CARD[move[MOVED]]
        real = [DRAW] * clicks_for(position, move)
        if cover := cover_of(position, move):
            real.append(_to_column(position, cover, plan))
        real.append(card + FOUNDATION if move[KIND] in (COLUMN_UP, STOCK_UP) else _to_column(position, card, plan))
        for step in real:
            position = position.play(step)
        state = model.play(state, move)
        ordered.append(move)
        line += real
    return ordered, line


def real_line(model: Model, position: Building, plan: list[Move]) -> list[str]:
    """Reordering can expose more to trim, so the two take turns."""
    plan = _trim(model, plan)
    while True:
        ordered, line = _schedule(model, position, plan)
        plan = _trim(model, ordered)
        if len(plan) == len(ordered):
            return line
