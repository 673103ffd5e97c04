"""A board as text."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import KING, face_of
from ..words import Phrase
from .board import CELLS, FOUNDATION, GONE, REMOVED, RESERVE, SHAPE, STOCK, UNKNOWN, WASTE

if TYPE_CHECKING:
    from collections.abc import Collection

    from ..cards.position import Position
    from .board import Board, Place
    from .form import Form

HEADINGS = ((FOUNDATION, "Foundations"), (CELLS, "Cells"), (RESERVE, "Reserve"), (STOCK, "Stock"), (WASTE, "Waste"))


def place_name(form: Form, place: Place) -> Phrase:
    pile, index = place
    if pile in form.columns:
        return Phrase("place.column", number=form.columns.index(pile) + 1)
    if form.shape and pile == SHAPE and form.order:
        return Phrase("place.column", number=form.order[index] + 1)
    if form.shape and pile == SHAPE:
        return Phrase("place.row", number=form.shape.row[index] + 1)
    return Phrase("place." + pile.partition("-")[0])


def _foundation_tops(form: Form, board: Board) -> list[str]:
    if form.discards:
        return board[FOUNDATION][-1:]
    # Finished runs lie in one pile, each with its king first.
    return board[FOUNDATION][::KING] + [
        board[pile][-1] for pile in form.piles if FOUNDATION + "-" in pile and board[pile]
    ]


def _table_lines(form: Form, board: Board) -> list[str]:
    # Unknown cards at the head of a column are taken to be face down, unless some are marked as such.
    marks_unknown = any(UNKNOWN in board[pile][board.hidden.get(pile, 0) : -1] for pile in form.columns)

    def marked(pile: str, index: int) -> str:
        card = board[pile][index]
        is_marked = card != GONE and (card != UNKNOWN or marks_unknown) and form.is_unseen(board, (pile, index))
        return "<" + card + ">" if is_marked else card

    if form.shape and not form.order:
        return form.shape.printed([marked(SHAPE, index) for index in range(form.shape.size)])
    columns = [[marked(pile, index) for index in range(len(board[pile]))] for pile in form.columns]
    if form.shape:
        columns = [board[SHAPE][column :: form.shape.width] for column in range(form.shape.width)]
    return [" ".join([":"] + [card for card in cards if card != GONE]) for cards in columns]


def _pile_line(form: Form, board: Board, pile: str) -> str:
    cards = _foundation_tops(form, board) if pile == FOUNDATION else board[pile]
    return " ".join([dict(HEADINGS).get(pile, "Discarded") + ":"] + ["-" if card == GONE else card for card in cards])


def line_of(form: Form, board: Board, place: Place) -> str:
    """The line that a place is written in."""
    board, name = board.changed(lambda card: card[0] if card[-1].islower() else card), place_name(form, place)
    if name.details:
        line: str = _table_lines(form, board)[name.details["number"] - 1]
        return " ".join(line.lstrip(":").split())
    return _pile_line(form, board, place[0].partition("-")[0])


def written(form: Form, board: Board) -> str:
    kinds = [pile.partition("-")[0] for pile in form.piles]
    lines = ["Base: " + board.base] * bool(board.base)
    lines += [_pile_line(form, board, pile) for pile, _ in HEADINGS if pile in kinds]
    # They matter only for telling what the unknown cards can be.
    discarded = board[REMOVED] + board[FOUNDATION][:-1] if form.discards else []
    if discarded and UNKNOWN in board.cards(form.piles):
        lines.append(" ".join(["Discarded:"] + sorted(discarded)))
    if board.turnovers:
        lines.append("Turn-overs: " + str(board.turnovers))
    return "\n".join(lines + _table_lines(form, board))


def described(form: Form, position: Position, unknown: Collection[str], unlisted: Collection[str] = ()) -> Board:
    """A position's board by faces, with some cards not named and some discarded ones left out."""
    board, unnamed = form.board_of(position), set(unknown)
    if unlisted:
        board.piles[form.discards] = [card for card in board[form.discards] if card not in unlisted]
    return board.changed(lambda card: UNKNOWN if card in unnamed else face_of(card))
