"""From the search's steps to a line that a person could have played."""

from __future__ import annotations

from typing import NamedTuple

from .....search.detours import next_of_same_card, without_detours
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


def _after(position: Building, step: Step) -> Building | None:
    move = _move(position, step)
    return None if position.refusal(move) else position.after(move)


def _detour(steps: list[Step]) -> tuple[int, Step] | None:
    return next_of_same_card([step.card for step in steps], steps)


def _is_alike(one: Building, other: Building) -> bool:
    return sorted(one.cells) == sorted(other.cells) and sorted(one.columns) == sorted(other.columns)


def _is_up(position: Building, card: str) -> bool:
    return any(card in pile for pile in position.foundations)


def line_for(position: Building, steps: list[Step]) -> list[str]:
    """Safe cards go up as soon as they can, and the finish takes over as soon as it can."""
    line: list[str] = []
    remaining = iter(without_detours(position, steps, _after, _detour, _is_alike))
    while not position.won:
        if ending := finish(position):
            return line + ending.moves
        if safe := safe_move(position, []):
            line.append(safe)
        else:
            line.append(_move(position, next(step for step in remaining if not _is_up(position, step.card))))
        position = position.after(line[-1])
    return line
