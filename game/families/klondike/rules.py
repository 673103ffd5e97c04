"""Klondike's rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.dead_end import DeadEndSearch
from ...cards.faces import FACES, KING, RANK, RANKS, SUITS, is_red
from ...cards.position import Position
from ..stock import DRAW
from .dead_end import is_dead_end
from .talon import Reach, reach_of

if TYPE_CHECKING:
    from .scoring import Scoring

COLUMNS = "1234567"
FOUNDATION = "f"
DEALT_TO_COLUMNS = 28
# Where a card can be, besides columns 0-6.
IN_WASTE = -1
ON_FOUNDATION = -2
OUT_OF_REACH = -3


def _parents(card: str) -> tuple[str, ...]:
    if RANK[card] == KING:
        return ("",)
    return tuple(RANKS[RANK[card]] + suit for suit in ("CS" if is_red(card) else "DH"))


# The cards that each card may lie on in a column; "" is an empty column.
PARENTS = {card: _parents(card) for card in FACES}


class Variant:
    """`passes` is how often the stock may be gone through; None is no limit."""

    def __init__(self, draw: int, scoring: Scoring, passes: int | None = None) -> None:
        self.draw = draw
        self.scoring = scoring
        self.passes = passes


class Klondike(Position):
    """Columns list their buried card first, and `hidden` counts each one's face-down cards.

    `talon` is the waste, bottom first, followed by the stock in drawing order; the first
    `turned` of its cards are the waste. `heights` follows the order of SUITS.
    """

    def __init__(
        self,
        variant: Variant,
        columns: tuple[tuple[str, ...], ...],
        hidden: tuple[int, ...],
        heights: tuple[int, ...],
        talon: tuple[str, ...],
        turned: int = 0,
        turnovers: int = 0,
        score: int = 0,
    ) -> None:
        self.variant = variant
        self.draw = variant.draw
        self.columns = columns
        self.hidden = hidden
        self.heights = heights
        self.talon = talon
        self.turned = turned
        self.turnovers = turnovers
        self.score = score

    @staticmethod
    def deal(deck: tuple[str, ...], variant: Variant) -> Klondike:
        columns: list[tuple[str, ...]] = [()] * len(COLUMNS)
        for card, (_, column) in zip(deck, dealing_order()):
            columns[column] += (card,)
        hidden, talon = tuple(range(len(COLUMNS))), deck[DEALT_TO_COLUMNS:]
        return Klondike(variant, tuple(columns), hidden, (0, 0, 0, 0), talon, score=variant.scoring.start)

    @property
    def waste(self) -> tuple[str, ...]:
        return self.talon[: self.turned]

    @property
    def stock(self) -> tuple[str, ...]:
        return self.talon[self.turned :]

    @property
    def won(self) -> bool:
        return sum(self.heights) == len(FACES)

    @property
    def can_turn_over(self) -> bool:
        return bool(self.talon) and (self.variant.passes is None or self.turnovers + 1 < self.variant.passes)

    def is_stuck(self) -> bool:
        tops = self._tops()
        for card in self.within_reach() + self.movable():  # noqa: SIM110 (a generator is slow on the page)
            if self._destinations(card, tops):
                return False
        return True

    def dead_end_search(self) -> DeadEndSearch:
        is_dead = not self.won and is_dead_end(self.columns, self.hidden, self.heights, self.within_reach())
        return DeadEndSearch.settled(is_dead)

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
        return [self.talon[index] for index in self.reach().order]

    def reach(self) -> Reach:
        return reach_of(len(self.talon), self.turned, self.draw, self.can_turn_over)

    def clicks_to(self, card: str) -> int:
        """For a card that is within reach."""
        return self.reach().clicks[self.talon.index(card)]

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
        return moves + [DRAW] if self.turned < len(self.talon) or self.can_turn_over else moves

    def refusal(self, move: str) -> str:
        if self.won:
            return "game_over"
        if move == DRAW:
            can_draw = self.turned < len(self.talon) or self.can_turn_over
            return "" if can_draw else "no_passes_left" if self.talon else "stock_empty"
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

    def after(self, move: str) -> Klondike:
        return self._click_stock() if move == DRAW else self._move_card(move[:2], move[2])

    def _click_stock(self) -> Klondike:
        turned, turnovers, score = min(self.turned + self.draw, len(self.talon)), self.turnovers, self.score
        if self.turned == len(self.talon):
            turned, turnovers = 0, turnovers + 1
            score = self.variant.scoring.after_turnover(score, turnovers)
        return Klondike(self.variant, self.columns, self.hidden, self.heights, self.talon, turned, turnovers, score)

    def _move_card(self, card: str, target: str) -> Klondike:
        columns, hidden, heights = list(self.columns), list(self.hidden), list(self.heights)
        talon, turned, scoring, points = self.talon, self.turned, self.variant.scoring, 0
        run: tuple[str, ...] = (card,)
        source = self.where(card)
        if source == IN_WASTE:
            talon, turned = talon[: turned - 1] + talon[turned:], turned - 1
            points = 0 if target == FOUNDATION else scoring.waste_to_column
        elif source == ON_FOUNDATION:
            heights[SUITS.index(card[1])] -= 1
            points = scoring.off_foundation
        else:
            depth = columns[source].index(card)
            columns[source], run = columns[source][:depth], columns[source][depth:]
            if depth and depth == hidden[source]:
                hidden[source] -= 1
                points = scoring.turned_up
        if target == FOUNDATION:
            heights[SUITS.index(card[1])] += 1
            points += scoring.to_foundation
        else:
            columns[int(target) - 1] += run
        score = scoring.added(self.score, points)
        return Klondike(
            self.variant, tuple(columns), tuple(hidden), tuple(heights), talon, turned, self.turnovers, score
        )

    def key(self) -> object:
        return self.columns, self.hidden, self.talon, self.turned, self.turnovers if self.variant.passes else 0

    def progress(self) -> int:
        return 2 * sum(self.heights) - 3 * sum(self.hidden) - len(self.talon)

    def unseen(self) -> tuple[str, ...]:
        """A draw shows every card that it turns, so after one pass the whole stock has been seen."""
        face_down = [card for column, hidden in zip(self.columns, self.hidden) for card in column[:hidden]]
        return tuple(face_down) + (() if self.turnovers else self.stock)

    def with_unseen(self, cards: tuple[str, ...]) -> Klondike:
        columns = []
        for column, hidden in zip(self.columns, self.hidden):
            columns.append(cards[:hidden] + column[hidden:])
            cards = cards[hidden:]
        talon = self.talon if self.turnovers else self.waste + cards
        return Klondike(
            self.variant, tuple(columns), self.hidden, self.heights, talon, self.turned, self.turnovers, self.score
        )

    def __str__(self) -> str:
        tops = [(self.foundation(suit) or ["-" + suit])[-1] for suit in SUITS]
        lines = [
            "Stock: " + str(len(self.stock)) + "   Waste: " + (" ".join(self.waste[-self.draw :]) or "empty"),
            "Foundations: " + " ".join(tops),
            "",
            " " + "   ".join(COLUMNS),
        ]
        for row in range(max(len(column) for column in self.columns)):
            cells = [
                "  " if row >= len(column) else "##" if row < hidden else column[row]
                for column, hidden in zip(self.columns, self.hidden)
            ]
            lines.append("  ".join(cells).rstrip())
        return "\n".join(lines)


def dealing_order() -> list[tuple[int, int]]:
    """The row and column of each of a deck's first 28 cards."""
    return [(row, column) for row in range(len(COLUMNS)) for column in range(row, len(COLUMNS))]
