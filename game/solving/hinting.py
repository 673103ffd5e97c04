"""Decides what a hint is."""

from __future__ import annotations

from collections.abc import Generator

from ..advice.tips import FAIR, SURE, Tip, along, guess
from ..boards.partial import Partial, Recalled
from ..cards.position import Position, View
from ..families.game import Game
from ..search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from ..search.fair import Advice
from .analysis import Analysis
from .fair_advice import advise, chance_after, costs_little, has_planner, plain_moves
from .passing import explain, name_instead
from .searches import shorten

# Fair advice is an estimate, so a move is clearly worse only at this share of the best chance, or less.
CLEARLY_WORSE = 0.85
LOOK_BACK_SECONDS = 10

Hinting = Generator[int, None, Tip]


def find_tip(analysis: Analysis, fair: bool, known: list[str] | None) -> Hinting:
    """`known` is the winning line that the caller holds, or None if it keeps none between hints."""
    position = analysis.session.position
    if isinstance(position, Partial):
        return (yield from _hint_on_board(analysis, position))
    yield from position.look_for_dead_end()
    if fair and position.unseen():
        return (yield from _fair_hint(analysis, position))
    if position.dead_end:
        return Tip(SURE, [], verdict=UNWINNABLE)
    advice = (yield from analysis.advice(position)) if position.unseen() else Advice([], 0)
    tip = (yield from _plain_tip(analysis, advice, known or [])) or (yield from _proved_tip(analysis, advice, known))
    if tip.verdict == WINNABLE and tip.step:
        yield from explain(analysis, tip, advice)
    return tip


def _plain_tip(analysis: Analysis, advice: Advice, known: list[str]) -> Generator[int, None, Tip | None]:
    """`Costs` excuses these moves, so that a review does not charge for them."""
    game, session = analysis.game, analysis.session
    view = View(session.position)
    for move in plain_moves(game, view, advice):
        if (yield from costs_little(game, view, advice, move)):
            rest = yield from _after(analysis, [move], known)
            if rest.verdict == WINNABLE and not analysis.goes_back(session.cursor, [move] + rest.moves):
                return Tip(SURE, [move], rest.moves, WINNABLE)
    return None


def _proved_tip(analysis: Analysis, advice: Advice, known: list[str] | None) -> Hinting:
    """The advice if it keeps the win, and otherwise the solver's own move."""
    game, session = analysis.game, analysis.session
    rest = (yield from _after(analysis, advice.moves, known or [])) if advice.moves else Solution(UNKNOWN)
    if rest.verdict == WINNABLE and not analysis.goes_back(session.cursor, advice.moves + rest.moves):
        return (yield from _with_fewer_draws(analysis, advice, Tip(SURE, advice.moves, rest.moves, WINNABLE), known))
    tip, view = (yield from _solvers_tip(analysis, known)), View(session.position)
    # A card that is safe to send up needs no other justification.
    if tip.verdict == WINNABLE and advice.moves and tip.step != [game.safe_move(view, [])]:
        tip.peeks = rest.verdict == UNWINNABLE or (yield from _is_clearly_worse(game, view, tip.step, advice))
    return tip


def _with_fewer_draws(analysis: Analysis, advice: Advice, tip: Tip, known: list[str] | None) -> Hinting:
    """A planner draws without counting, so a short line's step takes the place of its own if that costs little."""
    game, position = analysis.game, analysis.session.position
    if tip.step[0] != game.draw or not has_planner(position):
        return tip
    line = (yield from shorten(position, min(tip.step + tip.later, known or tip.step + tip.later, key=len), True)).moves
    step = game.step(position, line)
    if step[0] == game.draw and len(position.after(game.draw).unseen()) < len(position.unseen()):
        step = step[:1]
    is_as_good = step == tip.step or (yield from costs_little(game, View(position), advice, step[-1]))
    if is_as_good and not analysis.goes_back(analysis.session.cursor, line):
        return Tip(SURE, step, line[len(step) :], WINNABLE)
    return tip


def _after(analysis: Analysis, moves: list[str], known: list[str]) -> Search:
    """The known line is kept if it still wins with these moves made first."""
    session, tried, rest = analysis.session, analysis.session.copy(), list(known)
    for move in moves:
        if move in rest:
            rest.remove(move)
    if known and tried.play_while_legal(moves + rest).won:
        return Solution(WINNABLE, tried.moves[session.cursor + len(moves) :])
    return (yield from analysis.confirm(session.position, moves))


def _solvers_tip(analysis: Analysis, known: list[str] | None) -> Hinting:
    session = analysis.session
    solution = yield from analysis.natural_line(session.cursor, known)
    if known is None and analysis.goes_back(session.cursor, solution.moves):
        solution = yield from _resumed(analysis, solution)
    if known == [] and solution.moves:
        short = yield from shorten(session.position, solution.moves, is_quick=True)
        solution = solution if analysis.goes_back(session.cursor, short.moves) else short
    if solution.verdict == UNWINNABLE:
        return Tip(SURE, [], verdict=UNWINNABLE)
    if solution.verdict == UNKNOWN:
        tip = guess(session, "undecided")
        tip.verdict = UNKNOWN
        return tip
    return along(session.game, session.position, solution.moves)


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


def _hint_on_board(analysis: Analysis, position: Partial) -> Hinting:
    """A board that is just what the player sees gets the hint that the player would."""
    game = analysis.game
    if not position.unlisted and set(position.unknown) == set(position.standing.unseen()):
        return (yield from _fair_hint(analysis, position.standing))
    if position.dead_end:
        return Tip(FAIR, [], verdict=UNWINNABLE)
    if position.hides_free_look():
        # No chance is stated: it would rest on cards that cost nothing to look at.
        good = [move for move in game.good_moves(View(position.standing)) if move in position.legal()]
        return Tip(FAIR, (good + [game.draw])[:1])
    advice = yield from advise(game, Recalled(position))
    return Tip(FAIR, advice.moves, chance=advice.chance)


def _fair_hint(analysis: Analysis, position: Position) -> Hinting:
    game, draw = analysis.game, analysis.game.draw
    # While a draw shows more, only the unseen cards can tell a dead end.
    shows_more = draw in position.legal() and len(position.after(draw).unseen()) < len(position.unseen())
    if not shows_more and position.dead_end:
        return Tip(FAIR, [], verdict=UNWINNABLE)
    advice = yield from analysis.advice(position)
    tip = Tip(FAIR, advice.moves, chance=advice.chance)
    yield from name_instead(game, position, tip, advice)
    return tip


def _is_clearly_worse(game: Game, view: View, step: list[str], advice: Advice) -> Generator[int, None, bool]:
    """Than the advice, as judged from the view."""
    card_move = next((move for move in step if move != game.draw), step[0])
    weighed = [move for move in (card_move, step[0]) if move in advice.chances]
    chance = (yield from chance_after(game, view, advice, weighed[0])) if weighed else 0
    return advice.moves[0] != step[0] and advice.chance > 0 and chance <= CLEARLY_WORSE * advice.chance
