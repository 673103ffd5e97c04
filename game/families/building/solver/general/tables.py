"""The search's tables and the moves between them. It can make every move that the rules can, but for these:

- A safe card goes up at once, and so never stays down. `advice/safe.py` says which are safe under which parameters.
- Once no row is left to deal, the order of the columns makes no difference. Only one space is then tried, and a whole
  column never moves to one. The order of the cells never matters.
- With endless passes, the draws that lead to a card are one move with playing it. Other draws change nothing.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from .....cards.faces import KING, SUITS
from ...advice.safe import is_safe_at, needs_fillers
from ...moves import CELL, FOUNDATION, RESERVE, WASTE
from ...parameters import ANY
from ...rules import Building
from ...talon import reach_of
from .columns import HEIGHT, Column, Columns
from .weights import Weights

# Where from; the cards; where to; and for a card of the talon, its index there.
Move = tuple[int, bytes, int, int]
DRAWING: Move = (WASTE, b"", WASTE, 0)
CARDS = [bytes((card,)) for card in range(64)]


class Table(NamedTuple):
    """`drawn` counts draws that cannot be taken back. `moves` led here from the table `before`, `depth` moves in."""

    columns: list[Column]
    cells: bytes
    heights: tuple[int, ...]
    reserve: bytes
    talon: bytes
    turned: int
    turnovers: int
    drawn: int
    before: Table | None
    moves: list[Move]
    depth: int

    @property
    def is_won(self) -> bool:
        return not (self.talon or self.cells or any(column.top for column in self.columns))


class Model:
    def __init__(self, position: Building, weights: Weights, is_blind: bool = False) -> None:
        self.rules, self.weights = position.rules, weights
        self.known = known = Columns(position.rules, position.ranking, weights, is_blind)
        self._rising: dict[tuple[int, ...], tuple[dict[int, int], set[int]]] = {}
        columns = [known[known.encoded(*each)] for each in zip(position.columns, position.hidden)]
        cells, heights = (
            known.encoded(tuple(filter(None, position.cells))),
            () if self.rules.runs_leave else position.heights,
        )
        piles = known.encoded(position.reserve), known.encoded(position.talon)
        self.start = Table(columns, cells, heights, *piles, position.turned, position.turnovers, 0, None, [], 0)

    def rising(self, heights: tuple[int, ...]) -> tuple[dict[int, int], set[int]]:
        """The cards that can go up, each with its foundation; and those of them that are safe."""
        if heights not in self._rising:
            wanted = {16 * (at % len(SUITS)) + height + 1: at for at, height in enumerate(heights) if height < KING}
            safe = {card for card in wanted if is_safe_at(self.rules, heights, SUITS[card >> 4], card & HEIGHT)}
            self._rising[heights] = wanted, safe
        return self._rising[heights]

    def key(self, table: Table) -> bytes:
        rules, piles = self.rules, [column.cards for column in table.columns]
        if rules.draw or not table.talon:
            piles.sort()
        # Drawing one card endlessly reaches them all from anywhere.
        turned = table.turned if rules.passes or rules.draw > 1 else 0
        counts = bytes((len(table.reserve), turned, table.turnovers if rules.passes else 0))
        return b"\x80".join([counts, bytes(sorted(table.cells)), table.talon, *piles])

    def after(self, table: Table, move: Move) -> Table:
        """With the safe moves that follow."""
        columns, cells, heights, reserve, talon, turned, turnovers, drawn, _, _, depth = table
        columns, settled, rules, moves = columns.copy(), self.known.settled, self.rules, []
        while True:
            moves.append(move)
            source, run, target, index = move
            if not run:
                drawn += 1
                if not rules.draw:
                    columns = [settled(column.cards + talon[at : at + 1]) for at, column in enumerate(columns)]
                    talon = talon[len(columns) :]
                elif turned < len(talon):
                    turned = min(turned + rules.draw, len(talon))
                else:
                    turned, turnovers = 0, turnovers + 1
            elif source >= 0:
                columns[source] = settled(columns[source].cards[: -len(run)])
                if reserve and not columns[source].top:
                    columns[source], reserve = self.known[reserve[-1:]], reserve[:-1]
            elif source == CELL:
                cells = cells.replace(run, b"", 1)
            elif source == WASTE:
                talon, turned = talon[:index] + talon[index + 1 :], index
            elif source == RESERVE:
                reserve = reserve[:-1]
            else:
                heights = (*heights[:index], heights[index] - 1, *heights[index + 1 :])
            if target >= 0:
                columns[target] = settled(columns[target].cards + run)
            elif target == CELL:
                cells += run
            elif target == FOUNDATION:
                at = self.rising(heights)[0][run[0]]
                heights = (*heights[:at], heights[at] + 1, *heights[at + 1 :])
            safe = set() if needs_fillers(rules, talon) else self.rising(heights)[1]
            for at, column in enumerate(columns if safe else ()):
                if column.top in safe:
                    move = (at, CARDS[column.top], FOUNDATION, 0)
                    break
            else:
                if cells and not safe.isdisjoint(cells):
                    move = (CELL, CARDS[min(safe.intersection(cells))], FOUNDATION, 0)
                elif reserve and reserve[-1] in safe:
                    move = (RESERVE, reserve[-1:], FOUNDATION, 0)
                else:
                    return Table(
                        columns, cells, heights, reserve, talon, turned, turnovers, drawn, table, moves, depth + 1
                    )

    def cost(self, table: Table) -> int:
        weights = self.weights
        waiting = table.turned if self.rules.passes else len(table.talon) if self.rules.draw else 0
        elsewhere = (
            weights.in_cell * len(table.cells) + weights.in_reserve * len(table.reserve) + weights.in_talon * waiting
        )
        return sum([column.cost for column in table.columns]) + elsewhere + weights.move * table.depth

    def can_draw(self, table: Table) -> bool:
        """Only where a draw is a move of its own."""
        rules = self.rules
        if not table.talon or rules.draw:
            return bool(
                table.talon and rules.passes and (table.turned < len(table.talon) or table.turnovers + 1 < rules.passes)
            )
        sizes = [len(column.cards) for column in table.columns]
        return rules.deals_to_spaces or all(sizes) or sum(sizes) < rules.width

    def _single_cards(self, table: Table) -> Iterator[tuple[int, int, int, int]]:
        """Each one outside the columns, with its place, its index there, and what it costs there."""
        weights, rules, talon = self.weights, self.rules, table.talon
        for card in table.cells:
            yield card, CELL, 0, weights.in_cell
        if table.reserve:
            yield table.reserve[-1], RESERVE, 0, weights.in_reserve
        if rules.draw and not rules.passes:
            for index in reach_of(len(talon), table.turned, rules.draw).order:
                yield talon[index], WASTE, index, weights.in_talon
        elif table.turned:
            yield talon[table.turned - 1], WASTE, table.turned - 1, weights.in_talon
        for index, height in enumerate(table.heights if rules.comes_back else ()):
            suit = index % len(SUITS)
            if height and (needs_fillers(rules, talon) or not is_safe_at(rules, table.heights, SUITS[suit], height)):
                yield 16 * suit + height, FOUNDATION, index, -weights.card

    def card_moves(self, table: Table) -> Iterator[tuple[int, int, Move]]:
        """Each after the change that it makes in the cost, and in the count of cards that lie as they were dealt."""
        rules, known, columns, weights = self.rules, self.known, table.columns, self.weights
        laid, wanted = known.settled if rules.runs_leave else known.__getitem__, self.rising(table.heights)[0]
        takers: dict[int, list[int]] = {}
        spaces = []
        for index, column in enumerate(columns):
            if column.top:
                for child in known.children[column.top]:
                    takers[child] = [*takers[child], index] if child in takers else [index]
            else:
                spaces.append(index)
        free, takes_any = rules.cells - len(table.cells), rules.space == ANY
        longest, to_space = rules.longest_runs(free, len(spaces))
        is_ordered = bool(table.talon) and not rules.draw
        spaces = spaces if is_ordered else spaces[:1]

        for card, source, index, saved in self._single_cards(table):
            run, gain = CARDS[card], -(source in (WASTE, RESERVE))
            if card in wanted and source != FOUNDATION:
                yield -saved, gain, (source, run, FOUNDATION, index)
            for target in takers.get(card, []) + (spaces if takes_any or card & HEIGHT == KING else []):
                yield (
                    known[columns[target].cards + run].cost - columns[target].cost - saved,
                    gain,
                    (source, run, target, index),
                )
        refilled = weights.card + weights.on_table - weights.in_reserve if table.reserve else 0
        for source, column in enumerate(columns):
            for head, run, rest in (column.splits or known.splits(column))[:longest]:
                is_single = len(run) == 1
                if not (spaces or head in takers or is_single):
                    continue
                lifted, gain = rest.cost - column.cost, rest.loose - column.loose
                if refilled and not rest.top:
                    lifted, gain = lifted + refilled, gain - 1
                if is_single and head in wanted:
                    yield lifted, gain, (source, run, FOUNDATION, 0)
                if is_single and free:
                    yield lifted + weights.in_cell, gain, (source, run, CELL, 0)
                is_whole = len(run) == len(column.cards) and not is_ordered
                fills = spaces and not is_whole and len(run) <= to_space and (takes_any or head & HEIGHT == KING)
                for target in takers.get(head, []) + spaces if fills else takers.get(head, ()):
                    if target != source:
                        old = columns[target]
                        new = laid(old.cards + run)
                        yield lifted + new.cost - old.cost, gain + new.loose - old.loose, (source, run, target, 0)
