"""A hint as a step, with its reason. The page and the command line share this."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import View
from ..words import Phrase

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..families.game import Game
    from .session import Session

# A guess avoids going back to any of this many positions.
REMEMBERED = 30
MOST_DRAWS = 30


def step_phrase(game: Game, position: Position, step: list[str]) -> Phrase:
    """As in "draw 4 times, then the ace of diamonds to its foundation"."""
    draws = step.count(game.draw)
    first = game.describe(position, step[0]).under("move")
    for move in step[:draws]:
        position = position.after(move)
    if draws == len(step):
        return first if draws == 1 else Phrase("step.draws", count=draws)
    cards = game.describe(position, step[draws]).under("move")
    if len(step) > draws + 1:
        run: list[str] = []
        for move in step[draws:]:
            run += game.describe(position, move).details["card"]
            position = position.after(move)
        cards = Phrase("step.run", count=len(run), first=(run[0],), last=(run[-1],))
    return Phrase("step.draws_then", count=draws, move=cards) if draws else cards


def reason_phrase(game: Game, position: Position, step: list[str], later: list[str]) -> Phrase:
    return game.reason(position, step, later).under("reason")


def guessed_step(session: Session) -> list[str]:
    """By rule of thumb, from what the player has seen. It stops at a move that shows a new card."""
    game, view = session.game, View(session.position)
    recent = session.positions[max(0, session.cursor - REMEMBERED) : session.cursor]
    earlier = {View(position).position.key() for position in recent}
    line: list[str] = []
    while len(line) < MOST_DRAWS and view.position.legal():
        position, unseen = view.position, len(view.unseen)
        options = game.sensible_moves(view) or [(0, move) for move in position.legal()]
        rated = [
            (move == game.draw or position.after(move).key() not in earlier, merit, move) for merit, move in options
        ]
        line.append(max(rated)[2])
        view = View(position.after(line[-1]))
        if len(view.unseen) < unseen or game.step(session.position, line) != line:
            break
    step = game.step(session.position, line)
    # Draws that lead to nothing are offered one at a time.
    return step[:1] if step.count(game.draw) == MOST_DRAWS else step
