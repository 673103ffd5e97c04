"""A deal whose cards are laid open, on the solver's table or in a puzzle, is helped from then on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN
from ...families.session import deal_of
from .draft import Draft

if TYPE_CHECKING:
    from ...families.session import Deal
    from ..dealer import Dealer
    from ..puzzles.puzzle import Puzzle


def _cards(draft: Draft) -> list[list[str]]:
    """Without the suits, where a player may have left them out."""
    size = 2 if draft.form.needs_suits else 1
    return [[card[:size] for card in draft.board[pile]] for pile in draft.form.piles]


class Giveaways:
    """It goes by the cards on show, so it does not matter whether they were linked, pasted, typed or fetched."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self._last: object = None

    def _is_new(self, shown: object) -> bool:
        shown, last = (shown, self._dealer.attempt, self._dealer.position), self._last
        self._last = shown
        return shown != last

    def _mark(self, game: str, deal: Deal) -> None:
        library = self._dealer.library
        library.counting.mark_helped(library.dealt(game, deal, []))

    def board_shown(self, draft: Draft) -> None:
        dealer, form = self._dealer, draft.form
        if UNKNOWN in draft.board.cards(form.piles) or not self._is_new(draft.record()[:-2]):
            return
        own = (dealer.position, dealer.session.positions[0]) if dealer.game.form() else ()
        if any(_cards(Draft.of(dealer.game.id, position)) == _cards(draft) for position in own):
            dealer.mark_helped()
        if not draft.trouble() and (deck := form.deck_of(form.start(draft.board))):
            self._mark(draft.game, deck)

    def puzzle_shown(self, puzzle: Puzzle) -> None:
        """A second try hides what the game did, and its review has had its say on help."""
        if not puzzle.is_retry and self._is_new(puzzle):
            self._mark(puzzle.game, deal_of(puzzle.game, puzzle.deal))
