"""One deal being played: its moves, with unlimited undo and redo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.errors import IllegalMoveError
from ..cards.faces import cards_of
from ..cards.shuffle import shuffled
from ..cards.typed import dotted
from ..families import load
from .links.reading import read_board

if TYPE_CHECKING:
    from ..cards.position import Position
    from .links.reading import Deal


class Session:
    """`history` includes the moves that were undone; the first `cursor` of them stand.

    `automatic` holds the indices of moves made for the player. Those are undone and redone together
    with the move before them.
    """

    def __init__(self, game: str, start: Deal | Position, moves: list[str] | None = None) -> None:
        self.game = load(game)
        self.deal = start if isinstance(start, int) else None
        # A game that starts from a board has a deck only if the board is a whole deal.
        self.board = ""
        if isinstance(start, (int, tuple)):
            self.deck = shuffled(start, self.game.pack) if isinstance(start, int) else start
            position = self.game.deal(cards_of(self.deck))
        else:
            position, self.deck = read_board(self.game, start) if isinstance(start, str) else (start, ())
            self.board = position.board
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

    def undo(self) -> None:
        while self.cursor:
            self.cursor -= 1
            if self.cursor not in self.automatic:
                break

    def redo(self) -> None:
        while self.can_redo:
            self.cursor += 1
            if self.cursor not in self.automatic:
                break
