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


WITH_CELLS = Weights()
WITH_WASTE = Weights()
FEW_PASSES = Weights(in_talon=40, per_level=8)
DEALT = Weights(per_level=40)
LOOSE = Weights()
SUITED_RUNS = Weights(20, 10, 70, 50, 60, 90, 5, 0, 0, 0, 0, 15, 4, move=4, per_level=40)
LOOSE_RUNS = Weights(2, 20, 10, 0, 0, 20, 0, 0, 0, 10, 3, 5, move=1)


def weights_for(rules: Rules) -> Weights:
    if rules.group == ANY_CARDS:
        return LOOSE_RUNS if rules.runs_leave else LOOSE
    if rules.runs_leave:
        return SUITED_RUNS
    if rules.draw:
        return FEW_PASSES if rules.passes else WITH_WASTE
    return DEALT if rules.stock else WITH_CELLS
