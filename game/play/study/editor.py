"""The draft on the table, with its steps to undo."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .history import History
from .mock_up import MockUp

if TYPE_CHECKING:
    from collections.abc import Callable

    from ...records.store import Records
    from .draft import Draft


def record_name(game: str) -> str:
    return "study:" + game


class Editor:
    draft: Draft
    mock_up: MockUp

    def __init__(self, records: Records) -> None:
        self._records = records
        self.history = History()
        # A board that came from the game or from a link does not replace the player's own until it is edited.
        self.is_own = True

    def _show(self, draft: Draft) -> None:
        self.draft, self.mock_up = draft, MockUp(draft)

    def _stored(self, game: str) -> History:
        return self._records.read(record_name(game), History.stored) or History()

    def take(self, history: History, is_own: bool) -> None:
        self._show(history.draft())
        self.history, self.is_own = history, is_own

    def borrow(self, draft: Draft) -> None:
        history = History()
        history.add(draft, is_new_board=True)
        self.take(history, False)

    def begin(self, draft: Draft, follows_shown: bool) -> None:
        """Undo leads back to the board that was on show, or else to the one that was kept."""
        if follows_shown:
            self.make_own()
        history = self.history if follows_shown else self._stored(draft.game)
        history.add(draft, is_new_board=True)
        self.take(history, True)

    def make_own(self) -> None:
        """Undo goes on back to the board that the player had before."""
        if not self.is_own:
            borrowed, self.history, self.is_own = self.history, self._stored(self.draft.game), True
            self.history.follow_with(borrowed)

    def change(self, edit: Callable[[Draft], object]) -> None:
        draft = self.draft.copy()
        edit(draft)
        self.change_to(draft)

    def change_to(self, draft: Draft) -> None:
        """Only a change to the cards is a step to undo."""
        if draft.record()[:-2] == self.draft.record()[:-2]:
            self.history.replace(draft)
        else:
            self.make_own()
            self.history.add(draft)
        self._show(draft)

    def select(self, name: str) -> None:
        """A card or a pile of the table."""
        places = self.mock_up.places
        if name in places:
            self.change(lambda draft: draft.select(places[name]))
        elif name in self.draft.form.piles:
            self.change(lambda draft: draft.open_pile(name))

    def step_by(self, steps: int) -> None:
        """Raises what a damaged record does."""
        self._show(self.history.go(steps))
