"""The lines of a typed board: each one's heading and cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import RANK, RANKS, SUITS
from ..cards.typed import items, respelled
from .board import CELLS, FOUNDATION, GONE, REMOVED, RESERVE, STOCK, UNKNOWN, WASTE

if TYPE_CHECKING:
    from .form import Form

TURNOVERS, BASE, IGNORED = "turnovers", "base", "ignored"
# Without their spaces and hyphens. `show` ends with the legal moves.
HEADINGS = {
    STOCK: "talon stockpile mazo monte",
    WASTE: "wastepile descarte",
    RESERVE: "reserva",
    FOUNDATION: "foundations founds bases",
    CELLS: "fc celdas células celulas",
    REMOVED: "discarded",
    TURNOVERS: "turnover",
    BASE: "",
    IGNORED: "legalmoves",
}
PILES = {heading: pile for pile, headings in HEADINGS.items() for heading in headings.split() + [pile]}
PILES.update({"freecells": CELLS, "freecell": CELLS})
ROW_WORDS = ("row", "fila", "fileira", "linha")
NUMBERED_RANKS = {"1": "A", "10": "T", "11": "J", "12": "Q", "13": "K"}


def is_card(card: str) -> bool:
    """A face, or a rank alone."""
    return card in RANK or (len(card) == 1 and card in RANKS)


def card_in(item: str) -> str:
    """A face, a rank, UNKNOWN or GONE; anything else stays as it is. A rank may be a number, or follow `C-`."""
    card = respelled(item.strip())
    if card in ("?", UNKNOWN, "XX"):
        return UNKNOWN
    if card in ("-", GONE) or (card[1:] == "-0" and card[0] in SUITS):
        return GONE
    rank, suit = (
        (card[2:], card[0]) if card[1:2] == "-" else (card[:-1], card[-1]) if card[-1:] in list(SUITS) else (card, "")
    )
    card = NUMBERED_RANKS.get(rank, rank) + suit
    return card if is_card(card) else item


class Line:
    def __init__(self, text: str) -> None:
        self.text = text.strip()
        # The body keeps its spaces, which may be gaps in a row.
        heading, _, self.body = text.rpartition(":")
        self.heading = items(heading.replace(":", " ").replace("-", " ").lower())
        self.pile = PILES.get("".join(self.heading), "")
        self.cards: list[str] = []
        # The indices of the cards between angle brackets.
        self.face_down: list[int] = []
        self.items = items(self.body.replace("<", " < ").replace(">", " > "))
        brackets = ""
        for item in self.items:
            if item in ("<", ">"):
                brackets += item
            # Longer strokes are the rules that people and programs draw.
            elif item.strip("-=") or item in ("-", GONE):
                self.face_down += [len(self.cards)] * brackets.endswith("<")
                self.cards.append(card_in(item))
        self.has_odd_bracket = bool(brackets.replace("<>", "")) or "<<" in brackets
        self.size = len(self.cards) - self.cards.count(GONE)
        self.is_marked = ":" in text or bool(brackets) or UNKNOWN in self.cards
        self.is_blank = not self.items and ":" not in text
        self.is_row = bool(self.heading) and self.heading[0] in ROW_WORDS
        self.is_column = ":" in text and not self.is_row and len(self.heading) != 1

    def is_numbered(self, number: int) -> bool:
        """As in `Column 3:`."""
        return self.heading[-1] == str(number) and all(
            word.isalpha() and not is_card(card_in(word)) for word in self.heading[:-1]
        )

    def marked_cards(self) -> list[str]:
        return ["<" + card + ">" if index in self.face_down else card for index, card in enumerate(self.cards)]


def has_dealt_columns(form: Form, sizes: list[int]) -> bool:
    return any(sizes[at : at + len(dealt)] == dealt for dealt in form.dealt_sizes() for at in range(len(sizes)))


def lines_of(form: Form, text: str) -> list[Line]:
    """On one line, `/` stands for a line end. So does another mark, if that gives a deal's columns."""
    if "\n" not in text.strip():
        for mark in "/;,|":
            lines = [Line(piece) for piece in text.strip().split(mark)]
            if (mark == "/" and len(lines) > 1) or has_dealt_columns(form, [line.size for line in lines]):
                return lines
    return [Line(line) for line in (text[:-1] if text.endswith("\n") else text).split("\n")]
