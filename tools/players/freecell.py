"""Two simulated people, for `tools.deals`. Each yields its moves and returns whether it won.

The grader judges short plans: set a few cards aside, then play the one that they covered. It shares
nothing with `advice` or the search, so better hints leave the levels as they are.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from game.cards.faces import FACES, KING, RANK, RANKS, SUITS
from game.families.building.advice.finish import finish
from game.families.building.advice.sensible import sensible_moves
from game.families.building.rules import Building
from game.families.building.solver.freecell.stacks import CELL, CELLS, COLUMNS, FOUNDATION, PARENTS

# What a plan gains and spends. Each is misjudged by up to WHIM.
SAFE = 7.0
UNSAFE = 1.0
BUILDS = 4.0
FREES_CELL = 8.0
EMPTIES = 3.0
SETS_ASIDE = 4.0
LAST_PLACE = 3.0
# For each card that is wanted and lies in a column that a plan takes from, or adds to; less if it lies deep.
NEARS = 3.0
WHIM = 2.0

# The second player can take moves back, and so could wander for a long time.
PATIENCE = 200

IN_CELL = -1

# Where the tool's own bands of wins do not fit. Nearly every deal can be won, even one that the grader never wins.
BANDS = {"freecell": {"easy": range(24, 25), "medium": range(10, 16), "hard": range(2)}}


class _Plan(NamedTuple):
    """Set aside `aside` cards of column `source`, then make `move`, if there is one."""

    merit: float
    source: int
    aside: int
    move: str


class _Table:
    """A position that changes in place, for speed."""

    def __init__(self, start: Building) -> None:
        self.columns = [list(column) for column in start.columns]
        self.cells = [card for card in start.cells if card]
        self.heights = dict(zip(SUITS, start.heights))
        self.wanted = {card for card in FACES if start.goes_up(card)}

    def is_safe(self, card: str) -> bool:
        one, other = "CS" if card[1] in "DH" else "DH"
        return RANK[card] <= min(self.heights[one], self.heights[other]) + 2

    def play(self, move: str, source: int) -> str:
        card, run = move[:2], [move[:2]]
        if source == IN_CELL:
            self.cells.remove(card)
        else:
            column = self.columns[source]
            run = column[column.index(card) :]
            del column[-len(run) :]
        if move[2] == FOUNDATION:
            self.heights[card[1]] += 1
            self.wanted.remove(card)
            if RANK[card] < KING:
                self.wanted.add(RANKS[RANK[card]] + card[1])
        elif move[2] == CELL:
            self.cells.append(card)
        else:
            self.columns[int(move[2]) - 1] += run
        return move

    def set_aside(self, source: int) -> str:
        target = CELL if len(self.cells) < CELLS else COLUMNS[self.columns.index([])]
        return self.play(self.columns[source][-1] + target, source)

    def safe_move(self) -> str:
        """Makes one, if there is one."""
        for source, column in enumerate(self.columns):
            if column and column[-1] in self.wanted and self.is_safe(column[-1]):
                return self.play(column[-1] + FOUNDATION, source)
        for card in self.cells:
            if card in self.wanted and self.is_safe(card):
                return self.play(card + FOUNDATION, IN_CELL)
        return ""

    def plans(self) -> Iterator[_Plan]:
        """Each sends a card up, parts two that were dealt together or frees a cell, so play cannot go round."""
        columns, wanted = self.columns, self.wanted
        ends = {column[-1]: index for index, column in enumerate(columns) if column}
        empty, cells = len(columns) - len(ends), CELLS - len(self.cells)
        nears = [0.0] * len(columns)
        for index, column in enumerate(columns):
            if not wanted.isdisjoint(column):
                nears[index] = NEARS / min(len(column) - column.index(card) for card in wanted if card in column) ** 0.5
        for card in self.cells:
            if card in wanted:
                yield _Plan(UNSAFE + FREES_CELL, IN_CELL, 0, card + FOUNDATION)
            for parent in PARENTS[card]:
                if parent in ends:
                    yield _Plan(FREES_CELL - nears[ends[parent]], IN_CELL, 0, card + COLUMNS[ends[parent]])
        for source, column in enumerate(columns):
            # `aside` cards are set aside to bare the card at `depth`, or the run of `length` that it heads.
            aside, length = 0, 1
            for depth in range(len(column) - 1, -1, -1):
                card, over = column[depth], len(column) - 1 - depth
                if card in wanted and over <= cells + empty:
                    gain = (SAFE if self.is_safe(card) else UNSAFE) + EMPTIES * (not depth)
                    yield _Plan(gain - SETS_ASIDE * over, source, over, card + FOUNDATION)
                if depth and column[depth - 1] in PARENTS[card]:
                    length += 1
                    continue
                merit = nears[source] - SETS_ASIDE * aside
                spare_columns = empty - max(0, aside - cells)
                places = max(0, cells - aside) + 1
                for parent in PARENTS[card]:
                    if parent in ends and ends[parent] != source and length <= places << spare_columns:
                        gain = (BUILDS if depth else EMPTIES) - nears[ends[parent]]
                        yield _Plan(merit + gain, source, aside, card + COLUMNS[ends[parent]])
                if depth and spare_columns and aside <= cells and length <= places << spare_columns - 1:
                    gain = RANK[card] / KING * BUILDS - EMPTIES
                    yield _Plan(merit + gain, source, aside, card + COLUMNS[columns.index([])])
                aside, length = over + 1, 1
                if aside > cells + empty:
                    break
                if depth and aside <= cells:
                    spent = SETS_ASIDE * aside + LAST_PLACE * (aside == cells + empty)
                    yield _Plan(nears[source] - spent, source, aside, "")


def grader(start: Building, chance: Random) -> Generator[str, None, bool]:
    """Carries out the plan of most merit, and misjudges each a little."""
    table = _Table(start)
    while True:
        while move := table.safe_move():
            yield move
        plan = max(table.plans(), key=lambda plan: plan.merit + WHIM * chance.random(), default=None)
        if not plan:
            return sum(table.heights.values()) == len(FACES)
        for _ in range(plan.aside):
            yield table.set_aside(plan.source)
        if plan.move:
            yield table.play(plan.move, plan.source)


def second(start: Building, chance: Random) -> Generator[str, None, bool]:
    """Plans nothing. It makes the move that the rules of thumb prefer, unless it has been there before."""
    position, seen = start, {start.key()}
    while not (ending := finish(position)) and len(seen) < PATIENCE:
        judged = sorted(
            ((merit / 4 + WHIM * chance.random(), move) for merit, move in sensible_moves(position)), reverse=True
        )
        move = next((move for _, move in judged if position.after(move).key() not in seen), "")
        if not move:
            break
        position = position.after(move)
        seen.add(position.key())
        yield move
    yield from ending.moves if ending else ()
    return position.won or bool(ending)
