"""The boards of building games, ShootMe's digits for Klondike, and FreeCell's standard notation."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import CELLS, FOUNDATION, GONE, RESERVE, STOCK, UNKNOWN, WASTE, Board
from ...boards.form import ENDLESS, Form
from ...cards.errors import NotationError
from ...cards.faces import KING, RANKS, SUITS
from ...cards.typed import is_number, items, read_cards
from .dead_ends import is_klondike
from .layout.piles import COLUMNS, FOUNDATIONS
from .moves import CELL, target_of
from .parameters import ANY_CARDS, Ranking
from .rules import Building

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ...boards.board import Place
    from . import BuildingGame
    from .parameters import Rules

SHOOTME_DIGITS = 156
# More digits than this in one run are taken for a ShootMe deal of the wrong length, not for a deal number.
LONGEST_NUMBER = 30
# A board that is being edited may have more cards than the pack.
MOST_STAND_INS = 240
# In FreeCell's standard notation. An eighth cell cannot be `h`.
HOME, CELL_LETTERS = "h", "abcdefgi"


class BuildingForm(Form):
    def __init__(self, game: BuildingGame) -> None:
        self._rules = rules = game.rules
        # Such a board follows the letter of the rules, which no fast solver or shortcut does.
        self._disordered = rules.but(group=ANY_CARDS) if rules.lifts_disorder else rules
        self._disordered.game = game.id
        self._mock_ranking: Ranking | None = None
        self.rows, self.order, self.face_down = tuple(map(len, rules.rows)), tuple(rules.order), rules.face_down
        self.columns = COLUMNS[: rules.width]
        self._foundations = (FOUNDATION,) if rules.runs_leave else tuple(FOUNDATIONS[: len(SUITS) * rules.packs])
        others = (
            (CELLS, rules.cells),
            (RESERVE, rules.reserve),
            (STOCK, rules.stock),
            (WASTE, rules.draw and rules.stock),
        )
        self.most = dict(others)
        self.most.update(dict.fromkeys(self.columns + self._foundations, len(rules.pack)))
        self.piles = self.columns + self._foundations + tuple([pile for pile, size in others if size])
        self.most_turnovers = 0 if not rules.draw else rules.passes - 1 if rules.passes else ENDLESS
        self.most_drawn = {} if rules.runs_leave else dict.fromkeys(self._foundations, 1)
        self.has_base = rules.starts_up
        self.has_json = True
        sizes = [self.order.count(column) for column in range(rules.width)]
        # For each column, the cards that it is dealt and how many of them are face down.
        self._deals = [list(zip(sizes, self.face_down or (0,) * rules.width))]
        if any(row[-1] - row[0] >= len(row) for row in rules.rows):
            # Where we spread a short row out, as in Spider, most programs deal it to the first columns.
            self._deals.append(sorted(self._deals[0], reverse=True))
        super().__init__(game)
        self.needs_suits = len(self.suits) > 1

    def board_of(self, position: Building) -> Board:
        runs = [card for run in position.foundations for card in run]
        piles = dict(zip(self._foundations, [runs] if self._rules.runs_leave else map(list, position.foundations)))
        piles.update(zip(self.columns, map(list, position.columns)))
        piles[CELLS], piles[RESERVE] = [card or GONE for card in position.cells], list(position.reserve)
        piles[STOCK], piles[WASTE] = list(position.stock), list(position.waste)
        base = position.ranking.ranks[0] * self.has_base
        return Board(piles, dict(zip(self.columns, position.hidden)), position.turnovers, base)

    def _built(self, board: Board, rules: Rules, ranking: Ranking) -> Building:
        runs = tuple(board[FOUNDATION])
        foundations = [tuple(board[pile]) for pile in self._foundations]
        if rules.runs_leave:
            foundations = [runs[start : start + KING] for start in range(0, len(runs), KING)]
        return Building(
            rules,
            ranking,
            tuple([tuple(board[pile]) for pile in self.columns]),
            tuple([board.hidden.get(pile, 0) for pile in self.columns]),
            tuple(foundations),
            tuple(["" if card == GONE else card for card in board[CELLS]]),
            tuple(board[RESERVE]),
            tuple(board[WASTE] + board[STOCK]),
            len(board[WASTE]),
            board.turnovers,
        )

    def position_of(self, board: Board) -> Building:
        rules = self._rules
        position = self._built(board, rules, rules.ranking(board.base or RANKS[0]))
        if any(position.run_start(index) > hidden for index, hidden in enumerate(position.hidden)):
            position.rules = self._disordered
        position.settle(range(rules.width), 0)
        position.score = rules.scoring.of_cards_up(sum(position.heights))
        return position

    def stand_ins(self) -> Iterator[str]:
        """No king builds on another, so they make no runs and no moves."""
        return iter(["KS"] + ["KS~" + str(number + 1) for number in range(1, MOST_STAND_INS)])

    def mock_up(self, board: Board) -> Building:
        self._mock_ranking = self._mock_ranking or Ranking(self._rules, RANKS[0], ("KS",) * MOST_STAND_INS)
        return self._built(board, self._rules, self._mock_ranking)

    def is_unseen(self, board: Board, place: Place) -> bool:
        pile, index = place
        if pile == RESERVE:
            return index < len(board[RESERVE]) - 1
        return not board.turnovers if pile == STOCK else index < board.hidden.get(pile, 0)

    def in_view(self, position: Building) -> list[str]:
        return [column[-1] for column in position.columns if column] + [
            card for card in position.cells + position.reserve[-1:] + position.waste[-1:] if card
        ]

    def put_on_foundation(self, board: Board, card: str) -> bool:
        """Any card of a finished run stands for all of it."""
        if self._rules.runs_leave:
            board[FOUNDATION].extend([rank + card[1] for rank in reversed(RANKS)])
            return True
        ranks = self._rules.ranking(board.base or RANKS[0]).ranks
        for pile in self._foundations:
            if pile[-1] == card[1] and not board[pile]:
                board.piles[pile] = [rank + card[1] for rank in ranks[: ranks.index(card[0]) + 1]]
                return True
        return False

    def followers(self, board: Board, card: str) -> list[str]:
        parents = self._rules.ranking(board.base or RANKS[0]).parents
        faces = [rank + suit for suit in self.suits for rank in RANKS if card in parents[rank + suit]]
        return sorted(faces, key=lambda face: (face[1] != card[1], face))

    def foundation_order(self, board: Board, pile: str) -> list[str]:
        if self._rules.runs_leave or (self.has_base and not board.base):
            return []
        return [rank + pile[-1] for rank in self._rules.ranking(board.base or RANKS[0]).ranks]

    def standard_notation(self, start: Building, line: list[str]) -> list[str]:
        if not self._rules.cells or self._rules.stock or self._rules.reserve:
            return []
        position, moves = start, []
        for move in line:
            moves.append(_in_standard_notation(position, move))
            position = position.after(move)
        return moves if all(moves) else []

    def completed(self, board: Board) -> Board:
        rules, stock = self._rules, len(board[STOCK])
        table = [(len(board[pile]), board.hidden.get(pile, 0)) for pile in self.columns]
        for deal in self._deals if stock + len(board[WASTE]) == rules.stock else ():
            # A table that is still as it was dealt may be written without marking its face-down cards.
            if table == [(size, 0) for size, _ in deal]:
                board.hidden = {pile: hidden for pile, (_, hidden) in zip(self.columns, deal)}
        dealt = sorted(self.face_down or (0,) * rules.width)
        for (count, pile), most in zip(sorted([(board.hidden.get(pile, 0), pile) for pile in self.columns]), dealt):
            if count > most:
                raise self.error("face_down", board, (pile, 0))
        for pile in self.columns if board[RESERVE] else ():
            if not board[pile]:
                raise self.error("reserve", board, (pile, 0))
        if stock + len(board[WASTE]) > rules.stock:
            raise self.error("talon_size", count=stock + len(board[WASTE]), size=rules.stock)
        if rules.runs_leave:
            self._add_unlisted_runs(board)
        is_whole = len(board.cards(self.piles)) == len(self.pack)
        if is_whole and stock and not rules.draw and (rules.stock - stock) % rules.width:
            raise self.error("stock_size", count=stock, size=rules.stock, step=rules.width)
        return board

    def forced_parents(self) -> dict[str, tuple[str, ...]]:
        return self._rules.ranking(RANKS[0]).parents if self._rules.lifts_disorder else {}

    def dealt_sizes(self) -> list[list[int]]:
        return [[size for size, _ in deal] for deal in self._deals]

    def could_be_reached(self, board: Board) -> bool:
        return any(
            all(self._could_grow(board, pile, *dealt) for pile, dealt in zip(self.columns, deal))
            for deal in self._deals
        )

    def _could_grow(self, board: Board, pile: str, size: int, face_down: int) -> bool:
        """A column is what is left of its deal, then cards that were built on it or dealt from the stock."""
        rules, hidden, cards = self._rules, board.hidden.get(pile, 0), [card.upper() for card in board[pile]]
        parents = rules.ranking(board.base or RANKS[0]).parents
        left = size if hidden == face_down else hidden + 1
        pairs = [pair for pair in zip(cards[left - 1 :], cards[left:]) if UNKNOWN not in pair]
        unbuilt = [card for under, card in pairs if under not in parents[card]]
        rows_dealt = 0 if rules.draw else -((len(board[STOCK]) - rules.stock) // rules.width)
        return hidden <= face_down and (rules.group == ANY_CARDS or len(unbuilt) <= rows_dealt)

    def _add_unlisted_runs(self, board: Board) -> None:
        count, odd = divmod(len(self.pack) - len(board.cards(self.piles)), KING)
        left = self.tally(board)[0]
        suits = [suit for suit in self.suits for _ in range(min([left.count(rank + suit) for rank in RANKS]))]
        if count > 0 and not odd and len(suits) >= count:
            if len(suits) > count and len(set(suits)) > 1 and UNKNOWN in board.cards(self.piles):
                raise self.error("which_runs", count=count)
            for suit in suits[:count]:
                self.put_on_foundation(board, RANKS[-1] + suit)

    def other_format(self, text: str) -> tuple[str, ...] | None:
        typed = items(text)
        digits = "".join(typed)
        is_long = is_number(digits) and (len(digits) == SHOOTME_DIGITS or max(map(len, typed)) > LONGEST_NUMBER)
        return _shootme(digits) if is_long and is_klondike(self._rules) else None


def _in_standard_notation(position: Building, move: str) -> str:
    """Or "" for a card that comes back from a foundation, since `h` would not say which."""
    (source, cards), target, names = position.lifted(move), target_of(move), position.rules.names
    if source < 0 and source != CELL:
        return ""
    start = CELL_LETTERS[position.cells.index(cards[0])] if source == CELL else names[source]
    if target < 0:
        return start + (CELL_LETTERS[position.cells.index("")] if target == CELL else HOME)
    # A space takes as many cards as can go, unless the move says how many.
    most = max([len(run) for at, run, to in position.options() if (at, to) == (source, target)])
    return start + names[target] + ("v" + str(len(cards))) * (len(cards) < most)


def _shootme(digits: str) -> tuple[str, ...]:
    if len(digits) != SHOOTME_DIGITS:
        raise NotationError("shootme_length", count=len(digits))
    cards = []
    for start in range(0, SHOOTME_DIGITS, 3):
        rank, suit = int(digits[start : start + 2]), int(digits[start + 2])
        if not (1 <= rank <= len(RANKS) and 1 <= suit <= len(SUITS)):
            raise NotationError("shootme_card", item=digits[start : start + 3], place=start // 3 + 1)
        cards.append(RANKS[rank - 1] + SUITS[suit - 1])
    return read_cards(cards)
