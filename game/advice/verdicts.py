"""How a verdict is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Phrase

if TYPE_CHECKING:
    from ..cards.position import Position


def verdict_phrase(verdict: str, position: Position) -> Phrase:
    """Where there are unseen cards, the player is told that the solver sees them."""
    return Phrase(("verdict_peeking." if position.unseen() else "verdict.") + verdict)
