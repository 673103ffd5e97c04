"""Why a FreeCell move is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from .advice import is_safe
from .rules import CELL, COLUMNS, FOUNDATION, IN_CELL, FreeCell

if TYPE_CHECKING:
    from collections.abc import Iterator

# A move is explained only by those that follow it this soon.
SOON = 3


def _landing(position: FreeCell, move: str) -> str:
    """The card that a move puts its own on, or ""."""
    column = position.columns[int(move[2]) - 1] if move[2] in COLUMNS else ()
    return column[-1] if column else ""


def _laid_on(position: FreeCell, card: str, line: list[str]) -> tuple[str, ...]:
    """The first card that the line puts on this one."""
    for move in line:
        if _landing(position, move) == card:
            return (move[:2],)
        position = position.after(move)
    return ()


def _dug_for(after: FreeCell, source: int, later: list[str]) -> tuple[str, ...]:
    """The buried card at which the line stops taking from this column; without a line, the nearest that can go up."""
    buried = after.columns[source][:-1]
    aims = [] if later else [card for card in buried if after.goes_up(card)]
    for move in later:
        if move[:2] not in after.columns[source]:
            break
        if move[:2] in buried and move[2] != CELL:
            aims.append(move[:2])
    return tuple(aims[-1:])


def reasons(position: FreeCell, move: str, later: list[str]) -> Iterator[Phrase]:
    card, after = move[:2], position.after(move)
    source, under = position.where(card), position.under(card)
    if after.won:
        yield Phrase("wins")
    if move[2] == FOUNDATION and is_safe(position, card):
        yield Phrase("never_needed")
    if source == IN_CELL:
        yield Phrase("frees_cell")
    elif not under:
        yield Phrase("gains_column" if after.longest_run() > position.longest_run() else "leaves_column")
    else:
        if after.goes_up(under):
            yield Phrase("lets_up", card=(under,))
        if aim := _dug_for(after, source, later):
            yield Phrase("digs_for", card=aim)
        if other := _laid_on(after, under, later[:SOON]):
            yield Phrase("bares_for", card=(under,), other=other)
        yield Phrase("frees", card=(under,))


def harm(position: FreeCell, move: str, line: list[str]) -> Phrase | None:
    card = move[:2]
    if move[2] == FOUNDATION:
        other = _laid_on(position, card, line)
        return Phrase("was_needed", card=(card,), other=other) if other else None
    # The line is played on both tables, until the move that was made gets in its way.
    spoiled, moved, covered = position.after(move), position.carried(card), _landing(position, move)
    for step in line:
        if refusal := spoiled.refusal(step):
            other = (step[:2],)
            if refusal == "cells_full" and card in spoiled.cells:
                return Phrase("took_cell", card=(card,), other=other)
            if refusal.startswith("too_long") and not covered:
                return Phrase("left_no_room", card=other)
            if step[:2] == covered or (covered and card in spoiled.carried(step[:2])[1:]):
                return Phrase("buried", card=(card,), other=other)
            if step[2] == move[2] != CELL and step[:2] not in moved:
                return Phrase("stood_in_way", card=(card,), other=other)
            return None
        if step[:2] in moved:
            return None
        spoiled = spoiled.after(step)
    return None
