"""A step is the moves that one hint shows. This words it, gives its reason, and can guess one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import View
from ..words import Phrase

if TYPE_CHECKING:
    from ..cards.position import Position
    from ..families.game import Game
    from ..families.session import Session

# These reasons only say the move again. Programs get their keys, and they have no texts.
UNSAID = ("rises", "into_play", "goes_round", "next_cards", "clears", "from_pyramid")


def said(reasons: list[Phrase]) -> list[Phrase]:
    return [reason for reason in reasons if reason.key.rpartition(".")[2] not in UNSAID]


def cards_named(phrases: list[Phrase]) -> tuple[str, ...]:
    """Apart from those of any move that they quote, which is shown anyway."""
    return tuple(
        [card for phrase in phrases for each in phrase.details.values() if isinstance(each, tuple) for card in each]
    )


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


def _gist(reason: Phrase) -> tuple[str, object]:
    return reason.key, reason.details.get("card")


def reason_phrases(
    game: Game, position: Position, step: list[str], later: list[str], rival: list[str] | None = None
) -> list[Phrase]:
    """The best reason, if there is one. What is just as true of the `rival` step is no reason."""
    shared = [_gist(reason) for reason in game.reasons(position, rival, [])] if rival else []
    for reason in game.reasons(position, step, later):
        if _gist(reason) not in shared:
            return [reason.under("reason")]
    return []


def guessed_step(session: Session) -> list[str]:
    """By rule of thumb, from what the player has seen, and never back to an earlier table. Empty if nothing helps."""
    game, position = session.game, session.position
    draw, unseen = game.draw, len(position.unseen())
    met = {earlier.key() for earlier in session.positions[: session.cursor + 1]}
    # Draws may go round the stock once more, to a card that the player passed by.
    drawn_to = {position.key()}
    line: list[str] = []
    while len(position.unseen()) == unseen and game.step(session.position, line) == line:
        rated = sorted(game.sensible_moves(View(position)), reverse=True)
        fresh = [move for _, move in rated if position.after(move).key() not in (drawn_to if move == draw else met)]
        if not fresh:
            # Draws that show no card and lead to no move are idle.
            return line if line.count(draw) < len(line) else []
        line.append(fresh[0])
        position = position.after(fresh[0])
        drawn_to.add(position.key())
    return game.step(session.position, line)


def guessed_line(session: Session, longest: int) -> list[str]:
    """The game from here by rule of thumb, for as long as that finds a move."""
    copy = session.copy()
    while copy.cursor - session.cursor < longest and (step := guessed_step(copy)):
        copy.play_while_legal(step)
    return copy.moves[session.cursor :]
