"""Cards that go to and fro between columns and cells, in a form that is quick to search for a dead end.

A table is bytes, which MicroPython hashes well; it adds up a tuple's hashes, so all tables of the same
cards would collide. Its cells and its columns are sorted, so their order makes no difference.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.dead_end import MOST_TABLES, DeadEndSearch
from ..cards.faces import FACES, KING

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

# A card is its place in FACES. This one stands for all the face-down cards of a column.
FACE_DOWN = len(FACES)
BETWEEN = b"|"
CODES = {face: code for code, face in enumerate(FACES)}


def _joined(cells: bytes, columns: list[bytes]) -> bytes:
    columns.sort()
    return cells + BETWEEN + BETWEEN.join(columns)


class Shuffling:
    """`fits(card, under)` says what may be put down, and `holds(card, under)` what moves as one.

    `rising` are the cards that can go up. With no `cells`, a run of any length moves, and a whole one leaves.
    """

    def __init__(
        self, fits: Callable[[str, str], bool], holds: Callable[[str, str], bool], cells: int, rising: list[str]
    ) -> None:
        self._fits = fits
        self._holds = holds
        self._cells = cells
        self._rising = [CODES[card] for card in rising]
        self._parents: dict[int, list[int]] = {}
        self._known: dict[bytes, tuple[int, list[tuple[list[int], bytes, bytes]]]] = {}

    def search(self, columns: Sequence[tuple[str, ...]], hidden: Sequence[int], cells: Sequence[str]) -> DeadEndSearch:
        def following(table: bytes) -> list[bytes] | None:
            """The first table is written out only when the search begins, so that a move does not wait for that."""
            if table:
                return self._following(table)
            parts = [
                bytes([FACE_DOWN] * bool(count) + [CODES[card[:2]] for card in column[count:]])
                for column, count in zip(columns, hidden)
            ]
            return [_joined(bytes(sorted([CODES[card] for card in cells if card])), parts)]

        return DeadEndSearch(b"", following, MOST_TABLES + 1)

    def _parents_of(self, card: int) -> list[int]:
        if card not in self._parents:
            above = (card // 4 + 1) * 4
            higher = range(above, min(above + 4, len(FACES)))
            self._parents[card] = [under for under in higher if self._fits(FACES[card], FACES[under])]
        return self._parents[card]

    def _facts(self, column: bytes) -> tuple[int, list[tuple[list[int], bytes, bytes]]]:
        """How many cards must be set aside for progress, and each run with its parents and what it leaves."""
        runs: list[tuple[list[int], bytes, bytes]] = []
        for start in range(len(column) - 1, -1, -1):
            if column[start] == FACE_DOWN or (runs and not self._holds(FACES[column[start + 1]], FACES[column[start]])):
                break
            runs.append((self._parents_of(column[start]), column[start:], column[:start]))
        depths = [len(column) - 1 - at for at, card in enumerate(column) if card == FACE_DOWN or card in self._rising]
        has_left = len(runs) == KING and not self._cells
        facts = self._known[column] = 0 if has_left else min(depths + [len(FACES)]), runs
        return facts

    def _following(self, table: bytes) -> list[bytes] | None:
        columns = table.split(BETWEEN)
        cells = columns.pop(0)
        free, spaces = self._cells - len(cells), columns.count(b"")
        longest = (free + 1) << spaces if self._cells else KING
        to_space = longest // 2 if self._cells else KING
        known, room, lifted, tables = self._known, free + spaces, [], []
        places: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            if column:
                in_the_way, runs = known.get(column) or self._facts(column)
                if in_the_way <= room:
                    return None
                places.setdefault(column[-1], []).append(index)
                lifted.append((index, runs))
        for card in cells:
            if card in self._rising:
                return None
            for target in self._targets(self._parents_of(card), places, spaces):
                changed = columns[:]
                changed[target] += bytes([card])
                tables.append(_joined(cells.replace(bytes([card]), b""), changed))
        for source, runs in lifted:
            for parents, run, rest in runs[:longest]:
                for target in self._targets(parents, places, spaces and len(run) <= to_space):
                    changed = columns[:]
                    changed[source], changed[target] = rest, columns[target] + run
                    tables.append(_joined(cells, changed))
            if free:
                changed = columns[:]
                changed[source] = runs[0][2]
                tables.append(_joined(bytes(sorted(cells + runs[0][1])), changed))
        return tables

    def _targets(self, parents: list[int], places: dict[int, list[int]], fits_space: int) -> list[int]:
        # Sorting puts an empty column first.
        targets = [0] if fits_space else []
        for parent in parents:
            if parent in places:
                targets += places[parent]
        return targets
