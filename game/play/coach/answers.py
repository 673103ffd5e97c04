"""What the solver has said about one deal, under the moves that lead to each position."""

from __future__ import annotations

from ...cards.position import UNKNOWN, UNWINNABLE, WINNABLE


class Answers:
    """A tree of moves. A loss holds for all that follows it, and a win for as long as its line is kept to.

    Keeping a line while the player follows it is what stops hints from going round in circles.
    """

    # A rescue has found no position to go back to, and no win has been found since.
    is_past_rescue = False

    def __init__(self) -> None:
        self._found: tuple[str, list[str]] = ("", [])
        self._next: dict[str, Answers] = {}

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        node = self
        for move in moves:
            node = node._next.setdefault(move, Answers())
        if verdict != UNKNOWN or not self.about(moves)[0]:
            node._found = (verdict, line)
        self.is_past_rescue = self.is_past_rescue and verdict != WINNABLE

    def about(self, moves: list[str]) -> tuple[str, list[str]]:
        """The verdict, or "" if the solver must be asked; and the rest of a winning line."""
        node: Answers | None = self
        verdict, line = self._found
        for move in moves:
            if verdict == UNWINNABLE or not (node or line):
                break
            verdict, line = (WINNABLE, line[1:]) if line and line[0] == move else ("", [])
            node = node._next.get(move) if node else None
            if node and node._found[0] and not (verdict and node._found[0] == UNKNOWN):
                verdict, line = node._found
        else:
            return verdict, line
        return UNWINNABLE if verdict == UNWINNABLE else "", []
