"""Tables on which cards overlap in rows, as in a pyramid."""

from __future__ import annotations


class Shape:
    """Made from each row's places, top row first, as distances from the left in half cards.

    Places are counted row by row, and a set of them is an integer with a bit for each. A place is
    covered by those of the next row that overlap it.
    """

    def __init__(self, rows: list[list[int]]) -> None:
        self.depth = len(rows)
        self.row = [number for number, row in enumerate(rows) for _ in row]
        self.across = [distance for row in rows for distance in row]
        self.size = len(self.row)
        self.full = (1 << self.size) - 1
        # In whole cards.
        self.width = max(self.across) // 2 + 1
        self.covers: list[int] = []
        start = 0
        for row, following in zip(rows, rows[1:] + [[]]):
            start += len(row)
            for distance in row:
                bits = [1 << start + index for index, other in enumerate(following) if abs(other - distance) < 2]
                self.covers.append(sum(bits))

    def free_places(self, remaining: int) -> list[int]:
        covers = self.covers
        return [place for place in range(self.size) if remaining >> place & 1 and not remaining & covers[place]]

    def printed(self, cells: list[str]) -> list[str]:
        """Lines of text, from a few characters for each place."""
        lines, width = [""] * self.depth, max(map(len, cells)) // 2 + 1
        for cell, row, distance in zip(cells, self.row, self.across):
            lines[row] += " " * (width * distance + width - 1 - len(cell) // 2 - len(lines[row])) + cell
        return lines


def triangle(rows: int) -> Shape:
    return Shape([[rows - 1 - row + 2 * column for column in range(row + 1)] for row in range(rows)])
