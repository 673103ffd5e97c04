"""How the answer to "why?" is shown, wherever it is asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...advice.steps import cards_named
from ...advice.why import KEEPS_WIN, OUT_OF_REACH, UNDECIDED, told
from ..events import BLUNDER, GUIDE, Highlight

if TYPE_CHECKING:
    from ...advice.protocol import Why
    from ..settings import Settings


def marks_of(why: Why | None, move: str = "") -> Highlight:
    """`move` is the one that is explained, if the table shows the position before it."""
    moves = [move] if move else []
    if not why:
        return Highlight(moves, BLUNDER)
    look = GUIDE if why["reason"] in (KEEPS_WIN, UNDECIDED) else BLUNDER
    return Highlight(moves, look, cards_named(told(why)) + tuple(why["needed"]), tuple(why["cards"]))


def calls_for_counting(why: Why | None, settings: Settings) -> bool:
    """Whether the stock strip would have shown this loss coming, to a player who has it off."""
    return bool(why and why["reason"] == OUT_OF_REACH and not settings["count"])
