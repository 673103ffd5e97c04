"""FreeCell's table: eight columns, with the cells and the foundations above them or, on a low table, beside them."""

from __future__ import annotations

from ...cards.faces import RANKS, SUITS
from ...table.piles import LEAST_FACE, lay_column, lay_stack
from ...table.scene import ASPECT, Pile, Room, Scene, Spot
from ...words import Phrase
from .advice import is_safe
from .rules import CELL, CELLS, COLUMNS, FOUNDATION, FreeCell, run_of

SLOTS = len(COLUMNS)
CELL_PILES = ["cell-" + str(index + 1) for index in range(CELLS)]
# The longest column is seven cards that end in a king, and the twelve that go on it.
MOST_STRIPS = 18
# In card widths.
LEAST_GAP = 0.05
ROW_GAP = 0.2
SIDE_GAP = 0.15
# With the cells on top, a table must be this high for long columns to be read. With ROOMY it has height to spare.
LEAST_HEIGHT = 6.2
ROOMY = 9
# Pixels. Cards this wide stay in the usual arrangement, even if the other would make them wider.
WIDE_ENOUGH = 64

# The order in which a tap tries a card's places. No card comes back from a foundation, so one that may be needed waits.
SAFELY_UP, TO_PARENT, TO_EMPTY_COLUMN, UNSAFELY_UP, TO_CELL, TO_ANOTHER_EMPTY_COLUMN = range(6)


def arrange(position: FreeCell, room: Room) -> Scene:
    position = FreeCell(position.columns, tuple(room.seats.shown(CELL_PILES, position.cells)), position.heights)
    free = room.down - MOST_STRIPS * LEAST_FACE
    above = min(room.across / _span(SLOTS), room.down / LEAST_HEIGHT, free / (2 * ASPECT + ROW_GAP))
    beside = min(room.across / (_span(SLOTS + 2) + 2 * SIDE_GAP), room.down / ASPECT / _span(CELLS), free / ASPECT)
    if above >= min(beside, WIDE_ENOUGH):
        scene = room.scene(above, room.aspect(above, ROOMY))
        _arrange_above(scene, position, room)
    else:
        scene = room.scene(beside)
        _arrange_beside(scene, position, room)
    scene.home = position.cells[0] or "cell-1"
    _offer_moves(scene, position)
    return scene


def _span(cards: int) -> float:
    return cards + (cards - 1) * LEAST_GAP


def _slots(scene: Scene, room: Room, across: float) -> list[int]:
    pitch = min((across - scene.width) / (SLOTS - 1), scene.width * 1.3)
    return [int((room.width - scene.width) / 2 + (slot - (SLOTS - 1) / 2) * pitch) for slot in range(SLOTS)]


