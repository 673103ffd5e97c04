"""The places that a move can start and end at, and how a move is written."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...cards.faces import RANK

if TYPE_CHECKING:
    from .parameters import Rules

# Besides the columns, which count from 0.
WASTE, FOUNDATION, CELL, RESERVE, OUT_OF_REACH = -1, -2, -3, -4, -5
LETTERS = {WASTE: "w", FOUNDATION: "f", CELL: "c"}
UP = LETTERS[FOUNDATION]
PLACES = {"w": WASTE, "f": FOUNDATION, "c": CELL, "0": 9}
PLACES.update({str(index + 1): index for index in range(9)})


def written(rules: Rules, card: str, source: int, target: int) -> str:
    start = "" if rules.packs == 1 else rules.names[source] if source >= 0 else LETTERS[source]
    return card[:2] + start + (rules.names[target] if target >= 0 else LETTERS[target])


def target_of(move: str) -> int:
    return PLACES[move[-1]]


def is_card_move(rules: Rules, move: str) -> bool:
    """Whether it is written as this game's are."""
    targets = rules.names + LETTERS[CELL] * bool(rules.cells) + UP * (not rules.runs_leave or rules.packs == 1)
    has_source = (
        rules.packs == 1 or move[2:3] in rules.names + LETTERS[WASTE] * bool(rules.draw) + UP * rules.comes_back
    )
    return len(move) == 2 + rules.packs and move[:2] in RANK and move[-1] in targets and has_source
