"""How large the cards can be on a table, and where the pyramid and the piles go.

The piles lie in a tray under the pyramid where that costs no size, and else in the corners beside the apex.
"""

from __future__ import annotations

from ...table.scene import ASPECT, NARROWEST_CARD, Box, Room, Scene
from .rules import SHAPE

# Least distances, in card widths.
CARD_GAP = 0.05
ROW_STEP = 0.5
PILE_GAP = 0.14
SECTION_GAP = 0.36
# Greatest distances: across in card widths, and down in card heights.
WIDEST_PITCH = 1.14
LONGEST_STEP = 0.66
# The draw button's side: in card widths, and at least in pixels.
BUTTON = 0.7
LEAST_BUTTON = 44
# In pixels, above each pile.
CAPTION = 15

STEPS = SHAPE.depth - 1
# In card widths.
PYRAMID_ACROSS = SHAPE.width + (SHAPE.width - 1) * CARD_GAP
PYRAMID_DOWN = ASPECT + STEPS * ROW_STEP
WITH_TRAY_DOWN = PYRAMID_DOWN + SECTION_GAP + ASPECT
# Cards grow taller only once a table has this much more height than they need.
HEIGHT_TO_SPARE = 1.12


class Plan:
    """Boxes are as a right-handed player has them. `pitch`, `step` and `top` are those of `lay_shape`."""

    pitch: float
    step: float
    top: float
    stock: Box
    waste: Box
    button: Box
    removed: Box

    def __init__(self, room: Room, card_width: float, widths_down: float) -> None:
        self.room = room
        self.aspect = room.aspect(card_width, widths_down * HEIGHT_TO_SPARE)
        card = Scene(card_width, self.aspect)
        self.width, self.height = card.width, card.height
        self.gap = int(self.width * PILE_GAP)
        self.button_side = int(max(LEAST_BUTTON, self.width * BUTTON))
        self.pitch = min((room.across - self.width) / (SHAPE.width - 1), self.width * WIDEST_PITCH)

    def _card(self, x: float, y: float) -> Box:
        return Box(int(x), int(y), self.width, self.height)

    def _half_row(self, row: int) -> float:
        return (row * self.pitch + self.width) / 2

    def _put_in_line(self, right: float, y: float) -> None:
        side = self.button_side
        self.stock = self._card(right - self.width, y)
        self.button = Box(self.stock.x - self.gap - side, int(y + (self.height - side) / 2), side, side)
        self.waste = self._card(self.button.x - self.gap - self.width, y)

    def _line_width(self) -> float:
        return 2 * (self.width + self.gap) + self.button_side

    def put_in_tray(self) -> None:
        room = self.room
        gap = max(self.width * SECTION_GAP, CAPTION + 2)
        spare = room.down - 2 * self.height - gap
        self.step = min(spare / STEPS, self.height * LONGEST_STEP)
        gap += min((spare - self.step * STEPS) / 3, self.width * 1.5)
        used = self.step * STEPS + 2 * self.height + gap
        self.top = room.edge + (room.down - used) * (0.8 if room.within_thumb else 0.5)
        y, middle = self.top + used - self.height, room.width / 2
        self._put_in_line(middle + self._line_width() / 2 + self.pitch, y)
        self.removed = self._card(middle - self._half_row(STEPS), y)

    def put_in_corners(self) -> bool:
        """Whether the piles are clear of the pyramid. Where a line of three is not, the button goes under the stock."""
        room, middle = self.room, self.room.width / 2
        self.step = min((room.down - self.height) / STEPS, self.height * LONGEST_STEP)
        self.top = room.edge + (room.down - self.step * STEPS - self.height) / 2
        y = self.top + CAPTION
        wanted = self._clear_from(y + self.height) + self._line_width() + self.width * SECTION_GAP
        right = min(room.width - room.edge, max(wanted, middle + self._half_row(STEPS)))
        self.removed = self._card(room.width - right, y)
        self._put_in_line(right, y)
        if not self._is_clear(self.waste):
            side = self.button_side
            self.waste = self._card(self.stock.x - self.gap - self.width, y)
            self.button = Box(
                int(right - max(side, (self.width + side) / 2)), int(y + self.height + self.gap), side, side
            )
        return self._is_clear(self.waste) and self._is_clear(self.button)

    def _clear_from(self, bottom: float) -> float:
        """Where the felt starts to the right of the pyramid, for something that reaches down to `bottom`."""
        row = min(STEPS, int((bottom + self.gap / 2 - self.top) / self.step))
        return self.room.width / 2 + self._half_row(row) + self.gap

    def _is_clear(self, box: Box) -> bool:
        return box.x >= self._clear_from(box.y + box.height)


_latest: dict[tuple[float, float, bool], Plan] = {}


def plan_for(room: Room) -> Plan:
    """The room seldom changes, so the latest plan is kept."""
    key = (room.width, room.height, room.within_thumb)
    if key not in _latest:
        _latest.clear()
        _latest[key] = _best_plan(room)
    return _latest[key]


def _best_plan(room: Room) -> Plan:
    widest = room.across / PYRAMID_ACROSS
    tray = Plan(room, min(widest, room.down / WITH_TRAY_DOWN), WITH_TRAY_DOWN)
    largest = Scene(min(widest, room.down / PYRAMID_DOWN)).width
    for width in range(largest, max(tray.width, NARROWEST_CARD), -1):
        corners = Plan(room, width, PYRAMID_DOWN)
        if corners.put_in_corners():
            return corners
    tray.put_in_tray()
    return tray
