"""Solitaire games: their rules, a solver and a coach.

>>> position = deal("klondike-3", 13, "AHf")
>>> position.status, position.score, "ACf" in position.legal()
('playing', 15, True)
>>> solve(deal("escalator", 10)).verdict
'winnable'
>>> hint("klondike-3", 13).reason
'turns_up'
>>> review("escalator", 10, "d.d.d.d").verdicts[0]
'winnable'
"""

from __future__ import annotations

from os import PathLike

from .api import Hint, Reading, Review, Solution, Why, hint_for, reading_of, session_for, why_for
from .cards.errors import IllegalMoveError, InputError, NotationError
from .cards.position import Position
from .families import GAME_IDS

__all__ = [
    "GAME_IDS",
    "IllegalMoveError",
    "InputError",
    "NotationError",
    "deal",
    "hint",
    "read",
    "review",
    "solve",
    "why",
]


def deal(game: str, deal: int | str | None = None, moves: str = "") -> Position:
    """The position after `moves` in a deal, given as a number, a deck or a board.

    Here and below, a link may stand for all three arguments.
    """
    return session_for(game, deal, moves).position


def hint(
    game: str | Position, deal: int | str | None = None, moves: str = "", fair: bool = False, seconds: float = 10
) -> Hint:
    """The next step, and why. A `fair` hint uses only the cards that the player has seen.

    A position may stand for the game and the deal. With unknown cards, every hint is fair.
    """
    return hint_for(session_for(game, deal, moves), fair, seconds)


def read(picture: str | PathLike[str] | bytes, game: str | None = None) -> Reading:
    """The table in a screenshot, given as a file or its bytes. Without a `game`, the likeliest is taken."""
    return reading_of(picture, game)


def review(game: str, deal: int | str | None = None, moves: str = "", seconds: float = 10) -> Review:
    """Where the game could still be won, and the move that lost it."""
    return Review(session_for(game, deal, moves), seconds)


def solve(position: Position, seconds: float = 10) -> Solution:
    """The verdict, and a short line that wins, in about `seconds` of CPU time at most."""
    return Solution(position, seconds)


def why(game: str, deal: int | str | None = None, moves: str = "", seconds: float = 10) -> Why:
    """Whether the last of `moves` keeps the win and, if it loses, what it cost."""
    return why_for(session_for(game, deal, moves), seconds)
