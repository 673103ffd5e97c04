"""One deal being played: its moves, with unlimited undo and redo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import IllegalMoveError, NotationError, quote
from ..cards.faces import cards_of
from ..cards.shuffle import shuffled
from ..cards.typed import cleaned, dotted, read_deck
from ..words import Phrase
from . import load

if TYPE_CHECKING:
    from ..cards.position import Position
    from .game import Game

    # A number, a deck, or a board as we write it.
    Deal = int | tuple[str, ...] | str


def board_in(game: Game, text: str) -> Deal | None:
    """None if the text is no board. One that is a whole deal gives its deck."""
    from ..boards.deals import start_of

    start = start_of(game.form(), text)
    return (start[1] or start[0].board) if start else None


def read_board(game: Game, text: str) -> tuple[Position, tuple[str, ...]]:
    """With the deck that deals it, if one does."""
    from ..boards.deals import start_of

    if start := start_of(game.form(), cleaned(text)):
        return start
    raise NotationError("not_a_board", item=quote(text), game=Phrase("kind." + game.kind))


def deal_of(game: str, stored: int | str) -> Deal:
    """From `Session.stored`, where only a board has line ends."""
    return read_deck(stored, load(game).pack) if isinstance(stored, str) and "\n" not in stored else stored


class Session:
    """`history` includes the moves that were undone; the first `cursor` of them stand.

    `automatic` holds the indices of moves made for the player. Those are undone and redone together
    with the move before them. A mock-up is only there to be looked at, so its board is not written out.
    """

    def __init__(
        self, game: str, start: Deal | Position, moves: list[str] | None = None, is_mock_up: bool = False
    ) -> None:
        self.game = load(game)
        self.deal = start if isinstance(start, int) else None
        # A game that starts from a board has a deck only if the board is a whole deal.
        self.board = ""
        if isinstance(start, (int, tuple)):
            self.deck = shuffled(start, self.game.pack) if isinstance(start, int) else start
            position = self.game.deal(cards_of(self.deck))
        else:
            position, self.deck = read_board(self.game, start) if isinstance(start, str) else (start, ())
            self.board = "" if is_mock_up else position.board
        self.history: list[str] = []
        self.automatic: set[int] = set()
        self.cursor = 0
        self.positions = [position]
        for place, move in enumerate(moves or []):
            try:
                self.play(move)
            except IllegalMoveError as cause:
                raise IllegalMoveError("illegal", item=move, place=place + 1, cause=cause) from None

    @property
    def start(self) -> Deal:
        return self.deal or self.board or self.deck

    @property
    def stored(self) -> int | str:
        """The start as saves and the worker have it: a number, a board or a dotted deck."""
        return self.deal or self.board or dotted(self.deck)

    @property
    def position(self) -> Position:
        return self.positions[self.cursor]

    @property
    def moves(self) -> list[str]:
        return self.history[: self.cursor]

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.history)

    def copy(self, cursor: int | None = None) -> Session:
        """With only the moves that stand, or the first `cursor` of them. No move is replayed."""
        other = Session(self.game.id, self.positions[0], is_mock_up=True)
        other.deal, other.deck, other.board = self.deal, self.deck, self.board
        other.cursor = self.cursor if cursor is None else cursor
        other.history, other.positions = self.history[: other.cursor], self.positions[: other.cursor + 1]
        return other

    def play(self, move: str, automatic: bool = False) -> None:
        after = self.position.play(move)
        if self.can_redo:
            self.history, self.positions = self.moves, self.positions[: self.cursor + 1]
            self.automatic = {index for index in self.automatic if index < self.cursor}
        if automatic:
            self.automatic.add(self.cursor)
        self.history.append(move)
        self.positions.append(after)
        self.cursor += 1

    def play_while_legal(self, moves: list[str]) -> Position:
        for move in moves:
            if self.position.refusal(move):
                break
            self.play(move)
        return self.position

    def before(self) -> int:
        """The cursor that Undo goes to."""
        return next((at for at in range(self.cursor - 1, 0, -1) if at not in self.automatic), 0)

    def after(self) -> int:
        """The cursor that Redo goes to."""
        end = len(self.history)
        return next((at for at in range(self.cursor + 1, end) if at not in self.automatic), end)
