"""Our own indices, pips and icons. They are paths, so that no font can change how a card reads."""

from __future__ import annotations

import base64

from ...cards.faces import RANKS
from ...table.scene import Scene

# Strokes in a box 80 by 100.
RANK_PATHS = {
    "A": "M11 92 40 8 69 92M22 67H58",
    "2": "M15 31C15 1 65 0 65 30C65 53 22 68 14 92H67",
    "3": "M16 8H62L36 42C75 38 77 92 38 92C27 92 18 88 13 80",
    "4": "M55 92V8L9 68H71",
    "5": "M62 8H22L18 47C36 33 67 40 67 65C67 96 26 99 13 81",
    "6": "M57 8C30 9 14 36 14 66a26 26 0 1 0 52 0a26 26 0 1 0-52 0",
    "7": "M13 8H67C50 32 37 60 32 92",
    "8": "M40 46a22 19 0 1 1 .1 0a26 23 0 1 1-.1 0",
    "9": "M23 92C50 91 66 64 66 34a26 26 0 1 0-52 0a26 26 0 1 0 52 0",
    "T": "M8 8V92M33 31C33 0 72 0 72 31V69C72 100 33 100 33 69Z",
    "J": "M38 8H60V66C60 100 17 100 15 70",
    "Q": "M39 8a29 41 0 1 0 .1 0M44 67 71 93",
    "K": "M16 8V92M65 8 17 58M36 41 67 92",
}
# How far apart they are on their sheet, in their own heights.
RANK_PITCH = 2
# Shapes in a box 100 by 100.
SUIT_PATHS = {
    "C": "M50 3a22 22 0 0 1 17 36a22 22 0 1 1-12 29C55 82 59 91 67 98H33C41 91 45 82 45 68"
    "A22 22 0 1 1 33 39A22 22 0 0 1 50 3Z",
    "D": "M50 0Q67 28 90 50Q67 72 50 100Q33 72 10 50Q33 28 50 0Z",
    "H": "M50 96C38 75 3 57 3 31C3 4 40-2 50 27C60-2 97 4 97 31C97 57 62 75 50 96Z",
    "S": "M50 1C62 22 94 38 94 60C94 82 66 86 54 69C55 82 59 91 67 98H33C41 91 45 82 46 69"
    "C34 86 6 82 6 60C6 38 38 22 50 1Z",
}
ONWARD = "M86 50H16M44 20 14 50l30 30"
TURN_OVER = "M78 34A33 33 0 1 0 83 55M80 10V36H54"
# Pips on a large card, as percentages across and down.
_CORNERS = ((8, 2), (92, 2), (8, 98), (92, 98))
_SIX = (*_CORNERS, (8, 50), (92, 50))
_EIGHT = (*_CORNERS, (8, 34), (92, 34), (8, 66), (92, 66))
PIPS = {
    "2": ((50, 10), (50, 90)),
    "3": ((50, 2), (50, 50), (50, 98)),
    "4": _CORNERS,
    "5": (*_CORNERS, (50, 50)),
    "6": _SIX,
    "7": (*_SIX, (50, 26)),
    "8": (*_SIX, (50, 26), (50, 74)),
    "9": (*_EIGHT, (50, 50)),
    "T": (*_EIGHT, (50, 18), (50, 82)),
}
FELT, BACK, RED, BLACK = "#1c7a4b", "#b3262e", "#cf1424", "#17181c"
XMLNS = "xmlns='http://www.w3.org/2000/svg'"


def stroke(path: str, colour: str = "black", width: int = 15) -> str:
    pen = f"stroke='{colour}' stroke-width='{width}' stroke-linecap='round' stroke-linejoin='round'"
    return f"<path fill='none' {pen} d='{path}'/>"


def _mask(width: int, shape: str) -> str:
    return f"url(\"data:image/svg+xml,<svg {XMLNS} viewBox='0 0 {width} 100'>{shape}</svg>\")"


def _rank_styles() -> list[str]:
    """Each SVG that a page shows costs it a document, so the indices share one sheet. Large print uses `--rank`."""
    rules, sheet = [], ""
    for place, rank in enumerate(RANKS):
        shape, start = stroke(RANK_PATHS[rank]), place * RANK_PITCH
        sheet += f"<g transform='translate({start * 100})'>{shape}</g>"
        rules.append(f'[data-rank="{rank}"]{{--rank-start:{start};--rank:{_mask(80, shape)}}}')
    width = len(RANKS) * RANK_PITCH
    return [*rules, f".card::before{{--ranks-width:{width};--ranks:{_mask(width * 100, sheet)}}}"]


