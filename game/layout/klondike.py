"""Klondike's table: stock, waste and foundations above seven columns."""

from __future__ import annotations

from ..rules.cards import DRAW, RANKS, SUITS
from ..rules.klondike import COLUMNS, FOUNDATION, IN_WASTE, ON_FOUNDATION, OUT_OF_REACH, Klondike
from .scene import ASPECT, STOCK, Box, Pile, Scene, Spot, margin

WASTE = "waste"
# Pixels that must show of each card in the tallest column: 6 face down, and 12 under the last.
LEAST_BACK = 3
LEAST_FACE = 12
# In card widths.
LEAST_GAP = 0.08
ROW_GAP = 0.2
FAN_STEP = 0.44


def arrange(position: Klondike, width: float, height: float, left_handed: bool) -> Scene:
    edge = margin(width, height)
    across, down = width - 2 * edge, height - 2 * edge
    tallest = (down - 6 * LEAST_BACK - 12 * LEAST_FACE) / (2 * ASPECT + ROW_GAP)
    scene = Scene(min(across / (7 + 6 * LEAST_GAP), down / 5.6, tallest))
    pitch = min((across - scene.width) / 6, scene.width * 1.3)
    slots = [int((width - scene.width) / 2 + (slot - 3) * pitch) for slot in range(7)]
    # On a tall phone, the spare height brings the cards nearer to the thumb.
    spare = max(0, down - scene.width * 9.5)
    top = int(edge + min(spare / 3, scene.width))
    first_row = top + scene.height + int(scene.width * ROW_GAP + min(spare / 6, scene.width / 4))

    stock_x = slots[6 if left_handed else 0]
    waste_x = slots[5] - int(scene.width * FAN_STEP) * (position.draw - 1) if left_handed else slots[1]
    waste = position.waste
    scene.add(STOCK, _lay_stock, position.stock, bool(waste), stock_x, top)
    scene.add(WASTE, _lay_waste, waste, position.draw, waste_x, top)
    scene.receiver = WASTE
    talon = [[STOCK], [waste[-1] if waste else WASTE]]
    foundations = []
    for suit, size, x in zip(SUITS, position.heights, slots[:4] if left_handed else slots[3:]):
        name = "foundation-" + suit
        scene.add(name, _lay_foundation, name, size, x, top)
        foundations.append([RANKS[size - 1] + suit if size else name])
    columns = []
    for number, cards, hidden, x in zip(COLUMNS, position.columns, position.hidden, slots):
        name = "column-" + number
        scene.add(name, _lay_column, name, cards, hidden, x, first_row, height - edge - first_row)
        columns.append(list(cards[hidden:]) or [name])
    scene.rows = [foundations + talon[::-1] if left_handed else talon + foundations, columns]
    _offer_moves(scene, position)
    return scene


def _lay_stock(scene: Scene, stock: tuple[str, ...], has_waste: bool, x: int, top: int) -> None:
    for order, card in enumerate(stock):
        look = "buried" if order > 1 else ""
        scene.spots[card] = Spot(STOCK, x, top, len(stock) - order, False, look, scene.index, None)
    kind = "stock" if stock else "turn_over" if has_waste else "spent"
    scene.piles[STOCK] = Pile(scene.card_box(x, top), (kind, 0, len(stock), ()), "slot " + kind)


def _lay_waste(scene: Scene, waste: tuple[str, ...], draw: int, x: int, top: int) -> None:
    step = int(scene.width * FAN_STEP)
    fanned = max(0, len(waste) - draw)
    for depth, card in enumerate(waste):
        fan = depth - fanned
        look = "buried" if fan < -1 else "strip-left" if fan >= 0 and depth < len(waste) - 1 else ""
        label = ("waste", 0) if depth == len(waste) - 1 else None
        scene.spots[card] = Spot(WASTE, x + max(0, fan) * step, top, 31 + depth, True, look, scene.index, label)
    box = Box(x, top, scene.width + step * (draw - 1), scene.height)
    scene.piles[WASTE] = Pile(box, ("waste", 0, len(waste), tuple(reversed(waste[fanned:]))))
    if waste:
        scene.runs[waste[-1]] = waste[-1:]


