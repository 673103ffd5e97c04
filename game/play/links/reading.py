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
    from ...cards.position import Position
    from ...families.game import Game
    from ..offer import Offer

    # A number, a deck, or a board as we write it.
    Deal = int | tuple[str, ...] | str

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


def board_in(game: Game, text: str) -> Deal | None:
    """None if the text is no board. One that is a whole deal gives its deck."""
    from ...boards.deals import start_of

    start = start_of(game.form(), text)
    return (start[1] or start[0].board) if start else None


def read_board(game: Game, text: str) -> tuple[Position, tuple[str, ...]]:
    """With the deck that deals it, if one does."""
    from ...boards.deals import start_of

    if start := start_of(game.form(), cleaned(text)):
        return start
    raise NotationError("not_a_board", item=quote(text), game=Phrase("kind." + game.kind))


def read_moves(game: Game, text: str) -> list[str]:
    typed = items(cleaned(text))
    if len(typed) > MOST_MOVES:
        raise NotationError("too_many_moves", count=len(typed), most=MOST_MOVES)
    moves = [game.read_move(respelled(item)) for item in typed]
    if "" in moves:
        place = moves.index("")
        raise NotationError("move", item=quote(typed[place]), place=place + 1, examples=Phrase("examples." + game.kind))
    return moves
