"""How the search estimates the work that is left. This decides how soon it finds a win, and never a verdict."""

from __future__ import annotations

from typing import NamedTuple

from ...parameters import ANY_CARDS, Rules


class Weights(NamedTuple):
    # For each card in a column, and by what it lies on.
    card: int = 10
    face_down: int = 10
    on_table: int = 10
    king_on_table: int = 0
    other_suit: int = 0
    loose: int = 10
    # By what lies further down.
    over_lower: int = 10
    built_over_lower: int = 3
    over_own_suit: int = 10
    over_parent: int = 0
    over_face_down: int = 0
    king_loose: int = 0
    # Taken off, in quarters, for each card of the run that it lengthens.
    run: int = 0
    # For each card elsewhere, and each move made.
    in_cell: int = 30
    in_talon: int = 25
    in_reserve: int = 50
    move: int = 2
    # The tables that a sweep takes from each level.
    per_level: int = 3


# For each kind of rules: the search's, and those of a player who cannot see what is face down.
# They were fitted on deals 1001-1150. The second decides each deal's level, so a change to it needs new tables.
WITH_CELLS = Weights(), Weights()
WITH_WASTE = Weights(), Weights(card=16, on_table=31, loose=11, over_own_suit=1, run=8, in_talon=10, in_reserve=130)
FEW_PASSES = (
    Weights(in_talon=40, per_level=8),
    Weights(card=31, on_table=16, loose=16, over_lower=7, built_over_lower=9, over_own_suit=15, run=4, in_talon=40),
)
DEALT = Weights(per_level=40), Weights()
CARRYING = (
    Weights(card=25, face_down=150, over_own_suit=3, over_face_down=8, move=4),
    Weights(card=47, face_down=288, on_table=8, loose=8, over_lower=15, over_own_suit=3, over_face_down=10, move=5),
)
CARRYING_RUNS = (
    Weights(3, 60, 16, 0, 0, 14, 0, 0, 8, 6, 3, 14, move=3),
    Weights(5, 20, 10, 0, 0, 11, 0, 0, 0, 28, 3, 5, move=1),
)

# For a short line. Its tables are compared with others that took as many moves, so a move has no cost of its own.
SHORT_WITH_WASTE = Weights(22, 28, 15, 0, 0, 5, 32, 3, 15, in_talon=70, in_reserve=110, move=0, per_level=12)
SHORT_WITH_CELLS = Weights(12, 14, 32, 0, 0, 14, 75, 4, 19, 12, king_loose=9, in_cell=95, move=0, per_level=20)


def shortening_weights(rules: Rules) -> Weights:
    if rules.cells or (rules.draw and not rules.passes):
        return SHORT_WITH_CELLS if rules.cells else SHORT_WITH_WASTE
    return weights_for(rules)._replace(move=0, per_level=12)


def weights_for(rules: Rules, is_blind: bool = False) -> Weights:
    if rules.group == ANY_CARDS:
        pair = CARRYING_RUNS if rules.runs_leave else CARRYING
    elif rules.draw:
        pair = FEW_PASSES if rules.passes else WITH_WASTE
    else:
        pair = WITH_CELLS if not rules.stock else DEALT
    return pair[is_blind]
