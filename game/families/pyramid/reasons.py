"""Why a removal or a draw is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW, leading_draws
from .moves import cards_in
from .partners import is_last_pair, with_no_other_partner
from .rules import Pyramid, add_up

if TYPE_CHECKING:
    from collections.abc import Iterator


def _partner_in(line: list[str], card: str) -> tuple[str, ...]:
    return tuple([other for move in line if card in cards_in(move) for other in cards_in(move) if other != card])


def _soonest(cards: list[str], line: list[str]) -> tuple[str, ...]:
    """The one of them that the line removes first, if it removes any."""
    return tuple([card for move in line for card in cards_in(move) if card in cards][:1])


def reasons(position: Pyramid, step: list[str], later: list[str]) -> Iterator[Phrase]:
    draws, unseen = leading_draws(step), position.unseen()
    for move in step[:draws]:
        position = position.after(move)
    if draws == len(step):
        yield Phrase("look" if position.unseen() != unseen else "next_cards")
        return
    move = step[draws]
    after, cards = position.after(move), cards_in(move)
    if after.won:
        yield Phrase("wins")
    if len(cards) == 1:
        yield from _opened(position, after, later)
        yield Phrase("king_alone")
        return
    if is_last_pair(position, cards[0]):
        yield Phrase("last_pair")
    if forced := with_no_other_partner(position, cards):
        yield Phrase("only_partner", card=forced)
    for kept in position.in_play():
        # Another partner was in play, and the line saves it for a card that is still covered.
        need = _partner_in(later, kept) if add_up(kept, cards[0]) or add_up(kept, cards[1]) else ()
        if need and need[0] in position.in_pyramid() and need[0] not in position.free():
            spent_by = [step[:draws] + [other] for other in position.legal() if kept in cards_in(other)]
            yield Phrase("keeps", card=(kept,), other=need, spent_by=spent_by)
    yield from _opened(position, after, later)
    count = after.cleared - position.cleared
    yield Phrase("from_pyramid", count=count) if count else Phrase("thins_stock")


def _opened(position: Pyramid, after: Pyramid, later: list[str]) -> Iterator[Phrase]:
    freed = [card for card in after.free() if card not in position.free()]
    for card in _soonest(freed, later) + tuple(freed):
        yield Phrase("frees", card=(card,))
    bared = [card for card in after.waste[-1:] if card not in position.in_play()]
    if _soonest(bared, later[: later.index(DRAW)] if DRAW in later else later):
        yield Phrase("back_in_play", card=tuple(bared))
