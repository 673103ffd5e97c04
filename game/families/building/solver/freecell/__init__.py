"""FreeCell's search."""

from __future__ import annotations

from .....search.budget import UNKNOWN, UNWINNABLE, WINNABLE, Search, Solution
from ...games import FREECELL
from ...parameters import Rules
from ...rules import Building
from .explore import Explorer
from .line import line_for

PAUSE_EVERY = 250
# Positions here are cheap, so each counts as this much of a state. PROOF_STATES then covers the proof of
# every lost deal of the first million, on a device of any speed.
WEIGHT = 0.4
# They are not as small as they are cheap, so memory has a bound of its own.
MOST_POSITIONS = 400_000


def is_sound_for(rules: Rules) -> bool:
    """FreeCell with any number of cells."""
    return rules.is_like(FREECELL, "cells")


def search(position: Building) -> Search:
    explorer = Explorer(position)
    while True:
        explorer.advance(PAUSE_EVERY)
        if explorer.steps is not None:
            return Solution(WINNABLE, line_for(position, explorer.steps))
        if explorer.exhausted:
            return Solution(UNWINNABLE)
        if len(explorer.seen) >= MOST_POSITIONS:
            return Solution(UNKNOWN)
        yield int(len(explorer.seen) * WEIGHT)
