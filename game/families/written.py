"""The positions of games that have boards."""

from __future__ import annotations

from ..cards.position import Position
from . import load


class Written(Position):
    def _text(self, unknown: tuple[str, ...]) -> str:
        from ..boards.writing import described, written

        form = load(self.game).form()
        return written(form, described(form, self, unknown)) if form else ""

    @property
    def board(self) -> str:
        return self._text(())

    @property
    def view(self) -> str:
        return self._text(self.unseen())

    def _repr_svg_(self) -> str:
        """Notebooks draw this."""
        from ..table.drawing import ROOM, drawing

        return drawing(load(self.game).arrange(self, ROOM), ())
