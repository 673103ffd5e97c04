"""Which card a hint passes up, and what playing it would cost."""

from __future__ import annotations

from collections.abc import Generator

from ..advice.tips import COSTS_DRAWS, WORSE_CHANCE, Tip
from ..advice.why import NO_WIN
from ..cards.position import Position, View
from ..families.game import Game
from ..search.budget import UNWINNABLE, WINNABLE, Search
from ..search.fair import Advice
from .analysis import Analysis, quick_search
from .fair_advice import costs_little
from .why import cause_of

# Where searches are slow, this many of the cards that fit are tried at the start of a step, and as many along it.
MOST_TRIED = 3


def _others(game: Game, position: Position, move: str) -> list[str]:
    """The cards that fit, where `move` is made. There is no choice to explain if it is made without a thought."""
    view = View(position)
    return [] if move in game.good_moves(view) else [other for other in game.fitting_moves(view) if other != move]


def _is_given_up(game: Game, position: Position, move: str, other: str) -> bool:
    """A draw passes up every card that fits. A card's move passes up only another card, which then fits no more."""
    if move == game.draw:
        return True
    cards, other_cards = [game.describe(position, each).details.get("card") for each in (move, other)]
    return cards != other_cards and other not in position.after(move).legal()


def name_instead(game: Game, position: Position, tip: Tip, advice: Advice) -> Generator[int, None, None]:
    """From the view alone. `advice` is the fair advice there."""
    if not tip.step:
        return
    view, move = View(position), tip.step[0]
    passed = [other for other in _others(game, position, move) if _is_given_up(game, view.position, move, other)]
    tip.instead = passed[0] if passed else ""
    if not tip.instead or move != game.draw or advice.moves[:1] != [move]:
        return
    # A look at the stock is its own reason, if the card will still be there.
    drawn = view.position.after(move)
    can_wait = len(drawn.unseen()) < len(view.unseen) and tip.instead in drawn.legal()
    if not can_wait and not (yield from costs_little(game, view, advice, tip.instead)):
        tip.reason = WORSE_CHANCE


def explain(analysis: Analysis, tip: Tip, advice: Advice) -> Generator[int, None, None]:
    """Says what a winning tip passes up, and ends its step at the next choice that needs a hint of its own."""
    game, position = analysis.game, analysis.session.position
    yield from _end_at_next_choice(analysis, tip)
    others, rests = _others(game, position, tip.step[0]), {}
    # A card that is drawn past gets a longer search than one that another is preferred to.
    searches_on = tip.step[0] == game.draw and not game.fewest_draws
    for other in others if game.fewest_draws else others[:MOST_TRIED]:
        rests[other] = (
            yield from analysis.confirm(position, [other]) if searches_on else _try(analysis, position, other)
        )
        if rests[other].verdict == UNWINNABLE:
            cause = yield from cause_of(position, other)
            tip.instead, tip.reason, tip.cards = (other, cause.reason, cause.cards) if cause else (other, NO_WIN, [])
            return
    yield from name_instead(game, position, tip, advice)
    if tip.instead and game.fewest_draws and not position.unseen():
        rest = rests[tip.instead]
        if rest.verdict == WINNABLE and rest.moves.count(game.draw) > (tip.step + tip.later).count(game.draw):
            tip.reason = COSTS_DRAWS


def _try(analysis: Analysis, position: Position, move: str) -> Search:
    after = position.after(move)
    return analysis.solve(after) if analysis.game.fewest_draws else quick_search(after)


def _end_at_next_choice(analysis: Analysis, tip: Tip) -> Generator[int, None, None]:
    """That is where another card would lose or, where draws are counted, where one is drawn past."""
    game, position = analysis.game, analysis.session.position
    tried: list[str] = []
    before = position.legal()
    for index in range(1, len(tip.step)):
        position, move = position.after(tip.step[index - 1]), tip.step[index]
        for other in _others(game, position, move):
            if not game.fewest_draws:
                # What fitted all along is dealt with at the start.
                if other in before + tried or len(tried) == MOST_TRIED:
                    continue
                tried.append(other)
            is_passed = game.fewest_draws and move == game.draw
            if is_passed or (yield from _try(analysis, position, other)).verdict == UNWINNABLE:
                tip.step, tip.later = tip.step[:index], tip.step[index:] + tip.later
                return
