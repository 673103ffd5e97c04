"""Why a move lost: a search finds what can never happen after it, and a win from before it says which came first."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cache

from .....search.budget import PROOF_STATES, UNWINNABLE, Search, within_states
from .....search.cause import Cause
from ....stock import DRAW
from ...dead_ends import is_klondike
from ...moves import WASTE
from ...parameters import ANY_CARDS, Rules
from ...rules import Building
from . import klondike
from .limits import Limits
from .survey import Survey
from .telling import never_rises, told, trapped_by

PROOF_STEPS, LINE_STEPS = 50_000, 10_000
KLONDIKE_STATES, WIN_STATES = 120_000, 3000
# A card that the player has not seen is named only if the win needs it this many moves before any other.
UNSEEN_DELAY = 3
# A loss that is plain to see is named though the win needs that card this much later: the move put it out of reach, or
# it holds down a card that could go up.
PLAIN_LEAD = 5

Searcher = Callable[[Building], Search]

# The proof's survey, which `furthest` is asked about next.
_last: list[Survey] = []


def _limits(position: Building) -> Generator[int, None, Limits | None]:
    rules = position.rules
    if is_klondike(rules) and not rules.passes:
        limits = yield from klondike.limits(position, rules.draw, KLONDIKE_STATES)
    else:
        _last[:] = [Survey(position)]
        survey = _last[0]
        yield from survey.run(PROOF_STEPS)
        limits = survey.limits()
    if not limits and is_klondike(rules) and (rules.draw > 1 or rules.passes):
        return (yield from klondike.limits(position, 1, KLONDIKE_STATES // 3))
    return limits


@cache
def _with_open_stock(rules: Rules) -> Rules:
    return rules.but(draw=1, passes=None)


def _solved(position: Building, search: Searcher) -> Search:
    return within_states(search(position), PROOF_STATES // 2 if is_klondike(position.rules) else WIN_STATES)


def _shift_matters(before: Building, move: str, search: Searcher) -> Generator[int, None, bool]:
    """Whether the move shifts the stock, and is not seen to lose even with every card of the stock in reach."""
    if move == DRAW or before.rules.draw < 2 or not before.stock or before.lifted(move)[0] != WASTE:
        return False
    if not before.can_turn_over:
        # A shift shows only on the next pass.
        return False
    opened = before.after(move).under(_with_open_stock(before.rules))
    return (yield from _solved(opened, search)).verdict != UNWINNABLE


def _first_stuck(position: Building, unmoved: set[str]) -> list[str]:
    """The cards that never move for want of a place, and not just because another such card covers them."""
    found = [card for card in position.talon + position.cells + position.reserve[-1:] if card in unmoved]
    for column, hidden in zip(position.columns, position.hidden):
        depth = max([at for at, card in enumerate(column) if card in unmoved], default=-1)
        while depth >= 0:
            # A king at the foot of a column is in nobody's way.
            if depth or position.ranking.parents[column[0]]:
                found.append(column[depth])
            is_carried = (
                position.rules.group == ANY_CARDS or column[depth - 1] in position.ranking.bearers[column[depth]]
            )
            depth = depth - 1 if depth > hidden and is_carried else -1
    return found


def _first_moved(position: Building, line: list[str]) -> dict[str, int]:
    """How many other cards the line picks up before each."""
    order: dict[str, int] = {}
    for move in line:
        if move != DRAW:
            order.setdefault(position.lifted(move)[1][0], len(order))
        position = position.after(move)
    return order


def cause(before: Building, move: str, search: Searcher) -> Generator[int, None, Cause | None]:
    after = before.after(move)
    limits = yield from _limits(after)
    if not limits:
        return None
    height, unseen = after.ranking.height, after.unseen()
    stuck, shifts = _first_stuck(after, limits.unmoved), (yield from _shift_matters(before, move, search))
    if not stuck:
        unrisen = sorted(limits.unrisen, key=lambda card: (height[card], card in unseen, card))
        return never_rises(before, move, unrisen[0], shifts) if unrisen else None
    order = _first_moved(before, (yield from _solved(before, search)).moves if len(stuck) > 1 else [])
    if move != DRAW:
        # The win moves this card too, but from where it was.
        order.pop(before.lifted(move)[1][0], None)
    lost = limits.unreached.intersection(before.within_reach() if shifts or move == DRAW else ())

    def lateness(card: str) -> tuple[int, int]:
        trapped = trapped_by(after, card)
        is_plain = card in lost or bool(trapped and after.goes_up(trapped))
        return order.get(card, len(height)) + UNSEEN_DELAY * (card in unseen) - PLAIN_LEAD * is_plain, height[card]

    return told(before, move, min(stuck, key=lateness), limits, shifts)


def furthest(position: Building, cards: list[str]) -> Generator[int, None, list[str]]:
    survey = _last.pop() if _last else None
    if not survey or survey.start.rules is not position.rules or _table(survey.start) != _table(position):
        survey = Survey(position)
    yield from survey.run(LINE_STEPS)
    return survey.line(cards)


def _table(position: Building) -> object:
    return position.key(), position.columns, position.talon, position.reserve, position.foundations
