"""Why a removal or a draw is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW, leading_draws
from .moves import cards_in
from .partners import is_last_pair, with_no_other_partner
from .rules import Pyramid

if TYPE_CHECKING:
    from collections.abc import Iterator

# A move is explained only by those that follow it this soon.
SOON = 3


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
    yield from _opened(position, after, later)
    count = after.cleared - position.cleared
    yield Phrase("from_pyramid", count=count) if count else Phrase("thins_stock")


def _opened(position: Pyramid, after: Pyramid, later: list[str]) -> Iterator[Phrase]:
    freed = [card for card in after.free() if card not in position.free()]
    for card in _soonest(freed, later) + tuple(freed):
        yield Phrase("frees", card=(card,))
    bared = [card for card in after.waste[-1:] if card not in position.in_play()]
    soon = later[:SOON] + [DRAW]
    if _soonest(bared, soon[: soon.index(DRAW)]):
        yield Phrase("back_in_play", card=tuple(bared))
