"""Pictures for the guides, made of the same elements and styles as the game's own cards."""

from __future__ import annotations

from html import escape

from ...families import Kind
from ...play.session import Session
from ...table.scene import Room
from ...words import Words, read_data

# It fits the narrowest phone.
SCENE_WIDTH, SCENE_HEIGHT = 288, 300
MARK = "*"


def _card(card: str, look: str, style: str = "", is_up: bool = True) -> str:
    face = f'data-rank="{card[0]}" data-suit="{card[1]}" data-face="{"up" if is_up else "down"}"'
    return f'<div class="card {look}" {face} style="{style}"><i></i></div>'


def from_help(kind: Kind, index: int) -> str:
    """One of the family's `pictures.json`, or "" if it has no such picture. The text beside it says it all."""
    pictures = (read_data(kind.folder + "/pictures.json") or {}).get(kind.name, [])
    cards = []
    for entry in pictures[index].split(",") if index < len(pictures) else []:
        card, x, y, *looks = entry.split()
        place = f"translate:calc(var(--w)*{float(x) / 10}) calc(var(--w)*{float(y) / 10})"
        cards.append(_card(card, " ".join(looks), place, "down" not in looks))
    return f'<div class="drawing" aria-hidden="true">{"".join(cards)}</div>' if cards else ""


def groups(written: str, words: Words) -> str:
    """Small fans, from text such as `3H 4H AH*, 8C 4S 5H*`. A star singles a card out."""
    fans = [group.split() for group in written.split(",")]
    label = "; ".join(words.cards(tuple(fan)) for fan in fans)
    html = "".join(
        f"<div>{''.join(_card(card, 'next' if MARK in card else 'strip-left') for card in fan)}</div>" for fan in fans
    )
    return f'<div class="groups" role="img" aria-label="{escape(label)}">{html}</div>'


def table(session: Session, marked: list[str]) -> str:
    """A whole position, with some cards singled out."""
    scene = session.game.arrange(session.position, Room(SCENE_WIDTH - 8, SCENE_HEIGHT - 8))
    cards = "".join(
        _card(
            card,
            "next" if card in marked else spot.look.replace("next", ""),
            f"translate:{spot.x + 4}px {spot.y + 4}px;z-index:{spot.z};--i:{spot.index}px",
            spot.up,
        )
        for card, spot in sorted(scene.spots.items())
    )
    size = f"width:{SCENE_WIDTH}px;height:{SCENE_HEIGHT}px;--w:{scene.width}px;--h:{scene.height}px"
    return f'<div class="drawing scene" aria-hidden="true" style="{size}">{cards}</div>'
