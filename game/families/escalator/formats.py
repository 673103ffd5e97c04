"""The boards of Escalator and TriPeaks, in rows, and of Golf, in columns as black-hole-solver writes them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import FOUNDATION, GONE, SHAPE, STOCK, UNLISTED, Board
from ...boards.form import Form, remaining_in
from .rules import Escalator, Variant
from .variants import COLUMNS, one_a_card

if TYPE_CHECKING:
    from ...boards.board import Place
    from . import EscalatorGame


class EscalatorForm(Form):
    piles = (SHAPE, FOUNDATION, STOCK)
    discards = FOUNDATION
    needs_suits = False
    most_drawn = {FOUNDATION: 1}  # noqa: RUF012

    def __init__(self, game: EscalatorGame) -> None:
        self._variant = game.variant
        self.shape = shape = game.variant.shape
        self.rows = tuple([shape.row.count(row) for row in range(shape.depth)])
        if shape is COLUMNS:
            self.order = tuple(range(shape.width)) * shape.depth
        self.most = {SHAPE: shape.size, FOUNDATION: len(game.pack), STOCK: len(game.pack) - shape.size - 1}
        super().__init__(game)

    def board_of(self, position: Escalator) -> Board:
        places = range(self._variant.shape.size)
        table = [position.deck[place] if position.remaining >> place & 1 else GONE for place in places]
        return Board({SHAPE: table, FOUNDATION: list(position.foundation), STOCK: list(position.stock)}, {})

    def position_of(self, board: Board) -> Escalator:
        foundation = board[UNLISTED] + board[FOUNDATION]
        # Which of them came from where no longer matters.
        played = list(foundation)
        table = [played.pop() if card == GONE else card for card in board[SHAPE]]
        score = board[SHAPE].count(GONE) if self._variant.points is one_a_card else 0
        deck, stock = tuple(table + played + board[STOCK]), tuple(board[STOCK])
        return Escalator(self._variant, deck, remaining_in(board), tuple(foundation), stock, score=score)

    def mock_up(self, board: Board) -> Escalator:
        real = self._variant
        variant = Variant(real.shape, real.points, wrap=real.wrap, open_stock=real.open_stock, open_table=True)
        return Escalator(variant, tuple(board[SHAPE]), real.shape.full, tuple(board[FOUNDATION]), tuple(board[STOCK]))

    def is_unseen(self, board: Board, place: Place) -> bool:
        variant, (pile, index) = self._variant, place
        if pile == SHAPE:
            return not variant.open_table and bool(remaining_in(board) & variant.shape.covers[index])
        return pile == STOCK and not variant.open_stock

    def in_view(self, position: Escalator) -> list[str]:
        return [position.foundation[-1]] + position.free()

    def completed(self, board: Board) -> Board:
        if not board[FOUNDATION]:
            raise self.error("needs_foundation")
        return board
