"""Klondike, drawing one card or three."""

from __future__ import annotations

from ..errors import IllegalMoveError
from .cards import CARDS, DRAW, KING, RANK, RANKS, SUITS, is_red

COLUMNS = "1234567"
FOUNDATION = "f"
# Where a card can be, besides columns 0-6.
IN_WASTE = -1
ON_FOUNDATION = -2
OUT_OF_REACH = -3


def _parents(card: str) -> tuple[str, ...]:
    if RANK[card] == KING:
        return ("",)
    return tuple(RANKS[RANK[card]] + suit for suit in ("CS" if is_red(card) else "DH"))


# The cards that each card may lie on in a column; "" is an empty column.
PARENTS = {card: _parents(card) for card in CARDS}


class Klondike:
    """Columns list their buried card first, and `hidden` counts each one's face-down cards.

    `talon` is the waste, bottom first, followed by the stock in drawing order; the first
    `turned` of its cards are the waste. `heights` follows the order of SUITS.
    """

    def __init__(
        self,
        draw: int,
        columns: tuple[tuple[str, ...], ...],
        hidden: tuple[int, ...],
        heights: tuple[int, ...],
        talon: tuple[str, ...],
        turned: int = 0,
        turnovers: int = 0,
        score: int = 0,
    ) -> None:
        self.draw = draw
        self.columns = columns
        self.hidden = hidden
        self.heights = heights
        self.talon = talon
        self.turned = turned
        self.turnovers = turnovers
        self.score = score

    @staticmethod
    def deal(deck: tuple[str, ...], draw: int) -> Klondike:
        columns: list[tuple[str, ...]] = [()] * 7
        for card, (_, column) in zip(deck, dealing_order()):
            columns[column] += (card,)
        return Klondike(draw, tuple(columns), tuple(range(7)), (0, 0, 0, 0), deck[28:])

    @property
    def waste(self) -> tuple[str, ...]:
        return self.talon[: self.turned]

    @property
    def stock(self) -> tuple[str, ...]:
        return self.talon[self.turned :]

    @property
    def won(self) -> bool:
        return sum(self.heights) == len(CARDS)

    @property
    def status(self) -> str:
        if self.won:
            return "won"
        tops = self._tops()
        for card in self.within_reach() + self.movable():
            if self._destinations(card, tops):
                return "playing"
        return "stuck"

    def foundation(self, suit: str) -> list[str]:
        return [rank + suit for rank in RANKS[: self.heights[SUITS.index(suit)]]]

    def goes_up(self, card: str) -> bool:
        return self.heights[SUITS.index(card[1])] == RANK[card] - 1

    def movable(self) -> list[str]:
        """The cards that can be picked up now, whether or not they have anywhere to go."""
        cards = [self.talon[self.turned - 1]] if self.turned else []
        for column, hidden in zip(self.columns, self.hidden):
            cards.extend(column[hidden:])
        cards.extend(RANKS[height - 1] + suit for suit, height in zip(SUITS, self.heights) if height)
        return cards

    def within_reach(self) -> list[str]:
        """The cards that top the waste now or after some clicks on the stock, soonest first."""
        return [self.talon[index] for index in clicks_to_reach(len(self.talon), self.turned, self.draw)[0]]

    def where(self, card: str) -> int:
        """The column of a card that can be picked up, or IN_WASTE, ON_FOUNDATION or OUT_OF_REACH."""
        if self.turned and self.talon[self.turned - 1] == card:
            return IN_WASTE
        for index, column in enumerate(self.columns):
            if card in column:
                return index if column.index(card) >= self.hidden[index] else OUT_OF_REACH
        return ON_FOUNDATION if self.heights[SUITS.index(card[1])] == RANK[card] else OUT_OF_REACH

    def _tops(self) -> list[str]:
        return [column[-1] if column else "" for column in self.columns]

    def _destinations(self, card: str, tops: list[str]) -> list[str]:
        parents = PARENTS[card]
        moves = [card + FOUNDATION] if self.goes_up(card) and (card in tops or card in self.talon) else []
        if parents[0] in tops or parents[-1] in tops:
            moves.extend(card + name for name, top in zip(COLUMNS, tops) if top in parents)
        return moves

    def legal(self) -> list[str]:
        if self.won:
            return []
        tops = self._tops()
        moves = [move for card in self.movable() for move in self._destinations(card, tops)]
        return moves + [DRAW] if self.talon else moves

    def refusal(self, move: str) -> str:
        if self.won:
            return "game_over"
        if move == DRAW:
            return "" if self.talon else "stock_empty"
        card, target = move[:2], move[2:]
        if card not in RANK or len(target) != 1 or target not in COLUMNS + FOUNDATION:
            return "other_game"
        source = self.where(card)
        if source == OUT_OF_REACH:
            return "out_of_reach"
        if move in self._destinations(card, self._tops()):
            return ""
        if source == (ON_FOUNDATION if target == FOUNDATION else int(target) - 1):
            return "already_there"
        if target == FOUNDATION:
            return "covered" if self.goes_up(card) else "foundation_order"
        return "column_order" if self.columns[int(target) - 1] else "kings_only"

    def play(self, move: str) -> Klondike:
        reason = self.refusal(move)
        if reason:
            raise IllegalMoveError(reason)
        return self._click_stock() if move == DRAW else self._move_card(move[:2], move[2])

    def _click_stock(self) -> Klondike:
        turned, turnovers, score = min(self.turned + self.draw, len(self.talon)), self.turnovers, self.score
        if self.turned == len(self.talon):
            turned, turnovers = 0, turnovers + 1
            cost = 100 if self.draw == 1 else 20 if turnovers > 2 else 0
            score = max(0, score - cost)
        return Klondike(self.draw, self.columns, self.hidden, self.heights, self.talon, turned, turnovers, score)

    def _move_card(self, card: str, target: str) -> Klondike:
        columns, hidden, heights = list(self.columns), list(self.hidden), list(self.heights)
        talon, turned, points = self.talon, self.turned, 0
        run: tuple[str, ...] = (card,)
        source = self.where(card)
        if source == IN_WASTE:
            talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
            points = 0 if target == FOUNDATION else 5
        elif source == ON_FOUNDATION:
            heights[SUITS.index(card[1])] -= 1
            points = -15
        else:
            depth = columns[source].index(card)
            columns[source], run = columns[source][:depth], columns[source][depth:]
            if depth and depth == hidden[source]:
                hidden[source] -= 1
                points = 5
        if target == FOUNDATION:
            heights[SUITS.index(card[1])] += 1
            points += 10
        else:
            columns[int(target) - 1] += run
        score = max(0, self.score + points)
        return Klondike(self.draw, tuple(columns), tuple(hidden), tuple(heights), talon, turned, self.turnovers, score)

    def key(self) -> object:
        return self.columns, self.hidden, self.talon, self.turned


def dealing_order() -> list[tuple[int, int]]:
    """The row and column of each of a deck's first 28 cards."""
    return [(row, column) for row in range(7) for column in range(row, 7)]


_reach_cache: dict[tuple[int, int, int], tuple[list[int], dict[int, int]]] = {}


def clicks_to_reach(size: int, turned: int, draw: int) -> tuple[list[int], dict[int, int]]:
    """The talon indices that can top the waste, soonest first, and the clicks that each takes."""
    key = (size, turned, draw)
    if key not in _reach_cache:
        order: list[int] = []
        clicks: dict[int, int] = {}
        count = 0
        while turned - 1 not in clicks:
            clicks[turned - 1] = count
            order.append(turned - 1)
            turned = 0 if turned == size else min(turned + draw, size)
            count += 1
        # Index -1 stood for the empty waste.
        clicks.pop(-1, 0)
        _reach_cache[key] = [index for index in order if index >= 0], clicks
    return _reach_cache[key]
