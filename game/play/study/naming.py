"""A board's unknown cards in play, and which card is being named: one that has turned up, or one to be corrected."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN, UNLISTED, WASTE
from ...words import Phrase
from .mock_up import shown_face

if TYPE_CHECKING:
    from ...boards.board import Place
    from ...families.session import Session
    from .draft import Draft


class Naming:
    """Cards are remembered by their places in the draft, since naming one changes what the others are called."""

    def __init__(self, draft: Draft, session: Session, skipped: list[Place]) -> None:
        self._draft, self._session, self._skipped = draft, session, skipped
        self.is_correcting = False
        self._picked = ""
        # By card: how it is shown, where that is not as itself; and its place in the draft, where that can be named.
        filled = draft.form.filled(draft.board)
        self.faces = dict.fromkeys(filled[UNLISTED], UNKNOWN)
        self._places: dict[str, Place] = {}
        self.unknown: list[str] = []
        for pile, index in draft.board.places(draft.form.piles):
            card, face = filled[pile][index], shown_face(draft.board[pile][index])
            self.unknown += [card] * (face == UNKNOWN)
            if face != card[:2]:
                self.faces[card] = face
            if not draft.is_built_up(pile):
                self._places[card] = (pile, index)

    def _turned_up(self) -> list[str]:
        """The unknown cards that are in play, or that the last move showed."""
        session, form = self._session, self._draft.form
        now, before = session.position.standing, session.positions[max(0, session.cursor - 1)].standing
        still_unseen = set(now.unseen())
        shown = [card for card in before.unseen() if card not in still_unseen]
        shown += form.board_of(now)[WASTE][len(form.board_of(before)[WASTE]) :]
        return [card for card in shown + form.in_view(now) if card in self.unknown]

    def asked(self) -> str:
        """The card that the player is being asked to name, or ""."""
        if self.is_correcting or not self.unknown:
            return self._picked
        return next((card for card in self._turned_up() if self._places[card] not in self._skipped), "")

    def takes_tap(self, card: str) -> bool:
        place = self._places.get(card)
        if self.is_correcting:
            self._picked = card if place and card not in self._session.position.standing.unseen() else ""
        elif place in self._skipped and card in self._turned_up():
            self._skipped.remove(place)
        else:
            return False
        return True

    def named(self, card: str) -> tuple[Draft | None, Phrase | None]:
        """The draft with `card` as the one that is asked for, or None if it cannot be; and what to say of that."""
        place, draft, swapped = self._places[self.asked()], self._draft.copy(), self._draft.copy()
        draft.name(place, card)
        if not draft.trouble():
            self._skipped += [place] * (card == UNKNOWN)
            return draft, None
        if swapped.swap_for(place, card) and not swapped.trouble():
            return swapped, Phrase("study.swapped")
        return None, Phrase("study.elsewhere", card=(draft.board[place[0]][place[1]],))

    def question(self) -> Phrase:
        card = self.asked()
        if not card:
            return Phrase("study.pick")
        face = self.faces.get(card, card[:2])
        return Phrase("study.which") if face == UNKNOWN else Phrase("study.which_instead", card=(face,))
