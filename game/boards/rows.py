"""A table of columns that is typed in rows, as it looks: which column each card stands in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .board import GONE

if TYPE_CHECKING:
    from .form import Form
    from .lines import Line

    # Each row has a place for every column.
    Grid = list[list[str]]


def _spans(line: Line) -> list[tuple[int, int]]:
    """Where each word starts and ends. In a link, a full stop is a space."""
    text, spans, end = line.body.replace(".", " ").replace("\t", " " * 8), [], 0
    for word in text.split():
        start = text.index(word, end)
        end = start + len(word)
        spans.append((start, end))
    return spans


def _by_alignment(lines: list[Line], width: int) -> Grid | None:
    """Words that overlap from row to row are a column."""
    spans, starts, reach = [_spans(line) for line in lines], [], -1
    for start, end in sorted([span for row in spans for span in row]):
        if start >= reach:
            starts.append(start)
        reach = max(reach, end)
    pitch = min([after - before for before, after in zip(starts, starts[1:])] or [1])
    # An empty column leaves a wider step.
    columns = list(range(width)) if len(starts) == width else [int((at - starts[0]) / pitch + 0.5) for at in starts]
    if columns[-1] != width - 1:
        return None
    grid = []
    for line, row in zip(lines, spans):
        places = [columns[len([at for at in starts if at <= start]) - 1] for start, _ in row]
        if not len(set(places)) == len(places) == len(line.cards):
            return None
        cards = dict(zip(places, line.marked_cards()))
        grid.append([cards.get(column, GONE) for column in range(width)])
    return grid


def _by_fields(lines: list[Line], width: int) -> Grid | None:
    """As a spreadsheet saves them, with an empty field for a gap."""
    for mark in "\t,;":
        rows = [[bool(field.strip()) for field in line.body.split(mark)] for line in lines]
        if len(rows[0]) >= width and all(
            sum(row) == sum(row[:width]) == len(line.cards) for row, line in zip(rows, lines)
        ):
            cards = [card for line in lines for card in line.marked_cards()]
            return [[cards.pop(0) if has else GONE for has in (row + [False] * width)[:width]] for row in rows]
    return None


def _from_the_left(lines: list[Line], width: int) -> Grid:
    return [(line.marked_cards() + [GONE] * width)[:width] for line in lines]


def has_wide_gap(lines: list[Line]) -> bool:
    """Whether a short row has more room before a card than the longest rows have."""
    longest = max([len(line.cards) for line in lines])
    indents: dict[bool, list[int]] = {True: [0], False: [0]}
    steps: dict[bool, list[int]] = {True: [1], False: [1]}
    for line in lines:
        spans, is_full = _spans(line), len(line.cards) == longest
        indents[is_full] += [start for start, _ in spans[:1]]
        steps[is_full] += [after[0] - before[1] for before, after in zip(spans, spans[1:])]
    return any(max(room[False]) > max(room[True]) + 1 for room in (indents, steps))


def columns_in(form: Form, lines: list[Line]) -> tuple[list[list[str]], bool] | None:
    """The columns, and whether the text shows where its gaps are. None if the lines cannot be rows."""
    width, sizes = max(form.order) + 1, tuple([len(line.cards) for line in lines])
    if max(sizes) > width:
        return None
    plain = _from_the_left(lines, width)
    grid = _by_fields(lines, width) or _by_alignment(lines, width) or plain
    columns = [[row[column] for row in grid] for column in range(width)]
    heights = [len(cards) - cards.count(GONE) for cards in columns]
    has_hole = any(GONE in cards[:height] for cards, height in zip(columns, heights))
    if sizes == form.rows and heights not in form.dealt_sizes() and (grid == plain or has_hole):
        # The rows in which the cards are dealt.
        cards = [card for line in lines for card in line.marked_cards()]
        return [[card for card, to in zip(cards, form.order) if to == column] for column in range(width)], True
    if has_hole:
        return None
    # Chats and web pages close up spaces, so a short row alone does not say which columns it belongs to.
    is_whole = min(sizes) == width or heights in form.dealt_sizes() or any(GONE in line.cards for line in lines)
    is_shown = grid != plain or (is_whole and not has_wide_gap(lines))
    return [cards[:height] for cards, height in zip(columns, heights)], is_shown
