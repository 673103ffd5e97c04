"""Why a run or a draw is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW, leading_draws

if TYPE_CHECKING:
    from .rules import Escalator


def _needed_by(position: Escalator, card: str, line: list[str]) -> tuple[str, ...]:
    """The card, seen already, that the line plays straight onto `card`."""
    following = line[line.index(card) + 1 :][:1] if card in line else []
    return tuple([other for other in following if other != DRAW and other not in position.unseen()])


def reason(position: Escalator, step: list[str], later: list[str]) -> Phrase:
    draws, end = leading_draws(step), position
    passed_up = []
    for move in step:
        passed_up += [card for card in end.playable() if card not in step and move == DRAW]
        end = end.after(move)
    if end.won:
        return Phrase("wins")
    for card in passed_up:
        if need := _needed_by(position, card, later):
            return Phrase("keeps", card=(card,), other=need)
    if draws == len(step):
        return Phrase("nothing_fits" if not passed_up else "waits" if set(passed_up) <= set(later) else "passes_up")
    unseen = position.unseen()
    freed = [card for card in end.free() if card not in position.free()]
    if turned := [card for card in freed if card in unseen]:
        return Phrase("turns_up_cards", count=len(turned))
    if freed:
        soonest = [move for move in later if move in freed] or freed
        return Phrase("frees", card=(soonest[0],))
    return Phrase("clears", count=len(step) - draws)


def harm(position: Escalator, move: str, line: list[str]) -> Phrase | None:
    if move == DRAW:
        return Phrase("passed_up", card=(line[0],)) if line[0] != DRAW else None
    need = _needed_by(position, move, line)
    return Phrase("was_needed", card=(move,), other=need) if need else None
