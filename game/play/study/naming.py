"""Which card of a position is being named: one that has turned up unknown, or one that is to be corrected."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN
from ...words import Phrase

if TYPE_CHECKING:
    from ...boards.board import Place
    from .draft import Draft
    from .exploring import Exploring


class Naming:
    """Cards are remembered by their places in the draft, since naming one changes what the others are called."""

    def __init__(self, skipped: list[Place] | None = None) -> None:
        self.skipped = skipped or []
        self.is_correcting = False
        self._picked: Place | None = None

    def correct(self, is_correcting: bool) -> None:
        self.is_correcting, self._picked = is_correcting, None

    def asked(self, exploring: Exploring) -> str:
        """The card that the player is being asked to name, or ""."""
        if self.is_correcting:
            cards = [card for card, place in exploring.places.items() if place == self._picked]
        else:
            cards = [card for card in exploring.turned_up() if exploring.places[card] not in self.skipped]
        return cards[0] if cards else ""

    def takes_tap(self, exploring: Exploring, card: str) -> bool:
        place = exploring.places.get(card)
        if self.is_correcting:
            self._picked = None if card in exploring.session.position.standing.unseen() else place
        elif place in self.skipped and card in exploring.turned_up():
            self.skipped.remove(place)
        else:
            return False
        return True

    def named(self, old: Draft, exploring: Exploring, card: str) -> tuple[Draft | None, Phrase | None]:
        """The draft with `card` as the one that is asked for, or None if it cannot be; and what to say of that."""
        place, draft, swapped = exploring.places[self.asked(exploring)], old.copy(), old.copy()
        draft.name(place, card)
        if not draft.trouble():
            self.skipped += [place] * (card == UNKNOWN)
            return draft, None
        if swapped.swap_for(place, card) and not swapped.trouble():
            return swapped, Phrase("study.swapped")
        return None, Phrase("study.elsewhere", card=(draft.board[place[0]][place[1]],))

    def question(self, exploring: Exploring) -> Phrase:
        card = self.asked(exploring)
        if not card:
            return Phrase("study.pick")
        face = exploring.faces.get(card, card[:2])
        return Phrase("study.which") if face == UNKNOWN else Phrase("study.which_instead", card=(face,))
