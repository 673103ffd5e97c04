"""A scene as a plain SVG picture, for notebooks."""

from __future__ import annotations

from ..cards.faces import SUITS, is_red
from .scene import Room, Scene

ROOM = Room(560, 420)
SYMBOLS = dict(zip(SUITS, "♣♦♥♠"))
FELT, SLOT, BACK, FACE, RED, BLACK = "#1c7a4b", "#17633d", "#b3262e", "#fffefb", "#cf1424", "#17181c"


def drawing(scene: Scene, unknown: tuple[str, ...]) -> str:
    def box(x: float, y: float, width: float, height: float, fill: str) -> str:
        place = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
        return f'<rect {place} rx="4" fill="{fill}" stroke="#0006"/>'

    parts = [box(0, 0, ROOM.width, ROOM.height, FELT)]
    parts += [box(pile.box.x, pile.box.y, pile.box.width, pile.box.height, SLOT) for pile in scene.piles.values()]
    for card, spot in sorted(scene.spots.items(), key=lambda each: each[1].z):
        parts.append(box(spot.x, spot.y, scene.width, scene.height, FACE if spot.up else BACK))
        if spot.up:
            index = ["?"] if card in unknown else [card[0].replace("T", "10"), SYMBOLS[card[1]]]
            # In a fan only a side shows, so the suit goes under the rank.
            is_fanned, is_right = "strip-left" in spot.look or "strip-right" in spot.look, "strip-right" in spot.look
            x, colour = spot.x + (scene.width - 2 if is_right else 2), RED if index[1:] and is_red(card) else BLACK
            style = f'font-size="{spot.index}" fill="{colour}" text-anchor="{"end" if is_right else "start"}"'
            for row, text in enumerate(index if is_fanned else ["".join(index)]):
                parts.append(f'<text x="{x}" y="{spot.y + (row + 1) * spot.index}" {style}>{text}</text>')
    size = f'width="{ROOM.width}" height="{ROOM.height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">{"".join(parts)}</svg>'
