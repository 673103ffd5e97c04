"""By rule of thumb: take the longest run in sight."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..stock import DRAW, leading_draws

if TYPE_CHECKING:
    from ...cards.position import View
    from .rules import Escalator

# Runs are followed this far, which is about as far as people look.
HORIZON = 4


def _run_after(position: Escalator, move: str, horizon: int, unseen: tuple[str, ...]) -> int:
    if horizon == 1:
        return 1
    after = position.after(move)
    following = [card for card in after.playable() if card not in unseen]
    return 1 + max([0] + [_run_after(after, card, horizon - 1, unseen) for card in following])


def sensible_moves(view: View) -> list[tuple[int, str]]:
    moves = view.position.legal()
    return [(0 if move == DRAW else _run_after(view.position, move, HORIZON, view.unseen), move) for move in moves]


def step(position: Escalator, line: list[str]) -> list[str]:
    """Any draws, then the whole run, as far as its cards are face up now."""
    end, unseen = leading_draws(line), position.unseen()
    while end < len(line) and line[end] != DRAW and line[end] not in unseen:
        end += 1
    return line[:end]
