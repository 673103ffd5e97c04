"""Decides what a hint is."""

from __future__ import annotations

from collections.abc import Callable, Generator

from ..boards.partial import Partial, Recalled
from ..cards.position import Position, View
from ..families.game import Game
from ..play.coach.hints import FAIR, SURE, Tip, along, guess
from ..play.coach.steps import guessed_step
from ..play.session import Session
from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from .analysis import Analysis
from .fair_advice import advise

# Fair advice is an estimate, so a move is clearly worse only at this share of the best chance, or less.
CLEARLY_WORSE = 0.85
LOOK_BACK_SECONDS = 10

Hinting = Generator[int, None, Tip]


def find_tip(analysis: Analysis, fair: bool, known: list[str] | None, early: Callable[[Tip], None]) -> Hinting:
    """`known` is the winning line that the caller holds, or None if it keeps none between hints.

    `early` gets a hint that is ready to show while a remark on it is still being worked out.
    """
    session, position = analysis.session, analysis.session.position
    if isinstance(position, Partial):
        return (yield from _hint_on_board(session.game, position))
    if fair and position.unseen():
        return (yield from _fair_hint(session.game, position))
    solution = yield from analysis.natural_line(session.cursor, known)
    if known is None and analysis.goes_back(session.cursor, solution.moves):
        solution = yield from _resumed(analysis, solution)
    if solution.verdict == UNWINNABLE:
        return Tip(SURE, [], verdict=UNWINNABLE)
    if solution.verdict == UNKNOWN:
        tip = guess(session, "undecided")
        tip.verdict = UNKNOWN
        return tip
    tip = along(session.game, position, solution.moves)
    step = tip.step
    tip.kept = yield from analysis.kept_card(position, step, tip.later)
    if position.unseen() and guessed_step(session)[:1] != step[:1]:
        early(tip)
        tip.peeks = yield from _peeks(session, step)
    return tip


def _resumed(analysis: Analysis, fresh: Solution) -> Search:
    """A fresh search may undo the last hint. The rest of the line that led here does not, if a line did."""
    session, deadline = analysis.session, analysis.clock() + LOOK_BACK_SECONDS
    for cursor in reversed(range(session.cursor)):
        line, since = (yield from analysis.natural_line(cursor)).moves, session.moves[cursor:]
        if line[: len(since)] == since and not analysis.goes_back(cursor, line):
            return Solution(WINNABLE, line[len(since) :])
        if analysis.clock() > deadline:
            break
    return fresh


def _hint_on_board(game: Game, position: Partial) -> Hinting:
    """A board that is just what the player sees gets the hint that the player would."""
    if not position.unlisted and set(position.unknown) == set(position.standing.unseen()):
        return (yield from _fair_hint(game, position.standing))
    if position.dead_end:
        return Tip(FAIR, [], verdict=UNWINNABLE)
    advice = yield from advise(game, Recalled(position))
    return Tip(FAIR, advice.moves, chance=advice.chance)


def _fair_hint(game: Game, position: Position) -> Hinting:
    draw = game.draw
    # While a draw shows more, only the unseen cards can tell a dead end.
    shows_more = draw in position.legal() and len(position.after(draw).unseen()) < len(position.unseen())
    if not shows_more and position.dead_end:
        return Tip(FAIR, [], verdict=UNWINNABLE)
    advice = yield from advise(game, View(position))
    return Tip(FAIR, advice.moves, chance=advice.chance)


def _peeks(session: Session, step: list[str]) -> Generator[int, None, bool]:
    """Whether only the unseen cards justify a step: judged from the view, another is clearly better."""
    advice = yield from advise(session.game, View(session.position))
    if not advice.moves or advice.moves[0] == step[0]:
        return False
    card_move = next((move for move in step if move != session.game.draw), step[0])
    chance = advice.chances.get(card_move, advice.chances.get(step[0], 0))
    return advice.chance > 0 and chance <= CLEARLY_WORSE * advice.chance
