"""What a game's boards hold, and how one becomes a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import NotationError, quote
from ..cards.faces import SUITS, cards_of, face_of
from ..words import Phrase
from .board import FOUNDATION, SHAPE, STOCK, UNKNOWN, UNLISTED, Board
from .partial import Partial
from .writing import line_of, place_name

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from ..cards.position import Position
    from ..cards.shapes import Shape
    from .board import Place

# For a stock that may be turned over without end.
ENDLESS = 9999
MOST_NAMED = 8


def listed(faces: list[str]) -> str:
    return " ".join(faces[:MOST_NAMED]) + "…" * (len(faces) > MOST_NAMED)


class Form:
    """A family writes `board_of` and `position_of`, and says what its piles are."""

    # In the order that a person enters them, and how many cards each can hold.
    piles: tuple[str, ...] = ()
    most: dict[str, int]
    columns: tuple[str, ...] = ()
    shape: Shape | None = None
    # The cards in each row as it is dealt and, if the lines of a board are columns, the column that each goes to.
    rows: tuple[int, ...] = ()
    order: tuple[int, ...] = ()
    # By column, the cards that are dealt face down.
    face_down: tuple[int, ...] = ()
    # The pile of cards that are done with, if a board need not list them.
    discards = ""
    most_turnovers = 0
    needs_suits = True
    has_base = has_json = False
    # For a mock-up: how many cards of a pile are drawn, where that is not all.
    most_drawn: dict[str, int] = {}  # noqa: RUF012

    def __init__(self, game: Any) -> None:
        self.game = game
        self.pack: tuple[str, ...] = game.pack
        self.suits = [suit for suit in SUITS if "A" + suit in self.pack]
        self.dealt = self.board_of(game.deal(cards_of(self.pack)))

    @property
    def has_endless_stock(self) -> bool:
        return self.most_turnovers == ENDLESS

    def board_of(self, position: Any) -> Board:
        """With every card, seen or not."""
        raise NotImplementedError

    def position_of(self, board: Board) -> Position:
        """For a board that has been checked, and that has each of the pack's cards once."""
        raise NotImplementedError

    def is_unseen(self, board: Board, place: Place) -> bool:
        """Whether a card in this place would be among a position's unseen ones."""
        raise NotImplementedError

    def in_view(self, position: Any) -> list[str]:
        """The cards whose faces decide what may be played now."""
        cards: list[str] = self.game.in_play(position)
        return cards

    def put_on_foundation(self, board: Board, card: str) -> bool:
        """With any cards that must lie under it. Returns whether there was a foundation for it."""
        board.piles[FOUNDATION].append(card)
        return True

    def followers(self, board: Board, card: str) -> list[str]:
        """The faces that could have been built on a column's card, likeliest first."""
        return []

    def foundation_order(self, board: Board, pile: str) -> list[str]:
        """The faces that a foundation takes, from the first; none if it is not built up in one suit."""
        return []

    def standard_notation(self, start: Any, line: list[str]) -> list[str]:
        """The moves as other programs write them; none if they have no way to."""
        return []

    def completed(self, board: Board) -> Board:
        """With what follows from the rest. It refuses a board that the game's rules could not lead to."""
        return board

    def dealt_sizes(self) -> list[list[int]]:
        """How many cards each column is dealt: by us, and then by programs that deal another way."""
        return [[self.order.count(column) for column in range(max(self.order) + 1)]] if self.order else []

    def could_be_reached(self, board: Board) -> bool:
        """For a board that can be. It may say yes wrongly, but never no: it chooses among the readings of a text."""
        return True

    def forced_parents(self) -> dict[str, tuple[str, ...]]:
        """Where play leaves every column's face-up cards a run: for each face, those that it may lie on."""
        return {}

    def mock_up(self, board: Board) -> Position:
        """A position that can be laid out, from a board of `stand_ins` that need not be possible."""
        return self.position_of(board)

    def stand_ins(self) -> Iterator[str]:
        return iter(self.pack)

    def other_format(self, text: str) -> tuple[str, ...] | None:
        """The deck, if the text is a deal in a form that only this game has."""
        return None

    def error(self, cause: str, board: Board | None = None, place: Place = ("", 0), **details: object) -> NotationError:
        if board:
            details.update(place=place_name(self, place), line=quote(line_of(self, board, place)))
        return NotationError("board_" + cause, game=Phrase("kind." + self.game.kind), **details)

    def tally(self, board: Board) -> tuple[list[str], list[Place]]:
        """The pack's faces that the board does not name, and the places of any that it names once too often."""
        left = dict.fromkeys(self.pack, 0)
        for face in self.pack:
            left[face] += 1
        surplus = []
        # A foundation's cards are implied, so it is the other copy that is named as the fault.
        for pile, index in board.places(sorted(self.piles, key=lambda pile: (FOUNDATION not in pile, pile))):
            face = board[pile][index].upper()
            if left.get(face):
                left[face] -= 1
            elif face != UNKNOWN:
                surplus.append((pile, index))
        return [face for face in sorted(left) for _ in range(left[face])], surplus

    def give_suits(self, board: Board) -> None:
        """To the cards that came without. Each keeps the one that it has while it can, since moves name it by that."""
        places = [(pile, index) for pile, index in board.places(self.piles) if _lacks_suit(board[pile][index])]
        if not places:
            return
        free = self.tally(board.changed(lambda card: UNKNOWN if _lacks_suit(card) else card))[0]
        for is_keeping in (True, False):
            for pile, index in list(places):
                card = board[pile][index].upper()
                fitting = [face for face in free if (face == card if is_keeping else face[0] == card[0])]
                if fitting or not is_keeping:
                    face = fitting[0] if fitting else card[0] + self.suits[0]
                    board[pile][index] = face[0] + face[1].lower()
                    places.remove((pile, index))
                if fitting:
                    free.remove(fitting[0])

    def filled(self, board: Board) -> Board:
        """With a card of the pack in every place. Those that it does not name go in the unknown places, in order."""
        left, surplus = self.tally(board)
        for pile, index in surplus:
            card = board[pile][index]
            is_exact = left and UNKNOWN not in board.cards(self.piles) and not self.discards
            cause = "foreign" if card.upper() not in self.pack else "mistaken" if is_exact else "repeated"
            raise self.error(
                cause, board, (pile, index), item=card[0] if _lacks_suit(card) else card, missing=listed(left)
            )
        for pile in self.piles:
            if len(board[pile]) > self.most[pile]:
                raise self.error("pile_size", board, (pile, 0), count=len(board[pile]), size=self.most[pile])
        if board.turnovers > self.most_turnovers:
            raise self.error("turnovers", count=board.turnovers, size=self.most_turnovers)
        self._check_shape(board)
        board = self.completed(board.changed())
        left, places = self.tally(board)[0], board.places(self.piles)
        if len(places) > len(self.pack):
            raise self.error("overfull", count=len(places), size=len(self.pack))
        if len(places) < len(self.pack) and not self.discards:
            raise self._shortage(board, left)
        faces = [left.pop(0) if card == UNKNOWN else card.upper() for card in board.cards(self.piles)]
        cards = cards_of(tuple(faces + left))
        for (pile, index), card in zip(places, cards):
            board[pile][index] = card
        board.piles[UNLISTED] = list(cards[len(places) :])
        return board

    def _shortage(self, board: Board, left: list[str]) -> NotationError:
        """Where the board is a deal but for one pile, that is named."""
        count = len(self.pack) - len(board.cards(self.piles))
        if UNKNOWN in board.cards(self.piles):
            return self.error("short", count=count)
        odd = [pile for pile in self.piles if len(board[pile]) != len(self.dealt[pile])]
        return self.error(
            "missing_from" if len(odd) == 1 else "missing", board, ((odd + [STOCK])[0], 0), missing=listed(left)
        )

    def _check_shape(self, board: Board) -> None:
        remaining = remaining_in(board)
        for index, covers in enumerate(self.shape.covers if self.shape else []):
            if remaining & covers and not remaining >> index & 1:
                raise self.error("gap", board, (SHAPE, index))

    def start(self, board: Board) -> Position:
        """Raises NotationError for a board that cannot be."""
        filled = self.filled(board)
        places = board.places(self.piles)
        unknown = tuple([filled[pile][index] for pile, index in places if board[pile][index] == UNKNOWN])
        position = self.position_of(filled)
        return Partial(self, position, unknown, tuple(filled[UNLISTED])) if unknown else position

    def deck_of(self, position: Position) -> tuple[str, ...] | None:
        """The deck that deals this position, if one does."""
        if isinstance(position, Partial):
            return None
        board = self.board_of(position)
        cards, dealt = board.cards(self.piles), self.dealt.cards(self.piles)
        if len(board[STOCK]) != len(self.dealt[STOCK]):
            return None
        face_for = dict(zip(dealt, map(face_of, cards)))
        deck = tuple([face_for[card] for card in cards_of(self.pack)])
        return deck if self.game.deal(cards_of(deck)).board == position.board else None


def _lacks_suit(card: str) -> bool:
    return len(card) == 1 or card[1].islower()


def remaining_in(board: Board) -> int:
    """A bit for each place of the shape that has a card."""
    return sum([1 << index for _, index in board.places([SHAPE])])
