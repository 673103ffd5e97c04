"""Spider's rules."""

from __future__ import annotations

from ...cards.dead_end import DeadEndSearch
from ...cards.faces import KING, face_of
from ...cards.position import Position
from ..shuffling import Shuffling
from ..stock import DRAW
from .column import RANK_OF, Column, continues, fits
from .moves import COLUMNS, is_card_move, source_of, target_of, written

WIDTH = len(COLUMNS)
RUNS = 8
# The column of each card that is dealt to the table.
DEALING_ORDER = list(range(WIDTH)) * 4 + [0, 3, 6, 9] + list(range(WIDTH))
FIRST_SCORE = 500
PER_RUN = 100


class Spider(Position):
    """`stock` is in drawing order. `finished` holds the runs that have left, each from its king down."""

    def __init__(
        self,
        columns: tuple[Column, ...],
        stock: tuple[str, ...],
        finished: tuple[tuple[str, ...], ...] = (),
        score: int = FIRST_SCORE,
    ) -> None:
        self.columns = columns
        self.stock = stock
        self.finished = finished
        self.score = score

    @staticmethod
    def deal(deck: tuple[str, ...]) -> Spider:
        piles: list[tuple[str, ...]] = [()] * WIDTH
        for card, index in zip(deck, DEALING_ORDER):
            piles[index] += (card,)
        return Spider(tuple([Column(cards, len(cards) - 1) for cards in piles]), deck[len(DEALING_ORDER) :])

    @property
    def won(self) -> bool:
        return len(self.finished) == RUNS

    @property
    def draws_left(self) -> int:
        return len(self.stock) // WIDTH

    @property
    def can_draw(self) -> bool:
        sizes = [len(column.cards) for column in self.columns]
        return bool(self.stock) and (0 not in sizes or sum(sizes) < WIDTH)

    def by_rank(self) -> list[list[int]]:
        """For each rank up to one above a king, the columns that end in it. The empty ones are under 0."""
        found: list[list[int]] = [[] for _ in range(KING + 2)]
        for index, column in enumerate(self.columns):
            found[column.rank].append(index)
        return found

    def card_moves(self) -> list[str]:
        by_rank, moves = self.by_rank(), []
        for source, column in enumerate(self.columns):
            for card in column.run:
                for target in by_rank[RANK_OF[card[0]] + 1] + by_rank[0]:
                    moves.append(written(card, source, target))
        return moves

    def legal(self) -> list[str]:
        return self.card_moves() + [DRAW] if self.can_draw else self.card_moves()

    def carried(self, move: str) -> tuple[str, ...]:
        """The cards that a legal move takes, the one that it names first."""
        column = self.columns[source_of(move)]
        return column.run[-column.count_from(move) :]

    def refusal(self, move: str) -> str:
        if self.won:
            return "game_over"
        if move == DRAW:
            return "" if self.can_draw else "fill_columns_first" if self.stock else "stock_empty"
        if not is_card_move(move):
            return "other_game"
        face, source, target = move[:2], self.columns[source_of(move)], self.columns[target_of(move)]
        if face not in map(face_of, source.run):
            return "not_a_run" if face in map(face_of, source.cards[source.hidden :]) else "not_in_that_column"
        if move[2] == move[3]:
            return "same_column"
        if not target.cards or fits(face, target.cards[-1]):
            return ""
        return "king_needs_space" if RANK_OF[face[0]] == KING else "one_rank_higher"

    def after(self, move: str) -> Spider:
        columns, stock, finished, score = list(self.columns), self.stock, self.finished, self.score - 1
        if move == DRAW:
            laid, stock = [(index, stock[index : index + 1]) for index in range(WIDTH)], stock[WIDTH:]
        else:
            cards, source = self.carried(move), source_of(move)
            columns[source] = columns[source].without(len(cards))
            laid = [(target_of(move), cards)]
        for index, cards in laid:
            column = Column(columns[index].cards + cards, columns[index].hidden)
            if len(column.run) == KING:
                column, finished, score = column.without(KING), finished + (column.run,), score + PER_RUN
            columns[index] = column
        return Spider(tuple(columns), stock, finished, score)

    def _has_card_move(self) -> bool:
        ranks = [column.rank for column in self.columns]
        for column in self.columns:
            for card in column.run:
                if 0 in ranks or RANK_OF[card[0]] + 1 in ranks:
                    return True
        return False

    def is_stuck(self) -> bool:
        """A run that a draw finishes counts as cards that move."""
        position = self
        while not position._has_card_move() and len(position.finished) == len(self.finished):
            if not position.stock:
                return True
            position = position.after(DRAW)
        return False

    def dead_end_search(self) -> DeadEndSearch:
        if self.won or self.stock or self.is_stuck():
            return DeadEndSearch.settled(not self.won and self.is_stuck())
        columns, hidden = [column.cards for column in self.columns], [column.hidden for column in self.columns]
        return Shuffling(fits, continues, 0, []).search(columns, hidden, ())

    def key(self) -> object:
        """By faces: the copies of one are as good as each other."""
        columns = tuple([str(column.hidden) + ":" + column.faces() for column in self.columns])
        return columns, "".join([card[:2] for card in self.stock])

    def progress(self) -> int:
        in_order = sum([len(column.run) - column.hidden for column in self.columns])
        return in_order + KING * len(self.finished)

    def unseen(self) -> tuple[str, ...]:
        return tuple([card for column in self.columns for card in column.cards[: column.hidden]]) + self.stock

    def with_unseen(self, cards: tuple[str, ...]) -> Spider:
        columns = []
        for column in self.columns:
            columns.append(Column(cards[: column.hidden] + column.cards[column.hidden :], column.hidden))
            cards = cards[column.hidden :]
        return Spider(tuple(columns), cards, self.finished, self.score)

    def __str__(self) -> str:
        suits = " ".join([run[0][1] for run in self.finished]) or "none"
        lines = ["Draws left: " + str(self.draws_left) + "   Finished: " + suits, "", " " + "   ".join(COLUMNS)]
        for row in range(max([len(column.cards) for column in self.columns])):
            cells = [
                "  " if row >= len(column.cards) else "##" if row < column.hidden else face_of(column.cards[row])
                for column in self.columns
            ]
            lines.append("  ".join(cells).rstrip())
        return "\n".join(lines)
