"""Cards that go to and fro between columns, cells and foundations, in a form that is quick to search.

A table is bytes, which MicroPython hashes well; it adds up a tuple's hashes, so all tables of the same
cards would collide. Its cells and its columns are sorted, so their order makes no difference.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.dead_end import MOST_TABLES, DeadEndSearch
from ....cards.faces import FACES, KING, SUITS
from ..parameters import ANY, ANY_CARDS

if TYPE_CHECKING:
    from ..rules import Building

    # A run's parents, its cards, and what it leaves of its column.
    Run = tuple[list[int], bytes, bytes]

# A card is its place in FACES. This one stands for all that turns up when a column's other cards have gone.
FACE_DOWN = len(FACES)
BETWEEN = b"|"
CODES = {face: code for code, face in enumerate(FACES)}
WHOLE_RUNS = [bytes(range(len(FACES) - len(SUITS) + suit, -1, -len(SUITS))) for suit in range(len(SUITS))]


def _joined(lowered: bytes, cells: bytes, columns: list[bytes]) -> bytes:
    """`lowered` counts, for each foundation, the cards that have come down from it."""
    columns.sort()
    return lowered + BETWEEN + cells + BETWEEN + BETWEEN.join(columns)


def _added(counts: bytes, index: int, change: int) -> bytes:
    return counts[:index] + bytes([counts[index] + change]) + counts[index + 1 :]


class Shuffling:
    def __init__(self, position: Building) -> None:
        self._position = position
        self._rules = position.rules
        self._parents: dict[int, list[int]] = {}
        self._known: dict[bytes, tuple[int, int, list[Run]]] = {}
        self._known_ends: dict[bytes, tuple[dict[int, int], dict[int, int]]] = {}

    def search(self) -> DeadEndSearch:
        """The first table is written out only when the search begins, so that a move does not wait for that."""
        return DeadEndSearch(b"", lambda table: self._following(table) if table else self._first(), MOST_TABLES + 1)

    def _first(self) -> list[bytes] | None:
        position, rules = self._position, self._rules
        waiting = position.within_reach() + list(position.reserve[-1:])
        self._waiting = {CODES[card[:2]] for card in waiting}
        self._awaited = {CODES[parent[:2]] for card in waiting for parent in position.ranking.parents[card]}
        self._awaits_space = bool([card for card in waiting if position.fills_space(card)])
        self._awaits_row = bool(position.talon) and not rules.draw
        # Of a suit's two foundations the higher comes first, and stays so, as it makes no difference which is which.
        heights = [sorted(list(position.heights)[suit :: len(SUITS)], reverse=True) for suit in range(len(SUITS))]
        self._heights = [] if rules.runs_leave else [each[pack] for pack in range(rules.packs) for each in heights]
        lowered = bytes(len(self._heights))
        self._rising = self._ends(lowered)[0]
        columns = [
            bytes([FACE_DOWN] * bool(count or position.reserve) + [CODES[card[:2]] for card in column[count:]])
            for column, count in zip(position.columns, position.hidden)
        ]
        cells = bytes(sorted([CODES[card] for card in position.cells if card]))
        return [_joined(lowered, cells, columns)]

    def _ends(self, lowered: bytes) -> tuple[dict[int, int], dict[int, int]]:
        """The cards that can go up, and those that can come down, each with its foundation."""
        if lowered not in self._known_ends:
            rising, falling = self._known_ends[lowered] = {}, {}
            ranks = self._position.ranking.ranks
            for index, down in enumerate(lowered):
                height, suit = self._heights[index] - down, SUITS[index % len(SUITS)]
                if height < KING:
                    rising.setdefault(CODES[ranks[height] + suit], index)
                if height and self._rules.comes_back:
                    falling[CODES[ranks[height - 1] + suit]] = index
        return self._known_ends[lowered]

    def _parents_of(self, card: int) -> list[int]:
        if card not in self._parents:
            self._parents[card] = list({CODES[parent[:2]] for parent in self._position.ranking.parents[FACES[card]]})
        return self._parents[card]

    def _facts(self, column: bytes) -> tuple[int, int, list[Run]]:
        """How many cards lie on one that would turn up, and on one that would go up; and the runs, shortest first."""
        runs: list[Run] = []
        bearers, holds_any = self._position.ranking.bearers, self._rules.group == ANY_CARDS
        for start in range(len(column) - 1, -1, -1):
            card = column[start]
            if card == FACE_DOWN or (runs and not holds_any and FACES[card] not in bearers[FACES[column[start + 1]]]):
                break
            runs.append((self._parents_of(card), column[start:], column[:start]))
        has_left = self._rules.runs_leave and column[-KING:] in WHOLE_RUNS
        on_face_down = 0 if has_left else len(column) - 1 if column[0] == FACE_DOWN else FACE_DOWN
        on_rising = min([len(column) - 1 - at for at, card in enumerate(column) if card in self._rising] + [FACE_DOWN])
        facts = self._known[column] = on_face_down, on_rising, runs
        return facts

    def _following(self, table: bytes) -> list[bytes] | None:
        rules, columns = self._rules, table.split(BETWEEN)
        lowered, cells = columns.pop(0), columns.pop(0)
        free, spaces = rules.cells - len(cells), columns.count(b"")
        longest, to_space = rules.longest_runs(free, spaces)
        known, room, is_lowered, lifted = self._known, free + spaces * (rules.space == ANY), sum(lowered), []
        places: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            if column:
                on_face_down, on_rising, runs = known.get(column) or self._facts(column)
                if on_face_down <= room or (on_rising <= room and not is_lowered) or column[-1] in self._awaited:
                    return None
                places.setdefault(column[-1], []).append(index)
                lifted.append((index, runs))
        if self._awaits_space if spaces else self._awaits_row:
            return None
        tables = self._up_or_down(lowered, cells, columns, places, spaces)
        if tables is None:
            return None
        for card in cells:
            for changed in self._laid(columns, self._parents_of(card), bytes([card]), places, spaces):
                tables.append(_joined(lowered, cells.replace(bytes([card]), b""), changed))
        for source, runs in lifted:
            for parents, run, rest in runs[:longest]:
                for changed in self._laid(columns, parents, run, places, spaces and len(run) <= to_space):
                    if changed[source] is columns[source]:
                        changed[source] = rest
                        tables.append(_joined(lowered, cells, changed))
            if free:
                changed = columns[:]
                changed[source] = runs[0][2]
                tables.append(_joined(lowered, bytes(sorted(cells + runs[0][1])), changed))
        return tables

    def _up_or_down(
        self, lowered: bytes, cells: bytes, columns: list[bytes], places: dict[int, list[int]], spaces: int
    ) -> list[bytes] | None:
        """The tables after a card goes back to a foundation or comes off one; None if a new card can go up."""
        tables = []
        rising, falling = self._ends(lowered)
        for card, index in rising.items():
            single = bytes([card])
            if card in self._waiting or (not lowered[index] and (card in places or single in cells)):
                return None
            if single in cells:
                tables.append(_joined(_added(lowered, index, -1), cells.replace(single, b""), columns[:]))
            for source in places.get(card, ()):
                changed = columns[:]
                changed[source] = columns[source][:-1]
                tables.append(_joined(_added(lowered, index, -1), cells, changed))
        for card, index in falling.items():
            for changed in self._laid(columns, self._parents_of(card), bytes([card]), places, spaces):
                tables.append(_joined(_added(lowered, index, 1), cells, changed))
        return tables

    def _laid(
        self, columns: list[bytes], parents: list[int], run: bytes, places: dict[int, list[int]], has_space: int
    ) -> list[list[bytes]]:
        """The columns with the run added, for each place that takes it."""
        # Sorting puts an empty column first, and only the highest rank has no parents.
        targets = [0] if has_space and (self._rules.space == ANY or not parents) else []
        for parent in parents:
            if parent in places:
                targets += places[parent]
        return [columns[:target] + [columns[target] + run] + columns[target + 1 :] for target in targets]
