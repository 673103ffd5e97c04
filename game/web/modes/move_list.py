"""The moves of a review, a puzzle or a solution, listed where the panel stands beside the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...play.study.listing import steps
from .. import chips
from ..markup import button, tag, text

if TYPE_CHECKING:
    from typing import Any

    from ...play.modes.context import OverGame
    from ...words import Words
    from ..page import Page


class Extra:
    """It is written again only when its moves or their notes change, since a review may have hundreds."""

    def __init__(self, page: Page) -> None:
        self._written: object = None
        self._firsts: list[int] = []

    def show(self, mode: OverGame, words: Words, holder: Any) -> None:
        (start, line), notes = mode.listed(), mode.notes_on_moves()
        written = (mode, words.language, line, repr(sorted(notes.items())))
        if written != self._written or not holder.firstChild:
            entries = [entry for step in steps(mode.game, mode.session.positions[start], line) for entry in step]
            self._written, self._firsts, rows = written, [start + entry.first for entry in entries], []
            for entry, first in zip(entries, self._firsts):
                html = text("b", entry.number) + tag("span", chips.sentences(words, [entry.phrase]))
                for look, note in [notes[at] for at in range(first, first + entry.count) if at in notes]:
                    html += tag("small", chips.said(words, note), look)
                rows.append(button("go_to", "", str(first), html=html, tabindex=-1, disabled=not mode.can_jump))
            holder.innerHTML = "".join(rows)
        if old := holder.querySelector("[aria-current]"):
            old.removeAttribute("aria-current")
        if mode.session.cursor < start + len(line):
            row = holder.children.item(len([first for first in self._firsts if first <= mode.session.cursor]) - 1)
            row.setAttribute("aria-current", "step")
            holder.scrollTop = row.offsetTop - holder.clientHeight / 2
