"""How far a table is from won: each of its runs has still to move, and some are harder to move."""

from __future__ import annotations

from typing import NamedTuple

from .....cards.faces import KING
from .board import DOWN, RANK_BITS, run_length, without


class Weights(NamedTuple):
    """What a run costs, by what it lies on."""

    other_suit: int = 60
    higher_card: int = 90
    lower_card: int = 95
    table: int = 70
    # A king's run has no better place than the table, and can reach no other.
    king_on_table: int = 50
    king_on_card: int = 110
    # For a card that is face down, besides.
    face_down: int = 10
    # A run is worth this many quarters of the square of its length.
    length: int = 2


class Facts(NamedTuple):
    """`top` is the column's last card, or 0; `head` is the first of its run, which has `length` cards."""

    cost: int
    top: int
    head: int
    length: int
    # The change in cost when the run is lifted off, not counting the run's worth.
    lifted: int
    # How many stretches the column has in which each card lies on the next rank, and how many without its run.
    stretches: int
    stretches_left: int


class Disorder(dict[bytes, Facts]):
    """The facts of each column, worked out when it is first looked up."""

    def __init__(self, weights: Weights) -> None:
        super().__init__()
        self.weights = weights
        self.worth = [weights.length * length * length // 4 for length in range(KING + 1)]

    def resting(self, head: int, under: int) -> int:
        """The cost of a run that lies on the card `under`, or with 0 on the table."""
        weights, rank = self.weights, head & RANK_BITS
        if not under:
            return weights.king_on_table if rank == KING else weights.table
        gap = (under & RANK_BITS) - rank
        if gap == 1 and under < DOWN:
            return weights.other_suit
        cost = weights.king_on_card if rank == KING else weights.higher_card if gap > 0 else weights.lower_card
        return cost + weights.face_down if under > DOWN else cost

    def __missing__(self, column: bytes) -> Facts:
        if column:
            length = run_length(column)
            head, rest = column[-length], self[without(column, length)]
            under = column[-length - 1] if length < len(column) else 0
            resting = self.resting(head, under)
            stretches = rest.stretches + (under & (DOWN | RANK_BITS) != (head & RANK_BITS) + 1)
            cost = rest.cost + resting - self.worth[length]
            facts = Facts(cost, column[-1], head, length, -resting, stretches, rest.stretches)
        else:
            facts = Facts(0, 0, 0, 0, 0, 0, 0)
        self[column] = facts
        return facts

    def of(self, columns: tuple[bytes, ...]) -> int:
        return sum([self[column].cost for column in columns])
