"""The grader of building games that have none of their own. The second player is the general one."""

from __future__ import annotations

from collections.abc import Generator
from random import Random

from game.families.building.rules import Building
from game.families.building.solver.general.blind_play import BlindPlay
from game.families.building.solver.general.line import real_moves
from game.families.stock import DRAW

# With every card in view, people plan further.
FORESIGHT, OPEN_FORESIGHT = 1, 25

# Deals that take the search longer are left out, so that a table is quick to build and its hints are quick too.
PROOF_STATES = 5000
# The grader wins these less often, so their levels take fewer of its wins.
HARD_GAME = {"easy": range(12, 25), "medium": range(4, 9), "hard": range(2)}
HARDER_GAME = {"easy": range(6, 25), "medium": range(1, 4), "hard": range(1)}
BANDS = dict.fromkeys(("canfield", "bakers-game", "seahaven"), HARD_GAME)
BANDS |= dict.fromkeys(("russian", "scorpion", "forty-thieves"), HARDER_GAME)


def grader(start: Building, chance: Random) -> Generator[str, None, bool]:
    while start.rules.draw and not start.rules.passes and not start.turnovers:
        start = start.after(DRAW)
        yield DRAW
    play = BlindPlay(start, chance.random, FORESIGHT if start.unseen() else OPEN_FORESIGHT)
    for _ in play.tables():
        pass
    yield from real_moves(start, play.model, play.table)
    return play.table.is_won
