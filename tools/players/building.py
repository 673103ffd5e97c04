"""The grader of building games that have none of their own. The second player is the general one."""

from __future__ import annotations

from collections.abc import Generator
from random import Random

from game.families.building.parameters import ANY_CARDS, SUIT, SUITED_RUN
from game.families.building.rules import Building
from game.families.building.solver.general.blind_play import WHIM, BlindPlay
from game.families.building.solver.general.line import real_moves
from game.families.stock import DRAW

from . import spider

# With every card in view, people plan further.
FORESIGHT, OPEN_FORESIGHT = 1, 25

# Deals that take the search longer are left out, so that a table is quick to build and its hints are quick too.
PROOF_STATES = 5000
GRADING_GAMES = 8
# The less often the grader wins a game, the fewer of its wins each level takes. It never wins a Hard deal.
USUAL = {"easy": range(6, 9), "medium": range(2, 5), "hard": range(1)}
HARD_GAME = {"easy": range(4, 9), "medium": range(1, 3), "hard": range(1)}
FEW_CHOICES = {"easy": range(7, 9), "medium": range(1, 6), "hard": range(1)}
BANDS = dict.fromkeys(("yukon", "eight-off"), USUAL)
BANDS |= dict.fromkeys(("canfield", "bakers-game", "seahaven", "easthaven"), HARD_GAME)
BANDS["forty-thieves"] = {"easy": range(4, 9), "medium": range(1, 4), "hard": range(1)}
# The grader wins about one deal in 1,500, so none is Easy.
BANDS["spiderette"] = {"easy": range(0), "medium": range(1, 9), "hard": range(1)}
BANDS |= dict.fromkeys(("russian", "scorpion"), FEW_CHOICES)
# Where a card has one place to go, a careful grader would play every game of a deal alike.
WIDE_WHIM = 12


def grader(start: Building, chance: Random) -> Generator[str, None, bool]:
    if start.rules.group == SUITED_RUN:
        return (yield from spider.grader(start, chance))
    while start.rules.draw and not start.rules.passes and not start.turnovers:
        start = start.after(DRAW)
        yield DRAW
    whim = WIDE_WHIM if (start.rules.build, start.rules.group) == (SUIT, ANY_CARDS) else WHIM
    play = BlindPlay(start, chance.random, FORESIGHT if start.unseen() else OPEN_FORESIGHT, whim)
    for _ in play.tables():
        pass
    yield from real_moves(start, play.model, play.table)
    return play.table.is_won
