"""Why a move is not allowed. Each phrase's key ends a text `error.*`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...words import Phrase
from ..stock import DRAW
from .moves import CELL, FOUNDATION, OUT_OF_REACH, is_card_move, target_of
from .parameters import ANY, SUITED_RUN

if TYPE_CHECKING:
    from .rules import Building


def refusal(position: Building, move: str) -> Phrase | None:
    if position.won:
        return Phrase("game_over")
    if move == DRAW and position.rules.stock:
        return None if position.can_draw else _of_draw(position)
    if not is_card_move(position.rules, move):
        return Phrase("other_game")
    source, cards = position.lifted(move)
    if source == OUT_OF_REACH and position.rules.packs > 1:
        return Phrase("not_in_that_place")
    return _of_lifting(position, source, cards) or _of_landing(position, source, cards, target_of(move))


def why_no_move(position: Building, card: str) -> Phrase:
    """For a tapped card. A run that has a place, but not the room to get there, is told how many cards can move."""
    source = position.where(card)
    cards = position.columns[source][position.columns[source].index(card) :] if source >= 0 else (card,)
    if fixed := _of_lifting(position, source, cards):
        return fixed
    refused = [_of_landing(position, source, cards, target) for target in range(position.rules.width)]
    limits = [each.details["count"] for each in refused if each and each.key == "run_too_long"]
    if limits:
        return Phrase("run_too_long", count=max(limits))
    return Phrase("king_needs_space" if _is_king(position, card) and position.rules.runs_leave else "no_place")


def _of_draw(position: Building) -> Phrase:
    if not position.talon:
        return Phrase("stock_empty")
    return Phrase("no_passes_left") if position.rules.draw else Phrase("fill_columns_first")


def _of_lifting(position: Building, source: int, cards: tuple[str, ...]) -> Phrase | None:
    rules = position.rules
    if source >= 0:
        if len(position.columns[source]) - len(cards) >= position.run_start(source):
            return None
        return Phrase("not_a_run") if rules.group == SUITED_RUN else Phrase("under_no_run")
    if not rules.comes_back and [pile for pile in position.foundations if cards[0] in pile]:
        return Phrase("run_has_left") if rules.runs_leave else Phrase("stays_up")
    return Phrase("out_of_reach") if source == OUT_OF_REACH else None


def _is_king(position: Building, card: str) -> bool:
    return card[0] == "K" and not position.ranking.parents[card]


def _of_landing(position: Building, source: int, cards: tuple[str, ...], target: int) -> Phrase | None:
    rules, card = position.rules, cards[0]
    if source == target:
        return Phrase("cell_to_cell") if target == CELL else Phrase("already_there")
    if target == FOUNDATION:
        if position.goes_up(card):
            return Phrase("covered") if cards[1:] else None
        if rules.runs_leave:
            return Phrase("only_runs_leave")
        return Phrase("foundation_order_round") if rules.starts_up else Phrase("foundation_order")
    if target == CELL:
        if source == FOUNDATION:
            return Phrase("back_to_column")
        return Phrase("one_to_a_cell") if cards[1:] else None if "" in position.cells else Phrase("cells_full")
    column = position.columns[target]
    if not column and not position.fills_space(card):
        return Phrase("kings_only")
    if column and rules.starts_up and not position.ranking.parents[card]:
        return Phrase("highest_needs_space")
    if column and column[-1] not in position.ranking.parents[card]:
        is_hopeless = rules.build == ANY and _is_king(position, card)
        return Phrase("king_needs_space") if is_hopeless else Phrase("order." + rules.build)
    longest = position.longest_run(not column)
    return Phrase("run_too_long", count=longest) if len(cards) > longest else None
