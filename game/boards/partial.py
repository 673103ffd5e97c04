"""A position in which some cards are unknown."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import Position, View
from ..words import Phrase
from .board import STOCK, WASTE
from .writing import described, written

if TYPE_CHECKING:
    from .form import Form

# A move is taken to be certain if it is legal with the unknown cards in this many different orders.
ORDERS = 12


class Partial(Position):
    """It is played on `standing`, where the `unknown` cards stand in for whichever they are.

    They may also be any of the `unlisted` ones: those that are discarded, and that the board left out.
    """

    def __init__(self, form: Form, standing: Position, unknown: tuple[str, ...], unlisted: tuple[str, ...]) -> None:
        self.form = form
        self._standing = standing
        self.unknown = unknown
        self.unlisted = unlisted
        self.score = standing.score
        self.is_plain = set(unknown) <= set(standing.unseen())
        self._legal: list[str] | None = None

    @property
    def standing(self) -> Position:
        return self._standing

    @property
    def game(self) -> str:
        return self.standing.game

    @property
    def won(self) -> bool:
        return self.standing.won

    def in_view(self) -> list[str]:
        """The unknown cards whose faces decide what may be played now."""
        return [card for card in self.form.in_view(self.standing) if card in self.unknown]

    def legal(self) -> list[str]:
        """Only the moves that are legal whatever the unknown cards are."""
        if self._legal is None:
            moves = self.standing.legal()
            view = Recalled(self)
            for turn in range(0, 0 if self.is_plain else len(view.unseen), -(-len(view.unseen) // ORDERS)):
                others = view.filled(view.unseen[turn:] + view.unseen[:turn]).legal()
                moves = [move for move in moves if move in others and not self._lifts_unknown(move)]
            self._legal = moves
        return self._legal

    def _lifts_unknown(self, move: str) -> bool:
        return any(
            card in self.unknown for card in self.form.game.describe(self.standing, move).details.get("card", ())
        )

    def refusal(self, move: str) -> Phrase | None:
        if move in self.legal():
            return None
        refusal = self.standing.refusal(move)
        return refusal if refusal and not self.in_view() else Phrase("unknown_card")

    def after(self, move: str) -> Partial:
        return Partial(self.form, self.standing.after(move), self.unknown, self.unlisted)

    def key(self) -> object:
        return self.standing.key()

    def hides_free_look(self) -> bool:
        """Whether an endless stock has cards that could have been seen, and are unknown."""
        board, unseen = self.form.board_of(self.standing), self.standing.unseen()
        forgotten = [card for card in board[STOCK] + board[WASTE] if card in self.unknown and card not in unseen]
        return self.form.has_endless_stock and bool(forgotten) and not self.in_view()

    def _can_tell(self) -> bool:
        """Being stuck depends on the stock, but not on the table's face-down cards."""
        return self.is_plain and not set(self.unknown) & set(self.form.board_of(self.standing)[STOCK])

    def is_stuck(self) -> bool:
        return self._can_tell() and self.standing.is_stuck()

    @property
    def dead_end(self) -> bool:
        return self._can_tell() and self.standing.dead_end

    def unseen(self) -> tuple[str, ...]:
        return self.unknown

    @property
    def board(self) -> str:
        return written(self.form, described(self.form, self.standing, self.unknown, self.unlisted))

    @property
    def view(self) -> str:
        unseen = self.unknown + self.standing.unseen()
        return written(self.form, described(self.form, self.standing, unseen, self.unlisted))

    def _repr_svg_(self) -> str:
        from ..table.drawing import ROOM, drawing

        return drawing(self.form.game.arrange(self.standing, ROOM), self.unknown)


class Recalled(View):
    """What someone knows who has written a board, which may be more or less than can be seen."""

    def __init__(self, partial: Partial) -> None:
        self._partial = partial
        self._places = partial.unknown + partial.unlisted
        self._board = board = partial.form.board_of(partial.standing)
        self.unseen = tuple(sorted(self._places))
        self.is_plain = partial.is_plain
        self.position = partial.standing
        # An endless stock whose cards are all known is as good as one that has been gone through.
        if partial.form.has_endless_stock and not board.turnovers and not set(board[STOCK]) & set(partial.unknown):
            board.turnovers = 1
            self.position = partial.form.position_of(board)

    def filled(self, cards: tuple[str, ...]) -> Position:
        swaps = dict(zip(self._places, cards))
        return self._partial.form.position_of(self._board.changed(lambda card: swaps.get(card, card)))

    def allows(self, moves: list[str]) -> bool:
        position = self._partial
        for move in moves:
            if move not in position.legal():
                return False
            position = position.after(move)
        return True
