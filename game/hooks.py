"""What a game's layout and advice modules must offer. Only the type checker imports this."""

from __future__ import annotations

from typing import Any, Protocol

from .layout.scene import Scene


class Layout(Protocol):
    def arrange(self, position: Any, width: float, height: float, left_handed: bool) -> Scene: ...

    def move_to(self, card: str, pile: str) -> str:
        """The move, legal or not, that dropping `card` on `pile` means; "" if it means none."""

    def excuse(self, position: Any, card: str) -> str:
        """The text key of the reason why a tapped card has nowhere to go."""

    def describe(self, position: Any, move: str) -> tuple[str, tuple[str, ...], int]:
        """A move about to be made: a text key, the card moved then any that it uncovers, and a number."""

    def figures(self, position: Any, moves: int) -> list[tuple[str, int]]:
        """The counters shown beside the table, by text key."""

    def streak(self, position: Any) -> int:
        """The length of the run of moves that deserves applause, if the game has such runs."""

    def printed(self, position: Any) -> list[str]:
        """The table as lines of text."""


class Advice(Protocol):
    def sensible_moves(self, position: Any) -> list[tuple[int, str]]:
        """The moves worth making, with their merits, judged without seeing hidden cards."""

    def safe_move(self, position: Any, moves: list[str]) -> str:
        """A move that can never lose the game and reverses none of the `moves` made so far, or ""."""

    def certain_finish(self, position: Any) -> list[str]:
        """The moves that win a game which needs no more thought; otherwise none."""

    def feat(self, position: Any) -> int:
        """The figure whose best the statistics keep."""
