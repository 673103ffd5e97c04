"""The ways in which people lay a table out. Each turns typed lines into ours; `reading` chooses among them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import RANK
from ..words import Phrase
from .board import FOUNDATION, GONE, STOCK, UNKNOWN
from .lines import Line, has_dealt_columns, is_card
from .rows import columns_in, has_wide_gap

if TYPE_CHECKING:
    from .form import Form

# No game deals a column as long as this.
LONG_LINE = 12
# No table is written in so few lines without a heading.
FEW_LINES = 3


class Way:
    """`lines` are the columns, or a shape's rows from the top, with any headed lines that the way supplies."""

    def __init__(self, name: str, lines: list[Line], is_ours: bool = False, is_complete: bool = True) -> None:
        self.name = name
        self.lines = lines
        # Our own form is taken as it is written, even where play could not lead to it.
        self.is_ours = is_ours
        # A way that leaves some cards' places open can rival another, but is never taken.
        self.is_complete = is_complete

    def phrase(self) -> Phrase:
        return Phrase("error.board_way_" + self.name)


def has_cards(form: Form, lines: list[Line]) -> bool:
    """Anything else may be numbers, or no deal at all."""
    cards = [card for line in lines for card in line.cards]
    if any(line.pile for line in lines) or any(card in RANK or card == UNKNOWN for card in cards):
        return True
    return not form.needs_suits and 2 * len([card for card in cards if is_card(card) or card == GONE]) > len(cards)


def may_be_deck(form: Form, lines: list[Line]) -> bool:
    """A deck is wrapped, or cut where the deal cuts it. Other uneven lines are a table, if a faulty one."""
    filled = [line for line in lines if line.size]
    if any(line.is_marked for line in lines) or any(GONE in line.cards for line in filled):
        return False
    sizes, count, stock = [line.size for line in filled], len(form.rows), len(form.dealt[STOCK])
    if len(sizes) < 2 or max(sizes) == 1:
        return True
    if has_dealt_columns(form, sizes):
        return False
    rest = sizes[count:]
    if tuple(sizes[:count]) == form.rows and rest:
        # After the rows may come a foundation's card, and then the stock in even lines.
        return len(rest) <= 2 or len(set(rest[rest[0] == 1 : -1])) == 1
    if min(sizes[:-1]) == max(sizes):
        return not (form.order and has_wide_gap(filled))
    is_stock_first = stock and (sizes[0] in (stock, stock + 1) or sizes[:2] == [1, stock])
    return not is_stock_first and (len(sizes) <= FEW_LINES or min(sizes[:-1]) >= LONG_LINE)


def ways_of(form: Form, table: list[Line]) -> list[Way]:
    """From the lines that have no pile's heading. The first is the likeliest, whose fault is told if none fits."""
    written = [line for line in table if line.cards or ":" in line.text]
    if not form.order:
        return _of_a_shape(form, written)
    filled = [line for line in written if line.size]
    found = columns_in(form, filled) if filled and not any(line.is_column for line in written) else None
    in_rows = [Way("rows", [Line(": " + " ".join(cards)) for cards in found[0]], is_complete=found[1])] if found else []
    if any(line.is_row for line in written):
        return in_rows or [Way("rows", [], is_complete=False)]
    in_columns = _in_columns(max(form.order) + 1, table, written, filled)
    # Lines that suit both ways alike are ours first.
    is_plainly_rows = found and found[1] and (len(filled) != len(found[0]) or filled[0].size != filled[-1].size)
    return in_rows + in_columns if is_plainly_rows else in_columns + in_rows


def _in_columns(width: int, table: list[Line], written: list[Line], filled: list[Line]) -> list[Way]:
    # A colon by itself is a stray one where every column has cards.
    ours = Way("columns", filled if len(filled) == width else written, is_ours=True)
    if not filled or len(ours.lines) >= width:
        return [ours]
    table = [line for line in table if line.is_blank or line in written]
    first, end = table.index(written[0]), table.index(written[-1]) + 1
    inner, empty = table[first:end], [Line(":")]
    lacking = width - len(inner)
    if not lacking:
        return [Way("columns", inner)]
    # A blank line above the table may be only a margin, and those below it are often trimmed.
    counts = range(min(first, lacking) + 1) if first or len(table) - end >= lacking else ()
    return [ours] + [Way("columns", empty * count + inner + empty * (lacking - count)) for count in counts]


def _of_a_shape(form: Form, lines: list[Line]) -> list[Way]:
    others, rows = lines[: -len(form.rows)], lines[-len(form.rows) :]
    headed = _headed(form, others) if sum([line.size for line in lines]) == len(form.pack) else []
    rows = rows if headed else lines
    ways = [Way("top", headed + rows, is_ours=True), Way("bottom", headed + rows[::-1])]
    return ways[::-1] if rows and len(rows[0].cards) > len(rows[-1].cards) == form.rows[0] else ways


def _headed(form: Form, lines: list[Line]) -> list[Line]:
    """A whole deal may start with its stock, and any foundation's card, under no heading."""
    if not 0 < len(lines) <= 2:
        return []
    cards = [card for line in (lines[::-1] if lines[-1].size == 1 else lines) for card in line.cards]
    count = len(form.dealt[FOUNDATION])
    return [Line("Foundations: " + " ".join(cards[:count])), Line("Stock: " + " ".join(cards[count:]))]
