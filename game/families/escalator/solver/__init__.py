"""One exact search for every shape of table. It finds the fewest draws."""

from .shape_sets import search

__all__ = ["search"]
