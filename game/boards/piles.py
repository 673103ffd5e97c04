"""From the lines of a board, in our own form, to its piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import NotationError, quote
from ..cards.faces import RANK, RANKS
from ..cards.typed import is_number
from .board import CELLS, FOUNDATION, GONE, REMOVED, SHAPE, STOCK, UNKNOWN, WASTE, Board
from .lines import BASE, TURNOVERS

if TYPE_CHECKING:
    from .form import Form
    from .lines import Line

MOST_DIGITS = 4


class Piles:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._board = Board({pile: [] for pile in form.piles}, {})
        self._kinds = [pile.partition("-")[0] for pile in form.piles]
        self._named: dict[str, Line] = {}
        self._suit_for: dict[str, str] = {}

    def board(self, lines: list[Line]) -> Board:
        form, board = self._form, self._board
        table = [line for line in lines if not line.pile]
        for line in lines:
            if line.pile:
                self._take_named(line)
        self._take_columns(table) if form.order else self._take_rows(table)
        if form.shape and not form.is_unseen(form.dealt, (SHAPE, 0)):
            for line in [line for line in table if line.face_down]:
                raise form.error("no_face_down", line=quote(line.text))
        self._take_piles()
        self._take_suits()
        self._take_foundations()
        form.give_suits(board)
        self._check_stock()
        return board

    def _take_named(self, line: Line) -> None:
        form, pile = self._form, line.pile
        # Other programs call Golf's foundation its waste.
        if pile == WASTE and form.discards == FOUNDATION and line.size:
            pile = FOUNDATION
        # In Spanish and Portuguese the one foundation is the "base".
        if pile == BASE and form.discards == FOUNDATION:
            pile = FOUNDATION
        is_taken = pile in self._kinds or (pile == REMOVED and form.discards) or (pile == BASE and form.has_base)
        if pile == TURNOVERS:
            count = "".join(line.items) or "0"
            if not is_number(count) or len(line.items) > 1 or len(count) > MOST_DIGITS:
                raise form.error("count", line=quote(line.text))
            self._board.turnovers = int(count)
        elif line.size and not is_taken:
            raise form.error("line", item=quote(line.text))
        if pile in self._named:
            raise form.error("line_twice", item=quote(line.text))
        self._named[pile] = line

    def _cards(self, pile: str) -> list[str]:
        return [card for card in self._named[pile].cards if card != GONE] if pile in self._named else []

    def _take_columns(self, lines: list[Line]) -> None:
        form, board = self._form, self._board
        width = max(form.order) + 1
        columns = [line.cards[: line.size] for line in lines]
        if len(columns) < width:
            raise form.error("too_few_columns", count=len(columns), size=width)
        if len(columns) > width:
            raise form.error("columns", count=len(columns), size=width)
        for line, cards in zip(lines, columns):
            if GONE in cards:
                raise form.error("column_gap", line=quote(line.text))
        if form.shape:
            depth = form.shape.depth
            for line, cards in zip(lines, columns):
                if len(cards) > depth:
                    raise form.error("line_size", line=quote(line.text), count=len(cards), size=depth)
            board.piles[SHAPE] = [(cards + [GONE] * depth)[row] for row in range(depth) for cards in columns]
        else:
            board.piles.update(zip(form.columns, columns))
            self._take_face_down(lines)

    def _take_face_down(self, lines: list[Line]) -> None:
        form, board = self._form, self._board
        marks_unknown = any(line.cards[index] == UNKNOWN for line in lines for index in line.face_down)
        marked, leading = [], []
        for line in lines:
            last = max(line.face_down + [-1])
            if any(line.cards[index] != UNKNOWN for index in range(last) if index not in line.face_down):
                raise form.error("face_down_on_top", line=quote(line.text))
            count = last + 1
            while not marks_unknown and line.cards[count : count + 1] == [UNKNOWN]:
                count += 1
            # A face-down card left on top turns up by itself.
            marked.append(min(last + 1, max(line.size - 1, 0)))
            leading.append(min(count, max(line.size - 1, 0)))
        dealt = list(form.face_down) or [0] * len(form.columns)
        if any(count > most for count, most in zip(sorted(leading), sorted(dealt))):
            leading = [max(sure, min(count, most)) for sure, count, most in zip(marked, leading, dealt)]
        board.hidden = dict(zip(form.columns, leading))

    def _take_rows(self, lines: list[Line]) -> None:
        """Rows that have wholly gone may be left out."""
        form = self._form
        if not 0 < len(lines) <= len(form.rows):
            raise form.error("rows", count=len(lines), size=len(form.rows))
        for line, size in zip(lines, form.rows):
            if len(line.cards) != size:
                raise form.error("row_size", line=quote(line.text), count=len(line.cards), size=size)
        cards = [card for line in lines for card in line.cards]
        self._board.piles[SHAPE] = cards + [GONE] * (sum(form.rows) - len(cards))

    def _take_piles(self) -> None:
        form, piles = self._form, self._board.piles
        for pile in self._named:
            if pile in piles and pile != FOUNDATION:
                piles[pile] = self._cards(pile)
        if CELLS in piles:
            typed, size = self._named[CELLS].cards if CELLS in self._named else [], form.most[CELLS]
            cells = typed if len(typed) <= size else piles[CELLS]
            piles[CELLS] = cells + [GONE] * (size - len(cells))
        if form.discards == FOUNDATION:
            piles[FOUNDATION] = self._cards(REMOVED)
            if not self._cards(FOUNDATION):
                raise form.error("needs_foundation")

    def _take_suits(self) -> None:
        """A game with fewer suits takes any, so long as there are no more of them."""
        form, board = self._form, self._board
        cards = board.cards(form.piles) + self._cards(FOUNDATION)
        typed = sorted({card[1] for card in cards if card in RANK})
        if len(form.suits) > 1 and len(typed) > len(form.suits):
            raise form.error("suits", count=len(typed), size=len(form.suits))
        spare = [suit for suit in form.suits if suit not in typed] + form.suits[:1] * len(typed)
        self._suit_for = dict(zip([suit for suit in typed if suit not in form.suits], spare))
        board.piles = board.changed(self._suited).piles

    def _suited(self, card: str) -> str:
        if len(self._form.suits) == 1 and card != UNKNOWN:
            return card[0] + self._form.suits[0]
        return card[0] + self._suit_for.get(card[1:], card[1:])

    def _take_foundations(self) -> None:
        form, board = self._form, self._board
        tops = [self._suited(card) for card in self._cards(FOUNDATION)]
        if form.has_base:
            board.base = self._base(tops)
        for card in tops:
            if card == UNKNOWN and not form.discards:
                raise NotationError("board_card", item=card, line=quote(self._named[FOUNDATION].text))
            if not form.put_on_foundation(board, card):
                raise form.error("foundations", line=quote(self._named[FOUNDATION].text))

    def _base(self, tops: list[str]) -> str:
        """Where it is not given, it is the only rank that leaves the right number of cards on the foundations."""
        form, given = self._form, [card[0] for card in self._cards(BASE)]
        missing = len(form.pack) - len(self._board.cards(form.piles))
        heights = {
            base: [(RANKS.find(card[0]) - RANKS.index(base)) % len(RANKS) + 1 for card in tops] for base in RANKS
        }
        bases = given if BASE in self._named else [base for base in RANKS if sum(heights[base]) == missing]
        if len(bases) != 1 or bases[0] not in RANKS:
            raise form.error("needs_base")
        return bases[0]

    def _check_stock(self) -> None:
        """A table with no card gone and no word of the stock is a deal with a line left out."""
        form, board = self._form, self._board
        if STOCK in form.piles and STOCK not in self._named and WASTE not in self._named:
            table = form.columns or (SHAPE,)
            if len(board.cards(table)) == len(form.dealt.cards(table)) and len(self._cards(FOUNDATION)) <= 1:
                raise form.error("needs_stock")
