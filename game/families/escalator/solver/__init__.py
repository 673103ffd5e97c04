"""One exact search for every shape of table. It finds the fewest draws."""

from .losses import cause, furthest
from .shape_sets import search

__all__ = ["cause", "furthest", "search"]

LIFTS = {"golf": 2.7, "golf-wrap": 4.5, "tripeaks": 1.4}
