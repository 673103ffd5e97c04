"""Goes through the tables that can follow a lost one, by the rules' own moves, and notes what each card ever does.

Three shortcuts are taken. None hides a card's coming to the top of the waste, its moving, or its going up.

- Once no row is left to deal, tables that differ in the order of their columns are one, and one space stands for all.
- With endless passes, the draws that lead to a card are one step with playing it. Other draws bring nothing new within
  reach.
- A safe card of the table goes up as the only step, and does not come down. Any line can be followed without it:
  what the line would build on it goes up instead (`advice/safe.py`), so each card leaves its place no later, the talon
  is played as before, and there is never less room. This is not done where a card that leaves early changes what
  others do: with a reserve, with rows to deal, or with a twin that wants the same foundation.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from heapq import heappop, heappush

from ....stock import DRAW
from ...advice.safe import is_safe_at
from ...moves import FOUNDATION, WASTE, written
from ...rules import Building
from .limits import Limits

STEPS_A_PAUSE = 1000
# Of the tables that get equally far, this many are kept to choose from.
MOST_ENDS = 200

# The clicks on the stock that come first; the source, cards and target of the move, if there is one; and its result.
Step = tuple[int, int, tuple[str, ...], int, Building]


def _has_rows(position: Building) -> bool:
    return bool(position.talon) and not position.rules.draw


def _key(position: Building) -> object:
    """Unlike the rules' own, it tells twins apart, since a claim is about one of them."""
    rules, turned = position.rules, position.turned
    if rules.passes:
        turned += position.turnovers << 8
    elif rules.draw and (turned % rules.draw == 0 or turned == len(position.talon)):
        turned = 0
    columns, hidden = position.columns, position.hidden
    if not _has_rows(position):
        # A column with face-down cards never changes its place, so `hidden` need not be sorted with them.
        columns = tuple(sorted(columns))
    return columns, hidden, tuple(sorted(position.cells)), len(position.reserve), position.talon, turned


def _is_safe(position: Building, card: str) -> bool:
    rules = position.rules
    if rules.packs > 1 or position.reserve or rules.builds_on_lowest or _has_rows(position):
        return False
    return is_safe_at(rules, position.heights, card[1], position.ranking.height[card])


def _steps(position: Building) -> Iterator[Step]:
    rules, columns, options = position.rules, position.columns, list(position.options())
    for source, cards, target in options:
        if target == FOUNDATION and source != WASTE and _is_safe(position, cards[0]):
            yield 0, source, cards, target, position.moved(source, cards, target)
            return
    spare = [] if _has_rows(position) else [index for index, column in enumerate(columns) if not column][1:]
    for source, cards, target in options:
        if target not in spare and not (source == FOUNDATION and _is_safe(position, cards[0])):
            yield 0, source, cards, target, position.moved(source, cards, target)
    if rules.draw and not rules.passes:
        for index, clicks in position.reach().clicks.items():
            if clicks and position.has_place(position.talon[index]):
                drawn = position.under(rules)
                drawn.turned = index + 1
                for source, cards, target in drawn.options():
                    if source != WASTE:
                        break
                    if target not in spare:
                        yield clicks, source, cards, target, drawn.moved(source, cards, target)
    elif position.can_draw:
        yield 1, WASTE, (), WASTE, position.after(DRAW)


def _how_far(position: Building) -> tuple[int, int, int]:
    """Where only whole runs leave, building is all that most lines can show."""
    rest = position.progress() if position.rules.runs_leave else -len(position.talon) - len(position.reserve)
    return sum(position.heights), -sum(position.hidden), rest


class Survey:
    """Tables are numbered as they are met, and the most promising is looked at first."""

    def __init__(self, start: Building) -> None:
        self.start = start
        self._numbers = {_key(start): 0}
        self._following: dict[int, list[int]] = {}
        self._waiting = [(0, 0, 0, start)]
        self._reached: set[str] = set()
        self._moved: set[str] = set()
        self._risen: set[str] = set()
        self._best, self._ends = _how_far(start), {0: start}
        self._work = 0

    def run(self, most_steps: int) -> Generator[int, None, None]:
        numbers, pause = self._numbers, self._work + STEPS_A_PAUSE
        while self._waiting and self._work < most_steps:
            _, number, depth, position = heappop(self._waiting)
            self._reached.update(position.within_reach() if not position.rules.passes else position.waste[-1:])
            following = self._following[number] = []
            for _, _, cards, target, after in _steps(position):
                self._moved.update(cards, position.reserve[len(after.reserve) :])
                if target == FOUNDATION:
                    self._risen.update(cards)
                elif position.rules.runs_leave:
                    self._moved.update(*after.foundations[len(position.foundations) :])
                count = len(numbers)
                following.append(numbers.setdefault(_key(after), count))
                if following[-1] == count:
                    heappush(self._waiting, (depth - 4 * after.progress(), count, depth + 1, after))
                    self._note_end(count, after)
            self._work += 1 + len(following)
            if self._work >= pause:
                pause += STEPS_A_PAUSE
                yield len(numbers)

    def _note_end(self, number: int, position: Building) -> None:
        far = _how_far(position)
        if far > self._best:
            self._best, self._ends = far, {}
        if far == self._best and len(self._ends) < MOST_ENDS:
            self._ends[number] = position

    def limits(self) -> Limits | None:
        """Nothing is proved while a table waits."""
        if self._waiting:
            return None
        start, rules = self.start, self.start.rules
        talon = set(start.talon if rules.draw else ())
        in_play = talon.union(start.reserve, filter(None, start.cells), *start.columns)
        unrisen = set() if rules.runs_leave or rules.packs > 1 else in_play - self._risen
        return Limits(talon - self._reached, in_play - self._moved, unrisen)

    def line(self, cards: list[str]) -> list[str]:
        """The shortest known way to a table that gets furthest; of those, the one that best shows `cards`."""
        came_from, order = {0: 0}, [0]
        for number in order:
            for following in self._following.get(number, ()):
                if following not in came_from:
                    came_from[following] = number
                    order.append(following)
        ends = [number for number in order if number in self._ends]
        path = [min(ends, key=lambda end: _lying_on(self._ends[end], cards[0]) if cards else 0)]
        while path[-1]:
            path.append(came_from[path[-1]])
        position, line = self.start, []
        for number in reversed(path[:-1]):
            steps = [step for step in _steps(position) if self._numbers.get(_key(step[-1])) == number]
            if not steps:
                break
            clicks, source, lifted, target, position = min(steps, key=lambda step: step[0])
            line += [DRAW] * clicks + ([written(position.rules, lifted[0], source, target)] if lifted else [])
        return line + _draws_to(position, cards[0]) if cards else line


def _lying_on(position: Building, card: str) -> int:
    return sum([len(column) - column.index(card) for column in position.columns if card in column])


def _draws_to(position: Building, card: str) -> list[str]:
    """Those that bring a card of an endless stock to the top, or else the nearest card that covers it."""
    if card not in position.talon or not position.rules.draw or position.rules.passes:
        return []
    clicks = position.reach().clicks
    return [DRAW] * clicks[min([index for index in clicks if index >= position.talon.index(card)])]
