"""What the rest of the program asks of any game's position. Only the type checker imports this."""

from __future__ import annotations

from typing import Protocol


class Position(Protocol):
    @property
    def score(self) -> int: ...

    @property
    def won(self) -> bool: ...

    @property
    def status(self) -> str:
        """`won`, `stuck` or `playing`."""

    def legal(self) -> list[str]: ...

    def refusal(self, move: str) -> str:
        """The text key of the reason why `move` is illegal, or "" if it is legal."""

    def play(self, move: str) -> Position:
        """The position after `move`. Raises IllegalMoveError."""

    def key(self) -> object:
        """Equal for positions with the same cards in the same places, whatever their scores."""
