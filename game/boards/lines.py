"""The lines of a typed board, and how to tell them from those of a deck."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import RANK, RANKS, SUITS
from ..cards.typed import items, respelled
from .board import CELLS, FOUNDATION, GONE, REMOVED, RESERVE, STOCK, UNKNOWN, WASTE

if TYPE_CHECKING:
    from .form import Form

TURNOVERS, BASE, IGNORED = "turnovers", "base", "ignored"
# By heading, without its spaces and hyphens. `show` ends with the legal moves.
PILES = {"talon": STOCK, "foundations": FOUNDATION, "founds": FOUNDATION, "discarded": REMOVED, "legalmoves": IGNORED}
PILES.update({"freecells": CELLS, "freecell": CELLS, "fc": CELLS, "turnover": TURNOVERS})
PILES.update({name: name for name in (STOCK, WASTE, RESERVE, FOUNDATION, CELLS, REMOVED, TURNOVERS, BASE)})
NUMBERED_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}
# No game deals a column as long as this, so such lines are a deck's.
LONG_LINE = 12
# A board has at least this many lines, and at most this many besides its columns.
FEWEST_LINES = 5
MOST_OTHER_LINES = 6


def card_in(item: str) -> str:
    """A face, a rank, UNKNOWN or GONE; anything else stays as it is. A rank may be a number, or follow `C-`."""
    card = respelled(item.strip())
    if card in ("?", UNKNOWN, "XX"):
        return UNKNOWN
    if card in ("-", GONE) or card[1:] == "-0":
        return GONE
    rank, suit = (
        (card[2:], card[0]) if card[1:2] == "-" else (card[:-1], card[-1]) if card[-1:] in list(SUITS) else (card, "")
    )
    card = NUMBERED_RANKS.get(rank, rank) + suit
    return card if card in RANK or card in list(RANKS) else item


class Line:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        heading, _, rest = text.rpartition(":")
        self.heading = items(heading.replace(":", " ").replace("-", " ").lower())
        self.pile = PILES.get("".join(self.heading), "")
        self.cards: list[str] = []
        # The indices of the cards between angle brackets.
        self.face_down: list[int] = []
        is_down = False
        self.items = items(rest.replace("<", " < ").replace(">", " > "))
        for item in self.items:
            if item in ("<", ">"):
                is_down = item == "<"
            # Longer strokes are the rules that people and programs draw.
            elif item.strip("-=") or item in ("-", GONE):
                self.face_down += [len(self.cards)] * is_down
                self.cards.append(card_in(item))
        self.size = len(self.cards) - self.cards.count(GONE)
        self.is_marked = ":" in text or bool(self.face_down) or UNKNOWN in self.cards

    def is_numbered(self, number: int) -> bool:
        """As in `Column 3:`."""
        return self.heading[-1] == str(number)


def _has_columns(form: Form, sizes: list[int]) -> bool:
    dealt = [form.order.count(column) for column in range(len(set(form.order)))]
    return bool(dealt) and any(sizes[at : at + len(dealt)] == dealt for at in range(len(sizes)))


def lines_of(form: Form, text: str) -> list[Line]:
    """On one line, `/` stands for a line end. So does another mark, if that gives a deal's columns."""
    if "\n" not in text:
        for mark in "/;,|":
            lines = [Line(piece) for piece in text.split(mark)]
            if (mark == "/" and len(lines) > 1) or _has_columns(form, [line.size for line in lines]):
                return lines
    return [Line(line) for line in text.split("\n")]


def is_deck(form: Form, lines: list[Line]) -> bool:
    """Uneven lines, about as many as a table has columns, may be a board with a fault: they are no deck."""
    has_faces = any(card in RANK for line in lines for card in line.cards)
    if any(line.pile or UNKNOWN in line.cards or (line.is_marked and has_faces) for line in lines):
        return False
    sizes = [line.size for line in lines if line.size]
    if form.shape and (tuple(sizes) == form.rows or any(GONE in line.cards and line.size for line in lines)):
        return False
    if _has_columns(form, sizes) and (has_faces or not form.needs_suits):
        return False
    if not has_faces or not FEWEST_LINES <= len(sizes) <= max(len(set(form.order)), len(form.rows)) + MOST_OTHER_LINES:
        return True
    is_wrapped = min(sizes[:-1]) >= LONG_LINE or min(sizes[:-1]) == max(sizes)
    rest = sizes[len(form.rows) :]
    # After the rows may come a foundation's card, and then the stock in even lines.
    is_stock = len(rest) <= 2 or len(set(rest[rest[0] == 1 : -1])) == 1
    return is_wrapped or (tuple(sizes[: len(form.rows)]) == form.rows and is_stock)
