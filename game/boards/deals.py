"""A board as a game's start."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.faces import cards_of
from ..cards.typed import items
from .reading import read

if TYPE_CHECKING:
    from ..cards.position import Position
    from .form import Form

# Several times what two decks take. Trying a longer text as each game's board would hold the page up for a minute.
MOST_ITEMS = 600


def start_of(form: Form | None, text: str) -> tuple[Position, tuple[str, ...]] | None:
    """The position, and the deck that deals it if one does; None if the text is no board. A faulty one is refused."""
    board = read(form, text) if form and 0 < len(items(text)) <= MOST_ITEMS else None
    if not (form and board):
        return None
    position = form.start(board)
    deck = form.deck_of(position)
    return (form.game.deal(cards_of(deck)), deck) if deck else (position, ())
