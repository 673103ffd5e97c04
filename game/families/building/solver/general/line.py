"""From the search's moves to a line that a person could have played: no card takes two moves where one would do."""

from __future__ import annotations

from collections.abc import Iterator

from ....stock import DRAW
from ...advice.finish import finish
from ...moves import CELL, FOUNDATION, OUT_OF_REACH, RESERVE, WASTE, written
from ...rules import Building
from .tables import Model, Move, Table

# A card and where it goes. A draw has no card.
Step = tuple[str, int]
DRAWS: Step = ("", 0)
# Two moves of a card that are further apart than this are left alone.
FURTHEST = 40


def _moves_to(table: Table) -> list[Move]:
    moves: list[Move] = []
    while table.before:
        moves, table = table.moves + moves, table.before
    return moves


def _steps(position: Building, model: Model, moves: list[Move]) -> Iterator[Step]:
    for source, run, target, index in moves:
        if not run:
            steps = [DRAWS]
        elif source == WASTE:
            steps = [*[DRAWS] * position.reach().clicks[index], (position.talon[index], target)]
        elif source in (CELL, FOUNDATION):
            tops = [cards[0] for at, cards in position.movable() if at == source]
            steps = [([card for card in tops if model.known.codes[card[:2]] == run[0]][-1], target)]
        else:
            pile = position.reserve if source == RESERVE else position.columns[source]
            steps = [(pile[-len(run)], target)]
        yield from steps
        position = _replayed(position, steps)[-1]


def _move(position: Building, step: Step) -> str:
    """It may be illegal."""
    card, target = step
    source = position.where(card) if card else WASTE
    if source == OUT_OF_REACH or (source == FOUNDATION and not position.rules.comes_back):
        return ""
    return written(position.rules, card, source, target) if card else DRAW


def _replayed(position: Building, steps: list[Step]) -> list[Building]:
    """The position before the steps and after each, for as long as they are legal."""
    positions = [position]
    for step in steps:
        move = _move(positions[-1], step)
        if not move or positions[-1].refusal(move):
            break
        positions.append(positions[-1].after(move))
    return positions


def _shortened(start: Building, steps: list[Step]) -> list[Step]:
    """Where a card moves twice, it tries leaving it alone, and sending it straight there, late or early."""
    positions = _replayed(start, steps)
    for first in reversed(range(len(steps))):
        cards = [card for card, _ in steps[first : first + FURTHEST]]
        if not cards or not cards[0] or cards.count(cards[0]) == 1:
            continue
        end = first + cards.index(cards[0], 1) + 1
        between, last = steps[first + 1 : end - 1], steps[end - 1]
        for shortcut in (between, [*between, last], [last, *between]):
            passed = _replayed(positions[first], shortcut)
            if len(passed) > len(shortcut) and passed[-1].key() == positions[end].key():
                # Copies of a face may have changed places, so the rest is kept only if it still plays.
                rest = _replayed(passed[-1], steps[end:])[1:] if start.rules.packs > 1 else positions[end + 1 :]
                if len(rest) == len(steps) - end:
                    steps[first:end], positions[first:] = shortcut, passed + rest
                    break
    return steps


def real_moves(position: Building, model: Model, end: Table) -> Iterator[str]:
    for step in _steps(position, model, _moves_to(end)):
        yield (move := _move(position, step))
        position = position.after(move)


def line_for(position: Building, model: Model, won: Table) -> list[str]:
    """The finish takes over as soon as it can."""
    steps, length = list(_steps(position, model, _moves_to(won))), None
    while len(steps) != length:
        length, steps = len(steps), _shortened(position, steps)
    line: list[str] = []
    for step in steps:
        if ending := finish(position):
            return line + ending.moves
        line.append(_move(position, step))
        position = position.after(line[-1])
    return line
