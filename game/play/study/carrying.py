"""Takes moves from one draft to another: after a card is corrected, or the rules are changed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import CELLS, FOUNDATION
from ...cards.errors import InputError

if TYPE_CHECKING:
    from ...cards.position import Position
    from .draft import Draft


class _Tracing:
    """Knows each card by the place where it began, whatever its face."""

    def __init__(self, draft: Draft) -> None:
        self._form = form = draft.form
        filled = form.filled(draft.board)
        self.sizes = [len(filled[pile]) for pile in form.piles]
        self._origins = {filled[pile][index]: (pile, index) for pile, index in filled.places(form.piles)}
        self.position = form.start(draft.board)

    def layout(self, position: Position) -> list[set[object] | list[object]]:
        """A card's face decides its foundation, so those are taken together."""
        board, piles = self._form.board_of(position.standing), self._form.piles
        loose = [pile for pile in piles if FOUNDATION + "-" in pile]
        ordered = [pile for pile in piles if pile not in loose and pile != CELLS]
        layout: list[set[object] | list[object]] = [
            [self._origins.get(card) for card in board[pile]] for pile in ordered
        ]
        return layout + [{self._origins.get(card) for card in board.cards(each)} for each in (loose, [CELLS])]


def carried(moves: list[str], old: Draft, new: Draft) -> list[str]:
    """The moves that shift the same cards in the same way, for as long as there are any.

    If cards have been added or taken away there is no telling which are the same, so the moves stay as they are.
    """
    found: list[str] = []
    try:
        before, after = _Tracing(old), _Tracing(new)
    except InputError:
        return moves
    if before.sizes != after.sizes:
        return moves
    was, now = before.position.standing, after.position
    for move in moves:
        if was.refusal(move):
            break
        was, legal = was.after(move), now.legal()
        wanted = before.layout(was)
        same = next((each for each in [move] * (move in legal) + legal if after.layout(now.after(each)) == wanted), "")
        if not same:
            break
        found.append(same)
        now = now.after(same)
    return found
