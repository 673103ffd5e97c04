"""Numbers the shapes that a table can take, so that a set of shapes is one integer with a bit for each.

The table is split into chains, in which each card covers the next: Golf's columns, or the diagonals
of a pyramid. A shape's number has a digit for each chain, which counts the cards gone from it.
"""

from __future__ import annotations

from ....cards.shapes import Shape


def _chains(table: Shape) -> list[list[int]]:
    chains: list[list[int]] = []
    for place in reversed(range(table.size)):
        for chain in reversed(chains):
            if table.covers[place] >> chain[-1] & 1:
                chain.append(place)
                break
        else:
            chains.append([place])
    return chains


def _repeated(pattern: int, period: int, length: int) -> int:
    while period < length:
        pattern |= pattern << period
        period *= 2
    return pattern & (1 << length) - 1


class Numbering:
    """For each place, `step` is what taking its card adds to a number.

    `free` has the shapes that allow that, and `gone` those in which it has been done.
    """

    def __init__(self, table: Shape) -> None:
        chains = _chains(table)
        self.step = [0] * table.size
        count = 1
        for chain in chains:
            for place in chain:
                self.step[place] = count
            count *= len(chain) + 1

        self.free, self.gone = [0] * table.size, [0] * table.size
        for chain in chains:
            step = self.step[chain[0]]
            period = step * (len(chain) + 1)
            for depth, place in enumerate(chain):
                start, end = 1 << step * depth, 1 << step * (depth + 1)
                self.free[place] = _repeated(end - start, period, count)
                self.gone[place] = _repeated((1 << period) - end, period, count)
        for place, covers in enumerate(table.covers):
            for other in range(table.size):
                if covers >> other & 1:
                    self.free[place] &= self.gone[other]

    def number(self, remaining: int) -> int:
        return sum(step for place, step in enumerate(self.step) if not remaining >> place & 1)
