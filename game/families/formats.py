"""Deals written as boards, in the form that PySol and fc-solve share or as Solvitaire's JSON; and how to tell
a board from a deck that is written on several lines."""

from __future__ import annotations

import json

from ..cards.errors import NotationError, quote
from ..cards.faces import RANK
from ..cards.typed import is_number, items, read_cards, respelled
from ..words import Phrase

NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}
# No game deals a column as long as this, so such lines are a deck's.
LONG_LINE = 12
# A board has at least this many lines, and at most this many besides its columns.
FEWEST_LINES = 5
MOST_OTHER_LINES = 6


def _card(item: str) -> str:
    """Solvitaire and fc-solve may give any rank as a number."""
    item = item.strip()
    return NUMBERED_RANKS.get(item[:-1], item[:-1]) + item[-1:]


class Line:
    """`cards` leaves out empty cells and foundations, and the rules that fc-solve draws."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.is_marked = ":" in text or "<" in text
        heading, _, rest = text.rpartition(":")
        self.heading = " ".join(items(heading.replace(":", " "))).lower()
        typed = items(rest.replace("<", " ").replace(">", " "))
        self.cards = [_card(item) for item in typed if item.strip("-=") and item[1:] != "-0"]


class Form:
    """How a game's deals are written. A game with no `columns` has no board, and takes only a deck."""

    # The cards in each row as it is dealt. A deck may be written in these lines.
    rows: tuple[int, ...] = ()
    # The column, from 0, that each of the deck's first cards goes to.
    columns: tuple[int, ...] = ()
    # The piles that take the rest of the deck, in order, each with its size.
    piles: tuple[tuple[str, int], ...] = ()
    # The piles that a board may name, but that are empty at the deal.
    empty_piles: tuple[str, ...] = ()
    # Other headings that a pile goes by.
    headings = {"talon": "stock", "foundations": "foundation", "founds": "foundation"}  # noqa: RUF012
    has_json = False

    def __init__(self, kind: str, pack: tuple[str, ...]) -> None:
        self.name = Phrase("kind." + kind)
        self.pack = pack
        self.sizes = [self.columns.count(column) for column in range(len(set(self.columns)))]

    def read(self, text: str) -> tuple[str, ...] | None:
        if text[0] in "{[":
            return self._from_json(text)
        lines = [Line(line) for line in self._parted(text)]
        if self._is_deck(lines):
            return None
        if not self.columns:
            raise NotationError("no_board", game=self.name)
        return self._from_lines(lines)

    def _error(self, cause: str, **details: object) -> NotationError:
        return NotationError(f"board_{cause}", game=self.name, **details)

    def _has_columns(self, sizes: list[int]) -> bool:
        return bool(self.sizes) and any(sizes[at : at + len(self.sizes)] == self.sizes for at in range(len(sizes)))

    def _parted(self, text: str) -> list[str]:
        """A board may come on one line, with a mark between its columns."""
        for mark in "" if "\n" in text else ";,/|":
            if self._has_columns([len(Line(piece).cards) for piece in text.split(mark)]):
                return text.split(mark)
        return text.split("\n")

    def _is_deck(self, lines: list[Line]) -> bool:
        """Uneven lines, about as many as a table has columns, may be a board with a fault: they are no deck."""
        if not any(respelled(card) in RANK for line in lines for card in line.cards):
            return True
        if any(line.is_marked for line in lines):
            return False
        sizes = [len(line.cards) for line in lines if line.cards]
        if self._has_columns(sizes):
            return False
        if not FEWEST_LINES <= len(sizes) <= max(len(self.sizes), len(self.rows), FEWEST_LINES) + MOST_OTHER_LINES:
            return True
        is_wrapped = min(sizes[:-1]) >= LONG_LINE or min(sizes[:-1]) == max(sizes)
        return is_wrapped or tuple(sizes[: len(self.rows)]) == self.rows

    def _from_lines(self, lines: list[Line]) -> tuple[str, ...] | None:
        dealt = dict(self.piles)
        piles: dict[str, list[str]] = {}
        columns: list[Line] = []
        for line in lines:
            pile, label = self.headings.get(line.heading, line.heading), line.heading.split(" ")[-1]
            if pile == "stock" and pile not in dealt:
                return None
            if not line.heading or (is_number(label) and label == str(len(columns) + 1)):
                columns += [line] if line.cards else []
            elif pile in dealt and pile not in piles:
                piles[pile] = line.cards
            elif pile not in self.empty_piles:
                raise self._error("line", item=quote(line.text))
            elif line.cards:
                raise self._error("under_way", item=quote(line.text))
        for line in lines:
            for card in line.cards:
                if respelled(card) not in RANK:
                    raise NotationError("board_card", item=quote(card), line=quote(line.text))
        if tuple([len(line.cards) for line in columns]) == self.rows and not any(line.is_marked for line in columns):
            return self._deck([card for line in columns for card in line.cards], piles)
        self._check_named(piles)
        return self._deck(self._table([line.cards for line in columns]), piles)

    def _from_json(self, text: str) -> tuple[str, ...]:
        if not self.has_json:
            raise NotationError("no_json", game=self.name)
        try:
            data = json.loads(text)
        except (ValueError, RuntimeError, MemoryError):
            raise NotationError("solvitaire_json") from None
        fields = {str(key).strip().lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
        columns = fields.get("tableau piles")
        if not isinstance(columns, list):
            raise NotationError("solvitaire_key", item="tableau piles")
        dealt = dict(self.piles)
        for key in ("stock", "waste", "foundations", "cells", "reserve"):
            cards = fields.get(key) or []
            if key not in dealt and (not isinstance(cards, list) or any(cards)):
                raise self._error("under_way", item=key)
        table = self._table([_listed(column, "tableau piles") for column in columns])
        # Solvitaire draws a stock's last card first.
        return self._deck(table, {pile: list(reversed(_listed(fields.get(pile), pile))) for pile in dealt})

    def _table(self, columns: list[list[str]]) -> list[str]:
        """The columns' cards in the order that they are dealt."""
        if len(columns) != len(self.sizes):
            raise self._error("columns", count=len(columns), size=len(self.sizes))
        for index, (column, size) in enumerate(zip(columns, self.sizes)):
            if len(column) != size:
                raise self._error("column", column=index + 1, count=len(column), size=size)
        return [columns[column].pop(0) for column in self.columns]

    def _check_named(self, piles: dict[str, list[str]]) -> None:
        for pile, _ in self.piles:
            if pile not in piles:
                raise NotationError(f"board_needs_{pile}", game=self.name)

    def _deck(self, table: list[str], piles: dict[str, list[str]]) -> tuple[str, ...]:
        self._check_named(piles)
        for pile, size in self.piles:
            if len(piles[pile]) != size:
                raise NotationError(f"board_{pile}", count=len(piles[pile]), size=size)
            table += piles[pile]
        # A card's place in the deck would mean nothing to someone who wrote a board.
        left = list(self.pack)
        spare = []
        for card in table:
            if respelled(card) in left:
                left.remove(respelled(card))
            else:
                spare.append(card)
        if spare:
            raise NotationError("board_spare", game=self.name, item=quote(spare[0]), missing=quote(" ".join(left)))
        return read_cards(table, self.pack)


def _listed(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise NotationError("solvitaire_key", item=key)
    return [_card(card) for card in pile]