def card_styles() -> str:
    rules = _rank_styles()
    for suit, path in SUIT_PATHS.items():
        shape = f"<path d='{path}'/>"
        rules.append(f'[data-suit="{suit}"],[data-pile$="-{suit}"]{{--suit:{_mask(100, shape)}}}')
    rules.append(f".button{{--suit:{_mask(100, stroke(ONWARD, width=11))}}}")
    rules.append(f".turn_over{{--suit:{_mask(100, stroke(TURN_OVER, width=11))}}}")
    for rank, places in PIPS.items():
        size = 32 if len(places) <= 3 else 29 if len(places) <= 6 else 24
        layers = ",".join(f"var(--suit) {x}% {y}%/{size}% no-repeat" for x, y in places)
        rules.append(f'.large .card[data-rank="{rank}"]:not(.ranked) i{{mask:{layers}}}')
    return "\n".join(rules)


def data_address(image_type: str, content: bytes) -> str:
    return f"data:image/{image_type};base64,{base64.b64encode(content).decode()}"


def _paper(height: float) -> str:
    return f"<rect width='100' height='{height:.0f}' rx='9' fill='#fffefb' stroke='#0006'/>"


def _face(card: str, height: float = 140, court: bytes | None = None, look: str = "") -> str:
    """100 wide. A card in a fan has its index down the side that shows."""
    colour = RED if card[1] in "DH" else BLACK
    rank, suit = stroke(RANK_PATHS[card[0]], colour), f"<path fill='{colour}' d='{SUIT_PATHS[card[1]]}'/>"
    body = f"<g transform='translate(17 {height / 2 - 15:.0f}) scale(.66)'>{suit}</g>"
    if court:
        picture = data_address("svg+xml", court)
        size = f"width='86' height='{height - 41:.0f}'"
        body = f"<svg x='7' y='36' {size}><image {size} href='{picture}'/></svg>"
    rank_at, suit_at, body = "6 7", "69 7", "" if "covered" in look else body
    if "strip-left" in look or "strip-right" in look:
        rank_at, suit_at, body = ("6 7", "4 37", "") if "strip-left" in look else ("73 7", "71 37", "")
    return (
        f"{_paper(height)}<g transform='translate({rank_at}) scale(.25)'>{rank}</g>"
        f"<g transform='translate({suit_at}) scale(.25)'>{suit}</g>{body}"
    )


def icon_cards(full_bleed: bool) -> str:
    """A full-bleed icon keeps its cards inside the circle that every launcher's mask leaves."""
    fan = "".join(f"<g transform='rotate({turn} 50 200)'>{_face(card)}</g>" for card, turn in (("2S", -10), ("AH", 10)))
    return f"<g transform='translate(256 256) scale({1.7 if full_bleed else 2.35}) translate(-50 -71)'>{fan}</g>"


def icon_picture(address: str, share: float) -> str:
    """As an image, in which no script of the picture's own can run."""
    side = int(512 * share)
    return f"<image x='{256 - side // 2}' y='{256 - side // 2}' width='{side}' height='{side}' href='{address}'/>"


def framed(address: str, width: int, height: int) -> str:
    image = f"<image width='{width}' height='{height}' href='{address}'/>"
    return f"<svg {XMLNS} viewBox='0 0 {width} {height}'>{image}</svg>"


def icon(size: int, mark: str, colour: str) -> str:
    return (
        f"<svg {XMLNS} width='{size}' height='{size}' viewBox='0 0 512 512'>"
        f"<rect width='512' height='512' rx='100' fill='{colour}'/>{mark}</svg>"
    )


def table(scene: Scene, courts: dict[str, bytes], size: tuple[int, int], left: int) -> str:
    """A scene on a clear picture, half way down it."""
    rows = [spot.y for spot in scene.spots.values()] + [int(pile.box.y) for pile in scene.piles.values()]
    top = (size[1] - scene.height - max(rows) - min(rows)) // 2
    scale = scene.width / 100
    height = scene.height / scale
    back = f"{_paper(height)}<rect x='5' y='5' width='90' height='{height - 10:.0f}' rx='5' fill='{BACK}'/>"
    shapes = [
        f"<rect x='{box.x}' y='{box.y}' width='{box.width}' height='{box.height}' rx='{9 * scale}' fill='#0003'/>"
        for box in (pile.box for pile in scene.piles.values() if "slot" in pile.look)
    ]
    # Of cards that lie exactly on one another, the top one is enough.
    tops = {(spot.x, spot.y): card for card, spot in sorted(scene.spots.items(), key=lambda item: item[1].z)}
    for card in sorted(tops.values(), key=lambda card: scene.spots[card].z):
        spot = scene.spots[card]
        drawing = _face(card, height, courts.get(card[:2]), spot.look) if spot.up else back
        shapes.append(f"<g transform='translate({spot.x} {spot.y}) scale({scale})'>{drawing}</g>")
    return (
        f"<svg {XMLNS} width='{size[0]}' height='{size[1]}'>"
        f"<g transform='translate({left} {top})'>{''.join(shapes)}</g></svg>"
    )
