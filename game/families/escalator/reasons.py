"""Why a run or a draw is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW, leading_draws

if TYPE_CHECKING:
    from collections.abc import Iterator

    from .rules import Escalator


def _needed_by(position: Escalator, card: str, line: list[str]) -> tuple[str, ...]:
    """The card, seen already, that the line plays straight onto `card`."""
    following = line[line.index(card) + 1 :][:1] if card in line else []
    return tuple([other for other in following if other != DRAW and other not in position.unseen()])


def reasons(position: Escalator, step: list[str], later: list[str]) -> Iterator[Phrase]:
    draws, end = leading_draws(step), position
    # Each card that the draws pass over, after the draws that come before it.
    passed_up = []
    for index, move in enumerate(step):
        passed_up += [step[:index] + [card] for card in end.playable() if card not in step and move == DRAW]
        end = end.after(move)
    if end.won:
        yield Phrase("wins")
    cards = [line[-1] for line in passed_up]
    for card in cards:
        if need := _needed_by(position, card, later):
            yield Phrase("keeps", card=(card,), other=need, spent_by=[line for line in passed_up if line[-1] == card])
    if draws == len(step):
        yield Phrase("nothing_fits" if not cards else "waits" if set(cards) <= set(later) else "passes_up")
        return
    unseen = position.unseen()
    freed = [card for card in end.free() if card not in position.free()]
    if turned := [card for card in freed if card in unseen]:
        yield Phrase("turns_up_cards", count=len(turned))
    for card in [move for move in later if move in freed] + freed:
        if card not in unseen:
            yield Phrase("frees", card=(card,))
    yield Phrase("clears", count=len(step) - draws)
