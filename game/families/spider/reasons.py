"""Why a Spider move is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW
from .column import RANK_OF
from .moves import source_of, target_of
from .rules import Spider

if TYPE_CHECKING:
    from collections.abc import Iterator


class Use:
    """A line's first move from or to some column, and the card that it moves."""

    def __init__(self, card: str, leaves: bool) -> None:
        self.card = card
        self.leaves = leaves


def _first_use(position: Spider, index: int, line: list[str]) -> Use | None:
    """Only if it comes before the next draw, and moves a card that has been seen already."""
    unseen = position.unseen()
    for move in line:
        if move == DRAW:
            break
        if index in (source_of(move), target_of(move)):
            card = position.carried(move)[0]
            return None if card in unseen else Use(card, index == source_of(move))
        position = position.after(move)
    return None


def reasons(position: Spider, move: str, later: list[str]) -> Iterator[Phrase]:
    after = position.after(move)
    if move == DRAW:
        # What a draw finishes depends on cards that are not seen yet.
        yield Phrase("look")
        return
    if after.won:
        yield Phrase("wins")
    if len(after.finished) > len(position.finished):
        yield Phrase("finishes_run")
    source, target = position.columns[source_of(move)], position.columns[target_of(move)]
    count = source.count_from(move)
    under, length = source.under(count), target.joined_length(move, count)
    if not under:
        yield Phrase("turns_card_up" if source.hidden else "makes_space" if target.cards else "changes_column")
    if length > len(source.run):
        yield Phrase("joins_suit", number=length)
    if under and (use := _first_use(after, source_of(move), later)):
        if use.leaves:
            yield Phrase("frees", card=(under,))
        elif not position.by_rank()[RANK_OF[under[0]]]:
            yield Phrase("opens_place", card=(use.card,))
    if not target.cards and position.stock and not position.can_draw and (after.can_draw or not later):
        yield Phrase("fills_for_draw")
    if under:
        yield Phrase("uncovers", card=(under,))


def harm(position: Spider, move: str, line: list[str]) -> Phrase | None:
    if not line or line[0] == move:
        return None
    if move == DRAW:
        return Phrase("drew_too_soon", card=position.carried(line[0])[:1])
    card, index = position.carried(move)[0], target_of(move)
    use = _first_use(position, index, line)
    if not use or use.card == card or len(position.after(move).finished) > len(position.finished):
        return None
    if not position.columns[index].cards:
        return Phrase("filled_space", other=(use.card,))
    if not use.leaves:
        return Phrase("took_its_place", card=(card,), other=(use.card,))
    # A card of the same suit would only have travelled with it.
    return Phrase("pinned", card=(card,), other=(use.card,)) if card[1] != use.card[1] else None
