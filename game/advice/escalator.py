"""Escalator by rule of thumb: take the longest run on offer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..rules.cards import DRAW

if TYPE_CHECKING:
    from ..rules.escalator import Escalator

# Runs are followed this far, which is about as far as people look.
HORIZON = 4


def _run_after(position: Escalator, move: str, horizon: int) -> int:
    if horizon == 1:
        return 1
    after = position.play(move)
    return 1 + max([0] + [_run_after(after, card, horizon - 1) for card in after.legal() if card != DRAW])


def sensible_moves(position: Escalator) -> list[tuple[int, str]]:
    moves = position.legal()
    if len(moves) == 1:
        return [(0, moves[0])]
    return [(0 if move == DRAW else _run_after(position, move, HORIZON), move) for move in moves]


def safe_move(position: Escalator, moves: list[str]) -> str:
    return ""


def certain_finish(position: Escalator) -> list[str]:
    return []


def feat(position: Escalator) -> int:
    return position.longest_run
