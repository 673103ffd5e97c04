"""A board as a game's start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import cards_of
from .reading import read

if TYPE_CHECKING:
    from ..cards.position import Position
    from .form import Form


def start_of(form: Form | None, text: str) -> tuple[Position, tuple[str, ...]] | None:
    """The position, and the deck that deals it if one does; None if the text is no board. A faulty one is refused."""
    board = read(form, text) if form and text else None
    if not (form and board):
        return None
    position = form.start(board)
    deck = form.deck_of(position)
    return (form.game.deal(cards_of(deck)), deck) if deck else (position, ())
