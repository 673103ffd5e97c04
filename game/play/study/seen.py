"""What the reader saw in a screenshot, followed through the player's corrections."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...boards.board import UNKNOWN

if TYPE_CHECKING:
    from typing import Any

    from ...boards.board import Place
    from .draft import Draft

MOST_READINGS = 4


class Sighting:
    """`face` is what the draft was given for it, and `box` its place in the picture, if that is still here."""

    def __init__(self, place: Place, face: str, is_doubtful: bool, readings: list[str], box: Any = None) -> None:
        self.place, self.face, self.is_doubtful, self.readings, self.box = place, face, is_doubtful, readings, box


class Seen:
    def __init__(self, draft: Draft, cards: list[dict[str, Any]], unplaced: int = 0) -> None:
        """`cards` are as the reader lists them."""
        self._sizes = {pile: len(draft.board[pile]) for pile in draft.form.piles}
        self._sightings = []
        for card in cards:
            pile, index = place = card["pile"], card["index"]
            if 0 <= index < len(draft.board[pile]):
                face = draft.board[pile][index]
                self._sightings.append(Sighting(place, face, card["doubtful"], card["readings"], card["box"]))
        self.unplaced = unplaced
        self.has_picture = True
        # Until the keys are needed, a phone gives their room to the cards.
        self.needs_keys = bool(unplaced or draft.trouble())
        # The steps since it was read. Undo takes this below zero, to the board that was there before.
        self.age = 0

    @staticmethod
    def of_doubts(draft: Draft, places: list[Place]) -> Seen:
        """The marks outlast a reload, though the picture does not."""
        doubt: dict[str, Any] = {"doubtful": True, "readings": [], "box": None}
        seen = Seen(draft, [dict(doubt, pile=pile, index=index) for pile, index in places])
        seen.has_picture = False
        return seen

    def _placed(self, draft: Draft) -> dict[Place, Sighting]:
        """In a pile that has gained or lost a card, each is at the nearest place that has its face."""
        placed = {}
        for each in self._sightings:
            pile, index = each.place
            cards = draft.board[pile]
            if len(cards) == self._sizes[pile]:
                placed[each.place] = each
            elif draft.is_built_up(pile):
                # It has another top card now, so the player has corrected it.
                continue
            elif near := [(abs(at - index), at) for at, card in enumerate(cards) if card == each.face]:
                placed[(pile, min(near)[1])] = each
        return placed

    def at(self, draft: Draft) -> Sighting | None:
        """That of the chosen place. A foundation is chosen as a whole, so there it is the first to be checked."""
        placed, pile = self._placed(draft), draft.place[0]
        within = [
            place for place in self.doubts(draft) + sorted(placed) if place[0] == pile and draft.is_built_up(pile)
        ]
        return placed.get((within + [draft.place])[0])

    def standing(self, draft: Draft) -> str:
        """The one of `choices` that the chosen place has now."""
        sighting = self.at(draft)
        return _as_entered(draft, sighting.face if sighting and draft.is_built_up(draft.place[0]) else draft.card)

    def doubts(self, draft: Draft) -> list[Place]:
        """The doubtful cards that the player has neither confirmed nor changed, in the table's order."""
        placed, board = self._placed(draft), draft.board
        places = [place for place in board.places(draft.form.piles) if place in placed and placed[place].is_doubtful]
        return [(pile, index) for pile, index in places if board[pile][index] == placed[(pile, index)].face]

    def choices(self, draft: Draft) -> list[str]:
        """For the chosen place: what was read there, and then the next likeliest. A rank will do where suits do not."""
        sighting, choices = self.at(draft), []
        for face in [sighting.face] + sighting.readings if sighting else []:
            choice = _as_entered(draft, face)
            if face != UNKNOWN and choice not in choices:
                choices.append(choice)
        return choices[:MOST_READINGS]


def _as_entered(draft: Draft, face: str) -> str:
    form = draft.form
    return face if form.needs_suits or face in ("", UNKNOWN) else face[0] + form.suits[0] * (len(form.suits) == 1)
