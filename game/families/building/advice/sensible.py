"""Play by rule of thumb. Following it never leads back to a position.

A *gain* is a move that cannot be taken back: it turns a card up, plays one from the waste or the reserve, takes one off
a card that it does not fit, or sends one up for good. A *tidying* can be taken back, but no other tidying does so: it
sends a card up, lengthens a run of one suit, or empties a column or a cell. While a gain is at hand, only gains are
made, and tidyings that keep one at hand. Otherwise the shortest way to one is followed, if there is any.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....cards.faces import KING
from ...stock import DRAW
from ..dead_ends import is_klondike
from ..dead_ends.klondike import is_dead_end
from ..moves import CELL, FOUNDATION, RESERVE, WASTE, written
from ..parameters import ANY, SUITED_RUN
from .safe import is_safe

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..rules import Building, Option

# Merits, by where a move ends.
SAFE, IN_SUIT, ON_PARENT, GOES_UP, TO_SPACE, TO_CELL, MAY_BE_NEEDED, DETOUR = 200, 100, 60, 55, 30, 15, 10, 1
# Added to those, by what it leaves. Digging counts for less with each card that is still in the way.
TURNS_UP, FROM_RESERVE, DIGS, FREES_CELL = 20, 15, 12, 5
# The way to a gain is nearly always two or three moves long, and the page must not wait for a longer one.
MOST_POSITIONS = 400


def run_in_suit(position: Building, index: int, cards: tuple[str, ...] = ()) -> int:
    """The length of the run of one suit that would end a column, with these cards added."""
    column, height = position.columns[index][position.hidden[index] :] + cards, position.ranking.height
    start = len(column) - 1
    while (
        start > 0
        and column[start - 1][1] == column[start][1]
        and height[column[start - 1]] == height[column[start]] + 1
    ):
        start -= 1
    return len(column) - start


def _finishes_run(position: Building, option: Option) -> bool:
    _, cards, target = option
    return position.rules.runs_leave and cards[-1][0] == "A" and run_in_suit(position, target, cards) == KING


def _is_gain(position: Building, option: Option) -> bool:
    source, cards, target = option
    if source in (WASTE, RESERVE) or (target == FOUNDATION and not position.rules.comes_back):
        return True
    if source < 0:
        return False
    left = position.columns[source][: -len(cards)]
    if not left:
        return bool(position.reserve) or _finishes_run(position, option)
    is_misplaced = len(left) == position.hidden[source] or left[-1] not in position.ranking.parents[cards[0]]
    return is_misplaced or _finishes_run(position, option)


def _is_tidying(position: Building, option: Option) -> bool:
    source, cards, target = option
    if source == FOUNDATION or target == CELL:
        return False
    if target == FOUNDATION or source == CELL:
        return target == FOUNDATION or bool(position.columns[target]) or position.rules.space != ANY
    is_longer = position.rules.group == SUITED_RUN and run_in_suit(position, target, cards) > run_in_suit(
        position, source
    )
    return bool(position.columns[target]) and (is_longer or cards == position.columns[source])


def _digging(position: Building, cards: tuple[str, ...]) -> int:
    """The worth of baring the last of these cards."""
    for in_the_way, card in enumerate(reversed(cards)):
        if position.goes_up(card):
            return max(0, DIGS - 2 * in_the_way)
    return 0


def merit(position: Building, option: Option) -> int:
    source, cards, target = option
    card, rules = cards[0], position.rules
    if _finishes_run(position, option) or (target == FOUNDATION and is_safe(position, card)):
        return SAFE
    if target < 0:
        worth = TO_CELL if target == CELL else GOES_UP if _is_gain(position, option) else MAY_BE_NEEDED
    elif not position.columns[target]:
        worth = TO_SPACE if rules.space == ANY else ON_PARENT
    elif rules.group == SUITED_RUN:
        # Higher cards go first, as lower ones can follow them.
        worth = (IN_SUIT if position.columns[target][-1][1] == card[1] else ON_PARENT) + position.ranking.height[card]
    else:
        worth = ON_PARENT - _digging(position, position.columns[target][-1:]) // 2
    if source < 0:
        return worth + (FROM_RESERVE if source == RESERVE else FREES_CELL if source == CELL else 0)
    hidden, shown = position.hidden[source], position.columns[source][position.hidden[source] : -len(cards)]
    if rules.group == SUITED_RUN:
        return worth + TURNS_UP // 3 * (not shown)
    return worth + (_digging(position, shown) if shown else TURNS_UP + hidden if hidden else 0)


def seen_within_reach(position: Building) -> list[str]:
    seen = position.talon if position.turnovers else position.waste
    return [card for card in position.within_reach() if card in seen]


def _awaits_draw(position: Building) -> bool:
    return any(position.has_place(card) for card in seen_within_reach(position))


def _has_gain(position: Building) -> bool:
    return any(_is_gain(position, option) for option in position.options()) or _awaits_draw(position)


def _first_step(start: Building, is_goal: Callable[[Building], bool], may_come_down: bool) -> list[Option]:
    """Of a shortest way, so that asking again after each move arrives. Empty if none is found."""
    seen = {(frozenset(start.columns), frozenset(start.cells))}
    queue: list[tuple[Building, list[Option]]] = [(start, [])]
    for position, first in queue:
        for option in position.options():
            if may_come_down or option[0] != FOUNDATION:
                after = position.moved(*option)
                key = frozenset(after.columns), frozenset(after.cells)
                if key not in seen:
                    if is_goal(after):
                        return first or [option]
                    if len(seen) == MOST_POSITIONS:
                        return []
                    seen.add(key)
                    queue.append((after, first or [option]))
    return []


def _sensible_options(position: Building, shows_more: bool) -> list[tuple[int, Option]]:
    options = list(position.options())
    first_space = (position.columns + ((),)).index(())
    options = [option for option in options if option[2] <= first_space or position.columns[option[2]]]
    gains = [option for option in options if _is_gain(position, option)]
    tidyings = [option for option in options if option not in gains and _is_tidying(position, option)]
    if gains or _awaits_draw(position):
        gains += [each for each in tidyings if merit(position, each) == SAFE or _has_gain(position.moved(*each))]
        return [(merit(position, option), option) for option in gains]
    is_hopeless = is_klondike(position.rules) and is_dead_end(position, counts_rises=False)
    can_wait = is_hopeless or (shows_more and position.rules.draw)
    if not can_wait and (way := _first_step(position, _has_gain, may_come_down=True)):
        return [(DETOUR, way[0])]
    if shows_more and not position.can_draw:
        fillers = [each for each in options if each[2] == first_space and each[1] != position.columns[each[0]]]
        return [(DETOUR + (len(each[1]) == run_in_suit(position, each[0])), each) for each in fillers]
    tidyings = [option for option in tidyings if not shows_more or position.moved(*option).can_draw]
    if tidyings or shows_more or not position.rules.comes_back:
        return [(merit(position, option), option) for option in tidyings]
    way = _first_step(position, lambda after: sum(after.heights) > sum(position.heights), may_come_down=False)
    return [(DETOUR, option) for option in way]


def sensible_moves(position: Building) -> list[tuple[int, str]]:
    shows_more = bool(position.stock) and not position.turnovers
    rated = _sensible_options(position, shows_more)
    moves = [(worth, written(position.rules, cards[0], source, target)) for worth, (source, cards, target) in rated]
    return moves + [(0, DRAW)] if position.can_draw and (shows_more or _awaits_draw(position)) else moves


def _turns_up(position: Building, option: Option) -> bool:
    source, cards, _ = option
    return source >= 0 and 0 < position.hidden[source] == len(position.columns[source]) - len(cards)


def fitting_moves(position: Building) -> list[str]:
    """Those that bring a card into play, send one up or turn one up. The rest only rearrange the table."""
    rated = []
    for option in position.options():
        source, cards, target = option
        if target != CELL and (source in (WASTE, RESERVE) or target == FOUNDATION or _turns_up(position, option)):
            rated.append((-merit(position, option), written(position.rules, cards[0], source, target)))
    return [move for _, move in sorted(rated)]


def good_moves(position: Building) -> list[str]:
    """Safe moves; and gains that join a suit where suits matter, or else turn a card up."""
    rules, rated = position.rules, []
    for option in position.options():
        (source, cards, target), worth = option, merit(position, option)
        turns_up = _turns_up(position, option)
        is_good = worth >= IN_SUIT if rules.group == SUITED_RUN else turns_up and worth >= GOES_UP + TURNS_UP
        if worth == SAFE or (is_good and _is_gain(position, option)):
            rated.append((-worth, position.ranking.height[cards[0]], written(rules, cards[0], source, target)))
    return [move for _, _, move in sorted(rated)]
