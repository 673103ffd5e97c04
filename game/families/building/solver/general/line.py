"""From the search's moves to a line that a person could have played: no card takes two moves where one would do."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from .....search.detours import next_of_same_card, without_detours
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


def steps_to(position: Building, model: Model, end: Table) -> Iterator[Step]:
    for source, run, target, index in _moves_to(end):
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
        for step in steps:
            yield step
            position = position.after(_move(position, step))


def _move(position: Building, step: Step) -> str:
    """It may be illegal."""
    card, target = step
    source = position.where(card) if card else WASTE
    if source == OUT_OF_REACH or (source == FOUNDATION and not position.rules.comes_back):
        return ""
    return written(position.rules, card, source, target) if card else DRAW


def _after(position: Building, step: Step) -> Building | None:
    move = _move(position, step)
    return position.after(move) if move and not position.refusal(move) else None


def _detour(steps: list[Step]) -> tuple[int, Step] | None:
    return next_of_same_card([card for card, _ in steps[:FURTHEST]], steps)


def _is_alike(one: Building, other: Building) -> bool:
    """A step names one copy of a face, so the copies must not have changed places."""
    return (one.columns, one.foundations, one.talon) == (
        other.columns,
        other.foundations,
        other.talon,
    ) and one.key() == other.key()


def real_moves(position: Building, model: Model, end: Table) -> Iterator[str]:
    for step in steps_to(position, model, end):
        yield (move := _move(position, step))
        position = position.after(move)


def tidied(position: Building, winning: Iterable[Step]) -> list[str]:
    """The finish takes over as soon as it can."""
    steps = without_detours(position, list(winning), _after, _detour, _is_alike)
    line: list[str] = []
    for step in steps:
        if ending := finish(position):
            return line + ending.moves
        line.append(_move(position, step))
        position = position.after(line[-1])
    return line
