"""What a move achieves, worked out from the position."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ....words import Phrase
from ...stock import DRAW, leading_draws
from ..moves import CELL, FOUNDATION, RESERVE, WASTE, target_of
from ..parameters import CARD_BY_CARD, SUITED_RUN
from .safe import is_safe
from .sensible import run_in_suit, seen_within_reach

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ..rules import Building

# A move is explained only by the card moves that follow it this soon.
SOON = 3


def played_soon(cards: list[str], later: list[str]) -> tuple[str, ...]:
    """The first of them that the line plays in its next few steps. With no line, the first of them."""
    soon = [move for move in later if move != DRAW][:SOON]
    played = [card for move in soon for card in cards if card.startswith(move[:2])]
    return tuple((played if later else cards)[:1])


def laid_on(position: Building, card: str, line: list[str], unseen: tuple[str, ...]) -> tuple[str, ...]:
    """The first card that the line puts on this one before that goes up, unless it is one of those `unseen`."""
    for move in line:
        if move != DRAW:
            other, target = position.lifted(move)[1][0], target_of(move)
            if other == card and target == FOUNDATION:
                break
            if target >= 0 and position.columns[target][-1:] == (card,):
                return () if other in unseen else (other,)
        position = position.after(move)
    return ()


def _with_a_place(position: Building) -> list[str]:
    """Of the cards that are waiting for one: those on face-down cards, in the waste or the stock, or in the reserve."""
    waiting = [card for card in seen_within_reach(position) + list(position.reserve[-1:]) if position.has_place(card)]
    for source, cards, _ in position.options():
        if source >= 0 and 0 < position.hidden[source] == len(position.columns[source]) - len(cards):
            waiting.append(cards[0])
    return waiting


def reasons(position: Building, step: list[str], later: list[str]) -> Iterator[Phrase]:
    draws, start = leading_draws(step), position
    for move in step[:draws]:
        position = position.after(move)
    if draws == len(step):
        yield Phrase("look") if len(position.unseen()) < len(start.unseen()) else Phrase("goes_round")
        return
    move, rules, unseen = step[draws], position.rules, position.unseen()
    (source, cards), target, after = position.lifted(move), target_of(move), position.after(move)
    if after.won:
        yield Phrase("wins")
    if len(after.foundations) > len(position.foundations):
        yield Phrase("finishes_run")
    if len(after.unseen()) < len(unseen):
        yield Phrase("turns_up")
    if target == FOUNDATION and is_safe(position, cards[0]):
        yield Phrase("safe")
    if source == CELL:
        yield Phrase("frees_cell")
    placed = [card for card in _with_a_place(after) if card not in unseen and not position.has_place(card)]
    bared = position.columns[source][position.hidden[source] : -len(cards)][-1:] if source >= 0 else ()
    if source >= 0 and not after.columns[source]:
        yield _emptying(position, after, [card for card in placed if after.fills_space(card)], later)
    if bared and after.goes_up(bared[0]):
        yield Phrase("frees_to_rise", card=bared)
    if rules.group == SUITED_RUN and (length := run_in_suit(position, target, cards)) > run_in_suit(position, source):
        yield Phrase("joins_suit", number=length)
    if card := played_soon(placed, later):
        yield Phrase("makes_place", card=card)
    if source == WASTE:
        before = position.within_reach()
        reached = [each for each in seen_within_reach(after) if each not in before and after.has_place(each)]
        if card := played_soon(reached, later):
            yield Phrase("shifts_stock", card=card)
    if bared:
        yield from _baring(position, after, source, later)
    if position.stock and not position.can_draw and not position.columns[target] and (after.can_draw or not later):
        yield Phrase("fills_for_draw")
    if source in (RESERVE, FOUNDATION):
        yield Phrase("from_reserve" if source == RESERVE else "comes_down")
    if bared:
        yield Phrase("uncovers", card=bared)
    if target == FOUNDATION or source == WASTE:
        yield Phrase("rises" if target == FOUNDATION else "into_play")


def _emptying(position: Building, after: Building, placed: list[str], later: list[str]) -> Phrase:
    if after.columns.count(()) == position.columns.count(()):
        return Phrase("changes_column")
    if position.rules.group == CARD_BY_CARD and after.longest_run() > position.longest_run():
        return Phrase("gains_column")
    card = played_soon(placed, later)
    return Phrase("empties_for", card=card) if card else Phrase("empties")


def _baring(position: Building, after: Building, source: int, later: list[str]) -> Iterator[Phrase]:
    """What the line does next with the column that a move has taken from."""
    shown, soon = after.columns[source][after.hidden[source] :], (later[:SOON] + [DRAW])
    soon = soon[: soon.index(DRAW)]
    if position.rules.cells:
        # The buried card at which the line stops taking from this column; without a line, the nearest that can go up.
        aims = [] if later else [card for card in shown[:-1] if after.goes_up(card)]
        for move in later[:SOON]:
            if move[:2] not in shown:
                break
            aims += [move[:2]] * (move[:2] != shown[-1] and target_of(move) != CELL)
        if aims:
            yield Phrase("digs_for", card=(aims[-1],))
    if shown and (other := laid_on(after, shown[-1], soon, position.unseen())):
        parents = position.ranking.parents[other[0]]
        if not [column for column in position.columns if column and column[-1] in parents]:
            yield Phrase("bares_for", card=shown[-1:], other=other)
    if shown and soon and after.lifted(soon[0])[1][0] == shown[-1]:
        yield Phrase("frees", card=shown[-1:])
