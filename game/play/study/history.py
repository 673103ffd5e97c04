"""The editor's steps, for undo: each draft of one game so far, with the moves that were made on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.typed import dotted, items
from ...records.store import NewerDataError, is_count, need
from ..offer import is_known
from .draft import Draft

if TYPE_CHECKING:
    from typing import Any

    from ...records.store import Record

MOST_STEPS = 120


class History:
    """A step's line is its dotted moves, how many of them stand, and whether they were left on the table.

    One that only edits the step before has None, and so inherits that step's moves.
    """

    def __init__(self) -> None:
        self._drafts: list[list[Any]] = []
        self._lines: list[list[Any] | None] = []
        self._step = -1

    @staticmethod
    def stored(record: Record) -> History:
        """Raises what a damaged record does."""
        if not is_known(record["game"]):
            raise NewerDataError
        history, drafts, step = History(), record["drafts"], record["step"]
        need(is_count(step) and all(each[0] == record["game"] for each in drafts))
        # Earlier releases kept one line for all the steps.
        lines = record.get("lines") or [
            [record["moves"], record["cursor"], False] if at == step else None for at in range(len(drafts))
        ]
        need(len(lines) == len(drafts))
        need(all(isinstance(moves, str) and is_count(cursor) for moves, cursor, _ in filter(None, lines)))
        history._drafts, history._lines, history._step = drafts, lines, step
        history.draft()
        return history

    def record(self) -> Record:
        return {"drafts": self._drafts, "lines": self._lines, "step": self._step}

    def draft(self) -> Draft:
        return Draft.stored(self._drafts[self._step])

    def add(self, draft: Draft, is_new_board: bool = False) -> None:
        self._append(draft.record(), ["", 0, False] if is_new_board else None)

    def _append(self, draft: list[Any], line: list[Any] | None) -> None:
        self._drafts = self._drafts[: self._step + 1] + [draft]
        self._lines = self._lines[: self._step + 1] + [line]
        if len(self._drafts) > MOST_STEPS + 1:
            # The oldest step that goes is never the one whose moves the others inherit.
            oldest = int(bool(self._lines[0]) and not self._lines[1])
            del self._drafts[oldest], self._lines[oldest]
        self._step = len(self._drafts) - 1

    def follow_with(self, other: History) -> None:
        for step in range(other._step + 1):
            self._append(other._drafts[step], other._lines[step])

    def replace(self, draft: Draft) -> None:
        self._drafts[self._step] = draft.record()

    def keep_moves(self, moves: list[str], cursor: int, are_on_table: bool) -> None:
        self._lines[self._step] = [dotted(moves), cursor, are_on_table]

    def lift_moves(self) -> None:
        """They are kept, but the board is shown without them."""
        if line := self._lines[self._step]:
            line[2] = False

    def moves(self) -> tuple[Draft | None, list[str], int]:
        """The latest, with the draft that they were made on if that is an earlier one, and how many stand."""
        for step in range(self._step, -1, -1):
            if line := self._lines[step]:
                return Draft.stored(self._drafts[step]) if step < self._step else None, items(line[0]), line[1]
        return None, [], 0

    @property
    def was_on_table(self) -> bool:
        line = self._lines[self._step]
        return bool(line and line[1] and line[2])

    def can_go(self, steps: int) -> bool:
        return 0 <= self._step + steps < len(self._drafts)

    def go(self, steps: int) -> Draft:
        draft = Draft.stored(self._drafts[self._step + steps])
        self._step += steps
        return draft
