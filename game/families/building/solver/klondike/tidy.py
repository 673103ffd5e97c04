"""Even a needed step back looks silly, so a little is spent on looking for a win without one."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import suppress

from .....search.budget import BudgetSpentError
from ....stock import DRAW
from ... import moves
from ...rules import Building
from .bits import FOUNDATION
from .explore import Explorer
from .lines import real_line
from .moves import Model, Move

TRIES = 12
STATES_A_TRY = 6000
STATES_IN_ALL = 24_000


def steps_back(position: Building, line: list[str]) -> int:
    """Moves that take a card off a foundation, put it back on a card that it left, or move it twice running."""
    count, last_moved = 0, ""
    left: set[tuple[str, str]] = set()
    for move in line:
        if move != DRAW:
            card, source = move[:2], position.where(move[:2])
            onto = () if move[2] == FOUNDATION else position.columns[int(move[2]) - 1][-1:]
            count += (source == moves.FOUNDATION) + (card == last_moved) + ((card, *onto) in left)
            if source >= 0 and (depth := position.columns[source].index(card)):
                left.add((card, position.columns[source][depth - 1]))
            last_moved = card
        position = position.play(move)
    return count


def tidiest_line(model: Model, position: Building, plan: list[Move], visited: int) -> Generator[int, None, list[str]]:
    """Goes on with a search that has `visited` so many states. If its budget ends, the best line so far stands."""
    line = real_line(model, position, plan)
    fewest, spent = steps_back(position, line), 0
    with suppress(BudgetSpentError):
        for seed in range(1, TRIES + 1):
            if not fewest or spent >= STATES_IN_ALL:
                break
            other = Explorer(Model(position, position.rules.draw, cards_come_down=False), seed)
            while other.plan is None and not other.exhausted and other.visited < STATES_A_TRY:
                yield visited + spent + other.visited
                other.attempt()
            if other.exhausted:
                break
            spent += other.visited
            if other.plan is not None:
                candidate = real_line(model, position, other.plan)
                if (count := steps_back(position, candidate)) < fewest:
                    line, fewest = candidate, count
    return line
