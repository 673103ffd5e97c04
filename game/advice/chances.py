"""How a chance of winning is told: as a number only where such numbers have been checked against games played."""

from __future__ import annotations

from ..words import Phrase

# The share of play-outs that are won, below which each word is used.
WORDS = ((0.1, "seldom"), (0.35, "sometimes"), (0.65, "often"), (2, "mostly"))


def percent(chance: float) -> Phrase:
    """An estimate never claims that a game is surely won or lost."""
    return Phrase("format.percent", number=min(max(round(100 * chance), 1), 99))


def in_words(chance: float) -> Phrase:
    return Phrase("trials." + next(word for below, word in WORDS if chance < below))
