"""Why a Klondike move is good or bad, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import KING, RANK
from ...words import Phrase
from ..stock import DRAW, leading_draws
from .advice import is_safe
from .detours import has_place, waiting_cards
from .rules import FOUNDATION, IN_WASTE, PARENTS, Klondike

if TYPE_CHECKING:
    from collections.abc import Iterator


def _seen_within_reach(position: Klondike) -> list[str]:
    unseen = position.unseen()
    return [card for card in position.within_reach() if card not in unseen]


def _soonest(cards: list[str], later: list[str]) -> tuple[str, ...]:
    """The one that the line plays first; failing that, the first."""
    played = [move[:2] for move in later if move[:2] in cards]
    return tuple((played or cards)[:1])


def _first_need(position: Klondike, card: str, line: list[str]) -> tuple[str, ...]:
    """A card, seen already, that the line lays on `card` before that goes up."""
    unseen = position.unseen()
    for move in line:
        if move == card + FOUNDATION:
            break
        if move != DRAW and move[2] != FOUNDATION and position.columns[int(move[2]) - 1][-1:] == (card,):
            return () if move[:2] in unseen else (move[:2],)
        position = position.after(move)
    return ()


def reasons(position: Klondike, step: list[str], later: list[str]) -> Iterator[Phrase]:
    draws = leading_draws(step)
    unseen = len(position.unseen())
    for move in step[:draws]:
        position = position.after(move)
    if draws == len(step):
        yield Phrase("look" if len(position.unseen()) < unseen else "goes_round")
        return
    move = step[draws]
    card, source, after = move[:2], position.where(move[:2]), position.after(move)
    if after.won:
        yield Phrase("wins")
    if sum(after.hidden) < sum(position.hidden):
        yield Phrase("turns_up")
    if move[2] == FOUNDATION and is_safe(position, card):
        yield Phrase("safe")
    waiting = [other for other in waiting_cards(after) if other not in position.unseen()]
    placed = [other for other in waiting if has_place(after, [other]) and not has_place(position, [other])]
    left = after.columns[source] if source >= 0 else None
    if left == () and after.columns.count(()) > position.columns.count(()):
        kings = [other for other in placed if RANK[other] == KING]
        yield Phrase("empties_for", card=_soonest(kings, later)) if kings else Phrase("empties")
    is_bared = bool(left) and after.hidden == position.hidden
    if left and is_bared and after.goes_up(left[-1]):
        yield Phrase("frees_to_rise", card=left[-1:])
    if placed:
        yield Phrase("makes_place", card=_soonest(placed, later))
    if source == IN_WASTE:
        before = position.within_reach()
        if reached := [other for other in _seen_within_reach(after) if other not in before]:
            yield Phrase("shifts_stock", card=_soonest(reached, later))
    for column in position.columns:
        kept = column[-1] if column else card
        if kept != card and position.goes_up(kept) and (need := _first_need(position, kept, [move] + later)):
            yield Phrase("keeps", card=(kept,), other=need, spent_by=[step[:draws] + [kept + FOUNDATION]])
    if move[2] == FOUNDATION:
        yield Phrase("rises")
    elif source < 0:
        yield Phrase("into_play" if source == IN_WASTE else "comes_down")
    elif is_bared:
        yield Phrase("rearranges")


def harm(position: Klondike, move: str, line: list[str]) -> Phrase | None:
    if move == DRAW:
        return None
    card, after = move[:2], position.after(move)
    if move[2] == FOUNDATION and (need := _first_need(position, card, line)):
        return Phrase("was_needed", card=(card,), other=need)
    if position.where(card) == IN_WASTE:
        still = after.within_reach() + [card]
        played = [step[:2] for step in line]
        if gone := [other for other in _seen_within_reach(position) if other not in still and other in played]:
            return Phrase("out_of_reach", card=_soonest(gone, line))
    if move[2] != FOUNDATION:
        unseen, onto = position.unseen(), position.columns[int(move[2]) - 1][-1:]
        first = next((step for step in line if step[2:] == move[2]), card)
        if first[:2] != card and first[:2] not in unseen and (onto or ("",))[0] in PARENTS[first[:2]]:
            return Phrase("took_place", card=(card,), other=(first[:2],))
    return None
