"""A shape of cards, and a tray with the foundation and the stock: under the shape, or beside it on a wide table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...table.piles import lay_shape, lay_stack, rank_size
from ...table.scene import ASPECT, Box, Pile, Room, Scene, Spot
from ...words import Phrase
from ..stock import DRAW, STOCK, lay_face_down_stock

if TYPE_CHECKING:
    from .rules import Escalator

TABLE = "tableau"
FOUNDATION = "foundation"
# By the queue's rows: how many cards follow the next one in the first.
FIRST_ROW = {1: 22, 2: 9}
# Least distances, in card widths.
CARD_GAP = 0.05
ROW_STEP = 0.5
SECTION_GAP = 0.36
QUEUE_STRIP = 0.3
QUEUE_START = 2.08 + SECTION_GAP
QUEUE_ROW_GAP = 0.1
# In pixels, above the tray.
CAPTION = 15
WIDEST_PITCH = 1.14
# So many cards in a row would be tiny on a table of so few pixels, so they overlap.
WIDE_SHAPE, NARROW_ROOM, OVERLAPPED = 10, 480, 0.74


class Size:
    """How wide a card can be with a tray of `tray_rows` under the shape; with none, the tray is beside it."""

    def __init__(self, position: Escalator, room: Room, tray_rows: int) -> None:
        shape = position.variant.shape
        self.tray_rows = tray_rows
        pitch = OVERLAPPED if shape.width >= WIDE_SHAPE and room.width < NARROW_ROOM else 1 + CARD_GAP
        across = 1 + (shape.width - 1) * pitch + (0 if tray_rows else 1 + SECTION_GAP)
        if position.variant.open_stock:
            across = max(across, _queue_span(tray_rows, QUEUE_STRIP))
        tray = SECTION_GAP + tray_rows * (ASPECT + QUEUE_ROW_GAP) - QUEUE_ROW_GAP
        self.down = (
            ASPECT + (shape.depth - 1) * ROW_STEP + tray
            if tray_rows
            else max(ASPECT + (shape.depth - 1) * ROW_STEP, 2 * ASPECT + SECTION_GAP)
        )
        self.card_width = min(room.across / across, (room.down - CAPTION / 2) / self.down)


def _queue_span(rows: int, strip: float) -> float:
    return QUEUE_START + 1 + (FIRST_ROW[rows] - 1) * strip


def arrange(position: Escalator, room: Room) -> Scene:
    variant, shape = position.variant, position.variant.shape
    sizes = [Size(position, room, rows) for rows in ((2, 1) if variant.open_stock else (1, 0))]
    size = sizes[0] if sizes[0].card_width * (1 if variant.open_stock else 1.1) >= sizes[1].card_width else sizes[1]
    scene = room.scene(size.card_width, room.aspect(size.card_width, size.down * 1.12))
    unit, rows = scene.width, size.tray_rows

    tray_height = rows * scene.height + (rows - 1) * int(unit * QUEUE_ROW_GAP) if rows else 0
    gap = max(unit * SECTION_GAP, CAPTION) if rows else 0
    spare = room.down - tray_height - gap - scene.height
    step = min(spare / (shape.depth - 1), scene.height * (0.66 if variant.open_table else 0.74))
    gap += min((spare - step * (shape.depth - 1)) / 3, scene.height * 1.2) if rows else 0
    used = step * (shape.depth - 1) + scene.height + gap + tray_height
    top = room.edge + (room.down - used) * (0.9 if room.within_thumb and rows else 0.55)

    beside = 0 if rows else unit * (1 + SECTION_GAP)
    pitch = min((room.across - beside - unit) / (shape.width - 1), unit * WIDEST_PITCH)
    centre = (room.width + (beside if room.left_handed else -beside)) / 2
    table = scene.add(
        TABLE, lay_shape, shape, position.deck, position.remaining, variant.open_table, centre, top, pitch, step
    )
    for card in position.playable():
        scene.offer(card, card, FOUNDATION)

    tray_top = int(top + used - tray_height)
    if variant.open_stock:
        _add_queue(scene, position, room, Box(0, tray_top, room.width, tray_height), rows)
    elif rows:
        aside = unit * 0.7 * (-1 if room.left_handed else 1)
        middle = (room.width - unit) / 2
        _add_stack(scene, position, scene.card_box(middle - aside, tray_top), scene.card_box(middle + aside, tray_top))
    else:
        aside = (pitch * (shape.width - 1) / 2 + beside) * (-1 if room.left_handed else 1)
        x, middle = centre - unit / 2 + aside, (room.height + CAPTION / 2) / 2
        above, below = middle - scene.height - unit * SECTION_GAP / 2, middle + unit * SECTION_GAP / 2
        _add_stack(scene, position, scene.card_box(x, above), scene.card_box(x, below))
    scene.home = STOCK
    scene.rows = table.rows + [[[STOCK], [FOUNDATION]] if room.left_handed else [[FOUNDATION], [STOCK]]]
    return scene


def _add_stack(scene: Scene, position: Escalator, foundation: Box, stock: Box) -> None:
    scene.add(FOUNDATION, _lay_foundation, position.foundation, int(foundation.x), int(foundation.y))
    scene.add(STOCK, lay_face_down_stock, position.stock, False, False, FOUNDATION, int(stock.x), int(stock.y))


def _add_queue(scene: Scene, position: Escalator, room: Room, tray: Box, rows: int) -> None:
    unit, mirrored = scene.width, room.left_handed
    span = int(min(room.across, unit * _queue_span(rows, 0.52)))
    edge = int((tray.width - span) / 2) + (span - unit) * mirrored
    scene.add(FOUNDATION, _lay_foundation, position.foundation, edge, int(tray.y))
    strip = (span - unit * (QUEUE_START + 1)) / (FIRST_ROW[rows] - 1) * (-1 if mirrored else 1)
    scene.add(STOCK, _lay_queue, position.stock, edge, int(tray.y), strip, int(tray.height) - scene.height, rows)


def _lay_foundation(part: Scene, name: str, cards: tuple[str, ...], x: int, y: int) -> None:
    lay_stack(part, name, cards, x, y, True, 10)
    for card in cards[-1:]:
        part.spots[card].look, part.spots[card].index = "ranked", rank_size(part)
    box = part.card_box(x, y)
    part.piles[name] = Pile(box, Phrase("pile.foundation", cards=cards[-1:]), "slot", box.grown(part.width / 2))
    part.piles[name].caption = "foundation"


def _lay_queue(
    part: Scene, name: str, stock: tuple[str, ...], edge: int, y: int, strip: float, drop: int, rows: int
) -> None:
    """The next card stands beside the foundation, which is at the `edge`. The rest read on from it like a text.

    The pile's own box is just the next card, so that the felt round the queue draws nothing.
    """
    unit, look = (part.width, "strip-left") if strip > 0 else (-part.width, "strip-right")
    x, index = int(edge + unit * (1 + SECTION_GAP)), min(rank_size(part), int(abs(strip) * 0.92))
    for card in stock[:1]:
        part.spots[card] = Spot(name, x, y, 40, True, "ranked next", rank_size(part))
    for order, card in enumerate(stock[1:]):
        is_low = order >= FIRST_ROW[rows]
        along = (order - FIRST_ROW[rows]) * strip if is_low else unit * QUEUE_START + order * strip
        part.spots[card] = Spot(name, int(edge + along), y + is_low * drop, 1 + order, True, "ranked " + look, index)
        # A slip off the tools below must not cost a card.
        part.spots[card].is_inert = is_low
    label = Phrase("pile.queue", count=len(stock), cards=stock) if stock else Phrase("pile.spent")
    pile = part.piles[name] = Pile(part.card_box(x, y), label, "queue" if stock else "slot spent")
    pile.caption, pile.move, pile.receivers = "next" if stock else "", DRAW, (FOUNDATION,)
