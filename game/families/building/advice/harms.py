"""What a losing move spoils that a winning line uses."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import Phrase
from ...stock import DRAW
from ..moves import CELL, FOUNDATION, WASTE, target_of
from .reasons import laid_on, soonest
from .sensible import seen_within_reach

if TYPE_CHECKING:
    from ..rules import Building


def harm(position: Building, move: str, line: list[str]) -> Phrase | None:
    spoiled, unseen = position.after(move), position.unseen()
    if move == DRAW:
        source = -1 if line[0] == DRAW or position.rules.draw else position.lifted(line[0])[0]
        is_covered = source >= 0 and spoiled.columns[source] != position.columns[source] and spoiled.refusal(line[0])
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
            _, others = position.lifted(step)
            if others[0] in unseen or others[0] in cards:
                return None
            if refusal:
                return _obstacle(spoiled, cards[0], others[0], target_of(step), refusal)
        elif refusal:
            return None
        position, spoiled = position.after(step), spoiled.after(step)
    return None


def _obstacle(spoiled: Building, card: str, other: str, target: int, refusal: Phrase) -> Phrase | None:
    """What the moved `card` has to do with the refusal to take `other` to `target`, if anything."""
    place = spoiled.where(card)
    column = spoiled.columns[place] if place >= 0 else ()
    if other in column and column.index(other) < column.index(card):
        return Phrase("buried", card=(card,), other=(other,))
    if refusal.key == "run_too_long":
        return Phrase("left_no_room", card=(other,))
    if place == target and (refusal.key == "cells_full" or refusal.key.startswith(("order.", "king_needs"))):
        return Phrase("took_cell" if place == CELL else "took_place", card=(card,), other=(other,))
    return None
