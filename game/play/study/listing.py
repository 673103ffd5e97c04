"""The solver's line as a numbered list, in steps; and the line that stands in for a win where there is none."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase

if TYPE_CHECKING:
    from ...cards.position import Position
    from ...families.game import Game
    from ...families.session import Session

# A step that gains nothing is cut after this many entries.
LONGEST_STEP = 8


class Entry:
    """One move, or several draws. It is made from the position that `first` moves lead to."""

    def __init__(self, first: int, count: int, phrase: Phrase) -> None:
        self.first = first
        self.count = count
        self.phrase = phrase

    @property
    def number(self) -> str:
        return str(self.first + 1) + ("–" + str(self.first + self.count)) * (self.count > 1)


class FurthestLine:
    """From a session's position, which is lost. No search has proved that no other line gets further."""

    def __init__(self, session: Session, line: list[str]) -> None:
        self.line = line
        self._start, self._moves = session.cursor, session.moves + line
        end = session.position
        for move in line:
            end = end.after(move)
        cleared, total = session.game.cleared(end) or (0, 0)
        # The cards that it does not clear, in a game that counts them.
        self._left = total - cleared

    def passes(self, moves: list[str]) -> bool:
        return len(moves) >= self._start and self._moves[: len(moves)] == moves

    def rest(self, moves: list[str]) -> list[str]:
        return self._moves[len(moves) :]

    def how_far(self) -> Phrase:
        return Phrase("why.how_far", count=self._left) if self._left else Phrase("why.runs_out")

    def told_after(self, moves: list[str]) -> Phrase:
        return self.how_far() if self.rest(moves) else Phrase("study.line_ends")


def _headway(game: Game, position: Position) -> int:
    return (game.cleared(position) or (0, 0))[0] - len(position.unseen())


def steps(game: Game, start: Position, line: list[str]) -> list[list[Entry]]:
    """A step is the moves that prepare a gain, and those that take it: cards that go up, leave or turn over."""
    found: list[list[Entry]] = []
    position, has_gained = start, True
    for index, move in enumerate(line):
        after, is_draw = position.after(move), move == game.draw
        gains = not is_draw and _headway(game, after) > _headway(game, position)
        if is_draw and line[max(0, index - 1) : index] == [move]:
            entry = found[-1][-1]
            entry.count += 1
            entry.phrase = Phrase("step.draws", count=entry.count)
        else:
            if not found or (not gains and (has_gained or len(found[-1]) >= LONGEST_STEP)):
                found.append([])
            found[-1].append(Entry(index, 1, game.describe(position, move).under("move")))
        position, has_gained = after, gains
    return found
