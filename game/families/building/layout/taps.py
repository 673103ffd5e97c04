"""The order in which taps try a card's places."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..advice.safe import is_safe
from ..moves import CELL, FOUNDATION, written
from ..parameters import SUITED_RUN
from .piles import COLUMNS, FOUNDATIONS

if TYPE_CHECKING:
    from ....table.scene import Scene
    from ..rules import Building

# Where there are cells, a card that may be needed can wait.
GOES_UP, TO_PARENT, TO_SPACE, UNSAFELY_UP, TO_CELL, TO_ANOTHER_SPACE = range(6)


def offer_moves(scene: Scene, position: Building) -> None:
    """Among equals: where suits matter, the longest run of the card's own; then the next column to the right."""
    rules, columns, ranked = position.rules, position.columns, []
    for source, cards, target in position.options():
        card, run = cards[0], 0
        if target == FOUNDATION:
            rank = UNSAFELY_UP if rules.cells and not is_safe(position, card) else GOES_UP
            pile = FOUNDATIONS[position.foundation_for(card)]
        elif target == CELL:
            rank, pile = TO_CELL, min(scene.seats.empty)
        elif columns[target]:
            rank, pile = TO_PARENT, COLUMNS[target]
            if rules.group == SUITED_RUN and columns[target][-1][1] == card[1]:
                run = len(columns[target]) - position.run_start(target)
        else:
            # Taps that follow one another reach a cell before they try a second space.
            gains = target == columns.index(()) and (source < 0 or cards != columns[source])
            rank, pile = TO_SPACE if gains or not rules.cells else TO_ANOTHER_SPACE, COLUMNS[target]
        distance = (target - max(source, -1) - 1) % rules.width
        ranked.append((rank, -run, distance, card, written(rules, card, source, target), pile))
    for _, _, _, card, move, pile in sorted(ranked):
        scene.offer(card, move, pile)
