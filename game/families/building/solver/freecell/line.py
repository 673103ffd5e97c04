"""From the search's steps to a line that a person could have played."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ...advice.finish import finish
from ...advice.safe import safe_move
from ...rules import Building
from .stacks import CELL, COLUMNS, FOUNDATION

EMPTY_COLUMN = ""


class Step(NamedTuple):
    """`target` is a card, CELL, FOUNDATION or EMPTY_COLUMN, so a step holds however the columns are ordered."""

    card: str
    target: str


def _move(position: Building, step: Step) -> str:
    """It may be illegal, and is "" if the step's target is not there."""
    if step.target in (CELL, FOUNDATION):
        return step.card + step.target
    for name, column in zip(COLUMNS, position.columns):
        if (column[-1] if column else EMPTY_COLUMN) == step.target:
            return step.card + name
    return ""


def _replayed(position: Building, steps: list[Step]) -> list[Building] | None:
    """The position after each step, if all are legal."""
    positions = []
    for step in steps:
        move = _move(position, step)
        if position.refusal(move):
            return None
        position = position.after(move)
        positions.append(position)
    return positions


def _shortcuts(stretch: list[Step]) -> Iterator[list[Step]]:
    """For a stretch that starts and ends with the same card: it stays, or goes straight there, late or early."""
    between, last = stretch[1:-1], stretch[-1]
    yield between
    yield [*between, last]
    yield [last, *between]


def _is_alike(one: Building, other: Building) -> bool:
    return sorted(one.cells) == sorted(other.cells) and sorted(one.columns) == sorted(other.columns)


def without_detours(start: Building, steps: list[Step]) -> list[Step]:
    """No card is then moved twice where once, or not at all, would do."""
    steps, positions = list(steps), [start, *(_replayed(start, steps) or [])]
    is_shorter = True
    while is_shorter:
        is_shorter = False
        for first in reversed(range(len(steps))):
            cards = [step.card for step in steps[first:]]
            if cards.count(cards[0]) == 1:
                continue
            end = first + cards.index(cards[0], 1) + 1
            for shortcut in _shortcuts(steps[first:end]):
                passed = _replayed(positions[first], shortcut)
                if passed is not None and _is_alike([positions[first], *passed][-1], positions[end]):
                    steps[first:end], positions[first + 1 : end + 1] = shortcut, passed
                    is_shorter = True
                    break
    return steps


def _is_up(position: Building, card: str) -> bool:
    return any(card in pile for pile in position.foundations)


def line_for(position: Building, steps: list[Step]) -> list[str]:
    """Safe cards go up as soon as they can, and the finish takes over as soon as it can."""
    line: list[str] = []
    remaining = iter(steps)
    while not position.won:
        if ending := finish(position):
            return line + ending.moves
        if safe := safe_move(position, []):
            line.append(safe)
        else:
            line.append(_move(position, next(step for step in remaining if not _is_up(position, step.card))))
        position = position.after(line[-1])
    return line
