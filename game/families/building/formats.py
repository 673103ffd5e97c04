"""Deals as other programs write them: the boards of PySol and fc-solve, Solvitaire's JSON and ShootMe's digits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import NotationError
from ...cards.faces import RANKS, SUITS
from ...cards.typed import is_number, items, read_cards
from ..formats import Form

if TYPE_CHECKING:
    from .parameters import Rules

SHOOTME_DIGITS = 156
# More digits than this in one run are taken for a ShootMe deal of the wrong length, not for a deal number.
LONGEST_NUMBER = 30


class BuildingForm(Form):
    headings = dict(Form.headings, freecells="cells", freecell="cells", fc="cells")  # noqa: RUF012

    def __init__(self, kind: str, rules: Rules, reads_shootme: bool) -> None:
        self.rows, self.columns = tuple(map(len, rules.rows)), tuple(rules.order)
        sizes = ("cells", rules.cells_dealt), ("reserve", rules.reserve), ("foundation", rules.starts_up)
        self.piles = tuple([(pile, size) for pile, size in sizes + (("stock", rules.stock),) if size])
        self.empty_piles = ("foundation",) + ("waste",) * bool(rules.draw) + ("cells",) * bool(rules.cells)
        self.has_json = rules.packs == 1 and not (rules.cells_dealt or rules.reserve)
        self._reads_shootme = reads_shootme
        super().__init__(kind, rules.pack)

    def read(self, text: str) -> tuple[str, ...] | None:
        typed = items(text)
        digits = "".join(typed)
        is_long = is_number(digits) and (len(digits) == SHOOTME_DIGITS or max(map(len, typed)) > LONGEST_NUMBER)
        return _shootme(digits) if is_long and self._reads_shootme else super().read(text)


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
