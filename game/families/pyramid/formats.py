"""Pyramid's boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import GONE, REMOVED, STOCK, UNKNOWN, UNLISTED, WASTE, Board
from ...boards.board import SHAPE as TABLE
from ...boards.form import Form, listed, remaining_in
from ...cards.faces import FACES, RANK
from .rules import SHAPE, TOTAL, TURNOVERS, Pyramid, add_up

if TYPE_CHECKING:
    from ...boards.board import Place

TALON = len(FACES) - SHAPE.size


class PyramidForm(Form):
    piles = (TABLE, STOCK, WASTE, REMOVED)
    most = {TABLE: SHAPE.size, STOCK: TALON, WASTE: TALON, REMOVED: len(FACES)}  # noqa: RUF012
    shape = SHAPE
    rows = tuple(range(1, SHAPE.depth + 1))
    discards = REMOVED
    most_turnovers = TURNOVERS
    needs_suits = False
    most_drawn = {STOCK: 1, WASTE: 1, REMOVED: 1}  # noqa: RUF012

    def board_of(self, position: Pyramid) -> Board:
        table = [card if position.remaining >> place & 1 else GONE for place, card in enumerate(position.dealt)]
        piles = {
            TABLE: table,
            STOCK: list(position.stock),
            WASTE: list(position.waste),
            REMOVED: list(position.removed),
        }
        return Board(piles, {}, TURNOVERS - position.turnovers_left)

    def position_of(self, board: Board) -> Pyramid:
        removed = board[UNLISTED] + board[REMOVED]
        # Which of them came from where no longer matters.
        gone, kings = list(removed), len([card for card in removed if RANK[card] == TOTAL])
        dealt = tuple([gone.pop() if card == GONE else card for card in board[TABLE]])
        talon, turnovers_left = tuple(board[WASTE] + board[STOCK]), TURNOVERS - board.turnovers
        removals = (len(removed) + kings) // 2
        return Pyramid(dealt, remaining_in(board), talon, len(board[WASTE]), turnovers_left, tuple(removed), removals)

    def is_unseen(self, board: Board, place: Place) -> bool:
        return place[0] == STOCK and place[1] > 0 and not board.turnovers

    def completed(self, board: Board) -> Board:
        if (count := len(board[STOCK] + board[WASTE])) > TALON:
            raise self.error("talon_size", count=count, size=TALON)
        if UNKNOWN not in board.cards(self.piles):
            unpaired: list[str] = []
            for card in self.tally(board)[0] + [card.upper() for card in board[REMOVED]]:
                if partners := [other for other in unpaired if add_up(card, other)]:
                    unpaired.remove(partners[0])
                elif RANK[card] != TOTAL:
                    unpaired.append(card)
            if unpaired:
                raise self.error("unpaired", missing=listed([card[0] for card in unpaired]))
        return board
