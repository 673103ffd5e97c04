"""Boards from text: the form that fc-solve and PySol share, and Solvitaire's JSON."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..cards.errors import NotationError, quote
from ..cards.faces import RANK, RANKS, cards_of
from ..cards.typed import is_number, items
from .board import CELLS, FOUNDATION, GONE, REMOVED, SHAPE, STOCK, UNKNOWN, WASTE, Board
from .lines import BASE, IGNORED, TURNOVERS, Line, card_in, is_deck, lines_of

if TYPE_CHECKING:
    from .form import Form

# Twice the largest pack: more is refused before any is looked at.
MOST_CARDS = 208
# Words and lines: several times what two packs take. Trying more as every game's board would hold the page up.
MOST_PIECES = 800
MOST_DIGITS = 4


def read(form: Form, text: str) -> Board | None:
    """None if the text is no board. It may have too many cards or too few: `Form.start` checks those."""
    if len(items(text)) + sum([text.count(mark) for mark in "/;,|\n"]) > MOST_PIECES:
        return None
    if deck := form.other_format(text):
        return _dealt(form, list(deck))
    lines = _solvitaire(form, text) if text[0] in "{[" else lines_of(form, text)
    if is_deck(form, lines):
        ranks = [card for line in lines for card in line.cards]
        is_by_rank = (
            not form.needs_suits and len(ranks) == len(form.pack) and all(card in list(RANKS) for card in ranks)
        )
        return _dealt(form, ranks) if is_by_rank else None
    lines = [line for line in lines if line.pile != IGNORED]
    if (count := sum([line.size for line in lines])) > MOST_CARDS:
        raise form.error("overfull", count=count, size=len(form.pack))
    return _Reader(form).board(lines)


def _dealt(form: Form, deck: list[str]) -> Board:
    """The deal of a deck, whose cards may lack their suits."""
    card_for = dict(zip(cards_of(form.pack), deck))
    board = form.dealt.changed(lambda card: card_for[card])
    form.give_suits(board)
    return board


class _Reader:
    def __init__(self, form: Form) -> None:
        self._form = form
        self._board = Board({pile: [] for pile in form.piles}, {})
        self._kinds = [pile.partition("-")[0] for pile in form.piles]
        self._named: dict[str, Line] = {}
        self._suit_for: dict[str, str] = {}

    def board(self, lines: list[Line]) -> Board:
        form, board = self._form, self._board
        table: list[Line] = []
        for line in lines:
            if line.pile not in (TURNOVERS, BASE) and (
                line.pile or not line.heading or line.is_numbered(len(table) + 1)
            ):
                self._check_cards(line)
            if line.pile:
                self._take_named(line)
            elif line.heading and not line.is_numbered(len(table) + 1):
                raise form.error("line", item=quote(line.text))
            elif line.size or ":" in line.text or (line.cards and not form.order):
                table.append(line)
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

    def _check_cards(self, line: Line) -> None:
        for card in line.cards:
            if card in list(RANKS) and self._form.needs_suits:
                raise NotationError("board_no_suit", item=card, line=quote(line.text))
            if card not in RANK and card not in list(RANKS) + [UNKNOWN, GONE]:
                raise NotationError("board_card", item=quote(card), line=quote(line.text))

    def _take_named(self, line: Line) -> None:
        form, pile = self._form, line.pile
        # Other programs call Golf's foundation its waste.
        if pile == WASTE and form.discards == FOUNDATION and line.size:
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
        width, filled = max(form.order) + 1, [line for line in lines if line.size]
        # A colon by itself is a stray one where every column has cards.
        lines = filled if len(filled) == width else lines
        columns = [[card for card in line.cards if card != GONE] for line in lines]
        is_marked = any(line.is_marked for line in lines)
        if tuple(map(len, columns)) == form.rows != tuple(map(form.order.count, range(width))) and not is_marked:
            # They are the rows, as they were dealt.
            cards = [card for row in columns for card in row]
            columns = [[card for card, to in zip(cards, form.order) if to == column] for column in range(width)]
        if len(columns) != width:
            raise form.error("columns", count=len(columns), size=width)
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
        form, given = self._form, [card[0] for card in self._cards(BASE) if card in RANK or card in list(RANKS)]
        missing = len(form.pack) - len(self._board.cards(form.piles))
        heights = {
            base: [(RANKS.find(card[0]) - RANKS.index(base)) % len(RANKS) + 1 for card in tops] for base in RANKS
        }
        bases = given if BASE in self._named else [base for base in RANKS if sum(heights[base]) == missing]
        if len(bases) != 1:
            raise form.error("needs_base")
        return bases[0]

    def _check_stock(self) -> None:
        """A table with no card gone and no word of the stock is a deal with a line left out."""
        form, board = self._form, self._board
        if STOCK in form.piles and STOCK not in self._named and WASTE not in self._named:
            table = form.columns or (SHAPE,)
            if len(board.cards(table)) == len(form.dealt.cards(table)) and len(self._cards(FOUNDATION)) <= 1:
                raise form.error("needs_stock")


def _solvitaire(form: Form, text: str) -> list[Line]:
    """Only a deal: its files do not say how a game under way is written."""
    if not form.has_json:
        raise form.error("no_json")
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError, MemoryError):
        raise NotationError("solvitaire_json") from None
    fields = {str(key).strip().lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    columns = fields.get("tableau piles")
    if not isinstance(columns, list):
        raise NotationError("solvitaire_key", item="tableau piles")
    for key in ("waste", "foundations", "cells", "reserve") + ("stock",) * (STOCK not in form.piles):
        cards = fields.get(key) or []
        if not isinstance(cards, list) or any(cards):
            raise form.error("under_way", item=key)
    lines = [Line(": " + " ".join(_listed(column, "tableau piles"))) for column in columns]
    for line, pile in zip(lines, form.columns if len(lines) == len(form.columns) else ()):
        if line.size != len(form.dealt[pile]):
            raise form.error("not_as_dealt", line=quote(line.text[2:]), count=line.size, size=len(form.dealt[pile]))
    # Solvitaire draws a stock's last card first.
    stock = reversed(_listed(fields.get("stock"), "stock")) if STOCK in form.piles else []
    return lines + [Line("Stock: " + " ".join(stock))]


def _listed(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise NotationError("solvitaire_key", item=key)
    return [card_in(card) for card in pile]
