"""Golf boards as black-hole-solver writes them. The other games' decks may be written in their tables' rows."""

from __future__ import annotations

from ..formats import Form
from .variants import COLUMNS, PEAKS, PYRAMID


class EscalatorForm(Form):
    rows = (1, 2, 3, 4, 5, 6, 7)


class TriPeaksForm(Form):
    rows = (3, 6, 9, 10)


class GolfForm(Form):
    rows = (COLUMNS.width,) * COLUMNS.depth
    columns = tuple(range(COLUMNS.width)) * COLUMNS.depth
    piles = (("foundation", 1), ("stock", 16))


FORMS = {PYRAMID: EscalatorForm, PEAKS: TriPeaksForm, COLUMNS: GolfForm}
