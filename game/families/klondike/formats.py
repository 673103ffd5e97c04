"""Klondike deals as other programs write them: ShootMe's digits, Solvitaire's JSON and PySol's boards."""

from __future__ import annotations

from ...cards.errors import NotationError
from ...cards.faces import RANKS, SUITS
from ...cards.typed import is_number, items, read_cards
from ..formats import Form
from .rules import dealing_order

SHOOTME_DIGITS = 156
# More digits than this in one run are taken for a ShootMe deal of the wrong length, not for a deal number.
LONGEST_NUMBER = 30


class KlondikeForm(Form):
    rows = (7, 6, 5, 4, 3, 2, 1)
    columns = tuple([column for _, column in dealing_order()])
    piles = (("stock", 24),)
    empty_piles = ("waste", "foundation")
    has_json = True

    def read(self, text: str) -> tuple[str, ...] | None:
        typed = items(text)
        digits = "".join(typed)
        if is_number(digits) and (len(digits) == SHOOTME_DIGITS or max(map(len, typed)) > LONGEST_NUMBER):
            return _shootme(digits)
        return super().read(text)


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
