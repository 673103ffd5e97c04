"""An exact search for each shape of table. Both find the fewest draws."""

from __future__ import annotations

from ....search.budget import Search
from ..rules import Escalator
from ..variants import PYRAMID
from . import pyramid, shape_sets


def search(position: Escalator) -> Search:
    # The pyramid has so few shapes that visiting them one by one is the quicker way.
    return pyramid.search(position) if position.variant.shape is PYRAMID else shape_sets.search(position)
