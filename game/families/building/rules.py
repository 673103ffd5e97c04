"""The rules of every building game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dead_end import DeadEndSearch
from ...cards.faces import KING, RANKS, SUITS
from ..stock import DRAW
from ..written import Written
from .dead_ends import search_for_dead_end
from .moves import CELL, FOUNDATION, OUT_OF_REACH, PLACES, RESERVE, WASTE, written
from .parameters import ANY, ANY_CARDS
from .refusals import refusal
from .talon import reach_of

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import TypeVar

    from ...words import Phrase
    from .parameters import Ranking, Rules
    from .talon import Reach

    Item = TypeVar("Item")
    Cards = tuple[str, ...]
    # A legal move of cards: where from, the cards with the one that is picked up first, and where to.
    Option = tuple[int, Cards, int]


class Building(Written):
    """Every pile lists its buried card first, and `hidden` counts each column's face-down cards. An empty cell is "".

    `talon` is the waste, bottom first, followed by the stock in drawing order; the first `turned` of its cards are the
    waste. `foundations` follow the order of SUITS, once for each pack; where runs leave, they are the finished runs.
    """

    def __init__(
        self,
        rules: Rules,
        ranking: Ranking,
        columns: tuple[Cards, ...],
        hidden: tuple[int, ...],
        foundations: tuple[Cards, ...],
        cells: Cards = (),
        reserve: Cards = (),
        talon: Cards = (),
        turned: int = 0,
        turnovers: int = 0,
        score: int = 0,
    ) -> None:
        self.rules = rules
        self.ranking = ranking
        self.columns = columns
        self.hidden = hidden
        self.foundations = foundations
        self.heights = tuple(map(len, foundations))
        self.cells = cells
        self.reserve = reserve
        self.talon = talon
        self.turned = turned
        self.turnovers = turnovers
        self.score = score

    @staticmethod
    def deal(deck: Cards, rules: Rules) -> Building:
        columns: list[Cards] = [()] * rules.width
        for card, column in zip(deck, rules.order):
            columns[column] += (card,)
        rest = deck[len(rules.order) :]
        cells, rest = (rest[: rules.cells_dealt] + ("",) * rules.cells)[: rules.cells], rest[rules.cells_dealt :]
        reserve, rest = rest[: rules.reserve], rest[rules.reserve :]
        first, talon = rest[: rules.starts_up], rest[rules.starts_up :]
        suits = "" if rules.runs_leave else SUITS * rules.packs
        foundations = tuple([first if first and first[0][1] == suit else () for suit in suits])
        ranking, hidden = rules.ranking((first or RANKS)[0][0]), rules.face_down or (0,) * rules.width
        score = rules.scoring.start + rules.scoring.to_foundation * len(first)
        return Building(rules, ranking, tuple(columns), hidden, foundations, cells, reserve, talon, score=score)

    @property
    def game(self) -> str:
        return self.rules.game

    @property
    def won(self) -> bool:
        return sum(self.heights) == len(self.rules.pack)

    # The stock

    @property
    def waste(self) -> Cards:
        return self.talon[: self.turned]

    @property
    def stock(self) -> Cards:
        return self.talon[self.turned :]

    @property
    def can_turn_over(self) -> bool:
        rules = self.rules
        return bool(self.talon and rules.draw) and (rules.passes is None or self.turnovers + 1 < rules.passes)

    @property
    def can_draw(self) -> bool:
        if self.rules.deals_to_spaces or () not in self.columns:
            return self.turned < len(self.talon) or self.can_turn_over
        return bool(self.talon) and sum(map(len, self.columns)) < self.rules.width

    def reach(self) -> Reach:
        return reach_of(len(self.talon), self.turned, self.rules.draw, self.can_turn_over)

    def within_reach(self) -> list[str]:
        """The cards that top the waste now or after some clicks on the stock, soonest first."""
        return [self.talon[index] for index in self.reach().order] if self.rules.draw else []

    # Cards

    def foundation_for(self, card: str) -> int:
        """The one that takes it now, or -1."""
        for index in range(SUITS.index(card[1]), 0 if self.rules.runs_leave else len(self.heights), len(SUITS)):
            if self.heights[index] == self.ranking.height[card] - 1:
                return index
        return -1

    def goes_up(self, card: str) -> bool:
        return self.foundation_for(card) >= 0

    def fills_space(self, card: str) -> bool:
        return self.rules.space == ANY or self.ranking.height[card] == KING

    def has_place(self, card: str) -> bool:
        """Whether a foundation or a column would take it, if it were free."""
        parents = self.ranking.parents[card]
        for column in self.columns:
            if column[-1] in parents if column else self.fills_space(card):
                return True
        return self.goes_up(card)

    def run_start(self, index: int) -> int:
        """The depth of the deepest card that can be picked up in a column, however little room there is."""
        column, hidden, bearers = self.columns[index], self.hidden[index], self.ranking.bearers
        start = hidden if self.rules.group == ANY_CARDS else max(0, len(column) - 1)
        while start > hidden and column[start - 1] in bearers[column[start]]:
            start -= 1
        return start

    def longest_run(self, to_space: bool = False) -> int:
        """How many cards there is room to move as one."""
        return self.rules.longest_runs(self.cells.count(""), self.columns.count(()))[to_space]

    def where(self, card: str) -> int:
        """The place of a card that is face up in a column, or on top of another pile. Any other is OUT_OF_REACH."""
        if self.turned and self.talon[self.turned - 1] == card:
            return WASTE
        for index, column in enumerate(self.columns):
            if card in column:
                return index if column.index(card) >= self.hidden[index] else OUT_OF_REACH
        if card in self.cells:
            return CELL
        if card in self.reserve[-1:]:
            return RESERVE
        return FOUNDATION if (card,) in [pile[-1:] for pile in self.foundations] else OUT_OF_REACH

    def lifted(self, move: str) -> tuple[int, Cards]:
        """Where a move starts, and the cards that it takes: the one that it names, and all that lie on that."""
        card = move[:2]
        if self.rules.packs == 1:
            source = self.where(card)
        else:
            source = PLACES[move[2]]
            if source == FOUNDATION:
                shown = tuple([pile[-1] for pile in self.foundations if pile])
            else:
                shown = self.waste[-1:] if source == WASTE else self.columns[source][self.hidden[source] :]
            named = [each for each in shown if each.startswith(card)]
            source, card = (source, named[-1]) if named else (OUT_OF_REACH, card)
        return source, self.columns[source][self.columns[source].index(card) :] if source >= 0 else (card,)

    def movable(self) -> list[tuple[int, Cards]]:
        """All that can be picked up now, with its place, whether or not it has anywhere to go."""
        found: list[tuple[int, Cards]] = [(WASTE, self.waste[-1:])] if self.turned else []
        found += [(CELL, (card,)) for card in self.cells if card] + [(RESERVE, self.reserve[-1:])] * bool(self.reserve)
        longest = self.longest_run()
        for index, column in enumerate(self.columns):
            for depth in range(max(self.run_start(index), len(column) - longest), len(column)):
                found.append((index, column[depth:]))
        return found + [(FOUNDATION, pile[-1:]) for pile in self.foundations if pile and self.rules.comes_back]

    # Moves

    def options(self) -> Iterator[Option]:
        ends = {column[-1]: index for index, column in enumerate(self.columns) if column}
        spaces = [index for index, column in enumerate(self.columns) if not column]
        parents, to_space, has_cell = self.ranking.parents, self.longest_run(True), "" in self.cells
        for source, cards in [] if self.won else self.movable():
            card = cards[0]
            if len(cards) == 1 and source != FOUNDATION and self.goes_up(card):
                yield source, cards, FOUNDATION
            for parent in parents[card]:
                if parent in ends and ends[parent] != source:
                    yield source, cards, ends[parent]
            if spaces and len(cards) <= to_space and self.fills_space(card):
                for space in spaces:
                    yield source, cards, space
            if has_cell and len(cards) == 1 and source >= 0:
                yield source, cards, CELL

    def legal(self) -> list[str]:
        moves = [written(self.rules, cards[0], source, target) for source, cards, target in self.options()]
        if self.rules.comes_back and self.rules.packs > 1:
            # Two foundations may show the same face.
            moves = [move for index, move in enumerate(moves) if move not in moves[:index]]
        return moves + [DRAW] if self.can_draw else moves

    def refusal(self, move: str) -> Phrase | None:
        return refusal(self, move)

    def after(self, move: str) -> Building:
        if move != DRAW:
            source, cards = self.lifted(move)
            return self.moved(source, cards, PLACES[move[-1]])
        after, rules = self._copy(), self.rules
        if not rules.draw:
            after.talon, dealt = self.talon[rules.width :], self.talon[: rules.width]
            after.columns = tuple([cards + dealt[index : index + 1] for index, cards in enumerate(self.columns)])
            after.settle(range(len(dealt)), 0)
        elif self.turned < len(self.talon):
            after.turned = min(self.turned + rules.draw, len(self.talon))
        else:
            after.turned, after.turnovers = 0, self.turnovers + 1
            after.score = rules.scoring.after_turnover(self.score, after.turnovers)
        return after

    def moved(self, source: int, cards: Cards, target: int) -> Building:
        after, columns, scoring, points = self._copy(), list(self.columns), self.rules.scoring, 0
        if source >= 0:
            columns[source] = columns[source][: -len(cards)]
            if self.reserve and not columns[source]:
                columns[source], after.reserve = self.reserve[-1:], self.reserve[:-1]
        elif source == WASTE:
            after.talon, after.turned = self.talon[: self.turned - 1] + self.stock, self.turned - 1
            points = scoring.waste_to_column * (target >= 0)
        elif source == CELL:
            after.cells = _with(self.cells, self.cells.index(cards[0]), "")
        elif source == RESERVE:
            after.reserve = self.reserve[:-1]
        else:
            after._raise(tuple([pile[:-1] if pile[-1:] == cards else pile for pile in self.foundations]))
            points = scoring.off_foundation
        if target == FOUNDATION:
            index = self.foundation_for(cards[0])
            after._raise(_with(self.foundations, index, self.foundations[index] + cards))
            points += scoring.to_foundation
        elif target == CELL:
            after.cells = _with(self.cells, self.cells.index(""), cards[0])
        else:
            columns[target] += cards
        after.columns = tuple(columns)
        after.settle([index for index in (source, target) if index >= 0], points)
        return after

    def under(self, rules: Rules) -> Building:
        """The same table, under rules that build alike."""
        other = self._copy()
        other.rules = rules
        return other

    def _copy(self) -> Building:
        return Building(
            self.rules, self.ranking, self.columns, self.hidden, self.foundations, self.cells, self.reserve,
            self.talon, self.turned, self.turnovers, self.score,
        )  # fmt: skip

    def _raise(self, foundations: tuple[Cards, ...]) -> None:
        self.foundations, self.heights = foundations, tuple(map(len, foundations))

    def settle(self, changed: Iterable[int], points: int) -> None:
        """Finishes a position that is being made: whole runs leave, bare cards turn up, and the move is scored."""
        scoring = self.rules.scoring
        for index in changed:
            while self.rules.runs_leave and _is_whole_run(self.columns[index][self.hidden[index] :][-KING:]):
                self._raise(self.foundations + (self.columns[index][-KING:],))
                self.columns, points = _with(self.columns, index, self.columns[index][:-KING]), points + scoring.run
            if 0 < self.hidden[index] == len(self.columns[index]):
                self.hidden, points = _with(self.hidden, index, self.hidden[index] - 1), points + scoring.turned_up
        self.score = scoring.added(self.score, points + scoring.move)

    # The state of the game

    def is_stuck(self) -> bool:
        """A run that a draw finishes counts as cards that move."""
        for _ in self.options():
            return False
        if self.rules.draw or not self.can_draw:
            return not [card for card in self.within_reach() if self.has_place(card)]
        after = self.after(DRAW)
        return after.heights == self.heights and after.is_stuck()

    def dead_end_search(self) -> DeadEndSearch:
        return DeadEndSearch.settled(False) if self.won else search_for_dead_end(self)

    def key(self) -> object:
        """The copies of a face are as good as each other."""
        piles = self.columns + (self.talon,)
        if self.rules.packs > 1:
            piles = tuple([tuple([card[:2] for card in pile]) for pile in piles])
        turnovers = self.turnovers if self.rules.passes else 0
        return piles, self.hidden, tuple(sorted(self.cells)), len(self.reserve), self.turned, turnovers

    def progress(self) -> int:
        bearers = self.ranking.bearers
        built = [1 for column in self.columns for under, card in zip(column, column[1:]) if under in bearers[card]]
        room = self.cells.count("") + 2 * self.columns.count(())
        return 2 * sum(self.heights) + len(built) + room - 3 * sum(self.hidden) - len(self.talon) - len(self.reserve)

    def unseen(self) -> Cards:
        """A draw shows every card that it turns, so after one pass the whole stock has been seen."""
        face_down = [card for column, hidden in zip(self.columns, self.hidden) for card in column[:hidden]]
        return tuple(face_down) + self.reserve[:-1] + (() if self.turnovers else self.stock)

    def with_unseen(self, cards: Cards) -> Building:
        other, columns = self._copy(), []
        for column, hidden in zip(self.columns, self.hidden):
            columns.append(cards[:hidden] + column[hidden:])
            cards = cards[hidden:]
        count = len(self.reserve[:-1])
        other.columns, other.reserve = tuple(columns), cards[:count] + self.reserve[-1:]
        other.talon = self.talon if self.turnovers else self.waste + cards[count:]
        return other


def _with(items: tuple[Item, ...], index: int, item: Item) -> tuple[Item, ...]:
    return items[:index] + (item,) + items[index + 1 :]


def _is_whole_run(cards: Cards) -> bool:
    return len(cards) == KING and [card[:2] for card in reversed(cards)] == [rank + cards[0][1] for rank in RANKS]
