"""Gives each card of a layout its place on one game's board."""

from __future__ import annotations

from itertools import pairwise

import numpy as np

from ..boards.board import CELLS, FOUNDATION, GONE, RESERVE, SHAPE, STOCK, UNKNOWN, WASTE, Board
from ..boards.form import Form
from ..cards.errors import InputError
from ..cards.faces import KING, RANKS
from .faces import Faces
from .layouts import HEIGHT, IN_LINE, Layout
from .sight import Card, Sight

# A card that lies apart from the others must be this likely to be one.
SURE_ALONE = 0.8
# Two ways to tell the waste from the foundations must differ by this much, or the card is doubtful.
CLEAR_LEAD = 1.5
# A face-down stock has a back's colour, within this.
SAME_BACK = 26


class Seating:
    """`merit` says how well the picture suits this game, in about a card a point."""

    def __init__(self, form: Form, sight: Sight, layout: Layout) -> None:
        self.form, self._sight, self._layout = form, sight, layout
        self._loose = sorted([card for card in layout.loose if card.chance > SURE_ALONE], key=lambda card: card.x)
        self._laid = [card for pile in layout.piles for card in pile]
        self._runs = layout.piles if form.columns else []
        self.faces = Faces(form, self._laid + self._loose, self._runs)
        self._seat()
        hidden = [card for pile in form.piles if FOUNDATION + "-" in pile for card in self.board[pile][:-1]]
        if hidden:
            self.faces = Faces(form, list(self.places), self._runs, hidden)
            self._loose = [card for card in self._loose if card in self.places]
            self._seat()
        self.unplaced = [card for card in sight.cards if card not in self.places and card.chance > SURE_ALONE]
        left_out = [card for card in layout.loose if card in self.unplaced]
        self.merit = layout.merit - 1.5 * len(left_out) + 0.4 * self.faces.fit + self._soundness()

    def _soundness(self) -> float:
        form, board = self.form, self.board
        parents = form.forced_parents()
        pairs = [(self.faces[under], self.faces[card]) for run in self._runs for under, card in pairwise(run)]
        runs = sum(0.3 if under in parents[card] else -1 for under, card in pairs) if parents else 0
        # A late game is rare, and any few cards would pass for one.
        merit = runs + 2.5 * form.could_be_reached(board) - 0.1 * board[SHAPE].count(GONE)
        merit -= 2 * (not form.is_unseen(board, (STOCK, 1)) and STOCK in form.piles and len(self._fan()) < 4)
        try:
            form.start(board)
        except InputError:
            return merit - (0 if form.discards else min(4, 0.25 * abs(len(form.pack) - len(board.cards(form.piles)))))
        return merit + 1

    def _put(self, card: Card, pile: str) -> None:
        self.places[card] = pile, len(self.board[pile])
        self.board.piles[pile].append(self.faces[card])

    def _seat(self) -> None:
        form = self.form
        self.board = Board({pile: [] for pile in form.piles}, {})
        self.places: dict[Card, tuple[str, int]] = {}
        # The cards whose pile is a guess.
        self.guessed: list[Card] = []
        self._seat_columns() if form.columns else self._seat_shape()

    # Shapes

    def _seat_shape(self) -> None:
        form, board, piles = self.form, self.board, self._layout.piles
        assert form.shape
        if form.order:
            piles = [piles[column][row : row + 1] for column, row in zip(form.order, form.shape.row)]
        remaining = sum(1 << place for place, pile in enumerate(piles) if pile)
        for place in reversed(range(len(piles))):
            remaining |= bool(remaining & form.shape.covers[place]) << place
        for place, pile in enumerate(piles):
            self._put(pile[0], SHAPE) if pile else board[SHAPE].append(UNKNOWN if remaining >> place & 1 else GONE)
        is_stock_open = not form.is_unseen(board, (STOCK, 1))
        top = FOUNDATION if FOUNDATION in form.piles else WASTE
        if is_stock_open:
            self._seat_open_stock()
            return
        fan = self._fan()
        shown = (
            fan[-3:] if fan and top == WASTE else (fan or sorted(self._loose, key=lambda card: card.x + card.y))[-1:]
        )
        for card in shown:
            self._put(card, top)
        if not form.is_unseen(board, (STOCK, 0)):
            # The stock's top card shows too, and nothing says which card that is.
            others = [card for card in self._loose if card not in shown][-1:]
            self.guessed += others + shown[-1:] * (bool(others) or not fan)
            for card in others:
                self._put(card, STOCK)
        board[top].extend([UNKNOWN] * (top == FOUNDATION and not shown))
        board[STOCK].extend([UNKNOWN] * (form.most[STOCK] - len(board[STOCK]) - len(board[WASTE])))

    def _seat_open_stock(self) -> None:
        """The foundation's card comes first, and the stock reads on from it."""
        highest = min([card.y for card in self._loose], default=0)
        # A stock that is open lies in a fan, with at most the foundation's card and the next one apart from it.
        fan = self._fan()
        loose = fan + [card for card in self._loose if card not in fan][:2]
        cards = sorted(loose, key=lambda card: (round((card.y - highest) / self._sight.width / 1.5), card.x))
        for index, card in enumerate(cards[: 1 + self.form.most[STOCK]]):
            self._put(card, STOCK if index else FOUNDATION)
        self.board[FOUNDATION].extend([UNKNOWN] * (not cards))
        # With so few in sight, the stock more likely lies face down.
        if len(cards) < 3:
            self.board[STOCK].extend([UNKNOWN] * (self.form.most[STOCK] - len(self.board[STOCK])))

    # Columns

    def _seat_columns(self) -> None:
        form, board, loose = self.form, self.board, list(self._loose)
        for pile, cards, hidden in zip(form.columns, self._layout.piles, self._layout.backs.counts):
            board.piles[pile], board.hidden[pile] = [UNKNOWN] * hidden, hidden
            for card in cards:
                self._put(card, pile)
        if FOUNDATION in form.piles:
            self._seat_runs()
            return
        if RESERVE in form.piles and loose:
            level = min(card.y for card in self._laid)
            self._put(reserved := min(loose, key=lambda card: abs(card.y - level)), RESERVE)
            loose.remove(reserved)
        waste = self._waste(loose) if WASTE in form.piles else []
        for card in waste:
            self._put(card, WASTE)
        others = sorted(
            [card for card in loose if card not in waste], key=lambda card: RANKS.index(self.faces[card][0])
        )
        if form.has_base:
            # No board can be read back without one, though no foundation may be in sight.
            board.base = self.faces[others[0]][0] if others else RANKS[0]
            self.guessed += others + waste
        for card in others:
            self._build(card)
        for card in [card for card in loose if card not in self.places][: form.most.get(CELLS, 0)]:
            self._put(card, CELLS)
        if CELLS in form.piles:
            board[CELLS].extend([GONE] * (form.most[CELLS] - len(board[CELLS])))
        if STOCK in form.piles:
            rest = len(form.pack) - len(board.cards(form.piles))
            board[STOCK].extend([UNKNOWN] * min(rest, form.most[STOCK] - len(waste)))

    def _lower_in_sight(self, card: Card) -> int:
        """How many cards show that a foundation under this one would have to hold."""
        rank, suit = self.faces[card][0], self.faces[card][1]
        seen = [self.faces[other] for other in self._laid + self._loose if other is not card]
        return sum(seen.count(low + suit) >= self.form.pack.count(low + suit) for low in RANKS[: RANKS.index(rank)])

    def _build(self, card: Card) -> None:
        """Where there are cells, a card is in one if it cannot top a foundation."""
        form, board = self.form, self.board
        if CELLS in form.piles and self._lower_in_sight(card):
            return
        empty = [pile for pile in form.piles if not board[pile]]
        if form.put_on_foundation(board, self.faces[card]):
            pile = next(pile for pile in empty if board[pile])
            self.places[card] = pile, len(board[pile]) - 1

    def _seat_runs(self) -> None:
        """Finished runs are counted by what they leave for whole rows of the stock."""
        form, board = self.form, self.board
        rest, most = len(form.pack) - len(board.cards(form.piles)), form.most.get(STOCK, 0)
        sizes = [
            size for size in range(rest, -1, -KING) if size <= most and not (size and (most - size) % len(form.columns))
        ]
        stock = (sizes + [min(rest, most)])[0]
        board.piles[STOCK] = [UNKNOWN] * stock
        # A finished run shows one of its ends.
        ends = [card for card in self._loose if self.faces[card][0] in (RANKS[0], RANKS[-1])]
        for card in ends[: (rest - stock) // KING]:
            self.places[card] = FOUNDATION, len(board[FOUNDATION])
            form.put_on_foundation(board, self.faces[card])

    def _fan(self) -> list[Card]:
        """The loose cards that overlap one another, the top one last."""
        width = self._sight.width
        fan = [
            card
            for card in self._loose
            for others in [[other for other in self._loose if other is not card]]
            if any(abs(card.x - other.x) < 0.85 * width and abs(card.y - other.y) < HEIGHT * width for other in others)
        ]
        return sorted(fan, key=lambda card: card.x + card.y)

    def _is_by_stock(self, card: Card) -> bool:
        colour, width = self._layout.backs.colour, self._sight.width
        if colour is None:
            return False
        reaches = np.arange(1.05, 2.3, 0.1) * width
        corners = [(card.x + side * reach, card.y + 0.2 * width) for reach in reaches for side in (-1, 1)]
        corners += [(card.x, card.y + side * 1.6 * width + 0.2 * width) for side in (-1, 1)]
        laid = [each for each in corners if not IN_LINE * -width < each[1] - self._layout.backs.top < 2 * width]
        colours = self._sight.strips(laid or corners, 0.8 * width, 3).mean((1, 2))
        return bool((np.abs(colours - colour).max(1) < SAME_BACK).any())

    def _waste(self, loose: list[Card]) -> list[Card]:
        """A fan, or else the one card, if any, without which the others are likeliest to be foundations."""
        if fan := [card for card in self._fan() if card in loose]:
            return fan
        form, layout = self.form, self._layout
        room = len(form.pack) - len(self.board.cards(form.piles))
        count = len([pile for pile in form.piles if FOUNDATION in pile])

        def cost(waste: Card | None) -> float:
            built = [card for card in loose if card is not waste]
            heights = [RANKS.index(self.faces[card][0]) + 1 for card in built]
            suits, talon = [self.faces[card][1] for card in built], room - sum(heights)
            total = sum(map(self._lower_in_sight, built)) + sum(suits.count(suit) > count / 4 for suit in suits)
            total += not 0 <= talon - bool(waste) <= form.most[STOCK] - bool(waste)
            spans = [float(np.ptp([(card.x, card.y) for card in built] or [(0, 0)], 0)[axis]) for axis in (0, 1)]
            total += spans[0] > (count - 0.6) * layout.pitch or min(spans) > 2 * self._sight.width
            # Foundations grow together, and the waste lies second from one end.
            oddness = 0.4 * (max(heights, default=0) - sum(heights) / count)
            if waste:
                slot = (waste.x - layout.left) / layout.pitch
                from_end = min(slot, len(form.columns) - 1 - slot)
                oddness += 0.8 + 2 * (from_end > 2.4 or abs(from_end) < 0.4) - 2.5 * self._is_by_stock(waste)
            return 5 * total + oddness

        costs = sorted([(cost(card), index, card) for index, card in enumerate([None, *loose])])
        close = [card for each, _, card in costs if each < costs[0][0] + CLEAR_LEAD]
        self.guessed += [card for card in close if card] if len(close) > 1 else []
        return [costs[0][2]] if costs[0][2] else []
