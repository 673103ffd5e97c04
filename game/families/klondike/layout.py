"""Klondike's table: stock, waste and foundations, and seven columns."""

from __future__ import annotations

from ...cards.faces import RANKS, SUITS
from ...table.piles import LEAST_BACK, LEAST_FACE, lay_column, lay_stack
from ...table.scene import ASPECT, Box, Pile, Room, Scene, Spot
from ...words import Phrase
from ..stock import DRAW, STOCK, lay_face_down_stock
from .rules import COLUMNS, FOUNDATION, Klondike

WASTE = "waste"
SLOTS = len(COLUMNS)
# The tallest column has this many cards face down, and this many face up under its last.
MOST_BACKS, MOST_STRIPS = 6, 12
# In card widths.
LEAST_GAP = 0.05
ROW_GAP = 0.2
FAN_STEP = 0.46
# A table with more height than this has some to spare.
ROOMY = 8.2


def _scene_for(room: Room) -> Scene:
    tallest = (room.down - MOST_BACKS * LEAST_BACK - MOST_STRIPS * LEAST_FACE) / (2 * ASPECT + ROW_GAP)
    width = min(room.across / (SLOTS + (SLOTS - 1) * LEAST_GAP), room.down / 5.6, tallest)
    return room.scene(width, room.aspect(width, ROOMY))


def arrange(position: Klondike, room: Room) -> Scene:
    scene = _scene_for(room)
    pitch = min((room.across - scene.width) / (SLOTS - 1), scene.width * 1.3)
    slots = [int((room.width - scene.width) / 2 + (slot - SLOTS // 2) * pitch) for slot in range(SLOTS)]
    spare = max(0, room.down - scene.height * 6.4)
    top = int(room.edge + min(spare / 6, scene.width / 2))
    first_row = top + scene.height + int(scene.width * ROW_GAP + min(spare / 6, scene.width / 4))
    bottom = int(room.height - room.edge)

    # At the bottom the stock lies under the thumb of the hand that holds the phone; at the top, clear of it.
    is_low = room.within_thumb and room.down >= scene.height * 5.9
    on_right = room.left_handed != is_low
    talon_y = bottom - scene.height if is_low else top
    talon = _add_talon(scene, position, slots, talon_y, on_right)
    foundations = []
    for suit, height, x in zip(SUITS, position.heights, slots[:4] if room.left_handed else slots[3:]):
        foundations += scene.add("foundation-" + suit, _lay_foundation, suit, height, x, top).rows[0]
    depth = (talon_y - int(scene.width * ROW_GAP) if is_low else bottom) - first_row
    columns = []
    for index, (cards, hidden, x) in enumerate(zip(position.columns, position.hidden, slots)):
        columns += scene.add(
            "column-" + COLUMNS[index], lay_column, index + 1, cards, hidden, x, first_row, depth
        ).rows[0]
    if is_low:
        scene.rows = [foundations, columns, talon]
    else:
        scene.rows = [foundations + talon if on_right else talon + foundations, columns]
    _offer_moves(scene, position)
    return scene


def _add_talon(scene: Scene, position: Klondike, slots: list[int], y: int, on_right: bool) -> list[list[str]]:
    stock_x = slots[-1] if on_right else slots[0]
    waste_x = slots[-2] - int(scene.width * FAN_STEP) * (position.draw - 1) if on_right else slots[1]
    endless = position.variant.passes is None
    scene.add(STOCK, lay_face_down_stock, position.stock, position.can_turn_over, endless, WASTE, stock_x, y)
    scene.home = STOCK
    waste = scene.add(WASTE, _lay_waste, position.waste, position.draw, waste_x, y).rows[0]
    return waste + [[STOCK]] if on_right else [[STOCK]] + waste


def _lay_waste(part: Scene, name: str, waste: tuple[str, ...], draw: int, x: int, y: int) -> None:
    step, fan = int(part.width * FAN_STEP), waste[-draw:]
    lay_stack(part, name, waste[: len(waste) - len(fan) + 1], x, y, True, 31)
    for place, card in enumerate(fan):
        look, label = ("", "waste") if card == waste[-1] else ("strip-left", "waste_under")
        z = 31 + len(waste) - len(fan) + place
        part.spots[card] = Spot(name, x + place * step, y, z, True, look, part.index, label)
    box = Box(x, y, part.width + step * (draw - 1), part.height)
    part.piles[name] = Pile(box, Phrase("pile.waste", cards=tuple(reversed(fan))))
    if waste:
        part.runs[waste[-1]] = waste[-1:]
    part.rows = [[list(fan) or [name]]]


def _lay_foundation(part: Scene, name: str, suit: str, height: int, x: int, y: int) -> None:
    cards = tuple([rank + suit for rank in RANKS[:height]])
    lay_stack(part, name, cards, x, y, True)
    box = part.card_box(x, y)
    part.piles[name] = Pile(box, Phrase("pile." + name, cards=cards[-1:]), "slot suit", box)
    if cards:
        part.spots[cards[-1]].label = "foundation"
        part.runs[cards[-1]] = cards[-1:]
    part.rows = [[[cards[-1] if cards else name]]]


def _offer_moves(scene: Scene, position: Klondike) -> None:
    """The foundation comes first, then columns rightwards."""
    ranked = []
    for move in position.legal():
        if move != DRAW:
            card, target = move[:2], move[2]
            if target == FOUNDATION:
                ranked.append((-1, move, "foundation-" + card[1]))
            else:
                source = max(position.where(card), -1)
                ranked.append(((int(target) - source - 2) % SLOTS, move, "column-" + target))
    for _, move, pile in sorted(ranked):
        scene.offer(move[:2], move, pile)
