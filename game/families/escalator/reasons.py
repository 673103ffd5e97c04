"""Why a run or a draw is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW, leading_draws

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .rules import Escalator


def reasons(position: Escalator, step: list[str], later: list[str]) -> Iterator[Phrase]:
    draws, end = leading_draws(step), position
    passes_up = False
    for move in step:
        passes_up = passes_up or (move == DRAW and bool(end.playable()))
        end = end.after(move)
    if end.won:
        yield Phrase("wins")
    if draws == len(step):
        yield Phrase("passes_up" if passes_up else "nothing_fits")
        return
    unseen = position.unseen()
    freed = [card for card in end.free() if card not in position.free()]
    if turned := [card for card in freed if card in unseen]:
        yield Phrase("turns_up_cards", count=len(turned))
    for card in [move for move in later if move in freed] + freed:
        if card not in unseen:
            yield Phrase("frees", card=(card,))
    yield Phrase("clears", count=len(step) - draws)
