"""What can never happen again in a lost position."""

from __future__ import annotations


class Limits:
    """Each set holds only cards of which it is proved, and need not hold them all."""

    def __init__(self, unreached: set[str], unmoved: set[str], unrisen: set[str]) -> None:
        # Cards of the talon that never top the waste.
        self.unreached = unreached
        # Cards that never leave their places, alone or carried by another. A draw moves no card in this sense.
        self.unmoved = unmoved
        # Cards that never go to a foundation.
        self.unrisen = unrisen
