"""A search for each shape of table."""

from __future__ import annotations

from ....search import best_first
from ....search.budget import Search
from ..rules import Escalator
from ..variants import PYRAMID
from . import pyramid


def search(position: Escalator) -> Search:
    return pyramid.search(position) if position.variant.shape is PYRAMID else best_first.search(position)
