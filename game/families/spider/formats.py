"""Spider boards: a stock, and a line for each column."""

from __future__ import annotations

from ..formats import Form
from .rules import DEALING_ORDER


class SpiderForm(Form):
    rows = (10, 10, 10, 10, 4, 10)
    columns = tuple(DEALING_ORDER)
    piles = (("stock", 50),)
    empty_piles = ("foundation",)
