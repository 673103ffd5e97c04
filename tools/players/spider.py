"""The simulated person who grades deals for `tools.deals`. The second player is that tool's general one."""

from __future__ import annotations

from collections.abc import Generator
from random import Random

from game.families.building.rules import Building
from game.families.building.solver.spider.board import spelled
from game.families.building.solver.spider.quick_play import QuickPlay

# Where the tool's own bands of wins do not fit.
BANDS = {
    "spider-1": {"medium": range(8, 14)},
    "spider-2": {"medium": range(10, 16)},
    # The grader hardly ever wins with four suits, so every proved deal is Hard.
    "spider-4": {"easy": range(0), "medium": range(0), "hard": range(25)},
}


def grader(start: Building, chance: Random) -> Generator[str, None, bool]:
    play = QuickPlay(start, chance.random)
    for move in play.moves():
        yield spelled(tuple(play.columns), move, start.rules)
    return play.won
