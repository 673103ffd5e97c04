"""A fast player with no foresight, who looks only at face-up cards. It grades deals and plays advice out."""

from __future__ import annotations

from collections.abc import Iterator

from .....cards.faces import KING
from .....search.fair import WIN, Dice
from ...rules import Building
from .board import (
    DOWN,
    DRAWING,
    RANK_BITS,
    Move,
    can_draw,
    columns_of,
    drawn,
    laid,
    rows_of,
    run_length,
    without,
)

# Merits. The rank of the run's first card is added, and each is misjudged by up to WHIM.
IN_SUIT, OUT_OF_SUIT, TO_SPACE, FILLS = 100, 60, 30, 10
LENGTHENS = 80
TURNS_UP, EMPTIES = 6, 10
WHIM = 8
# A lost game earns this for each finished run, and loses this for each card that is still face down.
PER_RUN, PER_FACE_DOWN = 40, 8


class QuickPlay:
    """`columns` changes in place as `moves` is read."""

    def __init__(self, position: Building, dice: Dice) -> None:
        self.columns = list(columns_of(position))
        self._rows = rows_of(position)[::-1]
        self._deals_to_spaces = position.rules.deals_to_spaces
        self._dice = dice
        self._ranks = [0] * len(self.columns)
        self._lengths = [0] * len(self.columns)
        # A column that was filled for want of anything better is not emptied again, except to join a suit.
        self._is_filling = False
        self._look_at(*range(len(self.columns)))

    @property
    def won(self) -> bool:
        return not self._rows and not any(self.columns)

    def _look_at(self, *indices: int) -> None:
        for index in indices:
            column = self.columns[index]
            self._ranks[index] = column[-1] & RANK_BITS if column else 0
            self._lengths[index] = run_length(column)

    def moves(self) -> Iterator[Move]:
        """Each is yielded just before it is made."""
        while True:
            if move := self._best_move():
                yield move
                self._make(move)
            elif self._rows:
                while not (self._deals_to_spaces or can_draw(tuple(self.columns))):
                    move = Move(self._lengths.index(max(self._lengths)), 1, self._ranks.index(0))
                    yield move
                    self._make(move)
                yield DRAWING
                self.columns[:], self._is_filling = drawn(tuple(self.columns), self._rows.pop()), False
                self._look_at(*range(len(self.columns)))
            else:
                return

    def _make(self, move: Move) -> None:
        source, size, target = move
        column = self.columns[source]
        if size < len(column):
            under = column[-size - 1]
            if under > DOWN or under & RANK_BITS != (column[-size] & RANK_BITS) + 1:
                self._is_filling = False
            elif not self.columns[target]:
                self._is_filling = True
        self.columns[source], self.columns[target] = without(column, size), laid(self.columns[target], column[-size:])
        self._look_at(source, target)

    def _best_move(self) -> Move | None:
        columns, ranks, lengths, dice = self.columns, self._ranks, self._lengths, self._dice
        best, chosen, has_space = 0.0, None, 0 in ranks
        for source, length in enumerate(lengths):
            wanted = ranks[source] + length
            if not length or not (length > 1 or has_space or wanted in ranks):
                continue
            column = columns[source]
            under = column[-length - 1] if length < len(column) else 0
            is_in_order = under < DOWN and under & RANK_BITS == wanted
            bonus = wanted + (TURNS_UP if under > DOWN else 0 if under else EMPTIES)
            for target, rank in enumerate(ranks):
                size = rank - ranks[source]
                if not rank:
                    merit, size = (bonus + (FILLS if is_in_order else TO_SPACE) if under else 0), length
                elif not 0 < size <= length:
                    continue
                elif columns[target][-1] != column[-size] + 1:
                    is_pointless = size < length or is_in_order or (self._is_filling and not under)
                    merit = 0 if is_pointless else bonus + OUT_OF_SUIT
                elif size == length:
                    merit = bonus + IN_SUIT
                else:
                    merit = LENGTHENS if size + lengths[target] > length else 0
                if merit and (judged := merit + WHIM * dice()) > best:
                    best, chosen = judged, Move(source, size, target)
        return chosen


def play_out(position: Building, dice: Dice) -> tuple[int, int]:
    play = QuickPlay(position, dice)
    length = sum(1 for _ in play.moves())
    left = b"".join(play.columns)
    runs = (len(position.rules.pack) - len(left)) // KING
    return WIN if play.won else PER_RUN * runs - PER_FACE_DOWN * sum(card > DOWN for card in left), length + 1
