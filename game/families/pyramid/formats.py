"""Pyramid has no board, but its deck may be written in the table's rows."""

from __future__ import annotations

from ..formats import Form


class PyramidForm(Form):
    rows = (1, 2, 3, 4, 5, 6, 7)
