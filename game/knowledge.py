"""What the solver has said about the game in play, kept for as long as it still applies."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .session import Session


class Knowledge:
    """Keeping a line while the player follows it is what stops hints from going round in circles."""

    def __init__(self, session: Session) -> None:
        self.session = session
        self._line: list[str] = []
        self._line_from = 0
        self._lost_after: list[str] | None = None
        self._undecided: list[str] | None = None

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        if verdict == "winnable":
            self._line, self._line_from = moves + line, len(moves)
        elif verdict == "unwinnable":
            self._lost_after = moves
        else:
            self._undecided = moves

    def next_move(self) -> str:
        cursor = self.session.cursor
        on_line = self._line_from <= cursor < len(self._line) and self._line[:cursor] == self.session.moves
        return self._line[cursor] if on_line else ""

    def verdict(self) -> str:
        """The empty string if the solver must be asked."""
        moves = self.session.moves
        if self.session.position.won or self.next_move():
            return "winnable"
        if self._lost_after is not None and moves[: len(self._lost_after)] == self._lost_after:
            return "unwinnable"
        return "unknown" if moves == self._undecided else ""

    def guess(self) -> str:
        """A sensible move, if possible one that does not return to an earlier position."""
        session = self.session
        earlier = [position.key() for position in session.positions[max(0, session.cursor - 60) : session.cursor]]
        options = session.game.advice.sensible_moves(session.position) or [(0, m) for m in session.position.legal()]
        rated = [(session.position.play(move).key() not in earlier, merit, move) for merit, move in options]
        return max(rated)[2] if rated else ""
