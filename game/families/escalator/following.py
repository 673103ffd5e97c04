"""Which cards one card could follow onto the foundation."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .rules import Escalator


def could_follow(position: Escalator, card: str) -> dict[str, bool] | None:
    """As `Game.partners`."""
    shape, unseen = position.variant.shape, position.unseen()
    table = [position.deck[place] for place in range(shape.size) if position.remaining >> place & 1]
    shown = [each for each in table + list(position.stock) if each not in unseen]
    if card not in shown:
        return None
    held_back = []
    if card in table:
        blocked = 1 << position.deck.index(card)
        for place in range(shape.size - 1, -1, -1):
            if shape.covers[place] & blocked:
                blocked |= 1 << place
                held_back.append(position.deck[place])
    return {each: each not in held_back for each in shown + [position.foundation[-1]] if position.follows(card, each)}
