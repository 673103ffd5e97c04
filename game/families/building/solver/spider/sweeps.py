"""Ever wider beams look for a win. Between them, a search of every move looks for proof that there is none."""

from __future__ import annotations

from random import Random

from .....search.budget import UNWINNABLE, WINNABLE, Search, Solution
from ...games import SPIDER
from ...parameters import Rules
from ...rules import Building
from .beam import GREEDY, VARIED, Beam
from .board import columns_of, rows_of
from .disorder import Weights
from .exhaustive import Exhaustive
from .line import line_for
from .trail import Tally

FIRST_WIDTH = 8
WIDENING = 1.6
# This bounds a beam's memory.
WIDEST = 1500
# Each later beam misjudges every weight by up to this share, so that it does not fail in the same way.
VARIETY = 0.25
# After each beam, the exhaustive search visits this many tables for each place in it.
PROOF_SHARE = 10
# With one pack a run has only one card to end up on, so lying on another suit is hardly a step towards it.
ONE_PACK = Weights(other_suit=85)


def is_sound_for(rules: Rules) -> bool:
    """Spider's moves on any deal, whether or not a space stops a draw."""
    return rules.is_like(SPIDER, "pack", "rows", "face_down", "deals_to_spaces")


def search(position: Building) -> Search:
    columns, rows, tally = columns_of(position), rows_of(position), Tally()
    exhaustive = Exhaustive(columns, rows, tally, position.rules.deals_to_spaces)
    # Varied beams would win more of Spider too, but take longer over some of the deals in its tables.
    usual, later = (Weights(), GREEDY) if position.rules.packs > 1 else (ONE_PACK, VARIED)
    manner, width, weights, dice = GREEDY, FIRST_WIDTH, usual, Random(0).random
    while True:
        won = yield from Beam(manner, weights, width, tally, position.rules.deals_to_spaces).sweep(columns, rows)
        won = won or (yield from exhaustive.go_on(width * PROOF_SHARE))
        if won:
            return Solution(WINNABLE, line_for(columns, rows, won.moves(), position.rules))
        if exhaustive.is_complete:
            return Solution(UNWINNABLE)
        manner, width = later, min(int(width * WIDENING), WIDEST)
        weights = Weights(*(round(weight * (1 + VARIETY * (2 * dice() - 1))) for weight in usual))
