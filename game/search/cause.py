"""What a family's solver can prove about a move that lost.

A `solver` module may have two generators, which yield as a search does and are bounded by work:

- `cause(before, move)` returns a Cause or None. It is asked only if `before` can be won and `move` loses.
- `furthest(position, cards)` returns the legal moves that get furthest in a lost position. Of lines that get as far,
  it prefers one that shows what goes wrong with `cards`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ..words import Phrase


class Cause:
    """`reason` is a stable key for a claim about `cards`, and `phrases` say it in two short sentences at most.

    `needed` are the other cards that the player should look at, and `notes` say in a few words what became of each.
    """

    def __init__(
        self,
        reason: str,
        cards: list[str],
        phrases: list[Phrase],
        needed: list[str] | None = None,
        notes: list[Phrase] | None = None,
    ) -> None:
        self.reason = reason
        self.cards = cards
        self.phrases = phrases
        self.needed = needed or []
        self.notes = notes or []
