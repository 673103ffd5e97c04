"""Escalator's table: the pyramid, and under it the foundation with the stock queuing beside it."""

from __future__ import annotations

from ..rules.cards import DRAW
from ..rules.escalator import COVERS, PLACES, PYRAMID, ROWS, Escalator
from .scene import ASPECT, STOCK, Box, Pile, Scene, Spot, margin

FOUNDATION = "foundation"
STOCK_SIZE = 23
# Least distances, in card widths.
PYRAMID_GAP = 0.06
ROW_STEP = 0.5
SECTION_GAP = 0.36
STOCK_STRIP = 0.33
STOCK_ROW_GAP = 0.1


def _per_row(stock_rows: int) -> int:
    return -(-STOCK_SIZE // stock_rows)


def _card_width(width: float, height: float, stock_rows: int) -> float:
    across = max(ROWS + (ROWS - 1) * PYRAMID_GAP, 2 + SECTION_GAP + (_per_row(stock_rows) - 1) * STOCK_STRIP)
    down = ASPECT + (ROWS - 1) * ROW_STEP + SECTION_GAP + stock_rows * (ASPECT + STOCK_ROW_GAP) - STOCK_ROW_GAP
    return min(width / across, height / down)


def arrange(position: Escalator, width: float, height: float, left_handed: bool) -> Scene:
    edge = margin(width, height)
    room_across, room_down = width - 2 * edge, height - 2 * edge
    card_width, stock_rows = max((_card_width(room_across, room_down, rows), rows) for rows in (1, 2))
    scene = Scene(card_width)
    unit = scene.width

    stock_height = stock_rows * scene.height + (stock_rows - 1) * int(unit * STOCK_ROW_GAP)
    spare = room_down - stock_height - scene.height - unit * SECTION_GAP
    step = min(spare / (ROWS - 1), scene.height * 0.66)
    spare -= step * (ROWS - 1)
    section_gap = unit * SECTION_GAP + min(spare / 3, unit * 0.5)
    used = step * (ROWS - 1) + scene.height + section_gap + stock_height
    top = edge + (room_down - used) / 2

    _lay_pyramid(scene, position, width / 2, top, min((room_across - unit) / (ROWS - 1), unit * 1.12), step)
    span = min(room_across, unit * (2 + SECTION_GAP + (_per_row(stock_rows) - 1) * 0.42))
    tray = Box(int((width - span) / 2), int(top + used - stock_height), int(span), stock_height)
    _lay_tray(scene, position, tray, stock_rows, left_handed)
    return scene


def _lay_pyramid(scene: Scene, position: Escalator, centre: float, top: float, pitch: float, step: float) -> None:
    free = []
    for place, (row, column) in enumerate(PLACES):
        if position.remaining >> place & 1:
            card = position.deck[place]
            x = int(centre + (column - row / 2) * pitch - scene.width / 2)
            look = "covered" if position.remaining & COVERS[place] else "free"
            scene.spots[card] = Spot(
                "pyramid", x, int(top + row * step), row + 1, True, look, scene.index, (look, row + 1)
            )
            if look == "free":
                free.append((x, card))
                scene.runs[card] = (card,)
    scene.choices = {move: [(move, FOUNDATION)] for move in position.legal() if move != DRAW}
    if free:
        scene.rows.append([[card] for _, card in sorted(free)])


def _lay_tray(scene: Scene, position: Escalator, tray: Box, stock_rows: int, mirrored: bool) -> None:
    """The next card lies on top, beside the foundation; the rest read away from it, row by row."""
    unit, per_row = scene.width, _per_row(stock_rows)
    aside = int(unit * (1 + SECTION_GAP))
    left, right, top = int(tray.x), int(tray.x + tray.width) - unit, int(tray.y)
    base = right if mirrored else left
    for depth, card in enumerate(position.foundation):
        look = "" if depth >= len(position.foundation) - 2 else "buried"
        scene.spots[card] = Spot(FOUNDATION, base, top, depth + 10, True, look, scene.index, None)

    strip = (tray.width - aside - unit) / (per_row - 1)
    index = min(scene.index, int(strip * 0.8))
    for order, card in enumerate(position.stock):
        row, column = divmod(order, per_row)
        away = aside + int(column * strip)
        x = right - away if mirrored else left + away
        y = top + row * int(tray.height - scene.height)
        look = "next" if not order else "" if not column else "strip-left" if mirrored else "strip-right"
        size = index if column else scene.index
        scene.spots[card] = Spot(STOCK, x, y, 40 - order, True, look, size, None)

    box = scene.card_box(base, top)
    scene.piles[FOUNDATION] = Pile(
        box, ("foundation", 0, 0, position.foundation[-1:]), "slot", box.grown(unit / 2), "foundation"
    )
    box = Box(left if mirrored else left + aside, top, tray.width - aside, tray.height)
    look = ("queue mirrored" if mirrored else "queue") + ("" if position.stock else " spent")
    scene.piles[STOCK] = Pile(
        box,
        ("queue" if position.stock else "spent", 0, len(position.stock), position.stock),
        look,
        caption="next" if position.stock else "",
    )
    scene.receiver = FOUNDATION
    scene.rows.append([[STOCK], [FOUNDATION]] if mirrored else [[FOUNDATION], [STOCK]])


def move_to(card: str, pile: str) -> str:
    return card if pile == FOUNDATION else ""


def excuse(position: Escalator, card: str) -> str:
    return position.refusal(card)


def describe(position: Escalator, move: str) -> tuple[str, tuple[str, ...], int]:
    return ("draw", position.stock[:1], 0) if move == DRAW else ("play", (move,), 0)


def figures(position: Escalator, moves: int) -> list[tuple[str, int]]:
    return [
        ("stock", len(position.stock)),
        ("run", position.run),
        ("longest", position.longest_run),
        ("score", position.score),
    ]


def streak(position: Escalator) -> int:
    return position.run


def printed(position: Escalator) -> list[str]:
    cells = [position.deck[place] if position.remaining >> place & 1 else ".." for place in range(PYRAMID)]
    lines = [
        "  " * (ROWS - 1 - row) + "  ".join(cell for cell, at in zip(cells, PLACES) if at[0] == row)
        for row in range(ROWS)
    ]
    return lines + ["", "Foundation: " + position.foundation[-1], "Stock: " + (" ".join(position.stock) or "empty")]
