"""The moves that a first visit is coached through: a rule of thumb's, on deals where they keep the win."""

from __future__ import annotations

from ...play.coach.steps import guessed_step
from ...play.session import Session
from ...search.budget import WINNABLE, drain
from ...solving.analysis import quick_search

FEWEST_MOVES, MOST_MOVES = 3, 5
# A build gives up on a game whose lessons are this often too hard to prove.
MOST_UNPROVED = 40


def _lesson(game: str, deal: int) -> Session | None:
    """It shows a card's move, and the stock if there is one."""
    session = Session(game, deal)
    draw = session.game.draw
    while session.cursor < MOST_MOVES and (step := guessed_step(session)):
        session.play(step[0])
        draws = session.moves.count(draw)
        if session.cursor >= FEWEST_MOVES and draws < session.cursor and (draws or not draw):
            return session
    return None


def lessons(game: str, deals: list[int], wanted: int) -> dict[int, list[str]]:
    """By deal, for the first few that have one."""
    found: dict[int, list[str]] = {}
    unproved = 0
    for deal in deals:
        if session := _lesson(game, deal):
            if drain(quick_search(session.position)).verdict == WINNABLE:
                found[deal] = session.moves
            else:
                unproved += 1
        if len(found) == wanted or unproved == MOST_UNPROVED:
            break
    return found
