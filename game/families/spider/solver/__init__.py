"""Spider's search, which sees every card, and its fair advice, which does not."""

from .fair import advise
from .sweeps import search

__all__ = ["advise", "search"]
