"""Pyramid's search: which cards to pair. When to draw follows from that."""

from .beam import search
from .losses import cause, furthest

__all__ = ["cause", "furthest", "search"]
