"""Klondike deals as other programs write them: ShootMe's digits, Solvitaire's JSON and PySol's boards."""

from __future__ import annotations

import json

from ...cards.errors import NotationError, quote
from ...cards.faces import RANKS, SUITS
from ...cards.typed import is_number, items, read_cards
from .rules import COLUMNS, dealing_order

SHOOTME_DIGITS = 156
# More digits than this in one run are taken for a ShootMe deal of the wrong length, not for a deal number.
LONGEST_NUMBER = 30
NUMBERED_RANKS = {"1": "A", "11": "J", "12": "Q", "13": "K"}


def read_board(text: str) -> tuple[str, ...] | None:
    typed = items(text)
    digits = "".join(typed)
    if text[0] in "{[":
        return _solvitaire(text)
    if "<" in text or "talon" in text.lower():
        return _pysol(text)
    if is_number(digits) and (len(digits) == SHOOTME_DIGITS or max(map(len, typed)) > LONGEST_NUMBER):
        return _shootme(digits)
    return None


def _shootme(digits: str) -> tuple[str, ...]:
    if len(digits) != SHOOTME_DIGITS:
        raise NotationError("shootme_length", count=len(digits))
    cards = []
    for start in range(0, SHOOTME_DIGITS, 3):
        rank, suit = int(digits[start : start + 2]), int(digits[start + 2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise NotationError("shootme_card", item=digits[start : start + 3], place=start // 3 + 1)
        cards.append(RANKS[rank - 1] + SUITS[suit - 1])
    return read_cards(cards)


def _from_columns(columns: list[list[str]], stock: list[str]) -> tuple[str, ...]:
    if len(columns) != len(COLUMNS):
        raise NotationError("column_count", count=len(columns))
    for index, column in enumerate(columns):
        if len(column) != index + 1:
            raise NotationError("column_size", column=index + 1, count=len(column))
    return read_cards([columns[column][row] for row, column in dealing_order()] + stock)


def _names(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise NotationError("solvitaire_key", item=key)
    cards = [card.strip() for card in pile]
    return [NUMBERED_RANKS.get(card[:-1], card[:-1]) + card[-1:] for card in cards]


def _solvitaire(text: str) -> tuple[str, ...]:
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError, MemoryError):
        raise NotationError("solvitaire_json") from None
    fields = {str(key).strip().lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    for key in ("waste", "foundations"):
        piles = fields.get(key) or []
        if not isinstance(piles, list) or any(piles):
            raise NotationError("under_way", item=key)
    columns = fields.get("tableau piles")
    if not isinstance(columns, list):
        raise NotationError("solvitaire_key", item="tableau piles")
    stock = list(reversed(_names(fields.get("stock"), "stock")))
    return _from_columns([_names(column, "tableau piles") for column in columns], stock)


def _pysol(text: str) -> tuple[str, ...]:
    stock, columns = None, []
    for line in text.replace("<", " ").replace(">", " ").split("\n"):
        heading, _, rest = line.rpartition(":")
        heading, cards = " ".join(items(heading.replace(":", " "))).lower(), items(rest)
        if heading == "talon":
            stock = cards
        elif heading in ("waste", "foundations"):
            if not all(card.endswith("-0") for card in cards):
                raise NotationError("under_way", item=heading)
        elif heading:
            raise NotationError("pysol_line", item=quote(line.strip()))
        elif cards:
            columns.append(cards)
    if stock is None:
        raise NotationError("pysol_talon")
    return _from_columns(columns, stock)
