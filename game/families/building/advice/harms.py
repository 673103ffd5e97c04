"""What a losing move spoils that a winning line uses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import Phrase
from ...stock import DRAW
from ..moves import CELL, FOUNDATION, WASTE, target_of
from .reasons import laid_on, soonest
from .thumb import seen_within_reach

if TYPE_CHECKING:
    from ..rules import Building


def harm(position: Building, move: str, line: list[str]) -> Phrase | None:
    spoiled, unseen = position.after(move), position.unseen()
    if move == DRAW:
        is_covered = line[0] != DRAW and not position.rules.draw and spoiled.refusal(line[0])
        return Phrase("drew_too_soon", card=position.lifted(line[0])[1][:1]) if is_covered else None
    (source, cards), target = position.lifted(move), target_of(move)
    if target == FOUNDATION and (other := laid_on(position, cards[0], line, unseen)):
        return Phrase("was_needed", card=cards[:1], other=other)
    if source == WASTE:
        still, played = spoiled.within_reach() + [cards[0]], [step[:2] for step in line]
        if gone := [card for card in seen_within_reach(position) if card not in still and card[:2] in played]:
            return Phrase("out_of_reach", card=soonest(gone, line))
    # The line is played on both tables, until the move that was made gets in its way.
    for step in line:
        refusal = spoiled.refusal(step)
        if step != DRAW:
            start, others = position.lifted(step)
            if others[0] in unseen or others[0] in cards:
                return None
            if refusal:
                return _obstacle(cards[0], target, others[0], start, target_of(step), refusal)
        elif refusal:
            return None
        position, spoiled = position.after(step), spoiled.after(step)
    return None


def _obstacle(card: str, place: int, other: str, source: int, target: int, refusal: Phrase) -> Phrase | None:
    """`card` was put in `place`, and the line cannot now take `other` from `source` to `target`."""
    if refusal.key == "run_too_long":
        return Phrase("left_no_room", card=(other,)) if place != source else None
    if place == source >= 0:
        return Phrase("buried", card=(card,), other=(other,))
    if place == target != FOUNDATION:
        return Phrase("took_cell" if place == CELL else "took_place", card=(card,), other=(other,))
    return None
