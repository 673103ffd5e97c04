"""Why a move keeps the win or loses it."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from ..advice.steps import guessed_line
from ..advice.why import KEEPS_WIN, LOST_BEFORE, NO_WIN, UNDECIDED, packed
from ..cards.position import Position
from ..search.budget import UNWINNABLE, WINNABLE
from ..search.cause import Cause
from ..words import Phrase
from .analysis import Analysis, after_all
from .searches import solver_of

if TYPE_CHECKING:
    from ..advice.protocol import Why

LONGEST_GUESS = 200


def cause_of(before: Position, move: str) -> Generator[int, None, Cause | None]:
    """`before` can be won, and `move` loses."""
    solver = solver_of(before)
    return (yield from solver.cause(before, move)) if hasattr(solver, "cause") else None


def furthest_line(analysis: Analysis, cursor: int, cards: list[str]) -> Generator[int, None, list[str]]:
    position = analysis.session.positions[cursor]
    if hasattr(solver_of(position), "furthest"):
        return list((yield from solver_of(position).furthest(position, cards)))
    return guessed_line(analysis.session.copy(cursor), LONGEST_GUESS)


def _answer(verdict: str, cause: Cause, line: list[str]) -> Why:
    return {
        "verdict": verdict,
        "reason": cause.reason,
        "cards": cause.cards,
        "needed": cause.needed,
        "line": line,
        "told": packed(cause.phrases),
        "notes": packed(cause.notes),
    }


def _plain(reason: str, *more: Phrase) -> Cause:
    return Cause(reason, [], [Phrase("why." + reason)] + list(more))


def _how_far(analysis: Analysis, cursor: int, line: list[str]) -> Phrase:
    """No search has proved that no line gets further, so this speaks of the one that was found."""
    cleared, total = analysis.game.cleared(after_all(analysis.session.positions[cursor], line)) or (0, 0)
    return Phrase("why.how_far", count=total - cleared) if total else Phrase("why.runs_out")


def why_it_lost(analysis: Analysis, cursor: int) -> Generator[int, None, Why]:
    """The move that led to the position at `cursor` is known to have lost the game."""
    session = analysis.session
    cause = yield from cause_of(session.positions[cursor - 1], session.history[cursor - 1])
    line = yield from furthest_line(analysis, cursor, cause.cards if cause else [])
    return _answer(UNWINNABLE, cause or _plain(NO_WIN, _how_far(analysis, cursor, line)), line)


def why(analysis: Analysis) -> Generator[int, None, Why]:
    """Of the session's last move."""
    session, cursor = analysis.session, analysis.session.cursor
    after = yield from analysis.solve(session.position)
    if after.verdict != UNWINNABLE:
        reason = KEEPS_WIN if after.verdict == WINNABLE else UNDECIDED
        return _answer(after.verdict, _plain(reason), after.moves)
    before = (yield from analysis.solve(session.positions[cursor - 1])).verdict
    if before == WINNABLE:
        return (yield from why_it_lost(analysis, cursor))
    line = yield from furthest_line(analysis, cursor, [])
    cause = _plain(LOST_BEFORE, _how_far(analysis, cursor, line))
    if before != UNWINNABLE:
        cause = Cause(NO_WIN, [], [Phrase("why.lost_by_now"), cause.phrases[1]])
    return _answer(UNWINNABLE, cause, line)
