"""Klondike from what the player has seen: look through the stock, then take the best plan to turn a card up."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from ......cards.faces import FACES
from ......cards.position import View
from ......search.budget import drain
from ......search.fair import Advice, Advising, reshuffled
from .....stock import DRAW, leading_draws
from ....advice.finish import finish
from ....advice.safe import safe_move
from ....rules import Building
from ..bits import BIT, CARD, COLUMNS, FOUNDATION, PARENTS, open_classes
from ..lines import clicks_for, cover_of
from ..moves import COLUMN_UP, COME_DOWN, MOVES, STOCK_DOWN, STOCK_UP, Move
from .foresight import JUDGED, VISITED, best_of_rivals
from .plans import JUDGING, Blind, Planner

# Those tried for a stock that has not all been seen. They are the same for every view, so that a move that shows no
# card does not change the chance by luck of the dice.
ORDERS = [reshuffled(FACES, dice) for dice in [Random(0).random] * 8]
# So many samples use each order once.
SAMPLES = 4
# The best of many estimates is too hopeful. Its odds are cut to this share, to match the games really won.
SOBER_ODDS = 0.87


def advise(view: View, is_quick: bool, sample: int | None = None) -> Advising:
    """Quick advice states the same chance of winning, but may choose another of the moves that are close.

    A caller that takes the mean over many views numbers each as a `sample`, and they share out the stock's orders.
    """
    position: Building = view.position
    if len(view.unseen) > sum(position.hidden):
        return _sobered((yield from _on_first_pass(view, sample)))
    if ending := finish(position):
        return Advice(ending.moves[: leading_draws(ending.moves) + 1], 1.0)
    return _sobered((yield from _by_planning(position, Planner(Blind(position)), is_quick)))


def _sobered(advice: Advice) -> Advice:
    def sober(chance: float) -> float:
        return chance * SOBER_ODDS / (chance * SOBER_ODDS + (1 - chance))

    return Advice(advice.moves, sober(advice.chance), {move: sober(chance) for move, chance in advice.chances.items()})


def _by_planning(position: Building, planner: Planner, is_quick: bool) -> Advising:
    model = planner.model
    best = yield from planner.best()
    if best is None:
        return Advice([], 0.0)
    first = (best if is_quick else (yield from best_of_rivals(planner, best))).first
    moves = [DRAW] * clicks_for(position, first) + _real_moves(position, first)[:1]
    if model.all_face_up:
        return Advice(moves, 1.0)

    # A first move is worth its best complete plan, or failing that what it looks worth at once.
    plans = [planner.judge(planner.extended(None, move)) for move in _possible(model)]
    plans += sorted(planner.complete(), key=lambda plan: plan.chance)
    worth = {plan.first: min(plan.chance, best.chance) for plan in plans} | {first: best.chance}
    chances = {
        real: worth[move] for move in sorted(worth, key=worth.__getitem__) for real in _real_moves(position, move)
    }
    if position.talon:
        # A draw spoils nothing but the play of a card that it puts out of reach.
        passed = set(position.within_reach()) - set(position.after(DRAW).within_reach())
        chances[DRAW] = max((chance for move, chance in chances.items() if move[:2] not in passed), default=0.0)
    return Advice(moves, best.chance, chances)


def _on_first_pass(view: View, sample: int | None) -> Advising:
    """Drawing shows the stock and costs nothing, unless a play from the waste has shifted it."""
    position: Building = view.position
    orders = ORDERS if sample is None else ORDERS[sample % SAMPLES :: SAMPLES]
    top = sum(BIT[card] for card in position.waste[-1:])
    options = [move for move in _possible(Blind(position)) if _is_in_sight(move, top)]
    chances = dict.fromkeys([DRAW] + [real for move in options for real in _real_moves(position, move)], 0.0)
    for shuffles, order in enumerate(orders, 1):
        guess = position.with_unseen(tuple(card for card in order if card in view.unseen))
        # The judge is sure only of where a plan ends, so each order is planned for.
        planned = drain(_by_planning(guess, Planner(Blind(guess), JUDGED, VISITED), is_quick=True))
        for move in chances:
            chances[move] += planned.chances.get(move, planned.chance) / len(orders)
        yield shuffles * JUDGING * JUDGED

    choice = safe_move(position, [])
    if not choice:
        from_waste = [
            real for real in chances if real[:2] in position.waste[-1:] and position.turned % position.rules.draw
        ]
        choice = max([DRAW, *from_waste], key=chances.__getitem__)
    chance = chances[choice]
    return Advice([choice], chance, {move: min(other, chance) for move, other in chances.items()})


def _is_in_sight(move: Move, waste_top: int) -> bool:
    _, kind, card = move
    return card == waste_top if kind in (STOCK_DOWN, STOCK_UP) else kind != COME_DOWN


def _possible(model: Blind) -> Iterator[Move]:
    """Every first move, even those that no plan needs: the player may have made one."""
    _, visible, anchored, _, _, _ = model.start
    for cards, table in zip(model.possible(model.start, open_classes(visible, anchored)), MOVES):
        yield from (table[card] for card in CARD if card & cards)


def _real_moves(position: Building, move: Move) -> list[str]:
    """The card moves that can begin `move`. The model does not tell two parents apart."""
    _, kind, bit = move
    cover = cover_of(position, move)
    if kind in (COLUMN_UP, STOCK_UP) and not cover:
        return [CARD[bit] + FOUNDATION]
    card = cover or CARD[bit]
    tops = {name: column[-1] if column else "" for name, column in zip(COLUMNS, position.columns)}
    # A parent that is next for its foundation is better left bare.
    names = sorted(COLUMNS, key=lambda name: bool(tops[name]) and position.goes_up(tops[name]))
    return [card + name for name in names if tops[name] in PARENTS[card]]
