"""Capitals in the style of the cards' ranks, for a site's name on its share pictures. No font is needed."""

from __future__ import annotations

import textwrap
import unicodedata

from . import art
from .bitmap import Bitmap

# Strokes in a box 80 by 100. Marks lie above or below it.
_O = "M40 8a30 42 0 1 0 .1 0"
_P = "M16 92V8H42C74 8 74 56 42 56H16"
STROKES = {rank: path for rank, path in art.RANK_PATHS.items() if rank != "T"} | {
    "B": "M16 48H42C70 48 70 8 42 8H16V92H44C75 92 75 48 42 48",
    "C": "M67 20C50-4 12 6 12 50S50 104 67 80",
    "D": "M15 8V92H32C81 92 81 8 32 8Z",
    "E": "M64 8H18V92H64M18 49H58",
    "F": "M65 8H19V92M19 50H58",
    "G": "M66 19C48-4 11 7 11 50C11 102 68 103 68 66V54H44",
    "H": "M14 8V92M66 8V92M14 50H66",
    "I": "M40 8V92",
    "L": "M19 8V92H66",
    "M": "M7 92 11 8 40 66 69 8 73 92",
    "N": "M14 92V8L66 92V8",
    "O": _O,
    "P": _P,
    "R": _P + "M42 56 66 92",
    "S": "M64 18C52 1 16 5 16 29C16 56 66 42 66 70C66 96 26 99 13 80",
    "T": "M10 8H70M40 8V92",
    "U": "M13 8V62C13 102 67 102 67 62V8",
    "V": "M10 8 40 92 70 8",
    "W": "M4 8 20 92 40 34 60 92 76 8",
    "X": "M13 8 67 92M67 8 13 92",
    "Y": "M11 8 40 54 69 8M40 54V92",
    "Z": "M15 8H65L15 92H66",
    "0": "M40 8a26 42 0 1 0 .1 0",
    "1": "M22 26 46 8V92",
    "&": "M70 92 27 34C10 0 66-2 52 28C44 46 12 48 12 72C12 100 60 100 70 56",
    "-": "M22 56H58",
    "+": "M16 54H64M40 30V78",
    ".": "M40 91V92",
    ",": "M42 88 37 104",
    ":": "M40 40V41M40 91V92",
    "'": "M40 8V28",
    "!": "M40 8V62M40 91V92",
    "?": "M16 26C20 0 66 2 64 28C62 48 40 44 40 64M40 91V92",
    "(": "M46 4Q24 50 46 96",
    ")": "M34 4Q56 50 34 96",
    "/": "M58 8 22 92",
}
MARKS = {
    "\u0300": "M32-26 46-16",
    "\u0301": "M48-26 34-16",
    "\u0302": "M26-16 40-26 54-16",
    "\u0303": "M22-17Q31-28 40-21T58-25",
    "\u0308": "M26-20V-19M54-20V-19",
    "\u0327": "M42 100Q52 116 34 118",
}
SPELLINGS = str.maketrans({"’": "'", "‘": "'", "–": "-", "—": "-", "·": "-", "|": "/"} | dict.fromkeys('"“”«»¡¿<>'))
NARROW = "I.,:'!() "
CELL_WIDTH, CELL_HEIGHT = 92, 164
GLYPHS = [*STROKES, *MARKS]


def sheet() -> str:
    """Every glyph, one under another, as an SVG for the build to turn into pixels."""
    cells = "".join(
        f"<g transform='translate(6 {36 + place * CELL_HEIGHT})'>"
        f"{art.stroke((STROKES | MARKS)[glyph], 'white', 11 if glyph in MARKS else 15)}</g>"
        for place, glyph in enumerate(GLYPHS)
    )
    return f"<svg {art.XMLNS} width='{CELL_WIDTH}' height='{CELL_HEIGHT * len(GLYPHS)}'>{cells}</svg>"


def _spelled(name: str) -> str:
    return unicodedata.normalize("NFKD", name.upper().translate(SPELLINGS))


def can_write(name: str) -> bool:
    return bool(_spelled(name).strip()) and set(_spelled(name)) <= {*GLYPHS, " "}


def _line(text: str, drawn: Bitmap) -> list[bytes]:
    """Rows of opacity."""
    size = CELL_WIDTH * CELL_HEIGHT
    cells: list[tuple[bytes, int]] = []
    for char in text:
        cell = bytes(size) if char == " " else drawn.planes[3][GLYPHS.index(char) * size :][:size]
        if char in MARKS and cells:
            cells[-1] = bytes(map(max, cells[-1][0], cell)), cells[-1][1]
        else:
            cells.append((cell, 25 if char in NARROW else 2))
    return [
        b"".join(cell[start + trim : start + CELL_WIDTH - trim] for cell, trim in cells)
        for start in range(0, size, CELL_WIDTH)
    ]


def written(name: str, drawn: Bitmap, is_white: bool) -> Bitmap:
    """In a few centred lines. `drawn` is the sheet's pixels."""
    text = _spelled(name)
    lines = textwrap.wrap(text, max(12, len(text) * 2 // 5 + 2), break_long_words=False)
    rows = [row for line in lines for row in _line(line, drawn)]
    width = max(map(len, rows))
    opacity = b"".join(row.center(width, b"\0") for row in rows)
    ink = opacity if is_white else bytes(len(opacity))
    return Bitmap(width, len(rows), (ink, ink, ink, opacity))
