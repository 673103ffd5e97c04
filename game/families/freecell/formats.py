"""FreeCell boards as fc-solve, PySol and Solvitaire write them."""

from __future__ import annotations

from ...cards.faces import FACES
from ..formats import Form
from .rules import COLUMNS


class FreeCellForm(Form):
    rows = (8, 8, 8, 8, 8, 8, 4)
    columns = tuple([place % len(COLUMNS) for place in range(len(FACES))])
    empty_piles = ("freecells", "freecell", "fc", "foundation")
    has_json = True
    errors = "freecell"
