"""Ready-made parts for `Scene.add`. Each puts its keyboard stops in the part's `rows`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .scene import Scene, Spot

if TYPE_CHECKING:
    from ..cards.shapes import Shape


def rank_size(part: Scene) -> int:
    """The height of the index in a game that has no use for suits."""
    return max(part.index, int(min(part.width * 0.54, 14 + part.width * 0.27)))


def lay_stack(part: Scene, name: str, cards: tuple[str, ...], x: int, y: int, up: bool, z: int = 1) -> None:
    """Cards squared up, bottom first. It adds no pile: its caller knows what to call it."""
    for depth, card in enumerate(cards):
        part.spots[card] = Spot(name, x, y, z + depth, up, "buried" if depth < len(cards) - 2 else "", part.index)


def lay_shape(
    part: Scene,
    name: str,
    shape: Shape,
    cards: tuple[str, ...],
    remaining: int,
    covered_face_up: bool,
    centre: float,
    top: float,
    pitch: float,
    step: float,
) -> None:
    """The `remaining` places of a shape, with `pitch` pixels from card to card and `step` from row to row.

    The free cards make the last row of stops. The covered ones are above it, row by row.
    """
    left = centre - ((shape.width - 1) * pitch + part.width) / 2
    covered: list[list[list[str]]] = [[] for _ in range(shape.depth)]
    free, index = [], min(rank_size(part), int(step * 0.76))
    for place in range(shape.size):
        if remaining >> place & 1:
            card, row = cards[place], shape.row[place]
            x, y = int(left + shape.across[place] * pitch / 2), int(top + row * step)
            z, look = place + 1 if pitch < part.width else row + 1, "ranked free"
            if pitch < part.width and shape.row[place + 1 : place + 2] == [row] and remaining >> place + 1 & 1:
                look = "ranked free overlapped" if shape.across[place + 1] - shape.across[place] == 2 else look
            if not remaining & shape.covers[place]:
                part.spots[card] = Spot(name, x, y, z, True, look, rank_size(part), "free", row + 1)
                part.runs[card] = (card,)
                free.append((x, card))
            elif covered_face_up:
                part.spots[card] = Spot(name, x, y, z, True, "ranked covered", index, "covered", row + 1)
                covered[row].append([card])
            else:
                part.spots[card] = Spot(name, x, y, z, False, "", part.index)
    part.rows = [row for row in covered + [[[card] for _, card in sorted(free)]] if row]
