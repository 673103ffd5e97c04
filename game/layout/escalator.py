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

    pitch = min((room_across - unit) / (ROWS - 1), unit * 1.12)
    scene.add("pyramid", _lay_pyramid, position.deck, position.remaining, width / 2, top, pitch, step)
    free = sorted([(scene.spots[card].x, card) for card in scene.runs])
    scene.choices = {card: [(card, FOUNDATION)] for _, card in free if position.follows(card, position.foundation[-1])}

    span = int(min(room_across, unit * (2 + SECTION_GAP + (_per_row(stock_rows) - 1) * 0.42)))
    left, tray_top, aside = int((width - span) / 2), int(top + used - stock_height), int(unit * (1 + SECTION_GAP))
    scene.add(FOUNDATION, _lay_foundation, position.foundation, left + span - unit if left_handed else left, tray_top)
    tray = (left if left_handed else left + aside, tray_top, span - aside, stock_height)
    scene.add(STOCK, _lay_stock, position.stock, tray, stock_rows, left_handed)
    scene.receiver = FOUNDATION
    tray_row = [[STOCK], [FOUNDATION]] if left_handed else [[FOUNDATION], [STOCK]]
    scene.rows = [[[card] for _, card in free], tray_row] if free else [tray_row]
    return scene


def _lay_pyramid(
    scene: Scene, deck: tuple[str, ...], remaining: int, centre: float, top: float, pitch: float, step: float
) -> None:
    for place, (row, column) in enumerate(PLACES):
        if remaining >> place & 1:
            card = deck[place]
            x, y = int(centre + (column - row / 2) * pitch - scene.width / 2), int(top + row * step)
            look = "covered" if remaining & COVERS[place] else "free"
            scene.spots[card] = Spot("pyramid", x, y, row + 1, True, look, scene.index, (look, row + 1))
            if look == "free":
                scene.runs[card] = (card,)


def _lay_foundation(scene: Scene, cards: tuple[str, ...], x: int, top: int) -> None:
    for depth, card in enumerate(cards):
        look = "" if depth >= len(cards) - 2 else "buried"
        scene.spots[card] = Spot(FOUNDATION, x, top, depth + 10, True, look, scene.index, None)
    box = scene.card_box(x, top)
    label = ("foundation", 0, 0, cards[-1:])
    scene.piles[FOUNDATION] = Pile(box, label, "slot", box.grown(scene.width / 2), caption="foundation")


def _lay_stock(
    scene: Scene, stock: tuple[str, ...], tray: tuple[int, int, int, int], rows: int, mirrored: bool
) -> None:
    """The next card lies on top, beside the foundation; the rest read away from it, row by row."""
    left, top, width, height = tray
    per_row = _per_row(rows)
    strip = (width - scene.width) / (per_row - 1)
    index = min(scene.index, int(strip * 0.8))
    for order, card in enumerate(stock):
        row, column = divmod(order, per_row)
        away = int(column * strip)
        x = left + width - scene.width - away if mirrored else left + away
        look = "next" if not order else "" if not column else "strip-left" if mirrored else "strip-right"
        size = index if column else scene.index
        scene.spots[card] = Spot(STOCK, x, top + row * (height - scene.height), 40 - order, True, look, size, None)
    look = ("queue mirrored" if mirrored else "queue") + ("" if stock else " spent")
    label = ("queue" if stock else "spent", 0, len(stock), stock)
    scene.piles[STOCK] = Pile(Box(left, top, width, height), label, look, caption="next" if stock else "")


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
