"""What the solver has said of a board's positions, each under the moves that lead to it."""

from __future__ import annotations

from ...cards.position import UNWINNABLE, WINNABLE
from ...cards.typed import dotted


class Answers:
    def __init__(self) -> None:
        self._found: dict[str, tuple[str, list[str]]] = {}

    def verdict(self, moves: list[str]) -> str:
        """The empty string until there is one."""
        return self._found.get(dotted(moves), ("", []))[0]

    def line(self, moves: list[str]) -> list[str]:
        return self._found.get(dotted(moves), ("", []))[1]

    def learn(self, moves: list[str], verdict: str, line: list[str]) -> None:
        """A proof stands once it is found, so that the line on show does not change under the player."""
        while self.verdict(moves) not in (WINNABLE, UNWINNABLE):
            self._found[dotted(moves)] = (verdict, line)
            if verdict != WINNABLE:
                break
            moves, line = moves[:-1], moves[-1:] + line

    def follow(self, moves: list[str], legal: list[str]) -> None:
        """Works out what a position's verdict says of the moves from it."""
        verdict, line = self.verdict(moves), self.line(moves)
        if line:
            self._found[dotted(moves + line[:1])] = (WINNABLE, line[1:])
        for move in legal if verdict == UNWINNABLE else []:
            self._found[dotted(moves + [move])] = (UNWINNABLE, [])
