"""Games and moves as people type them. Each family reads its own moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.errors import NotationError, quote
from ...cards.typed import cleaned, items, respelled
from ...families import GAME_IDS
from ...families.house_rules import read_changes, squashed
from ...words import Phrase
from ..offer import EVERYTHING

if TYPE_CHECKING:
    from ...families.game import Game
    from ..offer import Offer

MOST_MOVES = 10_000


def read_game(text: str, offer: Offer = EVERYTHING) -> str:
    """Case, spaces, hyphens and the order of house rules do not matter."""
    typed, *changes = cleaned(text).split(".")
    typed = squashed(typed)
    for parent in GAME_IDS:
        if parent.replace("-", "") == typed:
            game = read_changes(parent, changes)
            if not offer.ships(game):
                raise NotationError("not_offered", item=game, games=", ".join(offer.shipped))
            return game
    raise NotationError("game", item=quote(text), games=", ".join(offer.shipped))


def read_moves(game: Game, text: str) -> list[str]:
    typed = items(cleaned(text))
    if len(typed) > MOST_MOVES:
        raise NotationError("too_many_moves", count=len(typed), most=MOST_MOVES)
    moves = [game.read_move(respelled(item)) for item in typed]
    if "" in moves:
        place = moves.index("")
        raise NotationError("move", item=quote(typed[place]), place=place + 1, examples=Phrase("examples." + game.kind))
    return moves
