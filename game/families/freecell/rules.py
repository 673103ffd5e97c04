"""FreeCell's rules."""

from __future__ import annotations

from ...cards.dead_end import DeadEndSearch
from ...cards.faces import FACES, KING, RANK, RANKS, SUITS, is_red
from ...cards.position import Position
from ..shuffling import Shuffling

COLUMNS = "12345678"
CELLS = 4
FOUNDATION = "f"
CELL = "c"
TARGETS = COLUMNS + FOUNDATION + CELL
# Where a card can be, besides columns 0-7.
IN_CELL = -1
ON_FOUNDATION = -2


def _parents(card: str) -> tuple[str, ...]:
    if RANK[card] == KING:
        return ()
    return tuple(RANKS[RANK[card]] + suit for suit in ("CS" if is_red(card) else "DH"))


# The cards that each card may be put on in a column.
PARENTS = {card: _parents(card) for card in FACES}


def fits(card: str, under: str) -> bool:
    return under in PARENTS[card]


def run_of(column: tuple[str, ...]) -> tuple[str, ...]:
    """The cards at the end of a column that go down in alternating colours."""
    start = len(column) - 1
    while start > 0 and column[start - 1] in PARENTS[column[start]]:
        start -= 1
    return column[start:]


class FreeCell(Position):
    """Columns list their buried card first. An empty cell is "". `heights` follows the order of SUITS."""

    def __init__(self, columns: tuple[tuple[str, ...], ...], cells: tuple[str, ...], heights: tuple[int, ...]) -> None:
        self.columns = columns
        self.cells = cells
        self.heights = heights
        self.score = sum(heights)

    @staticmethod
    def deal(deck: tuple[str, ...]) -> FreeCell:
        columns: list[tuple[str, ...]] = [()] * len(COLUMNS)
        for index, card in enumerate(deck):
            columns[index % len(COLUMNS)] += (card,)
        return FreeCell(tuple(columns), ("",) * CELLS, (0, 0, 0, 0))

    @property
    def won(self) -> bool:
        return self.score == len(FACES)

    def goes_up(self, card: str) -> bool:
        return self.heights[SUITS.index(card[1])] == RANK[card] - 1

    def wanted(self) -> list[str]:
        """The next card of each foundation."""
        return [RANKS[height] + suit for suit, height in zip(SUITS, self.heights) if height < KING]

    def bare(self) -> list[str]:
        """The cards that nothing lies on."""
        return [column[-1] for column in self.columns if column] + [card for card in self.cells if card]

    def longest_run(self, to_empty_column: bool = False) -> int:
        """How many cards can move as one."""
        spare_columns = self.columns.count(()) - to_empty_column
        return (self.cells.count("") + 1) << max(0, spare_columns)

    def runs(self) -> list[tuple[str, ...]]:
        """All that can be picked up now, whether or not it has anywhere to go."""
        longest = self.longest_run()
        runs: list[tuple[str, ...]] = [(card,) for card in self.cells if card]
        for column in self.columns:
            run = run_of(column[-longest:])
            while run:
                runs.append(run)
                run = run[1:]
        return runs

    def where(self, card: str) -> int:
        """A card's column, or IN_CELL or ON_FOUNDATION."""
        for index, column in enumerate(self.columns):
            if card in column:
                return index
        return IN_CELL if card in self.cells else ON_FOUNDATION

    def carried(self, card: str) -> tuple[str, ...]:
        """A card with all that lies on it."""
        source = self.where(card)
        return self.columns[source][self.columns[source].index(card) :] if source >= 0 else (card,)

    def under(self, card: str) -> str:
        """The card that this one lies on in a column, or ""."""
        source = self.where(card)
        depth = self.columns[source].index(card) if source >= 0 else 0
        return self.columns[source][depth - 1] if depth else ""

    def legal(self) -> list[str]:
        ends, empty = {}, ""
        for name, column in zip(COLUMNS, self.columns):
            if column:
                ends[column[-1]] = name
            else:
                empty += name
        wanted, has_cell, fits_empty = self.wanted(), "" in self.cells, self.longest_run(True)
        moves = []
        for run in self.runs():
            card = run[0]
            if len(run) == 1 and card in wanted:
                moves.append(card + FOUNDATION)
            for parent in PARENTS[card]:
                if parent in ends:
                    moves.append(card + ends[parent])
            if empty and len(run) <= fits_empty:
                moves += [card + name for name in empty]
            if has_cell and len(run) == 1 and card in ends:
                moves.append(card + CELL)
        return moves

    def is_stuck(self) -> bool:
        return not self.won and "" not in self.cells and not self.legal()

    def why_fixed(self, card: str) -> str:
        """Why a card cannot be picked up, however much room there is; "" if it can."""
        if self.where(card) == ON_FOUNDATION:
            return "stays_up"
        cards = self.carried(card)
        return "" if run_of(cards) == cards else "under_no_run"

    def refusal(self, move: str) -> str:
        if self.won:
            return "game_over"
        card, target = move[:2], move[2:]
        if card not in RANK or len(target) != 1 or target not in TARGETS:
            return "other_game"
        if reason := self.why_fixed(card):
            return reason
        count = len(self.carried(card))
        if target == FOUNDATION:
            return "not_next_up" if not self.goes_up(card) else "covered" if count > 1 else ""
        if target == CELL:
            if card in self.cells:
                return "cell_to_cell"
            return "one_to_a_cell" if count > 1 else "" if "" in self.cells else "cells_full"
        column = self.columns[int(target) - 1]
        if card in column:
            return "in_that_column"
        if column and column[-1] not in PARENTS[card]:
            return "not_alternating"
        longest = self.longest_run(not column)
        return "too_long_" + str(longest) if count > longest else ""

    def after(self, move: str) -> FreeCell:
        card, target = move[:2], move[2]
        columns, cells, heights = list(self.columns), list(self.cells), list(self.heights)
        run: tuple[str, ...] = (card,)
        source = self.where(card)
        if source == IN_CELL:
            cells[cells.index(card)] = ""
        else:
            depth = columns[source].index(card)
            columns[source], run = columns[source][:depth], columns[source][depth:]
        if target == FOUNDATION:
            heights[SUITS.index(card[1])] += 1
        elif target == CELL:
            cells[cells.index("")] = card
        else:
            columns[int(target) - 1] += run
        return FreeCell(tuple(columns), tuple(cells), tuple(heights))

    def key(self) -> object:
        return self.columns, tuple(sorted(self.cells))

    def dead_end_search(self) -> DeadEndSearch:
        if self.won or self.is_stuck():
            return DeadEndSearch.settled(not self.won)
        return Shuffling(fits, fits, CELLS, self.wanted()).search(self.columns, [0] * len(COLUMNS), self.cells)

    def progress(self) -> int:
        return 2 * self.score + self.cells.count("") + 2 * self.columns.count(())

    def __str__(self) -> str:
        tops = [(RANKS[height - 1] if height else "-") + suit for suit, height in zip(SUITS, self.heights)]
        lines = [
            "Cells: " + " ".join([card or "--" for card in self.cells]),
            "Foundations: " + " ".join(tops),
            "",
            " " + "   ".join(COLUMNS),
        ]
        for row in range(max(len(column) for column in self.columns)):
            lines.append("  ".join([column[row] if row < len(column) else "  " for column in self.columns]).rstrip())
        return "\n".join(lines)
