"""What the solver has said about one deal, kept for as long as it still applies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards.position import UNKNOWN, UNWINNABLE, WINNABLE

if TYPE_CHECKING:
    from ..families.session import Session


class Knowledge:
    """Keeping a line while the player follows it is what stops hints from going round in circles."""

    def __init__(self, session: Session) -> None:
        self._deal = (session.game.id, session.deck or session.board)
        self._line: list[str] = []
        self._line_from = 0
        self._lost_after: list[str] | None = [] if session.positions[0].dead_end_search().answer else None
        self._undecided: list[str] | None = None
        # A rescue has found no position to go back to, and no win has been found since.
        self.is_past_rescue = False

    def is_about(self, session: Session) -> bool:
        return self._deal == (session.game.id, session.deck or session.board)

    @property
    def was_never_winnable(self) -> bool:
        return self._lost_after == []

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        if verdict == WINNABLE:
            self._line, self._line_from = moves + line, len(moves)
            self.is_past_rescue = False
        elif verdict == UNKNOWN:
            self._undecided = moves
        elif not self.was_never_winnable:
            self._lost_after = moves

    def line_after(self, moves: list[str]) -> list[str]:
        """The rest of a winning line, if one is known."""
        is_on_line = self._line_from <= len(moves) and self._line[: len(moves)] == moves
        return self._line[len(moves) :] if is_on_line else []

    def verdict(self, moves: list[str]) -> str:
        """The empty string if the solver must be asked."""
        if self.line_after(moves):
            return WINNABLE
        if self._lost_after is not None and moves[: len(self._lost_after)] == self._lost_after:
            return UNWINNABLE
        return UNKNOWN if moves == self._undecided else ""
