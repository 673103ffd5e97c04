"""FreeCell boards as fc-solve and PySol write them: a line for each column, buried card first."""

from __future__ import annotations

from ...cards.errors import NotationError, quote
from ...cards.faces import FACES, RANK
from ...cards.typed import items, read_cards, respelled
from .rules import COLUMNS

CELL_HEADINGS = ("fc", "freecell", "freecells")
FOUNDATION_HEADINGS = ("founds", "foundation", "foundations")
SIZES = [7, 7, 7, 7, 6, 6, 6, 6]
LONGEST_COLUMN = 19
# The lines of the table as it lies, which is the deck in its own order; and of a deck wrapped at seven cards.
ROW_SIZES = [8, 8, 8, 8, 8, 8, 4]
WRAPPED_SIZES = [7, 7, 7, 7, 7, 7, 7, 3]


class Line:
    """`cards` leaves out empty cells and foundations, and the rules that fc-solve draws."""

    def __init__(self, text: str) -> None:
        heading, colon, rest = text.rpartition(":")
        self.text = text.strip()
        self.heading = " ".join(items(heading.replace(":", " "))).lower()
        self.is_marked = bool(colon)
        typed = [item for item in items(rest) if item.strip("-=") and item[1:] != "-0"]
        # fc-solve also reads 1 as an ace.
        self.cards = ["A" + item[1] if len(item) == 2 and item[0] == "1" else item for item in typed]


def _is_board(lines: list[Line], columns: list[list[str]]) -> bool:
    """A deck may be written on several lines too, and other games' boards have foundations."""
    headings = [line.heading for line in lines]
    if "talon" in headings:
        return False
    if any(heading in CELL_HEADINGS for heading in headings):
        return True
    sizes = [len(column) for column in columns]
    if (
        sum(respelled(card) in RANK for column in columns for card in column) <= len(FACES) // 2
        or max(sizes) > LONGEST_COLUMN
    ):
        return False
    return any(line.is_marked for line in lines) or (len(sizes) == len(COLUMNS) and sizes != WRAPPED_SIZES)


def read_board(text: str) -> tuple[str, ...] | None:
    if "<" in text or text[0] in "{[":
        return None
    lines = [Line(line) for line in text.split("\n")]
    columns = [line.cards for line in lines if line.cards and not line.heading]
    if [len(column) for column in columns] == ROW_SIZES:
        return read_cards([card for row in columns for card in row])
    if not _is_board(lines, columns):
        return None
    for line in lines:
        if line.heading and line.heading not in CELL_HEADINGS + FOUNDATION_HEADINGS:
            raise NotationError("freecell_line", item=quote(line.text))
        if line.heading and line.cards:
            raise NotationError("freecell_under_way", item=quote(line.text))
    if len(columns) != len(COLUMNS):
        raise NotationError("freecell_columns", count=len(columns))
    for index, (column, size) in enumerate(zip(columns, SIZES)):
        if len(column) != size:
            raise NotationError("freecell_column", column=index + 1, count=len(column), size=size)
    return read_cards([columns[place % len(COLUMNS)][place // len(COLUMNS)] for place in range(len(FACES))])
