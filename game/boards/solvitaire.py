"""Solvitaire's JSON, as lines of a board."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ..cards.errors import NotationError, quote
from .board import CELLS, FOUNDATION, RESERVE, STOCK
from .lines import Line, card_in

if TYPE_CHECKING:
    from .form import Form

COLUMNS = "tableau piles"
PILES = {"stock": STOCK, "cells": CELLS, "reserve": RESERVE, "foundations": FOUNDATION}


def lines_in(form: Form, text: str) -> list[Line]:
    """Only a deal: its files need not mark the face-down cards of a game under way."""
    if not form.has_json:
        raise form.error("no_json")
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError, MemoryError):
        raise NotationError("solvitaire_json") from None
    fields = {str(key).strip().lower(): value for key, value in data.items()} if isinstance(data, dict) else {}
    columns = fields.pop(COLUMNS, None)
    if not isinstance(columns, list):
        raise NotationError("solvitaire_key", item=COLUMNS)
    lines = [Line(": " + " ".join(_cards(column, COLUMNS))) for column in columns]
    sizes = [line.size for line in lines]
    dealt = min(form.dealt_sizes(), key=lambda dealt: sum([abs(size - due) for size, due in zip(sizes, dealt)]))
    for line, due in zip(lines, dealt if len(dealt) == len(lines) else ()):
        if line.size != due:
            raise form.error("not_as_dealt", line=quote(line.text[2:]), count=line.size, size=due)
    for key in sorted(PILES):
        if due := len(form.dealt.cards([pile for pile in form.piles if pile.startswith(PILES[key])])):
            cards = _cards(fields.pop(key, None), key)
            if len(cards) > due and key != "stock":
                raise form.error("under_way", item=key)
            # Solvitaire draws a stock's last card first.
            lines.append(Line(key + ": " + " ".join(cards[::-1] if key == "stock" else cards)))
    for key in sorted(fields):
        if any(fields[key]) if isinstance(fields[key], list) else key in PILES or key in ("waste", "hole"):
            raise form.error("under_way", item=quote(key))
    return lines


def _cards(pile: object, key: str) -> list[str]:
    """Foundations may be a list for each suit, and an empty cell is an empty string."""
    parts = [part if isinstance(part, list) else [part] for part in pile] if isinstance(pile, list) else [[None]]
    cards = [card for part in parts for card in part]
    if not all(isinstance(card, str) and ":" not in card for card in cards):
        raise NotationError("solvitaire_key", item=key)
    return [card_in(card) for card in cards if card]