def _lay_foundation(scene: Scene, name: str, size: int, x: int, top: int) -> None:
    cards = [rank + name[-1] for rank in RANKS[:size]]
    for depth, card in enumerate(cards):
        look = "buried" if depth < size - 2 else ""
        label = ("foundation", 0) if depth == size - 1 else None
        scene.spots[card] = Spot(name, x, top, depth + 1, True, look, scene.index, label)
    box = scene.card_box(x, top)
    scene.piles[name] = Pile(box, (name, 0, 0, tuple(cards[-1:])), "slot suit", box)
    if cards:
        scene.runs[cards[-1]] = (cards[-1],)


def _lay_column(scene: Scene, name: str, cards: tuple[str, ...], hidden: int, x: int, y: int, height: float) -> None:
    number, room = int(name[-1]), Box(x, y, scene.width, height)
    free, strips = height - scene.height, max(1, len(cards) - hidden - 1)
    readable = scene.index * 1.45
    # Backs give way first; faces close up only when they must.
    backs = max(1, hidden)
    thinnest = min(scene.width * 0.06, (free - strips * LEAST_FACE) / backs)
    back = int(max(LEAST_BACK, thinnest, min(scene.width * 0.3, free / 22, (free - strips * readable) / backs)))
    roomy = max(readable, min(scene.width * 0.6, free / 11))
    face = int(max(LEAST_FACE, min(roomy, (free - hidden * back) / strips)))
    index = min(scene.index, int(face * 0.76))
    for depth, card in enumerate(cards):
        if depth < hidden:
            scene.spots[card] = Spot(name, x, y, depth + 1, False, "", scene.index, None)
            y += back
        else:
            size = index if depth < len(cards) - 1 else scene.index
            scene.spots[card] = Spot(name, x, y, depth + 1, True, "", size, ("column", number))
            scene.runs[card] = cards[depth:]
            y += face
    label = ("column_over" if hidden else "column", number, hidden, cards[hidden:])
    scene.piles[name] = Pile(scene.card_box(room.x, room.y), label, "slot column", room)


def _offer_moves(scene: Scene, position: Klondike) -> None:
    """The foundation comes first, then columns rightwards, so that tapping again visits each in turn."""
    ranked = []
    for move in position.legal():
        if move != DRAW:
            card, target = move[:2], move[2]
            if target == FOUNDATION:
                ranked.append((-1, move, "foundation-" + card[1]))
            else:
                source = max(position.where(card), -1)
                ranked.append(((int(target) - source - 2) % 7, move, "column-" + target))
    for _, move, pile in sorted(ranked):
        scene.choices.setdefault(move[:2], []).append((move, pile))


def move_to(card: str, pile: str) -> str:
    if pile.startswith("foundation"):
        return card + FOUNDATION
    return card + pile[-1] if pile.startswith("column") else ""


def excuse(position: Klondike, card: str) -> str:
    if position.won:
        return "game_over"
    return "out_of_reach" if position.where(card) == OUT_OF_REACH else "no_place"


def describe(position: Klondike, move: str) -> tuple[str, tuple[str, ...], int]:
    if move == DRAW:
        return ("turn", position.stock[: position.draw][-1:], 0) if position.stock else ("turn_over", (), 0)
    card = move[:2]
    source = position.where(card)
    uncovered: tuple[str, ...] = ()
    if source == IN_WASTE:
        uncovered = position.waste[-2:-1]
    elif source != ON_FOUNDATION and position.columns[source].index(card) == position.hidden[source]:
        uncovered = position.columns[source][: position.hidden[source]][-1:]
    cards = (card,) + uncovered
    return ("up", cards, 0) if move[2] == FOUNDATION else ("across", cards, int(move[2]))


def figures(position: Klondike, moves: int) -> list[tuple[str, int]]:
    return [("stock", len(position.talon) - position.turned), ("moves", moves), ("score", position.score)]


def streak(position: Klondike) -> int:
    return 0


def printed(position: Klondike) -> list[str]:
    tops = [(position.foundation(suit) or ["-" + suit])[-1] for suit in SUITS]
    lines = [
        "Stock: " + str(len(position.stock)) + "   Waste: " + (" ".join(position.waste[-position.draw :]) or "empty"),
        "Foundations: " + " ".join(tops),
        "",
        " " + "   ".join(COLUMNS),
    ]
    for row in range(max(len(column) for column in position.columns)):
        cells = [
            "  " if row >= len(column) else "##" if row < hidden else column[row]
            for column, hidden in zip(position.columns, position.hidden)
        ]
        lines.append("  ".join(cells).rstrip())
    return lines
