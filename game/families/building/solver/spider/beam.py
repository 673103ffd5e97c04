"""Beam search from one draw to the next. It finds wins, and proves nothing."""

from __future__ import annotations

from collections.abc import Generator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from .....cards.faces import KING
from .board import DRAWING, RANK_BITS, Columns, Move, can_draw, drawn, moved
from .disorder import Disorder, Weights
from .trail import Step, Tally

# With no draw to come, a stage is more patient.
LAST_PATIENCE = 12
# The ways of filling a table's empty columns that are kept.
FILLINGS = 2
# A finished run is worth this beyond its length.
FINISHED = 100

# A table's shape is its columns' counts of stretches, in this many bits each.
SHAPE_BITS = 5

# The cost of the table that a move would make, the table that it starts from, its source, size and target, and a shape.
Option = tuple[int, Step, int, int, int, int]
_by_cost = attrgetter("cost")


class Manner(NamedTuple):
    # A stage ends after this many moves that find no better table.
    patience: int
    # For each place in the beam: how many of a stage's best tables are drawn onto, and how many go on from there.
    drawn_on: int
    carried_over: int
    is_varied: bool


# The first finds shorter lines, and the second wins more deals.
GREEDY, VARIED = Manner(5, 4, 2, False), Manner(8, 2, 1, True)


def _varied(options: list[Option]) -> list[Option]:
    """The best of each shape, then the second best, and so on. By cost alone, a beam fills with like tables."""
    counts: dict[int, int] = {}

    def place(option: Option) -> int:
        counts[option[-1]] = count = counts.get(option[-1], 0) + 1
        return count

    return sorted(options, key=place)


class Beam:
    def __init__(self, manner: Manner, weights: Weights, width: int, tally: Tally, deals_to_spaces: bool) -> None:
        self._manner = manner
        self._deals_to_spaces = deals_to_spaces
        self._disorder = Disorder(weights)
        self._width = width
        self._tally = tally

    def sweep(self, columns: Columns, rows: list[bytes]) -> Generator[int, None, Step | None]:
        """The won table, if the beam gets there."""
        starts = [Step(columns, self._cost(columns))]
        for row in rows:
            reached = yield from self._stage(starts, is_last=False)
            starts = yield from self._draw(reached, row)
            self._disorder.clear()
        reached = yield from self._stage(starts, is_last=True)
        return next((step for step in reached if not any(step.columns)), None)

    def _cost(self, columns: Columns) -> int:
        """Among tables with the same stock, each finished run is KING cards fewer."""
        return self._disorder.of(columns) + sum(map(len, columns)) // KING * (FINISHED + self._disorder.worth[KING])

    def _stage(self, starts: list[Step], is_last: bool) -> Generator[int, None, list[Step]]:
        """The best tables that can be reached without a draw, best first."""
        # With no draw to come, the order of the columns does not matter.
        seen = {tuple(sorted(step.columns)) if is_last else step.columns for step in starts}
        reached, level, idle = list(starts), starts, 0
        best = min(map(_by_cost, starts), default=0)
        while level and idle < (LAST_PATIENCE if is_last else self._manner.patience):
            options: list[Option] = []
            for step in level:
                if not any(step.columns):
                    return [step]
                self._add_options(step, options)
                if self._tally.add():
                    yield self._tally.count
            options.sort(key=itemgetter(0))
            level = []
            for cost, step, source, size, target, _ in _varied(options) if self._manner.is_varied else options:
                columns = moved(step.columns, source, size, target)
                key = tuple(sorted(columns)) if is_last else columns
                if key not in seen:
                    seen.add(key)
                    level.append(Step(columns, cost, step, Move(source, size, target)))
                    if len(level) == self._width:
                        break
            idle += 1
            if level and level[0].cost < best:
                best, idle = level[0].cost, 0
            reached = sorted(reached + level, key=_by_cost)[: self._width * self._manner.drawn_on]
        return reached

    def _add_options(self, step: Step, options: list[Option]) -> None:
        """Whole runs go anywhere, and parts of runs only to make a longer one."""
        disorder, columns = self._disorder, step.columns
        worth, other_suit = disorder.worth, disorder.weights.other_suit
        facts = [disorder[column] for column in columns]
        by_rank: dict[int, list[int]] = {}
        for index, column in enumerate(facts):
            by_rank.setdefault(column.top & RANK_BITS, []).append(index)
        space = by_rank[0][0] if 0 in by_rank else None
        before = sum([column.stretches << SHAPE_BITS * index for index, column in enumerate(facts)])
        for source, (_, top, head, length, lifted, stretches, left) in enumerate(facts):
            if not length:
                continue
            shape = before - (stretches - left << SHAPE_BITS * source)
            for target in by_rank.get((head & RANK_BITS) + 1, ()):
                if facts[target].top == head + 1:
                    cost = step.cost + lifted + worth[length] + self._joining(columns[target], length)
                else:
                    cost = step.cost + lifted + other_suit
                options.append((cost, step, source, length, target, shape))
            for size in range(1, length):
                for target in by_rank.get((top & RANK_BITS) + size, ()):
                    if facts[target].top == top + size and facts[target].head > head:
                        cost = step.cost + worth[length] - worth[length - size] + self._joining(columns[target], size)
                        options.append((cost, step, source, size, target, before))
            if space is not None and length < len(columns[source]):
                cost = step.cost + lifted + disorder.resting(head, 0)
                options.append((cost, step, source, length, space, shape + (1 << SHAPE_BITS * space)))

    def _joining(self, column: bytes, size: int) -> int:
        """The change in a column's cost when its run grows by `size`."""
        facts, worth = self._disorder[column], self._disorder.worth
        change = worth[facts.length] - worth[facts.length + size]
        return change + facts.lifted - FINISHED if facts.length + size == KING else change

    def _draw(self, reached: list[Step], row: bytes) -> Generator[int, None, list[Step]]:
        """The tables that look best once `row` lies on them."""
        starts: dict[Columns, Step] = {}
        for step in reached:
            for filled in [step] if self._deals_to_spaces else self._fillings(step):
                columns = drawn(filled.columns, row)
                starts.setdefault(columns, Step(columns, self._cost(columns), filled, DRAWING))
                if self._tally.add():
                    yield self._tally.count
        return sorted(starts.values(), key=_by_cost)[: self._width * self._manner.carried_over]

    def _fillings(self, start: Step) -> list[Step]:
        """The cheapest ways to make the draw legal. A run is split only if there is no other way."""
        disorder, level = self._disorder, [start]
        while not can_draw(level[0].columns):
            options: list[Option] = []
            for step in level:
                space = step.columns.index(b"")
                for source, column in enumerate(step.columns):
                    facts = disorder[column]
                    if facts.length < len(column):
                        cost = step.cost + facts.lifted + disorder.resting(facts.head, 0)
                        options.append((cost, step, source, facts.length, space, 0))
                    elif facts.length > 1:
                        options.append((step.cost + disorder.weights.table, step, source, 1, space, 0))
            options.sort(key=itemgetter(0))
            level = [
                Step(moved(step.columns, source, size, target), cost, step, Move(source, size, target))
                for cost, step, source, size, target, _ in options[:FILLINGS]
            ]
        return level
