"""A board that is being entered, and the place that the next card goes to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import CELLS, FOUNDATION, GONE, SHAPE, STOCK, UNKNOWN, WASTE, Board
from ...boards.writing import described
from ...cards.errors import InputError
from ...cards.faces import KING, RANK, RANKS
from ...families import load
from ...records.store import is_count, need
from ...words import Phrase

if TYPE_CHECKING:
    from typing import Any

    from ...boards.board import Place
    from ...boards.form import Form
    from ...cards.position import Position

# A slip may leave a draft this many cards over the pack.
MOST_OVER = 13


def form_of(game: str) -> Form:
    form = load(game).form()
    if not form:
        raise InputError("not_a_board", item="", game=Phrase("kind." + load(game).kind))
    return form


class Draft:
    """A `place` just past a pile's last card adds a card to it."""

    def __init__(self, game: str, board: Board, place: Place | None = None) -> None:
        self.game = game
        self.form = form_of(game)
        self.board = board
        for pile in self.form.piles:
            board.piles.setdefault(pile, [])
        unknown = [] if place else self._unknown_after(self.form.piles[-1])
        seen = [each for each in unknown if not self.form.is_unseen(board, each)]
        self.place: Place = place or (seen + [(self.form.piles[0], 0)])[0]

    @staticmethod
    def empty_deal(game: str) -> Draft:
        form = form_of(game)
        board = form.dealt.changed(lambda _: UNKNOWN)
        if form.has_base:
            board.base = ""
            board.piles.update({pile: [] for pile in form.piles if FOUNDATION in pile})
        return Draft(game, board)

    @staticmethod
    def bare_table(game: str) -> Draft:
        """For a game under way: its piles take as many cards as are given."""
        draft = Draft.empty_deal(game)
        board = draft.board
        for pile in draft.form.piles:
            if pile == CELLS:
                board.piles[pile] = [GONE] * len(board[pile])
            elif pile != SHAPE:
                board.piles[pile], board.hidden[pile] = [], 0
        return Draft(game, board)

    @staticmethod
    def of(game: str, position: Position, unknown: tuple[str, ...] = ()) -> Draft:
        """With every card of a position but the `unknown`. Those that are discarded for good are left out."""
        form = form_of(game)
        board = described(form, position, unknown)
        if form.discards:
            board.piles[form.discards] = board[FOUNDATION][-1:]
        return Draft(game, board)

    @staticmethod
    def read(game: str, board: Board) -> Draft:
        """One that is too far from possible to be laid out is refused."""
        draft = Draft(game, board)
        if not draft._is_drawable():
            draft.form.filled(board)
        return draft

    def copy(self) -> Draft:
        return Draft(self.game, self.board.changed(), self.place)

    def in_game(self, game: str) -> Draft | None:
        """The same board under other rules, if their table is laid out alike and has room for it."""

        def table(form: Form) -> object:
            return form.piles, form.rows, form.face_down, form.needs_suits, len(form.pack)

        if table(form_of(game)) != table(self.form):
            return None
        draft = Draft(game, self.board.changed(), self.place)
        return draft if draft._is_drawable() else None

    def record(self) -> list[object]:
        board, piles = self.board, self.form.piles
        cards = [" ".join(board[pile]) for pile in piles]
        hidden = [board.hidden.get(pile, 0) for pile in self.form.columns]
        return [
            self.game,
            "/".join(cards),
            hidden,
            board.turnovers,
            board.base,
            piles.index(self.place[0]),
            self.place[1],
        ]

    @staticmethod
    def stored(record: list[Any]) -> Draft:
        game, cards, hidden, turnovers, base, pile, index = record
        form = form_of(game)
        piles = dict(zip(form.piles, [each.split() for each in cards.split("/")]))
        board = Board(piles, dict(zip(form.columns, hidden)), turnovers, base)
        need(all(card.upper() in RANK or card == UNKNOWN for card in board.cards(form.piles)))
        need(all(len(board[each]) == len(form.dealt[each]) for each in (SHAPE, CELLS)))
        need(all(map(is_count, hidden + [turnovers, index])) and base in [""] + list(RANKS))
        draft = Draft(game, board, (form.piles[pile], index))
        need(index <= len(board[form.piles[pile]]) and draft._is_drawable())
        return draft

    # What is there

    @property
    def card(self) -> str:
        """The one at `place`, or "" where there is none."""
        cards, index = self.board[self.place[0]], self.place[1]
        return cards[index] if index < len(cards) and cards[index] != GONE else ""

    @property
    def is_blank(self) -> bool:
        return all(card == UNKNOWN for card in self.board.cards(self.form.piles))

    def is_built_up(self, pile: str) -> bool:
        """Whether one card stands for a whole foundation, or for a finished run."""
        return FOUNDATION in pile and not self.form.discards

    def _room_left(self) -> int:
        loose = self.board.cards([pile for pile in self.form.piles if not self.is_built_up(pile)])
        return len(self.form.pack) + MOST_OVER - len(loose)

    def _is_drawable(self) -> bool:
        form, board = self.form, self.board
        fits = all(len(board[pile]) <= form.most[pile] for pile in form.piles)
        return fits and self._room_left() >= 0 and board.turnovers <= form.most_turnovers

    def can_grow(self, pile: str) -> bool:
        return self._room_left() > 0 and pile not in (SHAPE, CELLS) and len(self.board[pile]) < self.form.most[pile]

    @property
    def can_add(self) -> bool:
        pile = self.place[0]
        return self.can_grow(pile) and (pile == FOUNDATION or not self.is_built_up(pile))

    @property
    def can_flip(self) -> bool:
        pile, index = self.place
        return bool(self.form.face_down) and pile in self.form.columns and index < len(self.board[pile]) - 1

    @property
    def is_deal(self) -> bool:
        """Whether each pile has as many cards as it is dealt."""
        form, board = self.form, self.board
        return all(len(board[pile]) == len(form.dealt[pile]) for pile in form.piles if not self.is_built_up(pile))

    @property
    def _has_fixed_places(self) -> bool:
        """Whether a card too few in this pile has put every later one in the wrong place, as in a deal."""
        return self.is_deal or self.place[0] == SHAPE

    @property
    def can_insert(self) -> bool:
        pile = self.place[0]
        has_room = self._has_fixed_places or self.can_grow(pile)
        return self.card not in ("", UNKNOWN) and not self.is_built_up(pile) and has_room

    def _shortfall(self) -> tuple[int, int]:
        """How many cards the board is short of, and how many more the stock could hide."""
        form, board = self.form, self.board
        has_stock = STOCK in form.piles and not form.discards
        room = form.most[STOCK] - len(board[STOCK] + board[WASTE]) if has_stock else 0
        return len(form.pack) - len(board.cards(form.piles)), room

    def room_in_stock(self) -> int:
        """How many cards the board is short of, if the stock could be hiding them."""
        short, room = self._shortfall()
        return short if 0 < short <= room else 0

    def how_to_complete(self) -> Phrase:
        short, room = self._shortfall()
        if 0 < room < short:
            return Phrase("study.add_before_stock", count=short - room)
        return Phrase("study.add_rest", count=short)

    def trouble(self) -> Phrase | None:
        """Why the board cannot be, if it cannot."""
        try:
            self.form.filled(self.board)
        except InputError as error:
            return error.phrase()
        return None

    def summary(self) -> Phrase:
        """What is doubled or missing so far."""
        form, board = self.form, self.board
        left, surplus = form.tally(board)
        cards = board.cards(form.piles)
        if surplus:
            return Phrase("study.doubled", cards=tuple([board[pile][index] for pile, index in surplus[:3]]))
        if not form.discards and 0 < len(left) <= 4:
            return Phrase("study.missing", cards=tuple(left))
        if not form.discards and len(cards) < len(form.pack):
            return Phrase("study.short", count=len(form.pack) - len(cards))
        return Phrase("study.unknown", count=cards.count(UNKNOWN)) if UNKNOWN in cards else Phrase("study.complete")

    # Changing it

    def select(self, place: Place) -> None:
        pile, index = place
        self.place = (pile, max(0, len(self.board[pile]) - 1)) if self.is_built_up(pile) else (pile, index)

    def select_end(self) -> None:
        pile = self.place[0]
        if self.can_add:
            self.place = (pile, len(self.board[pile]))

    def name(self, place: Place, card: str) -> None:
        """`card` is a face, a rank or UNKNOWN. If only one card can be left for the unknown places, it goes there."""
        board, form = self.board, self.form
        board[place[0]][place[1]] = card
        form.give_suits(board)
        left, surplus = form.tally(board)
        unknown = self._unknown_after(place[0])
        faces = {face if form.needs_suits else face[0] for face in left}
        if card != UNKNOWN and len(unknown) == len(left) and len(faces) == 1 and not surplus:
            for pile, index in unknown:
                board[pile][index] = left[0] if form.needs_suits or len(form.suits) == 1 else left[0][0]
            form.give_suits(board)

    def swap_for(self, place: Place, card: str) -> bool:
        """If `card` lies in just one other place, the two change places. Returns whether they did."""
        board, old = self.board, self.board[place[0]][place[1]]
        others = [(pile, index) for pile, index in board.places(self.form.piles) if board[pile][index] == card]
        if UNKNOWN in (old, card) or len(others) != 1 or self.is_built_up(others[0][0]):
            return False
        board[others[0][0]][others[0][1]], board[place[0]][place[1]] = old, card
        return True

    def put(self, card: str) -> None:
        """Then the next place is chosen."""
        (pile, index), board = self.place, self.board
        is_adding = index == len(board[pile])
        if self.is_built_up(pile):
            self._build_up(card)
        elif not is_adding:
            # It is chosen first, since naming may fill it: a card that is typed for it must still go there.
            following = self._following()
            self.name(self.place, card)
            self.place = following
        elif self.can_grow(pile):
            # Unknown cards at the head of a column are most often face down.
            if pile in self.form.columns and self.form.face_down and board[pile] == [UNKNOWN] * index:
                board.hidden[pile] = min(index, max(self.form.face_down))
            board[pile].append(UNKNOWN)
            self.name(self.place, card)
            self.select_end()

    def _following(self) -> Place:
        """The pile's next unknown place, or one in sight, or one out of sight. A correction stays in sight."""
        pile, index = self.place
        unknown = [place for place in self._unknown_after(pile) if place != self.place]
        later = [place for place in unknown if place[0] == pile and place[1] > index]
        seen = [place for place in unknown if not self.form.is_unseen(self.board, place)]
        cell = self._next_cell()
        return (later + seen + ([cell] if cell else []) + unknown * (self.card == UNKNOWN) + [self.place])[0]

    def insert(self) -> None:
        """Opens a place before the chosen card, for one that was skipped."""
        (pile, index), board, form = self.place, self.board, self.form
        if self.can_insert and self._has_fixed_places:
            places = board.places([each for each in form.piles if not self.is_built_up(each)])
            card = UNKNOWN
            # Cards move along up to the first unknown place that entry does not pass over.
            for later, at in places[places.index(self.place) :]:
                is_passed = later not in (pile, STOCK) and form.is_unseen(board, (later, at))
                if not (is_passed and board[later][at] == UNKNOWN):
                    card, board[later][at] = board[later][at], card
                    if card == UNKNOWN:
                        break
        elif self.can_insert:
            board[pile].insert(index, UNKNOWN)
            if index < board.hidden.get(pile, 0):
                board.hidden[pile] += 1

    def _next_cell(self) -> Place | None:
        pile, index = self.place
        return (pile, index + 1) if pile == CELLS and self.board[pile][index + 1 : index + 2] == [GONE] else None

    def _build_up(self, card: str) -> None:
        """The card goes to a foundation of its own suit, whichever was chosen."""
        (pile, _), board, form = self.place, self.board, self.form
        if card == UNKNOWN or not (self.card or len(board[pile]) < form.most[pile]):
            return
        own = [each for each in form.piles if each.startswith(FOUNDATION + "-") and each[-1] == card[1]]
        if own:
            empty = [each for each in own if not board[each]]
            pile = pile if pile in own else (empty + own)[0]
            board.piles[pile] = []
            board.base = board.base or card[0] * form.has_base
        elif self.card:
            self.remove()
        form.put_on_foundation(board, card)
        self.select((pile, 0))

    def _unknown_after(self, pile: str) -> list[Place]:
        """In the piles that follow, and round to this one."""
        board, piles = self.board, self.form.piles
        start = piles.index(pile) + 1
        return [place for place in board.places(piles[start:] + piles[:start]) if board[place[0]][place[1]] == UNKNOWN]

    def next_pile(self) -> None:
        piles = [pile for pile in self.form.piles if pile != self.form.discards or pile == FOUNDATION]
        pile = piles[(piles.index(self.place[0]) + 1) % len(piles)] if self.place[0] in piles else piles[0]
        self.open_pile(pile)

    def open_pile(self, pile: str) -> None:
        """At its first unknown card, preferring one that could be seen; or else at its end."""
        board = self.board
        unknown = [place for place in board.places([pile]) if board[pile][place[1]] == UNKNOWN]
        seen = [place for place in unknown if not self.form.is_unseen(board, place)]
        self.select((seen + unknown * (pile not in self.form.columns) + [(pile, 0)])[0])
        if self.card != UNKNOWN and not (pile == FOUNDATION and self.card):
            self.select_end()

    def remove(self) -> None:
        """The card at `place`, or the last of its pile."""
        (pile, index), board = self.place, self.board
        cards = board[pile]
        if pile in (SHAPE, CELLS):
            cards[index] = GONE
            self.place = (pile, min(index + 1, len(cards) - 1))
        elif self.is_built_up(pile):
            del cards[-KING if pile == FOUNDATION else 0 :]
            self.select(self.place)
        elif cards:
            index = min(index, len(cards) - 1)
            hidden = board.hidden.get(pile, 0)
            del cards[index]
            board.hidden[pile] = max(0, min(hidden - (index < hidden), len(cards) - 1))
            self.place = (pile, index)
        self.form.give_suits(board)

    def flip(self) -> None:
        """Every card under a face-down one is face down too."""
        pile, index = self.place
        if self.can_flip:
            self.board.hidden[pile] = index + (index >= self.board.hidden.get(pile, 0))

    def fill_stock(self) -> None:
        self.board[STOCK].extend([UNKNOWN] * self.room_in_stock())

    def set_turnovers(self, count: int) -> None:
        self.board.turnovers = count

    def set_base(self, rank: str) -> None:
        board = self.board
        tops = [(pile, board[pile][-1]) for pile in self.form.piles if self.is_built_up(pile) and board[pile]]
        board.base = rank
        for pile, card in tops:
            board.piles[pile] = []
            self.form.put_on_foundation(board, card)
        self.select(self.place)