def _arrange_above(scene: Scene, position: FreeCell, room: Room) -> None:
    slots = _slots(scene, room, room.across)
    spare = max(0, room.down - scene.height * 7)
    top = int(room.edge + min(spare / 6, scene.width / 2))
    first_row = top + scene.height + int(scene.width * ROW_GAP + min(spare / 6, scene.width / 4))
    # Each four stand closer than the columns do, which leaves a gap between the cells and the foundations.
    pitch = scene.width + max(1, (slots[1] - slots[0] - scene.width) // 2)
    left = [(slots[0] + place * pitch, top) for place in range(CELLS)]
    right = [(slots[-1] - (CELLS - 1 - place) * pitch, top) for place in range(CELLS)]
    sides = _add_sides(scene, position, room, left, right)
    scene.rows = [[[stop] for stop in sides], _add_columns(scene, position, room, slots, first_row)]


def _arrange_beside(scene: Scene, position: FreeCell, room: Room) -> None:
    slots = _slots(scene, room, room.across - 2 * scene.width * (1 + LEAST_GAP + SIDE_GAP))
    top, aside = int(room.edge), int(min(slots[0] - room.edge, scene.width * 1.6))
    pitch = int(min((room.down - scene.height) / (CELLS - 1), scene.height * 1.1))
    left = [(slots[0] - aside, top + place * pitch) for place in range(CELLS)]
    right = [(slots[-1] + aside, y) for _, y in left]
    sides = _add_sides(scene, position, room, left, right)
    scene.rows = [[sides[:CELLS]] + _add_columns(scene, position, room, slots, top) + [sides[CELLS:]]]


def _add_sides(
    scene: Scene, position: FreeCell, room: Room, left: list[tuple[int, int]], right: list[tuple[int, int]]
) -> list[str]:
    """Adds the cells and the foundations at these places. Returns their stops, those on the left first."""
    cells, foundations = [], []
    for index, (x, y) in enumerate(right if room.left_handed else left):
        cells += scene.add(CELL_PILES[index], _lay_cell, index + 1, position.cells[index], x, y).rows[0][0]
    for suit, height, (x, y) in zip(SUITS, position.heights, left if room.left_handed else right):
        foundations += scene.add("foundation-" + suit, _lay_foundation, suit, height, x, y).rows[0][0]
    return foundations + cells if room.left_handed else cells + foundations


def _add_columns(scene: Scene, position: FreeCell, room: Room, slots: list[int], y: int) -> list[list[str]]:
    depth, stops = int(room.height - room.edge) - y, []
    for index, (cards, x) in enumerate(zip(position.columns, slots)):
        stops += scene.add("column-" + COLUMNS[index], _lay_column, index + 1, cards, x, y, depth).rows[0]
    return stops


def _lay_column(part: Scene, name: str, number: int, cards: tuple[str, ...], x: int, y: int, depth: int) -> None:
    """A run can be lifted even if it is too long to put down, so that the player is told how many can move."""
    lay_column(part, name, number, cards, 0, x, y, depth)
    part.runs = {card: part.runs[card] for card in run_of(cards)}


def _lay_cell(part: Scene, name: str, number: int, card: str, x: int, y: int) -> None:
    box = part.card_box(x, y)
    part.piles[name] = Pile(box, Phrase("pile.cell", number=number, cards=(card,) if card else ()), "slot", box)
    if card:
        part.spots[card] = Spot(name, x, y, 1, True, "", part.index, "cell", number)
        part.runs[card] = (card,)
    part.rows = [[[card or name]]]


def _lay_foundation(part: Scene, name: str, suit: str, height: int, x: int, y: int) -> None:
    cards = tuple([rank + suit for rank in RANKS[:height]])
    lay_stack(part, name, cards, x, y, True)
    box = part.card_box(x, y)
    label = Phrase("pile.foundation_of", suit=Phrase("suit." + suit), cards=cards[-1:])
    part.piles[name] = Pile(box, label, "slot suit", box)
    if cards:
        part.spots[cards[-1]].label = "on_foundation"
    part.rows = [[[cards[-1] if cards else name]]]


def _offer_moves(scene: Scene, position: FreeCell) -> None:
    """Taps that follow one another reach a cell before they try a second empty column."""
    ranked = []
    for move in position.legal():
        card, target = move[:2], move[2]
        if target == FOUNDATION:
            ranked.append((SAFELY_UP if is_safe(position, card) else UNSAFELY_UP, move, "foundation-" + card[1]))
        elif target == CELL:
            ranked.append((TO_CELL, move, CELL_PILES[position.cells.index("")]))
        elif position.columns[int(target) - 1]:
            ranked.append((TO_PARENT, move, "column-" + target))
        else:
            is_first = int(target) - 1 == position.columns.index(())
            gains = is_first and (card in position.cells or position.under(card))
            ranked.append((TO_EMPTY_COLUMN if gains else TO_ANOTHER_EMPTY_COLUMN, move, "column-" + target))
    for _, move, pile in sorted(ranked):
        scene.offer(move[:2], move, pile)
