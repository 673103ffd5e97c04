"""Shortens a winning line, so that nothing takes two moves where one, or none, would do."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

Table = TypeVar("Table")
Step = TypeVar("Step")


def _replayed(table: Table, steps: list[Step], after: Callable[[Table, Step], Table | None]) -> list[Table]:
    """The table before the steps and after each; nothing if one is illegal."""
    tables = [table]
    for step in steps:
        if (following := after(tables[-1], step)) is None:
            return []
        tables.append(following)
    return tables


def next_of_same_card(cards: Sequence[str], steps: list[Step]) -> tuple[int, Step] | None:
    """A `detour` for steps that name only a card and its target: the second of two is then the direct one."""
    if not cards[0] or cards.count(cards[0]) == 1:
        return None
    index = cards.index(cards[0], 1)
    return index, steps[index]


def without_detours(
    start: Table,
    steps: list[Step],
    after: Callable[[Table, Step], Table | None],
    detour: Callable[[list[Step]], tuple[int, Step] | None],
    is_alike: Callable[[Table, Table], bool],
) -> list[Step]:
    """Where cards move twice, it tries leaving them alone, and sending them straight there, late or early.

    Each search brings its own tables, which are quicker than the rules'. `after` gives None for an illegal step.
    `detour` finds the step that moves the first one's cards again: its index, and one step that does the work of both.
    Tables are alike if the same steps go on from them.
    """
    steps, tables, length = list(steps), _replayed(start, steps, after), None
    while len(steps) != length:
        length = len(steps)
        for first in reversed(range(length)):
            if not (found := first < len(steps) and detour(steps[first:])):
                continue
            end, direct = first + found[0] + 1, found[1]
            between = steps[first + 1 : end - 1]
            for shortcut in (between, [*between, direct], [direct, *between]):
                passed = _replayed(tables[first], shortcut, after)
                if passed and is_alike(passed[-1], tables[end]):
                    steps[first:end], tables[first : end + 1] = shortcut, passed
                    break
    return steps
