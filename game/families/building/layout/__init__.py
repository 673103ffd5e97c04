"""The table: a row of columns, with the other piles on a shelf above or below, or where height is short, beside."""

from __future__ import annotations

from math import ceil
from typing import TYPE_CHECKING

from ....cards.faces import KING, SUITS
from ....table.column import LEAST_FACE
from ....table.scene import ASPECT, NARROW_CARD
from ...stock import STOCK
from . import piles
from .piles import DRAW_STEP, FAN_STEP, RUN_STEP
from .taps import offer_moves

if TYPE_CHECKING:
    from ....table.scene import Room, Scene
    from ..parameters import Rules
    from ..rules import Building

# In card widths.
LEAST_GAP, WIDEST_PITCH, ROW_GAP, SIDE_GAP = 0.05, 1.3, 0.2, 0.2
SHELF = ASPECT + ROW_GAP
DRAW_STEP_DOWN = 0.2
# A table this many times as high as it need be has height to spare.
ROOMY = 1.44
# Pixels. Cards this wide keep their shelf, even if they would be wider without it.
WIDE_ENOUGH = 64
# The piles that stand one above another beside the columns.
STACKED = 4


def arrange(position: Building, room: Room) -> Scene:
    rules = position.rules
    depth, readable = rules.column_room
    free = room.down - readable * LEAST_FACE

    def above(shelves: int) -> float:
        across = room.across / _span(_slots(rules, shelves))
        return min(across, room.down / (depth + shelves * SHELF), free / (ASPECT + shelves * SHELF))

    # Cells, or a second pack's foundations, may have a shelf of their own.
    may_split = rules.cells or (rules.packs > 1 and not rules.runs_leave)
    shelves = 2 if may_split and above(2) > above(1) else 1
    width, sides = above(shelves), _sides(rules)
    across = room.across / (_span(rules.width + sum(sides)) + SIDE_GAP * len([side for side in sides if side]))
    beside = min(across, room.down / (depth if rules.runs_leave else ASPECT * _span(STACKED)), free / ASPECT)
    # A waste is fanned across, and a game with no foundations to build loses nothing by the side.
    is_beside = beside > width and not rules.draw and (width < WIDE_ENOUGH or rules.runs_leave)
    if is_beside:
        scene = room.scene(beside, room.aspect(beside, ROOMY * (depth + SHELF)))
        _arrange_beside(scene, position, room)
    else:
        # Upright, narrow cards take what height there is.
        roomy = 1 if width < NARROW_CARD and room.height > room.width else ROOMY
        scene = room.scene(width, room.aspect(width, roomy * (depth + shelves * SHELF)))
        _arrange_above(scene, position, room, shelves)
    offer_moves(scene, position)
    if rules.stock:
        scene.home = STOCK
    return scene


def _span(cards: int) -> float:
    return cards + (cards - 1) * LEAST_GAP


def _fanned(count: int, step: float) -> int:
    """The slots that a fan takes."""
    return ceil((1 + LEAST_GAP + (count - 1) * step) / (1 + LEAST_GAP)) if count else 0


def _abreast(rules: Rules, shelves: int) -> int:
    """How many foundations share a shelf."""
    return len(SUITS) * (rules.packs if shelves == 1 else 1)


