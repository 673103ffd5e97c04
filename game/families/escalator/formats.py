"""Golf boards as black-hole-solver writes them: a talon, the foundation's card, then a line for each column."""

from __future__ import annotations

from ...cards.errors import NotationError, quote
from ...cards.typed import items, read_cards
from .variants import COLUMNS


def read_golf_board(text: str) -> tuple[str, ...] | None:
    # A Klondike board has a talon too, but marks its face-down cards.
    if "<" in text or not ("talon" in text.lower() or "foundation" in text.lower()):
        return None
    headed: dict[str, list[str]] = {}
    columns = []
    for line in text.split("\n"):
        heading, _, rest = line.rpartition(":")
        heading = heading.replace(":", " ").strip().lower().rstrip("s")
        if heading not in ("", "talon", "foundation") or heading in headed:
            raise NotationError("golf_line", item=quote(line.strip()))
        if heading:
            headed[heading] = items(rest)
        elif items(rest):
            columns.append(items(rest))
    if "talon" not in headed or len(headed.get("foundation", [])) != 1:
        raise NotationError("golf_headings")
    if len(columns) != COLUMNS.width:
        raise NotationError("golf_columns", count=len(columns))
    for number, column in enumerate(columns):
        if len(column) != COLUMNS.depth:
            raise NotationError("golf_column", column=number + 1, count=len(column))
    table = [column[row] for row in range(COLUMNS.depth) for column in columns]
    return read_cards(table + headed["foundation"] + headed["talon"])
