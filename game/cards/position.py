"""What a game's rules must offer, and what a player has seen of a position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..words import Phrase
from .dead_end import DeadEndSearch
from .errors import IllegalMoveError

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Self

PLAYING, STUCK, WON = "playing", "stuck", "won"
# A solver's verdicts.
WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"
TABLES_A_PAUSE = 100


class Position:
    """Immutable. A move is a string that only the game's own family takes apart.

    A game writes `won`, `legal`, `after` and `key`. The rest has defaults.
    """

    score = 0
    # Whether every card that could be seen is known. Only a board makes that false.
    is_plain = True
    _dead_end: bool | None = None

    @property
    def won(self) -> bool:
        raise NotImplementedError

    def legal(self) -> list[str]:
        raise NotImplementedError

    def after(self, move: str) -> Self:
        """The position after a move that is known to be legal."""
        raise NotImplementedError

    def key(self) -> object:
        """Equal for positions that leave the same ways to go on, whatever their scores."""
        raise NotImplementedError

    def refusal(self, move: str) -> Phrase | None:
        """Why `move` is illegal, if it is. The key ends a text `error.*`."""
        return Phrase("game_over") if self.won else None if move in self.legal() else Phrase("not_allowed")

    def play(self, move: str) -> Self:
        """The position after `move`. Raises IllegalMoveError."""
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal.key, **refusal.details)
        return self.after(move)

    def is_stuck(self) -> bool:
        return not self.legal()

    @property
    def status(self) -> str:
        return WON if self.won else STUCK if self.is_stuck() else PLAYING

    def dead_end_search(self) -> DeadEndSearch:
        """Making it must be quick: the page does that in every move, and advances it afterwards."""
        return DeadEndSearch.settled(self.status == STUCK)

    def look_for_dead_end(self) -> Iterator[int]:
        """Works `dead_end` out with pauses, for a caller that must not fall silent for seconds."""
        if self._dead_end is None:
            search = self.dead_end_search()
            while search.advance(TABLES_A_PAUSE) is None:
                yield 0
            self._dead_end = search.answer

    @property
    def dead_end(self) -> bool:
        """Whether no series of moves can make progress. It may miss a vast dead end, but never calls one wrongly."""
        if self._dead_end is None:
            self._dead_end = self.dead_end_search().advance()
        return bool(self._dead_end)

    def progress(self) -> int:
        """How near the win looks. The general search tries the highest first."""
        return self.score

    def unseen(self) -> tuple[str, ...]:
        """The cards whose faces the player has not seen, in the order of their places."""
        return ()

    def with_unseen(self, cards: tuple[str, ...]) -> Self:
        """The same position with these cards in the places of the unseen ones."""
        return self

    @property
    def standing(self) -> Position:
        """What to show and describe: itself, unless it has unknown cards that others stand in for."""
        return self

    @property
    def game(self) -> str:
        """Its game's id, in a game that has boards."""
        return ""

    @property
    def board(self) -> str:
        """Written out with every card that is known, or "" in a game that has no boards."""
        return ""

    @property
    def view(self) -> str:
        """The same, with `??` for each card that the player has not seen."""
        return ""

    def __str__(self) -> str:
        return self.view or self.status + ": " + " ".join(self.legal())


class View:
    """What the player has seen. Advice is given this and nothing more, so it cannot cheat.

    In `position`, the `unseen` cards lie in alphabetical order instead of their true one.
    """

    # Whether the `unseen` cards all lie where the rules hide cards.
    is_plain = True

    def __init__(self, position: Position) -> None:
        self.unseen = tuple(sorted(position.unseen()))
        self.position: Any = position.with_unseen(self.unseen) if self.unseen else position

    def filled(self, cards: tuple[str, ...]) -> Position:
        """What the position would be with the unseen cards in this order."""
        position: Position = self.position.with_unseen(cards)
        return position

    def allows(self, moves: list[str]) -> bool:
        """Whether moves that are legal in `position` are so whatever the unseen cards are."""
        return True