def _slots(rules: Rules, shelves: int) -> int:
    """How many cards wide the table is. A waste that is not fanned has a gap beside it, or it would pass for a
    foundation."""
    waste = max(2, _fanned(rules.draw, FAN_STEP))
    stock = 1 + waste if rules.draw else _fanned(piles.draws(rules, rules.stock), DRAW_STEP)
    foundations = _fanned(len(rules.pack) // KING, RUN_STEP) if rules.runs_leave else _abreast(rules, shelves)
    return max(rules.width + bool(rules.reserve), rules.cells, stock + rules.cells * (shelves == 1) + foundations)


def _sides(rules: Rules) -> tuple[int, int]:
    """How many cards wide the stock's and cells' side is, and the foundations'."""
    return bool(rules.stock) + ceil(rules.cells / STACKED), 0 if rules.runs_leave else rules.packs


def _arrange_above(scene: Scene, position: Building, room: Room, shelves: int) -> None:
    rules, width, slots = position.rules, scene.width, _slots(position.rules, shelves)
    pitch = min((room.across - width) / (slots - 1), width * WIDEST_PITCH)
    left = (room.width - width - (slots - 1) * pitch) / 2
    first, last = int(left), int(left + (slots - 1) * pitch)
    spare = max(0, room.down - scene.height * (rules.column_room[0] + 1.4 + shelves))
    top, bottom = int(room.edge + min(spare / 6, width / 2)), int(room.height - room.edge)
    shelf = scene.height + int(width * ROW_GAP + min(spare / 6, width / 4))

    def row(count: int, on_right: bool, y: int) -> list[tuple[int, int]]:
        # Beside cells, piles stand closer than the columns do, which leaves a gap between the two kinds.
        step = (pitch + width + 1) // 2 if rules.cells and shelves == 1 else pitch
        start = left + (slots - 1) * pitch - (count - 1) * step if on_right else left
        return [(int(start + place * step), y) for place in range(count)]

    # The whole shelf goes down with the stock, which takes no more room, so a table of any size can have it there.
    # At the bottom the stock lies under the thumb of the hand that holds the phone; at the top, clear of it.
    is_low = bool(rules.stock) and room.within_thumb
    upper = bottom - scene.height - (shelves - 1) * shelf if is_low else top
    lower = upper + (shelves - 1) * shelf
    on_right, stock_y = room.left_handed != is_low, lower if is_low else upper
    sources = piles.add_cells(scene, position, room, row(rules.cells, on_right, lower))
    if rules.stock:
        step = int(width * DRAW_STEP) * (-1) ** on_right
        sources = piles.add_stock(scene, position, last if on_right else first, stock_y, step, 0)
    if rules.draw:
        x = last - pitch - int(width * FAN_STEP) * (rules.draw - 1) if on_right else left + pitch
        waste = piles.add_waste(scene, position, int(x), stock_y)
        sources = waste + sources if on_right else sources + waste
    if rules.runs_leave:
        step = int(width * RUN_STEP)
        x = first if on_right else last - (len(rules.pack) // KING - 1) * step
        goals = piles.add_finished(scene, position, x, stock_y, step, 0)
    else:
        count = _abreast(rules, shelves)
        stops = piles.add_foundations(
            scene, position, row(count, not on_right, upper) + row(count, not on_right, lower)
        )
        goals = [[stop for (stop,) in stops[place::count]] for place in range(count)]

    y = top if is_low else top + shelves * shelf
    depth = (upper - int(width * ROW_GAP) if is_low else bottom) - y
    offset = (slots - rules.width) * ((not room.left_handed) if rules.reserve else 0.5)
    columns = piles.add_columns(scene, position, left + offset * pitch, pitch, y, depth)
    if rules.reserve:
        reserve = piles.add_reserve(scene, position, last if room.left_handed else first, y)
        columns = columns + reserve if room.left_handed else reserve + columns
    shelved = [goals, sources] if rules.cells and shelves > 1 else [goals + sources if on_right else sources + goals]
    scene.rows = [columns] + shelved if is_low else shelved + [columns]
    scene.home = (sources or columns)[0][-1]


def _arrange_beside(scene: Scene, position: Building, room: Room) -> None:
    rules, width = position.rules, scene.width
    near, far = _sides(rules)
    gaps = width * SIDE_GAP * (bool(near) + bool(far))
    pitch = min((room.across - width - gaps) / (rules.width + near + far - 1), width * WIDEST_PITCH)
    left = (room.width - width - gaps - (rules.width + near + far - 1) * pitch) / 2
    before = far if room.left_handed else near
    columns_x = left + before * pitch + width * SIDE_GAP * bool(before)
    after_x = columns_x + rules.width * pitch + width * SIDE_GAP
    near_x, far_x = (after_x, left) if room.left_handed else (left, after_x)
    top, bottom = int(room.edge), int(room.height - room.edge)
    down = int(min((room.down - scene.height) / (STACKED - 1), scene.height * 1.1))

    def stacked(count: int, x: float) -> list[tuple[int, int]]:
        return [(int(x + place // STACKED * pitch), top + place % STACKED * down) for place in range(count)]

    def grouped(stops: list[list[str]]) -> list[list[str]]:
        return [[stop for (stop,) in stops[start : start + STACKED]] for start in range(0, len(stops), STACKED)]

    sources, goals = piles.add_cells(scene, position, room, stacked(rules.cells, near_x)), []
    step = int(width * DRAW_STEP_DOWN)
    tall = scene.height + (piles.draws(rules, rules.stock) - 1) * step
    if rules.stock:
        sources = piles.add_stock(scene, position, int(near_x), bottom - tall if room.within_thumb else top, 0, step)
    if rules.runs_leave:
        taken = tall + int(width * ROW_GAP)
        step = int(min(width * RUN_STEP, (bottom - top - taken - scene.height) / (len(rules.pack) // KING - 1)))
        finished = piles.add_finished(scene, position, int(near_x), top if room.within_thumb else top + taken, 0, step)
        sources = finished + sources
    else:
        goals = grouped(piles.add_foundations(scene, position, stacked(len(position.foundations), far_x)))
    columns = piles.add_columns(scene, position, columns_x, pitch, top, bottom - top)
    scene.rows = [goals + columns + grouped(sources) if room.left_handed else grouped(sources) + columns + goals]
    scene.home = (sources or columns)[0][-1]
