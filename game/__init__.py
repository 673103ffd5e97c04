"""Escalator and Klondike: the rules and the solver.

>>> position = deal("klondike-3", 13, "AHf")
>>> position.status, position.score, "ACf" in position.legal()
('playing', 15, True)
>>> solve(deal("escalator", 10)).verdict
'winnable'
"""

from __future__ import annotations

from .catalog import GAME_IDS
from .deal_formats import read_deal
from .errors import IllegalMoveError, InputError, NotationError
from .notation import read_game, read_moves
from .rules.position import Position
from .session import Session
from .solver import solve

__all__ = ["GAME_IDS", "IllegalMoveError", "InputError", "NotationError", "deal", "solve"]


def deal(game: str, deal: int | str, moves: str = "") -> Position:
    """The position after `moves` in a deal, given as a number, a deck or another program's format."""
    return Session(read_game(game), read_deal(str(deal)), read_moves(moves)).position
