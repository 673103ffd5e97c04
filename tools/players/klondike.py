"""Two simulated people, for `tools.deals`. Each yields its moves and returns whether it won.

Neither uses `advice`, so better hints leave the levels as they are.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from game.cards.faces import FACES, KING, RANK, SUITS
from game.families.building.rules import Building
from game.families.building.solver.klondike.bits import COLUMNS, FOUNDATION, PARENTS
from game.families.stock import DRAW

# The grader's merits. A draw has 0, and each is misjudged by up to WHIM.
SAFE, TURNS_UP, FROM_WASTE, EMPTIES, UNSAFE = 9.0, 3.0, 1.7, 1.5, 0.5
PER_FACE_DOWN = 0.4
WHIM = 2.5
WASTE = -1

# How often the second player misses a move while it is still making progress.
OVERLOOKS = 0.04
# A pass that began at the stock's first card and moved nothing is followed by a careful one, and then no more.
CAREFUL, GIVES_UP = 2, 3

# Where the tool's own bands of wins do not fit. In draw 3, one card taken or left changes the rest of the stock,
# so a win carries over less well from one player to another.
BANDS = {
    "vegas-3": {"easy": range(22, 25), "medium": range(11, 17)},
    "vegas-1": {"easy": range(22, 25), "medium": range(11, 17)},
    "klondike-3": {"easy": range(22, 25), "medium": range(10, 16)},
    "klondike-1": {"hard": range(3)},
}


class _Option(NamedTuple):
    merit: float
    card: str
    source: int
    # None is the foundation.
    target: int | None


class _Table:
    """A position that changes in place, for speed."""

    def __init__(self, start: Building) -> None:
        self.columns = [list(column) for column in start.columns]
        self.hidden = list(start.hidden)
        self.heights = dict(zip(SUITS, start.heights))
        self.tops = [column[-1] if column else "" for column in self.columns]

    def home_merit(self, card: str) -> float:
        """0 if the card cannot go to its foundation."""
        rank, heights = RANK[card], self.heights
        if heights[card[1]] != rank - 1:
            return 0
        one, other = "CS" if card[1] in "DH" else "DH"
        return SAFE if rank <= min(heights[one], heights[other]) + 2 else UNSAFE

    def column_for(self, card: str) -> int | None:
        for parent in PARENTS[card]:
            if parent in self.tops:
                return self.tops.index(parent)
        return None

    def options(self) -> list[_Option]:
        options = []
        for source, column in enumerate(self.columns):
            if not column:
                continue
            hidden = self.hidden[source]
            base, turns_up = column[hidden], TURNS_UP + PER_FACE_DOWN * hidden
            if merit := self.home_merit(column[-1]):
                options.append(
                    _Option(max(merit, turns_up) if hidden and base == column[-1] else merit, column[-1], source, None)
                )
            if (hidden or RANK[base] != KING) and (target := self.column_for(base)) is not None:
                options.append(_Option(turns_up if hidden else EMPTIES, base, source, target))
        return options

    def splits(self) -> list[_Option]:
        """The moves of part of a run that let the card under it go to its foundation."""
        return [
            _Option(UNSAFE, card, source, target)
            for source, column in enumerate(self.columns)
            for under, card in zip(column[self.hidden[source] :], column[self.hidden[source] + 1 :])
            if self.home_merit(under) and (target := self.column_for(card)) is not None
        ]

    def waste_options(self, card: str) -> list[_Option]:
        options = []
        if merit := self.home_merit(card):
            options.append(_Option(max(merit, FROM_WASTE), card, WASTE, None))
        if (target := self.column_for(card)) is not None:
            options.append(_Option(FROM_WASTE, card, WASTE, target))
        return options

    def make(self, card: str, source: int, target: int | None) -> str:
        run = [card]
        if source != WASTE:
            column = self.columns[source]
            depth = column.index(card)
            run, column[depth:] = column[depth:], []
            self.tops[source] = column[-1] if column else ""
            if depth and depth == self.hidden[source]:
                self.hidden[source] -= 1
        if target is None:
            self.heights[card[1]] += 1
            return card + FOUNDATION
        self.columns[target] += run
        self.tops[target] = run[-1]
        return card + COLUMNS[target]


def grader(start: Building, chance: Random) -> Generator[str, None, bool]:
    """Weighs the moves in view against a draw, and misjudges each a little."""
    table, talon, turned = _Table(start), list(start.talon), start.turned
    on_table, idle, turnovers = table.options(), 0, start.turnovers
    while idle < GIVES_UP:
        options = on_table + table.waste_options(talon[turned - 1]) if turned else on_table
        can_draw = turned < len(talon) or (talon and turnovers + 1 != start.rules.passes)
        careful = idle >= CAREFUL or not can_draw
        chosen = None
        if options:
            best = 0 if careful else WHIM * chance.random()
            for option in options:
                if (merit := option.merit + WHIM * chance.random()) > best:
                    chosen, best = option, merit
        if chosen:
            if chosen.source == WASTE:
                turned -= 1
                del talon[turned]
            yield table.make(chosen.card, chosen.source, chosen.target)
            on_table, idle = table.options(), 0
        elif (not can_draw or (idle and not turned)) and (splits := table.splits()):
            split = chance.choice(splits)
            yield table.make(split.card, split.source, split.target)
            yield table.make(table.tops[split.source], split.source, None)
            on_table, idle = table.options(), 0
        elif not can_draw:
            break
        elif turned < len(talon):
            turned = min(turned + start.rules.draw, len(talon))
            yield DRAW
        else:
            turned, idle, turnovers = 0, idle + 1, turnovers + 1
            yield DRAW
    return sum(table.heights.values()) == len(FACES)


def _checklist(position: Building, stalled: bool, chance: Random) -> Iterator[list[str]]:
    """The moves that the usual advice allows, in its order."""
    piles = [(column[hidden:], hidden) for column, hidden in zip(position.columns, position.hidden) if column]
    chance.shuffle(piles)
    waste = list(position.waste[-1:])
    going_up = [card for card in [run[-1] for run, _ in piles] + waste if position.goes_up(card)]
    tops = {column[-1] if column else "": name for name, column in zip(COLUMNS, position.columns)}

    def to_columns(card: str) -> list[list[str]]:
        return [[card + name] for top, name in tops.items() if top in PARENTS[card]]

    yield from ([card + FOUNDATION] for card in going_up if RANK[card] <= min(position.heights) + 2)
    for run, hidden in sorted(piles, key=lambda pile: pile[1] < 3):
        if hidden:
            yield from to_columns(run[0])
            if run[0] in going_up:
                yield [run[0] + FOUNDATION]
    king_waits = any(RANK[card] == KING for card in [run[0] for run, hidden in piles if hidden] + waste)
    for run, hidden in piles:
        if not hidden and RANK[run[0]] != KING and (king_waits or stalled):
            yield from to_columns(run[0])
    for card in waste:
        yield from to_columns(card)
    yield from ([card + FOUNDATION] for card in going_up if stalled or card in waste)
    for run, _ in piles if stalled else ():
        for under, card in zip(run, run[1:]):
            if position.goes_up(under):
                yield from ([*moves, under + FOUNDATION] for moves in to_columns(card))


def second(position: Building, chance: Random) -> Generator[str, None, bool]:
    """Makes the first move on a checklist that it notices."""
    idle = 0
    while not position.won and idle < GIVES_UP:
        can_draw = not position.refusal(DRAW)
        stalled = idle >= CAREFUL or not can_draw
        noticed = (moves for moves in _checklist(position, stalled, chance) if stalled or chance.random() >= OVERLOOKS)
        moves = next(noticed, [DRAW] if can_draw else [])
        if not moves:
            break
        idle = idle + (not position.stock) if moves == [DRAW] else 0
        for move in moves:
            position = position.after(move)
            yield move
    return position.won
