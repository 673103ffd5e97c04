"""A scene as plain data, which `static/early.js` can draw before Python has started."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

    from .scene import Scene


def measures(scene: Scene, cards: Sequence[str]) -> list[int]:
    """Every length, in the order in which early.js takes them."""
    lengths = [scene.width, scene.height]
    for name in sorted(scene.piles):
        box = scene.piles[name].box
        lengths += [int(box.x), int(box.y), int(box.width), int(box.height)]
    spots = [scene.spots[card] for card in cards]
    return lengths + [spot.x for spot in spots] + [spot.y for spot in spots] + [spot.index for spot in spots]


def layout(scene: Scene, cards: Sequence[str], width: int, looks: list[list[str]]) -> dict[str, object]:
    """What depends on the size of the table. Most sizes give the cards the same looks, so `looks` collects those."""
    own = [scene.spots[card].look for card in cards]
    if own not in looks:
        looks.append(own)
    return {"width": width, "measures": measures(scene, cards), "looks": looks.index(own)}


def contents(scene: Scene, cards: Sequence[str]) -> dict[str, object]:
    """What does not."""
    spots = [scene.spots[card] for card in cards]
    return {
        "piles": [[name, scene.piles[name].look] for name in sorted(scene.piles)],
        "spots": [[spot.pile, spot.z, int(spot.up)] for spot in spots],
    }
