"""What the guides' pictures show. `templates/cards.html` draws them with the game's own elements and styles."""

from __future__ import annotations

from typing import NamedTuple

from ...families.session import Session
from ...table.scene import Room, Scene

# It fits the narrowest phone.
SCENE_ROOM = Room(280, 292)


class Placed(NamedTuple):
    """`x` and `y` are in card widths."""

    card: str
    x: float
    y: float
    looks: list[str]


def placed(picture: str) -> list[Placed]:
    entries = picture.split(",") if picture else []
    return [Placed(card, float(x) / 10, float(y) / 10, looks) for card, x, y, *looks in map(str.split, entries)]


def scene(game: str, deal: int, moves: str) -> Scene:
    session = Session(game, deal, moves.split())
    return session.game.arrange(session.position, SCENE_ROOM)
