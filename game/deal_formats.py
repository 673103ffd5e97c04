"""Reading a deal however it is written: a number, a deck, or another Klondike program's format."""

from __future__ import annotations

import json

from .errors import NotationError, quote
from .notation import cleaned, is_number, items, read_cards, read_number
from .rules.cards import RANK, RANKS, SUITS
from .rules.klondike import dealing_order

SHOOTME_DIGITS = 156
# More digits than this are taken for a ShootMe deal of the wrong length, not for a deal number.
LONGEST_NUMBER = 30


def read_deal(text: str) -> int | tuple[str, ...]:
    # Deals pasted from chats and forums come in code fences.
    text = cleaned(text).replace("```json", "").strip("` \t\r\n")
    typed = items(text)
    joined = "".join(typed)
    if not typed:
        raise NotationError("no_deal")
    if text[0] in "{[":
        return _solvitaire(text)
    if "<" in text or "talon" in text.lower():
        return _pysol(text)
    if is_number(joined) and len(joined) > LONGEST_NUMBER:
        return _shootme(joined)
    if is_number(joined.lstrip("#")) or (len(typed) == 1 and typed[0].upper() not in RANK):
        return read_number(text)
    return read_cards(typed)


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
    if len(columns) != 7:
        raise NotationError("column_count", count=len(columns))
    for index, column in enumerate(columns):
        if len(column) != index + 1:
            raise NotationError("column_size", column=index + 1, count=len(column))
    return read_cards([columns[column][row] for row, column in dealing_order()] + stock)


def _names(pile: object, key: str) -> list[str]:
    if not isinstance(pile, list) or not all(isinstance(card, str) for card in pile):
        raise NotationError("solvitaire_key", item=key)
    return [card.strip() for card in pile]


def _solvitaire(text: str) -> tuple[str, ...]:
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError):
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
    for line in text.replace("\r", "\n").replace("<", " ").replace(">", " ").split("\n"):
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
